import { ChevronRight, MailOpen, MousePointerClick } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Analytics, IssueFigures, Range, StoryFigures } from '../../contract/analytics.ts';
import { numberedTitle } from '../../lib/issue-number.ts';
import { counted } from '../../lib/text.ts';
import { useQuery } from '../api/index.ts';
import { Button, Dialog, EmptyState, LoadError, Section } from '../components/index.ts';
import { ResultsPanel } from '../sending/ResultsPanel.tsx';
import { Ranking } from './Ranking.tsx';

const SHOWN_AT_FIRST = 8;

export function IssueClicks({ analytics: { issues, range } }: { analytics: Analytics }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? issues : issues.slice(0, SHOWN_AT_FIRST);

  return (
    <Section
      title="Clicks by Story"
      description="Open an issue to see which stories' links were followed."
    >
      {issues.length === 0 && (
        <EmptyState icon={MousePointerClick} title="No issue was read in this range">
          Choose a longer range, or share the address of your latest issue.
        </EmptyState>
      )}
      {shown.map((issue, index) => (
        <IssueRow key={issue.id} issue={issue} range={range} startsOpen={index === 0} />
      ))}
      {shown.length < issues.length && (
        <Button className="mt-3" onClick={() => setShowsAll(true)}>
          Show all {counted(issues.length, 'issue')}
        </Button>
      )}
    </Section>
  );
}

interface IssueRowProps {
  issue: IssueFigures;
  range: Range;
  startsOpen: boolean;
}

function IssueRow({ issue, range, startsOpen }: IssueRowProps): ReactNode {
  const [open, setOpen] = useState(startsOpen);

  return (
    <details
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
      className="fold border-b"
    >
      <summary className="flex list-none gap-2 py-3">
        <ChevronRight className="mt-0.5 size-4 shrink-0 text-muted" />
        <span className="flex min-w-0 flex-1 flex-wrap justify-between gap-x-4">
          <span className="font-medium wrap-anywhere">{numberedTitle(issue)}</span>
          <span className="text-muted tabular-nums">
            {counted(issue.views, 'view')} · {counted(issue.clicks, 'click')}
          </span>
        </span>
      </summary>
      <div className="pb-4 sm:pl-4">
        {open && <Stories issueId={issue.id} range={range} />}
        <ResultsButton issue={issue} />
      </div>
    </details>
  );
}

function Stories({ issueId, range }: { issueId: number; range: Range }): ReactNode {
  const { data, error, reload } = useQuery('GET /api/admin/analytics/issues/:id', {
    params: { id: issueId },
    query: { range },
  });

  if (error)
    return <LoadError title="The stories could not be loaded" error={error} onRetry={reload} />;
  if (!data) return <p className="px-2 text-muted">Loading stories...</p>;
  if (data.length === 0)
    return <p className="px-2 text-muted">No story of this issue has a public link.</p>;

  const rows = data.map((story) => ({
    key: story.anchor,
    name: nameOf(story),
    count: story.clicks,
  }));
  return <Ranking headings={['Story', 'Clicks']} rows={rows} />;
}

function nameOf({ anchor, title }: StoryFigures): string {
  if (anchor === '') return 'Opening';
  return title ?? `No longer public (${anchor})`;
}

/** An issue's results, without opening the issue. */
function ResultsButton({ issue }: { issue: IssueFigures }): ReactNode {
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Button size="small" icon={MailOpen} className="mt-2" onClick={() => setOpen(true)}>
        Results with the e-mail
      </Button>
      <Dialog
        wide
        open={isOpen}
        onOpenChange={setOpen}
        title={numberedTitle(issue)}
        description="Results since it was published."
      >
        <ResultsPanel issueId={issue.id} />
      </Dialog>
    </>
  );
}
