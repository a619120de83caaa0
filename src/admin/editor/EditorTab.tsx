import { useStore } from '@nanostores/react';
import { FolderOpen } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Button, classes, Loading, PageHeader } from '../components/index.ts';
import { reset } from './commands.ts';
import { DraftsPanel } from './drafts/DraftsPanel.tsx';
import { Sheet } from './form/Sheet.tsx';
import { HistoryButton } from './history/HistoryButton.tsx';
import { RepairQuestion } from './history/RepairQuestion.tsx';
import { useIssueInAddress, useSaveShortcut, useStatusUpdates } from './hooks.ts';
import { Notices } from './notices/Notices.tsx';
import { Preview } from './Preview.tsx';
import { DateQuestion } from './publishing/DateQuestion.tsx';
import { PublishingPanel } from './publishing/PublishingPanel.tsx';
import { Outline } from './side/Outline.tsx';
import { ReportsDialog } from './side/ReportsButton.tsx';
import { StoryFactsCard } from './side/StoryFacts.tsx';
import { Toolbar } from './Toolbar.tsx';
import { $hasResumed, editor, startEditor } from './this-tab.ts';
import { $isManaging, $isPreviewing, $openIssue } from './view.ts';

export function EditorTab(): ReactNode {
  useEffect(() => void startEditor(), []);
  return useStore($hasResumed) ? <Workspace /> : <Loading>Loading the editor...</Loading>;
}

function Workspace(): ReactNode {
  const workingCopy = useStore(editor.$workingCopy);
  const isManaging = useStore($isManaging);
  const isPreviewing = useStore($isPreviewing);

  const isArriving = useIssueInAddress();
  useSaveShortcut();
  useStatusUpdates();
  if (isArriving) return <Loading>Loading the editor...</Loading>;

  return (
    <>
      <Heading />
      <div className="space-y-4">
        {isManaging && <DraftsPanel />}
        <Toolbar />
        <Notices />
        {isPreviewing && <Preview />}
        {/* Hidden rather than removed: undo history and link checks outlast a look at the preview. */}
        <div
          hidden={isPreviewing}
          className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_21rem]"
        >
          <Sheet key={workingCopy.key} workingCopy={workingCopy} />
          <div
            className={classes(
              'space-y-4 lg:sticky lg:top-16 lg:max-h-[calc(100dvh-5rem)] lg:overflow-y-auto',
            )}
          >
            <StoryFactsCard />
            <PublishingPanel />
            <Outline />
          </div>
        </div>
      </div>
      <DateQuestion />
      <RepairQuestion />
      <ReportsDialog />
    </>
  );
}

function Heading(): ReactNode {
  const issue = useStore($openIssue);
  const isManaging = useStore($isManaging);

  return (
    <PageHeader
      title={issue ? `Editing: ${issue.title}` : 'Newsletter Editor'}
      actions={
        <>
          {issue && (
            <>
              <Button size="small" onClick={reset}>
                Cancel Edit
              </Button>
              <HistoryButton issue={issue} />
            </>
          )}
          <Button
            size="small"
            icon={FolderOpen}
            aria-expanded={isManaging}
            onClick={() => $isManaging.set(!isManaging)}
          >
            {isManaging ? 'Hide Drafts' : 'Manage Drafts'}
          </Button>
        </>
      }
    />
  );
}
