import { useStore } from '@nanostores/react';
import { FileText } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { IssueBrief } from '../../../contract/issues.ts';
import { foldAccents } from '../../../lib/text.ts';
import {
  Button,
  Card,
  Choice,
  EmptyState,
  Input,
  LoadError,
  Loading,
} from '../../components/index.ts';
import { $issues } from '../this-tab.ts';
import { IssueRow } from './IssueRow.tsx';

const PAGE_SIZE = 10;

const FILTERS = [
  { id: 'all', label: 'All' },
  { id: 'drafts', label: 'Drafts' },
  { id: 'live', label: 'Live' },
] as const;

type Filter = (typeof FILTERS)[number]['id'];

export function DraftsPanel(): ReactNode {
  const { data: issues, error } = useStore($issues);
  const reload = (): void => $issues.revalidate();

  // Autosaves and other tabs change titles without telling the list.
  useEffect(() => $issues.revalidate(), []);

  return (
    <Card title="Manage Drafts & Published Newsletters">
      {error && <LoadError title="Failed to fetch newsletters" error={error} onRetry={reload} />}
      {issues ? <IssueList issues={issues} /> : !error && <Loading>Loading newsletters...</Loading>}
    </Card>
  );
}

function IssueList({ issues }: { issues: IssueBrief[] }): ReactNode {
  const [words, setWords] = useState('');
  const [filter, setFilter] = useState<Filter>('all');
  const [limit, setLimit] = useState(PAGE_SIZE);

  const found = issues
    .filter((issue) => filter === 'all' || issue.published === (filter === 'live'))
    .filter((issue) => matches(issue, words));
  const isFiltered = words !== '' || filter !== 'all';

  return (
    <>
      {(issues.length > PAGE_SIZE || isFiltered) && (
        <div className="mb-2 flex flex-wrap gap-2">
          <Input
            type="search"
            aria-label="Find a newsletter"
            placeholder="Find by title, summary or number"
            className="flex-1 basis-56"
            value={words}
            onChange={(event) => setWords(event.target.value)}
          />
          <Choice<Filter> label="Show" value={filter} onChange={setFilter} options={FILTERS} />
        </div>
      )}
      {found.length === 0 ? (
        <EmptyState icon={FileText} title="No newsletters found">
          {isFiltered ? 'Try other words, or show all.' : 'Write the first one below and save it.'}
        </EmptyState>
      ) : (
        <ul className="divide-y">
          {found.slice(0, limit).map((issue) => (
            <IssueRow key={issue.id} issue={issue} />
          ))}
        </ul>
      )}
      {found.length > limit && (
        <div className="flex items-center gap-3 border-t pt-3 text-muted">
          <Button size="small" onClick={() => setLimit(limit + 5 * PAGE_SIZE)}>
            Show more
          </Button>
          {limit} of {found.length}
        </div>
      )}
    </>
  );
}

function matches({ issueNumber, title, summary }: IssueBrief, words: string): boolean {
  const text = foldAccents(`#${issueNumber} ${title} ${summary}`);
  return foldAccents(words)
    .split(/\s+/)
    .every((word) => text.includes(word));
}
