import type { ReactNode } from 'react';
import type { SearchResult } from '../../contract/search.ts';
import { Finding, Highlighted } from '../../ui/Finding.tsx';

const BADGE = 'rounded px-1.5 py-0.5 font-semibold';
const DESTRUCTIVE = 'bg-danger-soft text-danger';
const OUTLINE = 'text-ink outline -outline-offset-1 outline-line-strong';

/** Search has tones of its own, which differ from those of the news cards. */
const TONES = new Map([
  ['critical', DESTRUCTIVE],
  ['high', DESTRUCTIVE],
  ['medium', 'bg-sunken text-ink'],
]);

export function ResultCard({ result }: { result: SearchResult }): ReactNode {
  const { severity, nearMatch, highlightedTitle, foundThrough } = result;

  const badges = (
    <>
      {nearMatch && <span className={`${BADGE} bg-accent-soft text-accent`}>Near match</span>}
      {severity && (
        <span className={`${BADGE} capitalize ${TONES.get(severity) ?? OUTLINE}`}>{severity}</span>
      )}
    </>
  );

  const note = foundThrough && <p className="text-sm font-medium text-accent">{foundThrough}</p>;

  return (
    <Finding
      note={note}
      found={result}
      level={2}
      title={<Highlighted segments={highlightedTitle} />}
      badges={badges}
    />
  );
}
