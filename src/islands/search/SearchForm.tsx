import { Search } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { MAX_QUERY_LENGTH } from '../../lib/search-query.ts';
import type { Asked } from './use-search.ts';

export const TYPES = {
  '': 'All Content',
  newsletter: 'Full Newsletters',
  topic: 'Individual Stories',
  news_item: 'Breaking News',
};

interface Props {
  typed: Asked;
  box: RefObject<HTMLInputElement | null>;
  canSearch: boolean;
  onType(q: string): void;
  onChoose(some: Partial<Asked>): void;
}

export function SearchForm({ typed, box, canSearch, onType, onChoose }: Props): ReactNode {
  return (
    <search className="mb-5">
      <form
        action="/search"
        className="grid grid-cols-[1fr_auto] gap-3 sm:grid-cols-[1fr_11rem_auto]"
        onSubmit={(event) => {
          event.preventDefault();
          onChoose({});
        }}
      >
        <div className="relative max-sm:col-span-2">
          <Search className="pointer-events-none absolute top-3 left-3 size-4 text-muted" />
          <input
            ref={box}
            type="search"
            name="q"
            className="field pl-9"
            aria-label="Search the archive"
            placeholder="CVE, vendor, group, domain"
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            maxLength={MAX_QUERY_LENGTH}
            value={typed.q}
            onChange={(event) => onType(event.target.value)}
          />
        </div>
        <select
          name="type"
          className="field"
          aria-label="Content type"
          value={typed.type}
          onChange={(event) => onChoose({ type: event.target.value })}
        >
          {Object.entries(TYPES).map(([type, name]) => (
            <option key={type} value={type}>
              {name}
            </option>
          ))}
        </select>
        <button type="submit" className="button" disabled={!canSearch}>
          Search
        </button>
      </form>
    </search>
  );
}
