import type { ReactNode } from 'react';

const TONES = new Map([
  ['critical', 'bg-danger-soft text-danger'],
  ['breaking', 'bg-danger-soft text-danger'],
  ['high', 'bg-warning-soft text-warning'],
  ['enterprise', 'bg-warning-soft text-warning'],
  // The specification makes it green too, so an outline tells it from low.
  ['medium', 'outline outline-current -outline-offset-1 bg-success-soft text-success'],
]);

const LOWEST_TONE = 'bg-success-soft text-success';

interface Props {
  severity: string;
  /** Why it was rated so. */
  reason?: string;
}

export function SeverityBadge({ severity, reason }: Props): ReactNode {
  const tone = TONES.get(severity.toLowerCase()) ?? LOWEST_TONE;

  return (
    <span
      className={`inline-block shrink-0 rounded px-1.5 py-0.5 font-sans text-xs font-semibold capitalize ${tone}`}
      title={reason}
    >
      {severity}
    </span>
  );
}
