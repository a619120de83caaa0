import { useStore } from '@nanostores/react';
import { Check, CircleAlert, CircleDashed, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, classes } from '../components/index.ts';
import { CommandButton } from './CommandButton.tsx';
import { $pending, publish, save } from './commands.ts';
import { WarningsLink } from './publishing/WarningsLink.tsx';
import { saveStatus } from './state/save-status.ts';
import { $isStorageFull, editor } from './this-tab.ts';
import { $isPreviewing, $openIssue, $subject, goTo, togglePreview } from './view.ts';

const STATUSES = {
  blank: { icon: CircleDashed, text: 'New issue', style: 'text-muted' },
  saved: { icon: Check, text: 'Saved', style: 'text-success' },
  saving: { icon: LoaderCircle, text: 'Saving', style: 'text-muted [&>svg]:animate-spin' },
  waiting: { icon: CircleDashed, text: 'Not saved', style: 'text-warning' },
  failed: { icon: CircleAlert, text: 'Not saved', style: 'text-danger' },
};

/** Stays in sight while a long issue scrolls under it. */
export function Toolbar(): ReactNode {
  const issue = useStore($openIssue);
  const draft = useStore($subject);
  const isPreviewing = useStore($isPreviewing);
  const isSaving = useStore($pending).includes('save');

  const canPublish = draft !== null && !draft.published;
  const saveLabel = issue && !issue.onlyAutosaved ? 'Update Newsletter' : 'Save Newsletter';

  return (
    <div className="editor-toolbar sticky top-0 z-20 -mx-4 flex flex-wrap items-center gap-x-4 gap-y-1.5 border-y bg-page px-4 py-2 sm:-mx-1 sm:px-1">
      <SaveState />
      {canPublish && <WarningsLink />}
      <div className="flex flex-wrap gap-1.5 max-sm:basis-full max-sm:*:grow max-sm:*:px-1 max-sm:*:text-xs">
        <Button size="small" onClick={togglePreview}>
          {isPreviewing ? 'Back to Editor' : 'Preview'}
        </Button>
        <CommandButton
          command="save"
          variant={canPublish ? 'secondary' : 'primary'}
          aria-keyshortcuts="Control+S Meta+S"
          onClick={() => void save()}
        >
          {isSaving ? 'Saving...' : saveLabel}
        </CommandButton>
        {canPublish && (
          <CommandButton
            command={`publish ${draft.id}`}
            variant="primary"
            onClick={() => void publish(draft)}
          >
            Publish Live
          </CommandButton>
        )}
      </div>
    </div>
  );
}

function SaveState(): ReactNode {
  const state = useStore(editor.$state);
  const { kind, reason } = saveStatus(state);
  const isStorageFull = useStore($isStorageFull);
  const { icon: Icon, text, style } = STATUSES[kind];

  return (
    <div className="min-w-0 flex-1 basis-40 text-[0.8125rem]">
      {/* Only a failure is announced: routine saves would interrupt every sentence. */}
      <p data-save-state role={kind === 'failed' ? 'alert' : undefined} className="flex gap-1.5">
        <span className={classes('flex h-5 shrink-0 items-center gap-1.5 font-medium', style)}>
          <Icon className="size-3.5" />
          {text}
        </span>{' '}
        <span
          className={classes('min-w-0 text-muted wrap-anywhere', kind === 'waiting' && 'truncate')}
        >
          {reason}
        </span>
        {state.clashes.length > 0 && (
          <button type="button" className="link" onClick={() => goTo({ field: 'conflict' })}>
            Compare
          </button>
        )}
      </p>
      {isStorageFull && (
        <p role="alert" className="text-danger">
          This browser's storage is full or blocked, so unsaved work would not survive a reload.
        </p>
      )}
    </div>
  );
}
