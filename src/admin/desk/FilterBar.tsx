import { useStore } from '@nanostores/react';
import { ListFilter, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { DeskStatus } from '../../contract/desk.ts';
import { after, DAY, utcDay } from '../../lib/dates.ts';
import { GENRES, SEVERITIES } from '../../lib/rating.ts';
import { capitalised } from '../../lib/text.ts';
import { Choice, Field, IconButton, Input, Select } from '../components/index.ts';
import { $filters, setFilters } from './filters.ts';
import { GENRE_LABELS } from './labels.ts';
import { FILTER_ID } from './shortcuts.ts';
import { useCategories } from './use-categories.ts';

const VIEWS = [
  { id: 'open', label: 'Open' },
  { id: 'inbox', label: 'Inbox' },
  { id: 'trusted', label: 'Trusted' },
  { id: 'kept', label: 'Kept' },
  { id: 'dismissed', label: 'Dismissed' },
  { id: 'muted', label: 'Muted' },
];

const PRESET_DAYS = [7, 14, 30];

export function FilterBar({ lastIssue }: { lastIssue: DeskStatus['lastIssue'] }): ReactNode {
  const {
    q = '',
    severity = '',
    category = '',
    genre = '',
    view = 'open',
    from = '',
    to = '',
  } = useStore($filters);
  const [choosingDates, setChoosingDates] = useState(false);
  const [isUnfolded, setUnfolded] = useState(false);
  const isNarrowed = [severity, category, genre, from, to].some(Boolean);
  const categories = useCategories(category);

  const presets = [
    ...PRESET_DAYS.map((days) => ({
      label: `Last ${days} days`,
      day: utcDay(after(new Date(), -days * DAY)),
    })),
    { label: 'All time', day: utcDay(new Date(0)) },
  ];
  const showsDates =
    choosingDates || to !== '' || (from !== '' && !presets.some(({ day }) => day === from));

  function chooseRange(value: string): void {
    setChoosingDates(value === 'dates');
    if (value !== 'dates') setFilters({ from: value, to: '' });
  }

  return (
    <search className="flex flex-col gap-2">
      <div className="relative flex gap-1">
        <Search className="pointer-events-none absolute top-1/2 left-2.5 size-4 -translate-y-1/2 text-muted" />
        <Input
          id={FILTER_ID}
          type="search"
          aria-label="Filter stories"
          placeholder="Search headlines and articles"
          maxLength={200}
          className="border-transparent bg-sunken pl-8.5"
          value={q}
          onChange={({ target }) => setFilters({ q: target.value })}
        />
        <IconButton
          icon={ListFilter}
          label="More filters"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
          className={isNarrowed ? 'bg-accent-soft text-accent' : undefined}
        />
      </div>
      <div className="[&_.segment]:px-1 [&_.segment]:text-xs [&_.segments]:w-full">
        <Choice
          label="Show"
          value={view}
          options={VIEWS}
          onChange={(id) => setFilters({ view: id === 'open' ? '' : id, run: '' })}
        />
      </div>

      <div hidden={!isUnfolded} className="grid grid-cols-2 gap-2">
        <Select
          aria-label="Range"
          value={showsDates ? 'dates' : from}
          onChange={({ target }) => chooseRange(target.value)}
        >
          <option value="">
            {lastIssue
              ? `Since ${lastIssue.issueNumber ? `issue #${lastIssue.issueNumber}` : 'the last issue'}`
              : 'Latest week'}
          </option>
          {presets.map(({ label, day }) => (
            <option key={day} value={day}>
              {label}
            </option>
          ))}
          <option value="dates">Choose dates</option>
        </Select>
        <Select
          aria-label="Severity"
          value={severity}
          onChange={({ target }) => setFilters({ severity: target.value })}
        >
          <option value="">All severities</option>
          {SEVERITIES.toReversed().map((name) => (
            <option key={name} value={name}>
              {capitalised(name)}
            </option>
          ))}
        </Select>
        <Select
          aria-label="Category"
          value={category}
          onChange={({ target }) => setFilters({ category: target.value })}
        >
          <option value="">All categories</option>
          {categories.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
        <Select
          aria-label="Genre"
          value={genre}
          onChange={({ target }) => setFilters({ genre: target.value })}
        >
          <option value="">All genres</option>
          {GENRES.map((name) => (
            <option key={name} value={name}>
              {GENRE_LABELS[name]}
            </option>
          ))}
        </Select>

        {showsDates && (
          <>
            <Field label="From">
              <Input
                type="date"
                value={from}
                max={to}
                onChange={({ target }) => setFilters({ from: target.value })}
              />
            </Field>
            <Field label="To">
              <Input
                type="date"
                value={to}
                min={from}
                onChange={({ target }) => setFilters({ to: target.value })}
              />
            </Field>
          </>
        )}
      </div>
    </search>
  );
}
