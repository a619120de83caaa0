import { type ReactNode, useState } from 'react';
import { formatDay } from '../../lib/dates.ts';
import { issueLabel } from '../../lib/issue-number.ts';
import { counted } from '../../lib/text.ts';
import { issuePath } from '../../lib/urls.ts';
import type { Outcome, PostResult } from '../../substack/import-batch.ts';
import { countOutcome, summarise } from '../../substack/run-import.ts';
import { Badge, Button, Checkbox, Notice, type Tone } from '../components/index.ts';
import { type ImportState, sendExport, startOver } from './import-state.ts';

const BADGES: Record<Outcome, { planned: string; done: string; tone: Tone }> = {
  published: { planned: 'To publish', done: 'Published', tone: 'success' },
  draft: { planned: 'As draft', done: 'Draft', tone: 'accent' },
  existing: { planned: 'Already here', done: 'Already here', tone: 'outline' },
  skipped: { planned: 'To skip', done: 'Skipped', tone: 'warning' },
};

export function ImportReport({
  source,
  dryRun,
  results,
}: ImportState & { step: 'report' }): ReactNode {
  const [onlyNoted, setOnlyNoted] = useState(false);
  const noted = results.filter(({ notes }) => notes.length > 0);
  const newCount = countOutcome(results, 'published') + countOutcome(results, 'draft');

  return (
    <>
      <Notice
        tone={dryRun ? 'accent' : 'success'}
        title={dryRun ? `Dry run of ${source.name}` : 'Import finished'}
      >
        {summarise(results, dryRun)}
      </Notice>

      <div className="flex flex-wrap items-center gap-2">
        {dryRun && newCount > 0 ? (
          <>
            <Button variant="primary" onClick={() => sendExport(source, false)}>
              Import {counted(newCount, 'Post')}
            </Button>
            <Button onClick={startOver}>Cancel</Button>
          </>
        ) : (
          <Button onClick={startOver}>Choose Another Export</Button>
        )}
        {noted.length > 0 && (
          <Checkbox
            label={`Only posts with notes (${noted.length})`}
            checked={onlyNoted}
            onChange={({ target }) => setOnlyNoted(target.checked)}
            className="sm:ml-auto"
          />
        )}
      </div>

      <ul aria-label="Posts of the export" className="divide-y divide-line border-line border-t">
        {(onlyNoted ? noted : results).map((result) => (
          <ResultRow key={result.id} result={result} isDone={!dryRun} />
        ))}
      </ul>
    </>
  );
}

function ResultRow({ result, isDone }: { result: PostResult; isDone: boolean }): ReactNode {
  const { title, outcome, issue, notes } = result;

  return (
    <li className="flex items-start justify-between gap-3 py-3 last:pb-0">
      <div className="min-w-0 wrap-anywhere">
        <p className="font-medium">
          {issue && isDone && outcome === 'published' ? (
            <a
              href={issuePath(issue.slug)}
              target="_blank"
              rel="noreferrer"
              className="text-accent hover:underline"
            >
              {title}
            </a>
          ) : (
            title
          )}
        </p>
        {issue && (
          <p className="text-muted text-xs">
            {issueLabel(issue.number) || 'No number'} · {formatDay(issue.date, 'short')} ·{' '}
            {issuePath(issue.slug)}
          </p>
        )}
        {notes.length > 0 && <p className="mt-1 text-muted">{notes.join(' ')}</p>}
      </div>
      <Badge tone={BADGES[outcome].tone}>{BADGES[outcome][isDone ? 'done' : 'planned']}</Badge>
    </li>
  );
}
