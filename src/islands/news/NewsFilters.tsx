import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import type { NewsItem } from '../../contract/news.ts';
import type { Filters } from './matching.ts';

const MOST_SEVERE_FIRST = ['critical', 'breaking', 'high', 'enterprise', 'medium', 'low'];

interface Props {
  items: NewsItem[];
  filters: Filters;
  onChange(change: Partial<Filters>): void;
}

export function NewsFilters({ items, filters, onChange }: Props): ReactNode {
  // A shared address may ask for a value that no loaded item has.
  const valuesOf = (name: 'category' | 'severity'): string[] =>
    [...new Set([...items.map((item) => item[name]), filters[name]])].filter(Boolean).sort();

  return (
    <div className="grid grid-cols-2 gap-3 md:grid-cols-[1fr_12rem_12rem]">
      <div className="relative max-md:col-span-2">
        <Search className="pointer-events-none absolute top-3 left-3 size-4 text-muted" />
        <input
          type="search"
          className="field pl-9"
          aria-label="Search news"
          placeholder="Search news..."
          maxLength={200}
          value={filters.q}
          onChange={(event) => onChange({ q: event.target.value })}
        />
      </div>
      <Dropdown
        label="Category"
        all="All Categories"
        options={valuesOf('category')}
        value={filters.category}
        onChange={(category) => onChange({ category })}
      />
      <Dropdown
        label="Severity"
        all="All Severities"
        options={valuesOf('severity').sort((a, b) => rank(a) - rank(b))}
        value={filters.severity}
        onChange={(severity) => onChange({ severity })}
      />
    </div>
  );
}

function rank(severity: string): number {
  return [...MOST_SEVERE_FIRST, severity].indexOf(severity);
}

interface DropdownProps {
  label: string;
  all: string;
  options: string[];
  value: string;
  onChange(value: string): void;
}

function Dropdown({ label, all, options, value, onChange }: DropdownProps): ReactNode {
  return (
    <select
      className="field"
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    >
      <option value="">{all}</option>
      {options.map((option) => (
        <option key={option} value={option}>
          {option.charAt(0).toUpperCase() + option.slice(1)}
        </option>
      ))}
    </select>
  );
}
