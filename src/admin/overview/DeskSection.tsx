import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeskRow } from '../../contract/desk.ts';
import { parseCve } from '../../lib/cve.ts';
import { issueLabel } from '../../lib/issue-number.ts';
import { counted } from '../../lib/text.ts';
import { SeverityBadge } from '../../ui/SeverityBadge.tsx';
import { useQuery } from '../api/index.ts';
import { Button, Section } from '../components/index.ts';
import { navigate } from '../navigation.ts';
import { Awaited } from './Awaited.tsx';

const LISTED = 5;

/** The top of the Desk may be what the last issue has told. */
const READ = 30;

export function DeskSection(): ReactNode {
  const desk = useQuery('GET /api/admin/desk', { query: { limit: READ } });
  const last = useQuery('GET /api/admin/desk/status').data?.lastIssue;
  const since = last
    ? `since ${issueLabel(last.issueNumber) || 'the last issue'}`
    : 'in the latest week';

  return (
    <Section
      title="New on the Desk"
      actions={
        <Button size="small" variant="ghost" className="-mr-2.5" onClick={() => navigate('desk')}>
          {desk.total ? counted(desk.total, 'story', 'stories') : 'Open the Desk'}
          {Boolean(desk.total) && <span className="-ml-0.5 max-sm:sr-only"> {since}</span>}
          <ArrowRight />
        </Button>
      }
    >
      <Awaited query={desk} what="the stories">
        {(rows) =>
          rows.some(isUntold) ? (
            <ul className="-mt-3 divide-y">
              {rows.filter(isUntold).slice(0, LISTED).map(storyLine)}
            </ul>
          ) : (
            <p className="text-muted">
              Nothing new {since}. Stories arrive as your feeds are fetched.
            </p>
          )
        }
      </Awaited>
    </Section>
  );
}

/** A new turn in a CVE that an issue named is still news. */
function isUntold({ followUp, coverage }: DeskRow): boolean {
  return followUp !== null || coverage.every(({ through }) => parseCve(through));
}

function storyLine({ groupId, followUp, title, severity, category, sources }: DeskRow): ReactNode {
  return (
    <li key={followUp ?? groupId}>
      <button
        type="button"
        onClick={() => navigate('desk', { story: followUp ?? groupId })}
        className="group flex w-full items-start justify-between gap-4 py-3 text-left"
      >
        <span className="min-w-0 wrap-anywhere">
          <span className="block font-medium group-hover:text-accent">{title}</span>
          <span className="text-muted text-xs">
            {sources.length > 1 ? counted(sources.length, 'outlet') : sources[0]} · {category}
          </span>
        </span>
        <SeverityBadge severity={severity} />
      </button>
    </li>
  );
}
