import type { ReactNode } from 'react';
import { Badge, type Tone } from '../components/index.ts';

export interface ReportLine {
  name: string;
  note?: string | null;
  badge: string;
  tone: Tone;
}

/** What became of each feed. It scrolls, because there can be hundreds. */
export function OutcomeLines({ label, lines }: { label: string; lines: ReportLine[] }): ReactNode {
  return (
    <ul
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className="max-h-80 divide-y divide-line overflow-y-auto border-line border-t"
    >
      {lines.map(({ name, note, badge, tone }, index) => (
        <li key={index} className="flex items-start justify-between gap-3 py-2 pr-1 last:pb-0">
          <div className="min-w-0 wrap-anywhere">
            <p className="font-medium">{name}</p>
            {note && <p className="text-muted">{note}</p>}
          </div>
          <Badge tone={tone}>{badge}</Badge>
        </li>
      ))}
    </ul>
  );
}
