import { useStore } from '@nanostores/react';
import type { Editor } from '@tiptap/core';
import {
  ArrowLeft,
  Check,
  ChevronLeft,
  CircleAlert,
  CircleDashed,
  Eye,
  LoaderCircle,
  PanelRight,
  Save,
  Send,
} from 'lucide-react';
import { computed } from 'nanostores';
import { Toolbar as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { shownTitle } from '../../lib/bidi.ts';
import { useAction } from '../api/index.ts';
import { Button, classes, IconButton, toast } from '../components/index.ts';
import { navigate } from '../navigation.ts';
import { TableMenu } from '../rich-text/TableMenu.tsx';
import { ToolButtons } from '../rich-text/Toolbar.tsx';
import { HISTORY_TOOLS } from '../rich-text/tools.ts';
import { CommandButton } from './CommandButton.tsx';
import { $pending, finishSaving, finishUploads, save } from './commands.ts';
import { PANEL_ID } from './side/Panel.tsx';
import { saveStatus } from './state/save-status.ts';
import { firstProblem } from './state/validation.ts';
import { isNew } from './state/working-copy.ts';
import { $isStorageFull, editor } from './this-tab.ts';
import { $isPanelOpen, $openIssue, $screen, goTo, showScreen } from './view.ts';

const STATUSES = {
  blank: { icon: CircleDashed, text: 'New issue', style: 'text-muted' },
  saved: { icon: Check, text: 'Saved', style: 'text-muted' },
  saving: { icon: LoaderCircle, text: 'Saving', style: 'text-muted [&>svg]:animate-spin' },
  waiting: { icon: CircleDashed, text: 'Not saved', style: 'text-warning' },
  failed: { icon: CircleAlert, text: 'Not saved', style: 'text-danger' },
};

const $awaitsUpdate = computed(editor.$state, (state) =>
  ['waiting', 'failed'].includes(saveStatus(state).kind),
);
const $isNew = computed(editor.$state, isNew);

/** The editor's one bar. It stays in sight while a long issue scrolls under it. */
export function Toolbar({ page }: { page: Editor }): ReactNode {
  const issue = useStore($openIssue);
  const awaitsUpdate = useStore($awaitsUpdate);
  const screen = useStore($screen);
  const isPanelOpen = useStore($isPanelOpen);
  const isUnsaved = useStore($isNew);

  return (
    <div className="editor-toolbar">
      {screen === 'write' ? (
        <Button
          size="small"
          variant="ghost"
          icon={ChevronLeft}
          className="wordless"
          onClick={() => navigate('issues')}
        >
          <span>Manage Drafts</span>
        </Button>
      ) : (
        <Button size="small" variant="ghost" icon={ArrowLeft} onClick={() => showScreen('write')}>
          Back to Editor
        </Button>
      )}
      <h2 className="min-w-0 max-w-64 flex-1 truncate font-medium text-small max-md:sr-only md:max-w-fit">
        {issue && !isUnsaved ? `Editing: ${shownTitle(issue.title)}` : 'Newsletter Editor'}
      </h2>
      <SaveState />

      {screen === 'write' && (
        <>
          <Radix.Root aria-label="Text" className="flex">
            <TableMenu editor={page} />
            <ToolButtons editor={page} tools={HISTORY_TOOLS} />
          </Radix.Root>
          <Button
            size="small"
            variant="ghost"
            icon={Eye}
            className="wordless only-words"
            onClick={() => void preview()}
          >
            <span>Preview</span>
          </Button>
        </>
      )}
      {(screen !== 'publish' || awaitsUpdate) && <SaveButton />}
      {screen !== 'publish' && <WayOut />}
      {screen === 'write' && (
        <IconButton
          aria-keyshortcuts="Control+. Meta+."
          size="small"
          icon={PanelRight}
          label="Details, outline, checks and sources"
          aria-controls={PANEL_ID}
          aria-expanded={isPanelOpen}
          className="aria-expanded:bg-sunken aria-expanded:text-ink"
          onClick={() => $isPanelOpen.set(!isPanelOpen)}
        />
      )}
    </div>
  );
}

async function preview(): Promise<void> {
  if (await finishUploads()) showScreen('preview');
}

function SaveButton(): ReactNode {
  const issue = useStore($openIssue);
  const isSaving = useStore($pending).includes('save');
  const label = useStore($isNew) ? 'Save Newsletter' : 'Update Newsletter';
  // A draft saves itself, so there the button matters less than Publish Live.
  const isMain = issue === null || issue.status !== 'draft';

  return (
    <CommandButton
      command="save"
      variant={isMain ? 'primary' : 'ghost'}
      icon={Save}
      className="wordless only-words"
      aria-keyshortcuts="Control+S Meta+S"
      onClick={() => void save()}
    >
      <span>{isSaving ? 'Saving...' : label}</span>
    </CommandButton>
  );
}

/** To the publishing screen, which for an issue that is out tells what comes next. */
function WayOut(): ReactNode {
  const issue = useStore($openIssue);
  const opening = useAction(openPublishing, 'Error');
  if (!issue) return null;

  if (issue.status !== 'draft') {
    return (
      <Button
        size="small"
        icon={Send}
        className="wordless only-words"
        onClick={() => showScreen('publish')}
      >
        <span>{issue.published ? 'Send and share' : 'Scheduled'}</span>
      </Button>
    );
  }
  return (
    <Button size="small" variant="primary" pending={opening.pending} onClick={() => opening.run()}>
      Publish Live
    </Button>
  );
}

/** What would stop the issue at the last button is said at the first. */
async function openPublishing(): Promise<void> {
  const problem = firstProblem(editor.$state.get().form);

  if (problem) {
    toast({ title: 'Validation Error', description: problem.message, variant: 'danger' });
    goTo(problem.place);
  } else if (await finishSaving()) showScreen('publish');
}

function SaveState(): ReactNode {
  const { kind, reason, hasClash } = saveStatus(useStore(editor.$state));
  const isStorageFull = useStore($isStorageFull);
  const { icon: Icon, text, style } = STATUSES[kind];

  return (
    <>
      {/* Only a failure is announced: routine saves would interrupt every sentence. */}
      <p data-save-state role={kind === 'failed' ? 'alert' : undefined} className="contents">
        <span
          className={classes('mr-auto flex shrink-0 items-center gap-1 text-small sm:px-2', style)}
        >
          <Icon className="size-3.5" />
          <span className="max-sm:sr-only">{text}</span>
        </span>{' '}
        {reason && (
          <span
            className={classes('toolbar-note', kind === 'failed' ? 'text-danger' : 'text-muted')}
          >
            {reason}{' '}
            {hasClash && (
              <button type="button" className="link" onClick={() => goTo({ field: 'conflict' })}>
                Compare
              </button>
            )}
          </span>
        )}
      </p>
      {isStorageFull && (
        <p role="alert" className="toolbar-note text-danger">
          This browser's storage is full or blocked, so unsaved work would not survive a reload.
        </p>
      )}
    </>
  );
}
