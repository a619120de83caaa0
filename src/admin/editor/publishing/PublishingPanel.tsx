import { useStore } from '@nanostores/react';
import { computed } from 'nanostores';
import type { ReactNode } from 'react';
import type { Place } from '../../../contract/checks.ts';
import type { IssueRecord } from '../../../contract/issues.ts';
import { ChecksPanel } from '../../checks/ChecksPanel.tsx';
import { Card } from '../../components/index.ts';
import { navigate } from '../../navigation.ts';
import { PreviewLinkButton } from '../../preview-link/PreviewLinkButton.tsx';
import { SendingPanel } from '../../sending/SendingPanel.tsx';
import { CommandButton } from '../CommandButton.tsx';
import { openIssue, unpublish, unschedule } from '../commands.ts';
import { saveStatus } from '../state/save-status.ts';
import { editor } from '../this-tab.ts';
import { $subject, $warningCount, goTo, idOf } from '../view.ts';
import { ScheduleButton } from './ScheduleButton.tsx';
import { StatusBadges } from './StatusBadges.tsx';

const $isBehind = computed(
  editor.$state,
  (state) => state.issue !== null && ['waiting', 'failed'].includes(saveStatus(state).kind),
);

/** The way out of the editor, for the open issue or else the one that was just saved. */
export function PublishingPanel(): ReactNode {
  const issue = useStore($subject);
  if (issue) return <Panels key={issue.id} issue={issue} />;

  return (
    <Card
      title="Publishing"
      description="After the first save, this is where you check the issue, schedule it and copy it for sending."
    />
  );
}

function Panels({ issue }: { issue: IssueRecord }): ReactNode {
  const { id, version } = issue;
  const isBehind = useStore($isBehind);
  const isOpen = editor.$state.get().issue?.id === id;

  async function showPlace(place: Place): Promise<void> {
    if (place.field === 'settings') navigate('settings');
    else if (isOpen || (await openIssue(id))) goTo(place);
  }

  return (
    <>
      <Card
        title={issue.issueNumber ? `Publishing #${issue.issueNumber}` : 'Publishing'}
        description={!isOpen && issue.title}
      >
        <p className="-mt-2 mb-3 flex flex-wrap items-center gap-2">
          <StatusBadges issue={issue} />
        </p>
        <div className="flex flex-wrap gap-2">
          {issue.published ? (
            <CommandButton command={`unpublish ${id}`} onClick={() => void unpublish(issue)}>
              Unpublish
            </CommandButton>
          ) : (
            <ScheduleButton issue={issue} />
          )}
          {issue.status === 'scheduled' && (
            <CommandButton command={`unschedule ${id}`} onClick={() => void unschedule(id)}>
              Cancel schedule
            </CommandButton>
          )}
          {!issue.published && <PreviewLinkButton issueId={id} />}
        </div>
        {isBehind && (
          <p className="mt-3 text-warning">
            The checks and the e-mail copy don't have your unsaved changes.
          </p>
        )}
      </Card>
      <Card
        id={idOf({ field: 'checks' })}
        tabIndex={-1}
        title="Checks"
        className="-outline-offset-2 lg:max-h-[45dvh] lg:overflow-y-auto"
      >
        <ChecksPanel
          issueId={id}
          version={version}
          onGoTo={(place) => void showPlace(place)}
          onCount={$warningCount.set}
        />
      </Card>
      <Card title="Sending">
        <SendingPanel issueId={id} version={version} />
      </Card>
    </>
  );
}
