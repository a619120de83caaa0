import type { ReactNode } from 'react';
import type { Passage } from '../../contract/facts.ts';

/** What a source says, with the fact in question set off. */
export function SourcePassage({ source, text, fact }: Passage): ReactNode {
  const start = fact ? text.indexOf(fact) : -1;

  return (
    <span className="text-muted wrap-anywhere">
      <span className="font-medium text-ink">{source}:</span>{' '}
      {fact && start >= 0 ? (
        <>
          {text.slice(0, start)}
          <mark className="rounded-sm bg-warning-soft font-medium text-ink">{fact}</mark>
          {text.slice(start + fact.length)}
        </>
      ) : (
        text
      )}
    </span>
  );
}
