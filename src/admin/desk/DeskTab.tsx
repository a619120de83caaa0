import { useStore } from '@nanostores/react';
import { format } from 'date-fns/format';
import { FilePlus2, Keyboard } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { counted } from '../../lib/text.ts';
import { isWebUrl } from '../../lib/urls.ts';
import { refresh, useAction, useQuery } from '../api/index.ts';
import { Button, PageHeader, toast, toastError } from '../components/index.ts';
import { draftFromDesk, openIssue } from '../editor/for-other-tabs.ts';
import { BeatCard } from './BeatCard.tsx';
import { DraftCard } from './DraftCard.tsx';
import { FilterBar } from './FilterBar.tsx';
import { $filterQuery, $filters } from './filters.ts';
import { $selected, loadFirstRows } from './rows.ts';
import { ShortcutsDialog } from './ShortcutsDialog.tsx';
import { StoryList } from './StoryList.tsx';
import { $helpOpen, handleKey } from './shortcuts.ts';
import { TrustedCard } from './TrustedCard.tsx';
import { $merging, addFromAddress } from './triage.ts';
import { $undoSteps } from './undo.ts';
import { VulnerabilityDataCard } from './VulnerabilityDataCard.tsx';

const TYPING_PAUSE_MS = 150;

export function DeskTab(): ReactNode {
  const { data: status } = useQuery('GET /api/admin/desk/status');
  const draft = useAction(draftIssue, 'Failed to draft the issue');
  useDesk();

  return (
    <>
      <PageHeader
        title="Desk"
        description="One row for each story in your feeds, the most important first."
        actions={
          <>
            <Button
              variant="ghost"
              icon={Keyboard}
              onClick={() => $helpOpen.set(true)}
              className="max-sm:hidden"
            >
              Shortcuts
            </Button>
            <Button
              variant="primary"
              icon={FilePlus2}
              pending={draft.pending}
              onClick={() => draft.run()}
            >
              Draft this week's issue
            </Button>
          </>
        }
      />

      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div>
          <FilterBar lastIssue={status?.lastIssue ?? null} />
          <StoryList hasFeeds={status?.hasFeeds ?? true} />
        </div>
        <div className="space-y-4 lg:sticky lg:top-4 lg:max-h-[calc(100dvh-2rem)] lg:overflow-y-auto">
          <DraftCard />
          <TrustedCard />
          {status && <BeatCard status={status} />}
          <VulnerabilityDataCard />
        </div>
      </div>
      <ShortcutsDialog />
    </>
  );
}

/** Keeps the rows in step with the filters, and listens to the keyboard, while the tab is open. */
function useDesk(): void {
  const filterQuery = useStore($filterQuery);

  useEffect(() => {
    const timer = setTimeout(loadFirstRows, filterQuery ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [filterQuery]);

  useEffect(() => {
    document.addEventListener('keydown', handleKey);
    document.addEventListener('paste', handlePaste);

    return () => {
      document.removeEventListener('keydown', handleKey);
      document.removeEventListener('paste', handlePaste);
      // Other tabs add feeds, publish issues and open other drafts.
      refresh('/api/admin/desk', '/api/admin/vulnerabilities');
      $undoSteps.set([]);
      $merging.set(null);
      $selected.set(null);
    };
  }, []);
}

function handlePaste({ target, clipboardData }: ClipboardEvent): void {
  const text = clipboardData?.getData('text/plain').trim() ?? '';
  const isTyping = target instanceof HTMLElement && target.matches('input, textarea');
  if (isTyping || /\s/.test(text) || !isWebUrl(text)) return;

  addFromAddress(text).catch((error: unknown) => toastError('Failed to add the story', error));
}

async function draftIssue(): Promise<void> {
  const { from, to } = $filters.get();
  const body = { from, to, publicationDate: format(new Date(), 'yyyy-MM-dd') };

  const { issue, added } = await draftFromDesk(body);

  const what = `${counted(added.stories, 'story', 'stories')} and ${counted(added.briefs, 'brief')}`;
  toast({
    title: `Issue #${issue.issueNumber} drafted`,
    description:
      added.stories + added.briefs > 0
        ? `The desk added ${what}, still in their sources’ words.`
        : 'The desk had nothing to add to it.',
  });
  openIssue(issue.id);
}
