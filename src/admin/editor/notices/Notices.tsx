import { useStore } from '@nanostores/react';
import { computed } from 'nanostores';
import type { ReactNode } from 'react';
import { shownTitle } from '../../../lib/bidi.ts';
import { Button, Notice, Time } from '../../components/index.ts';
import { CommandButton } from '../CommandButton.tsx';
import { openIssue, reset } from '../commands.ts';
import { isUntouched } from '../state/opening.ts';
import { $otherDraft, editor } from '../this-tab.ts';
import { $screen } from '../view.ts';
import { ConflictNotice } from './ConflictNotice.tsx';
import { CopyOffers } from './CopyOffers.tsx';

const $ready = computed(editor.$state, ({ isReady, issue }) =>
  isReady && issue?.status === 'draft' ? issue : null,
);

const $offeredDraft = computed([editor.$state, $otherDraft], (state, draft) =>
  isUntouched(state) ? draft : null,
);

/** What the editor should know about the open issue and its saving. Mostly that is nothing. */
export function Notices(): ReactNode {
  return (
    <>
      <ReadyBanner />
      <DraftOffer />
      <ConflictNotice />
      <CopyOffers />
    </>
  );
}

function ReadyBanner(): ReactNode {
  const issue = useStore($ready);
  const screen = useStore($screen);
  if (!issue || screen === 'publish') return null;

  return (
    <Notice
      title="Newsletter Ready"
      actions={
        <Button size="small" onClick={() => void reset()}>
          Start the next issue
        </Button>
      }
    >
      "{shownTitle(issue.title)}" is saved as a draft. Publish Live makes it visible on the main
      page.
    </Notice>
  );
}

/** Typing into the blank form would start a second issue. */
function DraftOffer(): ReactNode {
  const draft = useStore($offeredDraft);
  if (!draft) return null;

  const { id, issueNumber, title, updatedAt } = draft;
  return (
    <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-muted text-small">
      <span className="min-w-0 wrap-anywhere">
        #{issueNumber}, "{shownTitle(title)}", is still a draft. Last changed{' '}
        <Time value={updatedAt} />.
      </span>
      <CommandButton command={`open ${id}`} onClick={() => void openIssue(id)}>
        Continue editing
      </CommandButton>
    </p>
  );
}
