// The editor's corrections to a row. None of these rejects: a failure shows its toast.
import type { StoryChoices } from '../../contract/beat.ts';
import type { DeskRow } from '../../contract/desk.ts';
import { api, refresh } from '../api/index.ts';
import { toast, toastError } from '../components/index.ts';
import { $expanded, inTurn, keyOf, replaceRow } from './rows.ts';

/** The row changes where it stands, and finds its new rank when the list is next read. */
export async function choose({ groupId: id }: DeskRow, body: StoryChoices): Promise<boolean> {
  if (id === null) return false;

  try {
    const changed = await inTurn(() =>
      api('PUT /api/admin/desk/groups/:id', { params: { id }, body }),
    );
    replaceRow(id, changed);
    refresh('/api/admin/news');
    return true;
  } catch (error) {
    toastError('Failed to change the story', error);
    return false;
  }
}

export async function toggleKept(row: DeskRow): Promise<void> {
  const kept = row.kept !== 'waiting';
  if (row.run || !(await choose(row, { kept })) || !kept) return;

  toast({
    title: 'Kept for next week',
    description: 'It stays out of this draft, and leads the desk once this issue is out.',
    action: { label: 'Add a note', onClick: () => openAt(row, 'note') },
  });
}

export async function toggleHidden(row: DeskRow): Promise<void> {
  if (!row.run) await choose(row, { hidden: !row.hidden });
}

export function fieldId(row: DeskRow, field: string): string {
  return `${keyOf(row)}-${field}`;
}

/** Opens the row, with the focus on one of its fields. */
export function openAt(row: DeskRow, field: 'severity' | 'note'): void {
  $expanded.set(keyOf(row));
  requestAnimationFrame(() => document.getElementById(fieldId(row, field))?.focus());
}
