import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { SEVERITIES } from '../../lib/rating.ts';
import { MAX_QUERY_LENGTH } from '../../lib/search-query.ts';
import { capitalised } from '../../lib/text.ts';
import { useRequest } from '../use-request.ts';
import type { Filters } from './filters.ts';

interface Props {
  filters: Filters;
  onChange(change: Partial<Filters>): void;
}

export function NewsFilters({ filters, onChange }: Props): ReactNode {
  const [categories, setCategories] = useState<string[]>([]);
  const { send } = useRequest('GET /api/news/categories');

  useEffect(() => send(undefined, ({ body }) => setCategories(body)), [send]);

  return (
    <div className="grid grid-cols-2 gap-3 md:grid-cols-[1fr_12rem_12rem]">
      <div className="relative max-md:col-span-2">
        <Search className="pointer-events-none absolute top-3 left-3 size-4 text-muted" />
        <input
          type="search"
          className="field pl-9"
          aria-label="Search news"
          placeholder="Search news..."
          maxLength={MAX_QUERY_LENGTH}
          value={filters.q}
          onChange={(event) => onChange({ q: event.target.value })}
        />
      </div>
      <Dropdown
        label="Category"
        all="All Categories"
        options={categories}
        value={filters.category}
        onChange={(category) => onChange({ category })}
      />
      <Dropdown
        label="Severity"
        all="All Severities"
        options={SEVERITIES.toReversed()}
        value={filters.severity}
        onChange={(severity) => onChange({ severity })}
      />
    </div>
  );
}

interface DropdownProps {
  label: string;
  all: string;
  options: string[];
  value: string;
  onChange(value: string): void;
}

function Dropdown({ label, all, options, value, onChange }: DropdownProps): ReactNode {
  // A shared address may spell a value in another case, or ask for one that no item has.
  const chosen = options.find((option) => option.toLowerCase() === value.toLowerCase()) ?? value;
  const offered = new Set([...options, chosen].filter(Boolean));

  return (
    <select
      className="field"
      aria-label={label}
      value={chosen}
      onChange={(event) => onChange(event.target.value)}
    >
      <option value="">{all}</option>
      {[...offered].map((option) => (
        <option key={option} value={option}>
          {capitalised(option)}
        </option>
      ))}
    </select>
  );
}
