import { memo, type ReactNode } from 'react';
import { shownTitle } from '../../../lib/bidi.ts';
import { formatDay } from '../../../lib/dates.ts';
import { UNNUMBERED } from '../../../lib/issue-number.ts';
import { issuePath } from '../../../lib/urls.ts';
import { ExternalLink } from '../../../ui/ExternalLink.tsx';
import { Badge, Time } from '../../components/index.ts';
import { navigate } from '../../navigation.ts';
import { CommandButton } from '../CommandButton.tsx';
import { remove, repair } from '../commands.ts';
import type { ListedIssue } from './filter.ts';

export const IssueRow = memo(({ issue }: { issue: ListedIssue }) => {
  const { id, views, scheduledFor } = issue;
  const titleId = `issue-title-${id}`;
  const edit = (): void => navigate('editor', { issue: id });
  const hasViews = views !== undefined && issue.firstPublishedAt !== null;

  function action(label: string, run: () => unknown): ReactNode {
    return (
      <CommandButton
        command={`${label.toLowerCase()} ${id}`}
        variant="ghost"
        className="px-2"
        aria-describedby={titleId}
        onClick={() => void run()}
      >
        {label}
      </CommandButton>
    );
  }

  return (
    <li className="issue-row">
      <div className="min-w-0 max-xl:basis-full">
        <button
          type="button"
          id={titleId}
          className="text-left py-0.5 font-semibold wrap-anywhere hover:text-accent"
          onClick={edit}
        >
          {shownTitle(issue.title)}
        </button>
        <p className="text-muted text-xs">
          {issue.issueNumber !== UNNUMBERED && `#${issue.issueNumber} · `}Created{' '}
          <Time value={issue.createdAt} as="date" />
          {scheduledFor && (
            <span className="text-ink">
              {' '}
              · Goes out <Time value={scheduledFor} />
            </span>
          )}
        </p>
      </div>
      <State issue={issue} />
      <p className="text-muted text-small">{formatDay(issue.publicationDate, 'short')}</p>
      <p className="text-small tabular-nums xl:text-right">
        {hasViews && (
          <>
            {views.toLocaleString('en')}
            <span className="text-muted xl:sr-only"> {views === 1 ? 'view' : 'views'}</span>
          </>
        )}
      </p>
      <div className="flex justify-between max-sm:-ml-2 max-sm:basis-full max-sm:justify-start sm:ml-auto sm:w-44">
        {action('Edit', edit)}
        {issue.published
          ? action('Repair', () => repair(issue))
          : action('Publish', () => navigate('editor', { issue: id, view: 'publish' }))}
        {action('Delete', () => remove(issue))}
      </div>
    </li>
  );
});

function State({ issue }: { issue: ListedIssue }): ReactNode {
  return (
    <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
      {issue.published ? (
        <>
          <Badge tone="success">Published</Badge>
          <ExternalLink
            href={issuePath(issue.slug)}
            title="Open its page"
            className="font-medium text-success text-xs leading-6 hover:underline"
          >
            ✓ Live
          </ExternalLink>
        </>
      ) : (
        <Badge>Draft</Badge>
      )}
      {issue.scheduledFor && <Badge tone="accent">Scheduled</Badge>}
      {issue.stillPublic && (
        <Badge tone="warning" title="Its page goes when the site has been rebuilt.">
          still public
        </Badge>
      )}
    </p>
  );
}
