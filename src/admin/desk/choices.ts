// The editor's corrections to a row. None of these rejects: a failure shows its toast.
import { atom } from 'nanostores';
import type { StoryChoices } from '../../contract/beat.ts';
import type { DeskRow } from '../../contract/desk.ts';
import { api, refresh } from '../api/index.ts';
import { toast, toastError } from '../components/index.ts';
import { lookAtCurrentDraft } from '../editor/for-other-tabs.ts';
import { NOTE_ID } from '../reading/StoryNote.tsx';
import { refreshReadings } from '../reading/use-reading.ts';
import { openInPane } from './open-story.ts';
import { advisoriesOf, correctRow, inTurn, keyOf, PANE_ID } from './rows.ts';

/** Whether the pane shows the reasons for the rating, and the ways to correct it. */
export const $showsDetails = atom(false);

/** The row changes where it stands, and finds its new rank when the list is next read. */
export async function choose({ groupId: id }: DeskRow, body: StoryChoices): Promise<boolean> {
  if (id === null) return false;

  try {
    const changed = await inTurn(() =>
      api('PUT /api/admin/desk/groups/:id', { params: { id }, body }),
    );
    correctRow(id, changed);
    refresh('/api/admin/news');
    refreshReadings();
    // The server carries the change into the draft.
    lookAtCurrentDraft().catch(console.warn);
    return true;
  } catch (error) {
    toastError('Failed to change the story', error);
    return false;
  }
}

export async function toggleKept(row: DeskRow): Promise<void> {
  const kept = row.kept !== 'waiting';
  if (advisoriesOf(row) || !(await choose(row, { kept })) || !kept) return;

  toast({
    title: 'Kept for next week',
    description: 'It stays out of this draft, and leads the desk once this issue is out.',
    action: { label: 'Add a note', onClick: () => openAt(row, NOTE_ID) },
  });
}

export async function toggleHidden(row: DeskRow): Promise<void> {
  if (!advisoriesOf(row)) await choose(row, { hidden: !row.hidden });
}

export function fieldId(field: string): string {
  return `story-${field}`;
}

export function toggleDetails(): void {
  $showsDetails.set(!$showsDetails.get());
  if ($showsDetails.get()) document.getElementById(PANE_ID)?.scrollTo(0, 0);
}

export function openCorrections(row: DeskRow): void {
  $showsDetails.set(true);
  openAt(row, fieldId('severity'));
}

/** Opens the story, with the focus on one of its fields. */
export function openAt(row: DeskRow, id: string): void {
  openInPane(keyOf(row));
  requestAnimationFrame(() => document.getElementById(id)?.focus());
}
