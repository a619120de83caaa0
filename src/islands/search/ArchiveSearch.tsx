import { type ReactNode, useEffect, useRef, useState } from 'react';
import { CONTENT_TYPES, isSearchable, sanitizeQuery } from '../../lib/search-query.ts';
import { readParameter, writeParameters } from '../address.ts';
import { StartNotice } from './notices.tsx';
import { SearchForm } from './SearchForm.tsx';
import { SearchResults } from './SearchResults.tsx';
import { Suggestions } from './Suggestions.tsx';
import { type Asked, useSearch } from './use-search.ts';

const TYPING_PAUSE_MS = 200;

export function ArchiveSearch(): ReactNode {
  const [typed, setTyped] = useState<Asked>({ q: '', type: '' });
  const search = useSearch();
  const { ask } = search;
  const box = useRef<HTMLInputElement>(null);
  const pause = useRef<number>(undefined);

  useEffect(() => {
    const type = CONTENT_TYPES.find((known) => known === readParameter('type')) ?? '';
    // The reader may have begun to type before the island loaded.
    const q = box.current?.value || readParameter('q');
    setTyped({ q, type });
    run(ask, { q, type });
  }, [ask]);

  function change(some: Partial<Asked>, delay: number): void {
    const next = { ...typed, ...some };
    setTyped(next);
    clearTimeout(pause.current);
    pause.current = window.setTimeout(() => run(ask, next), delay);
  }

  /** The button that made the offer is about to go. */
  function accept(offer: Partial<Asked>): void {
    change(offer, 0);
    box.current?.focus();
  }

  const canSearch = isSearchable(sanitizeQuery(typed.q));
  return (
    <div className="noscript:hidden">
      <SearchForm
        typed={typed}
        box={box}
        canSearch={canSearch}
        onType={(q) => change({ q }, TYPING_PAUSE_MS)}
        onChoose={(some) => change(some, 0)}
      />
      <Suggestions text={sanitizeQuery(typed.q)} />
      {canSearch ? (
        <SearchResults search={search} onType={(type) => accept({ type })} />
      ) : (
        <StartNotice onExample={(q) => accept({ q })} />
      )}
    </div>
  );
}

function run(ask: (asked: Asked | undefined) => void, { q: typed, type }: Asked): void {
  const q = sanitizeQuery(typed);
  writeParameters({ q: typed.trim(), type });
  ask(isSearchable(q) ? { q, type } : undefined);
}
