import { useStore } from '@nanostores/react';
import { format } from 'date-fns/format';
import { ArrowLeft, FilePlus2 } from 'lucide-react';
import { type ReactNode, Suspense, useEffect } from 'react';
import type { DeskStatus } from '../../contract/desk.ts';
import { counted } from '../../lib/text.ts';
import { refresh, useAction, useQuery } from '../api/index.ts';
import { Button, classes, Section, toast, useIsWide } from '../components/index.ts';
import { loaded } from '../components/loaded.ts';
import { draftFromDesk, openIssue, useCurrentDraft } from '../editor/for-other-tabs.ts';
import { SaveLinkField } from '../inbox/SaveLinkField.tsx';
import { $lastSaved } from '../inbox/save-link.ts';
import { WaysToSave } from '../inbox/WaysToSave.tsx';
import { fetchPickedArticles } from '../reading/use-reading.ts';
import { DraftSection } from './DraftSection.tsx';
import { FilterBar } from './FilterBar.tsx';
import { $filterQuery, $filters } from './filters.ts';
import { ListFooter } from './ListFooter.tsx';
import { $openKey, closePane, TOOLS } from './open-story.ts';
import { focusRow, inTurn, loadFirstRows, reloadRows } from './rows.ts';
import { ShortcutsDialog } from './ShortcutsDialog.tsx';
import { StoryList } from './StoryList.tsx';
import { StoryPane } from './StoryPane.tsx';
import { handleKey } from './shortcuts.ts';
import { TrustedSection } from './TrustedSection.tsx';
import { $merging } from './triage.ts';
import { $undoSteps } from './undo.ts';
import { VulnerabilityData } from './VulnerabilityData.tsx';

/** Its forms bring their library, which reading has no use for. */
const BeatSection = loaded(async () => (await import('./BeatSection.tsx')).BeatSection);

const TYPING_PAUSE_MS = 150;

/** A list and a pane. In a narrow window the pane covers the list, which keeps its place. */
export function DeskTab(): ReactNode {
  const { data: status } = useQuery('GET /api/admin/desk/status');
  const draft = useAction(draftIssue, 'Failed to draft the issue');
  const openKey = useStore($openKey);
  const isWide = useIsWide();
  useCurrentDraft();
  useDesk();

  return (
    <div className="whole-frame grid h-frame grid-cols-1 grid-rows-1 lg:grid-cols-[21.5rem_minmax(0,1fr)] 2xl:grid-cols-[26rem_minmax(0,1fr)]">
      <div
        className={classes(
          'col-start-1 row-start-1 flex flex-col lg:border-r',
          openKey && 'max-lg:invisible',
        )}
      >
        <div className="space-y-2 border-b px-3 pt-2 pb-2 lg:pt-3">
          <div className="flex items-center justify-between">
            <h2 className="pl-1 font-semibold text-xl tracking-tight">Desk</h2>
            <Button
              variant="primary"
              size="small"
              icon={FilePlus2}
              pending={draft.pending}
              onClick={() => draft.run()}
            >
              Draft this week's issue
            </Button>
          </div>
          <SaveLinkField />
          <FilterBar lastIssue={status?.lastIssue ?? null} />
        </div>
        <StoryList hasFeeds={status?.hasFeeds ?? true} />
        <ListFooter />
      </div>

      {(openKey || isWide) && (
        <div className="col-start-1 row-start-1 flex flex-col lg:col-start-2">
          {openKey && openKey !== TOOLS ? (
            <StoryPane key={openKey} storyKey={openKey} />
          ) : (
            <DeskTools status={status} />
          )}
        </div>
      )}
      <ShortcutsDialog />
    </div>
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
    const stopFollowingSaves = $lastSaved.listen(() => void reloadRows());
    const stopFollowingPane = $openKey.listen((key, closed) => {
      if (!key && closed) focusRow(closed);
    });

    return () => {
      document.removeEventListener('keydown', handleKey);
      stopFollowingSaves();
      stopFollowingPane();
      // Other tabs add feeds, publish issues and open other drafts.
      refresh('/api/admin/desk', '/api/admin/vulnerabilities');
      $undoSteps.set([]);
      $merging.set(null);
    };
  }, []);
}

async function draftIssue(): Promise<void> {
  const { from, to } = $filters.get();
  const publicationDate = format(new Date(), 'yyyy-MM-dd');
  const { issue, added } = await inTurn(() => draftFromDesk({ from, to, publicationDate }));
  fetchPickedArticles();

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

/** What the pane shows while no story is open. */
function DeskTools({ status }: { status: DeskStatus | undefined }): ReactNode {
  return (
    <>
      <div className="border-b px-2 py-1.5 lg:hidden">
        <Button variant="ghost" icon={ArrowLeft} onClick={closePane}>
          Stories
        </Button>
      </div>
      <div className="relative min-h-0 flex-1 overflow-y-auto">
        <div className="mx-auto max-w-2xl space-y-10 px-4 py-5 lg:px-10 lg:py-8">
          <p className="rounded-lg bg-sunken px-4 py-3 text-muted max-lg:hidden">
            Choose a story to read it, or press <kbd className="key">j</kbd>.{' '}
            <kbd className="key">?</kbd> lists all keys.
          </p>
          <DraftSection />
          <TrustedSection />
          <Section title="Save links from anywhere">
            <WaysToSave />
          </Section>
          <Suspense>{status && <BeatSection status={status} />}</Suspense>
          <VulnerabilityData />
        </div>
      </div>
    </>
  );
}
