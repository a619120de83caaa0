import type { ReactNode } from 'react';
import type { IssueBrief } from '../../../contract/issues.ts';
import { UNNUMBERED } from '../../../lib/issue-number.ts';
import { Time } from '../../components/index.ts';
import { CommandButton } from '../CommandButton.tsx';
import { openIssue, publish, remove, repair, unpublish } from '../commands.ts';
import { StatusBadges } from '../publishing/StatusBadges.tsx';
import { $isManaging, goTo } from '../view.ts';

export function IssueRow({ issue }: { issue: IssueBrief }): ReactNode {
  const { id } = issue;
  const titleId = `issue-title-${id}`;

  async function edit(): Promise<void> {
    if (!(await openIssue(id))) return;

    $isManaging.set(false);
    goTo({ field: 'title' });
  }

  function action(label: string, command: string, run: () => Promise<unknown>): ReactNode {
    return (
      <CommandButton
        command={`${command} ${id}`}
        variant={command === 'open' ? 'secondary' : 'ghost'}
        aria-describedby={titleId}
        onClick={() => void run()}
      >
        {label}
      </CommandButton>
    );
  }

  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 py-2.5">
      <div className="min-w-0 flex-1 basis-72">
        <p id={titleId} className="font-medium wrap-anywhere">
          {issue.title}
        </p>
        <p className="mt-1 flex flex-wrap items-center gap-x-2 gap-y-1 text-muted text-xs">
          <StatusBadges issue={issue} />
          <span>
            {issue.issueNumber !== UNNUMBERED && `#${issue.issueNumber} · `}Created{' '}
            <Time value={issue.createdAt} as="date" />
          </span>
        </p>
      </div>
      <div className="flex flex-wrap gap-0.5 sm:min-w-66">
        {action('Edit', 'open', edit)}
        {issue.published ? (
          <>
            {action('Repair', 'repair', () => repair(issue))}
            {action('Unpublish', 'unpublish', () => unpublish(issue))}
          </>
        ) : (
          action('Publish', 'publish', () => publish(issue))
        )}
        {action('Delete', 'delete', () => remove(issue))}
      </div>
    </li>
  );
}
