import { useStore } from '@nanostores/react';
import { format } from 'date-fns/format';
import { FileText, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { IssueBrief } from '../../../contract/issues.ts';
import { counted } from '../../../lib/text.ts';
import { useQuery } from '../../api/index.ts';
import {
  Button,
  Choice,
  EmptyState,
  Input,
  LoadError,
  Loading,
  PageHeader,
  Select,
} from '../../components/index.ts';
import { $parameters, navigate, setParameters } from '../../navigation.ts';
import { reset } from '../commands.ts';
import { RepairQuestion } from '../history/RepairQuestion.tsx';
import { useStatusUpdates } from '../hooks.ts';
import { $issues, startEditor } from '../this-tab.ts';
import { type Filter, filterIssues, ORDERS } from './filter.ts';
import { IssueRow } from './IssueRow.tsx';

const PAGE_SIZE = 30;

const STATES = [
  { id: 'all', label: 'All' },
  { id: 'draft', label: 'Drafts' },
  { id: 'scheduled', label: 'Scheduled' },
  { id: 'published', label: 'Live' },
] as const;

export function IssuesTab(): ReactNode {
  const { data: issues, error, reload } = useStore($issues);
  useStatusUpdates();
  // Deleting or repairing an issue must reach the editor, which may have it open.
  useEffect(() => void startEditor(), []);

  return (
    <>
      <PageHeader
        title="Manage Drafts & Published Newsletters"
        actions={
          <>
            <Button variant="ghost" onClick={() => navigate('editor')}>
              Hide Drafts
            </Button>
            <Button variant="primary" icon={Plus} onClick={() => void startNewIssue()}>
              New issue
            </Button>
          </>
        }
      />
      {error && <LoadError title="Failed to fetch newsletters" error={error} onRetry={reload} />}
      {issues ? <IssueList issues={issues} /> : !error && <Loading>Loading newsletters...</Loading>}
      <RepairQuestion />
    </>
  );
}

export async function startNewIssue(): Promise<void> {
  await startEditor();
  await reset();
  navigate('editor');
}

function IssueList({ issues }: { issues: IssueBrief[] }): ReactNode {
  const { q = '', state, date = '', order = 'newest' } = useStore($parameters);
  const filter: Filter = {
    q,
    date,
    order,
    state: STATES.find(({ id }) => id === state)?.id ?? 'all',
  };
  const [limit, setLimit] = useState(PAGE_SIZE);
  const figures = useQuery('GET /api/admin/dashboard').data?.analytics.issues;

  const listed = useMemo(() => {
    const views = new Map(figures?.map((issue) => [issue.id, issue.views]));
    return issues.map((issue) => ({ ...issue, views: figures && (views.get(issue.id) ?? 0) }));
  }, [issues, figures]);
  const found = filterIssues(listed, filter);

  function change(changes: Partial<Record<keyof Filter, string | null>>): void {
    setParameters(changes, { replace: true });
    setLimit(PAGE_SIZE);
  }

  if (issues.length === 0) {
    return (
      <EmptyState icon={FileText} title="No newsletters found">
        Press New issue, or pick this week's stories on the Desk.
      </EmptyState>
    );
  }

  return (
    <>
      <search className="mb-4 flex flex-wrap items-center gap-2">
        <Input
          type="search"
          aria-label="Find a newsletter"
          placeholder="Find by title, summary or #number"
          className="flex-1 basis-60"
          value={q}
          onChange={({ target }) => change({ q: target.value || null })}
        />
        <Choice
          label="State"
          value={filter.state}
          options={STATES}
          onChange={(id) => change({ state: id })}
        />
        <div className="flex gap-2 max-sm:basis-full sm:*:w-36">
          <Select
            aria-label="Date"
            value={date}
            onChange={({ target }) => change({ date: target.value || null })}
          >
            <option value="">Any date</option>
            <DateOptions issues={issues} />
          </Select>
          <Select
            aria-label="Order"
            value={order}
            onChange={({ target }) => change({ order: target.value })}
          >
            {Object.entries(ORDERS).map(([id, { label }]) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </Select>
        </div>
      </search>

      <div className="issue-row border-b pb-2 text-muted text-xs">
        <p role="status">{counted(found.length, 'issue')}</p>
        {['State', 'Date', 'Views'].map((column) => (
          <span key={column} aria-hidden className="last:text-right max-xl:hidden">
            {column}
          </span>
        ))}
      </div>
      {found.length === 0 ? (
        <EmptyState
          icon={FileText}
          title="No newsletters found"
          action={
            <Button onClick={() => change({ q: null, state: null, date: null })}>Show all</Button>
          }
        >
          Try other words, another state or any date.
        </EmptyState>
      ) : (
        <ul aria-label="Issues" className="rows">
          {found.slice(0, limit).map((issue) => (
            <IssueRow key={issue.id} issue={issue} />
          ))}
        </ul>
      )}
      {found.length > limit && (
        <div className="flex items-center gap-3 border-t pt-4 text-muted">
          <Button size="small" onClick={() => setLimit(limit + 100)}>
            Show more
          </Button>
          {limit} of {found.length}
        </div>
      )}
    </>
  );
}

/** The years that have issues, each with its months. */
function DateOptions({ issues }: { issues: IssueBrief[] }): ReactNode {
  const months = new Set(issues.map(({ publicationDate }) => publicationDate.slice(0, 7)));
  const years = Map.groupBy([...months].sort().reverse(), (month) => month.slice(0, 4));

  return [...years].map(([year, ofYear]) => (
    <optgroup key={year} label={year}>
      <option value={year}>All of {year}</option>
      {ofYear.map((month) => (
        <option key={month} value={month}>
          {format(new Date(`${month}-15T12:00`), 'MMM yyyy')}
        </option>
      ))}
    </optgroup>
  ));
}
