import { useStore } from '@nanostores/react';
import { History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { IssueRecord, RevisionReason } from '../../../contract/issues.ts';
import { shownTitle } from '../../../lib/bidi.ts';
import { useQuery } from '../../api/index.ts';
import {
  Badge,
  Button,
  type ButtonProps,
  Dialog,
  DialogActions,
  LoadError,
  Loading,
  Time,
} from '../../components/index.ts';
import { CommandButton } from '../CommandButton.tsx';
import { restoreRevision } from '../commands.ts';
import { formOf } from '../state/form.ts';
import { formText } from '../state/form-text.ts';
import { editor } from '../this-tab.ts';
import { Comparison } from './Comparison.tsx';

const REASONS: Record<RevisionReason, string> = {
  save: 'Saved',
  autosave: 'Saved automatically',
  publish: 'Published',
  repair: 'Before a repair',
  restore: 'Restored',
  replaced: 'Before it was replaced',
  'set-aside': 'Set aside under the other template',
};

interface Props {
  issueId: number;
  onClose(): void;
}

export function HistoryButton({ issue, ...look }: ButtonProps & { issue: IssueRecord }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);

  return (
    <>
      <Button icon={History} {...look} onClick={() => setIsOpen(true)}>
        History
      </Button>
      <Dialog
        wide
        open={isOpen}
        onOpenChange={setIsOpen}
        title="History"
        description={shownTitle(issue.title)}
      >
        <Revisions issueId={issue.id} onClose={() => setIsOpen(false)} />
      </Dialog>
    </>
  );
}

function Revisions({ issueId, onClose }: Props): ReactNode {
  // Each opening reads the list anew.
  const [openedAt] = useState(Date.now);
  const {
    data: revisions,
    error,
    reload,
  } = useQuery(
    'GET /api/admin/newsletters/:id/revisions',
    { params: { id: issueId } },
    { version: openedAt },
  );
  const [chosenId, setChosenId] = useState<number>();

  if (error) return <LoadError title="Failed to load the history" error={error} onRetry={reload} />;
  if (!revisions) return <Loading>Loading the history...</Loading>;

  const shownId = chosenId ?? revisions[0]?.id;

  return (
    <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-[15rem_minmax(0,1fr)]">
      <ol aria-label="Revisions" className="max-h-44 overflow-y-auto md:max-h-[55dvh]">
        {revisions.map(({ id, reason, actor, published, createdAt }) => (
          <li key={id}>
            <button
              type="button"
              aria-current={id === shownId}
              className="w-full rounded-md px-3 py-2 text-left -outline-offset-2 hover:bg-sunken aria-[current=true]:bg-accent-soft"
              onClick={() => setChosenId(id)}
            >
              <span className="flex items-center justify-between gap-2 font-medium">
                {REASONS[reason]} {published && <Badge tone="success">Was live</Badge>}
              </span>{' '}
              <span className="text-muted text-xs">
                <Time value={createdAt} as="exact" />
                {actor && <span className="block wrap-anywhere"> by {actor}</span>}
              </span>
            </button>
          </li>
        ))}
      </ol>
      {shownId && <ChosenRevision issueId={issueId} revisionId={shownId} onClose={onClose} />}
    </div>
  );
}

function ChosenRevision({
  issueId,
  revisionId,
  onClose,
}: Props & { revisionId: number }): ReactNode {
  const {
    data: revision,
    error,
    reload,
  } = useQuery('GET /api/admin/newsletters/:id/revisions/:revisionId', {
    params: { id: issueId, revisionId },
  });
  const { form, issue } = useStore(editor.$state);

  if (error)
    return <LoadError title="Failed to load the revision" error={error} onRetry={reload} />;
  if (!revision) return <Loading>Loading the revision...</Loading>;

  const [then, now] = [formText(formOf(revision)), formText(form)];

  return (
    <div>
      <Comparison
        before={{ name: 'this revision', text: then }}
        after={{ name: 'the editor', text: now }}
      />
      <DialogActions>
        <CommandButton
          command="restore"
          size="normal"
          variant="primary"
          disabled={then === now}
          onClick={() => void restoreRevision(revision).then(onClose)}
        >
          {issue?.published ? 'Restore on the live site' : 'Restore this revision'}
        </CommandButton>
      </DialogActions>
    </div>
  );
}
