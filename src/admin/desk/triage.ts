import { atom } from 'nanostores';
import type { DeskRow } from '../../contract/desk.ts';
import { isMadeFrom } from '../../contract/desk-row.ts';
import type { IssueBlock } from '../../document/blocks/block.ts';
import { counted } from '../../lib/text.ts';
import { api, refresh } from '../api/index.ts';
import { toast, toastError } from '../components/index.ts';
import {
  addBlockToCurrentDraft,
  pickStory,
  removeBlockFromCurrentDraft,
} from '../editor/for-other-tabs.ts';
import { briefOf } from '../editor/state/conversions.ts';
import { fetchStory } from '../editor/stories/fetch-story.ts';
import { $destination } from './destination.ts';
import { openRun } from './filters.ts';
import { inTurn, reloadRows, select, shownRows } from './rows.ts';
import { $undoSteps, remember } from './undo.ts';

// What the editor does to rows. None of these rejects: a failure shows its toast.

/** The story that waits for another to be merged with. */
export const $merging = atom<DeskRow | null>(null);

export function storyInDraft(row: DeskRow, blocks: readonly IssueBlock[]): IssueBlock | undefined {
  return blocks.find((block) => isMadeFrom(block, row));
}

/** Tells whether the story was new to the draft. */
async function addBlock(block: IssueBlock): Promise<boolean> {
  const isNew = await addBlockToCurrentDraft(block, { section: $destination.get().section });
  if (isNew) remember(() => removeBlockFromCurrentDraft(block.id));
  return isNew;
}

export async function addToDraft(row: DeskRow, kind = $destination.get().kind): Promise<void> {
  if (row.run) return openRun(row.run.key);

  await pickStory(row, { as: kind, section: $destination.get().section }).then(
    (block) => block && remember(() => removeBlockFromCurrentDraft(block.id)),
    (error: unknown) => toastError('Failed to add the story', error),
  );
}

/** Alone here, this rejects: the address stays in its field until it has worked. */
export async function addFromAddress(url: string): Promise<void> {
  const story = await fetchStory(url);
  const block = $destination.get().kind === 'brief' ? briefOf(story) : story;

  if (!(await addBlock(block))) toast({ title: 'This issue has that story already' });
  else if (story.title) toast({ title: 'Story added', description: story.title });
}

export async function removeFromDraft(story: IssueBlock): Promise<void> {
  await removeBlockFromCurrentDraft(story.id).then(remember, (error: unknown) =>
    toastError('Failed to remove the story', error),
  );
}

export function openSource(row: DeskRow): void {
  const url = row.outlets[0]?.url;
  if (url) window.open(url, '_blank', 'noopener,noreferrer');
  else toast({ title: 'This story has no link' });
}

/** The first call marks a story, and the second merges the other one with it. */
export async function mergeWith(row: DeskRow): Promise<void> {
  if (row.groupId === null || row.run) return;

  const first = $merging.get();
  $merging.set(first ? null : row);
  if (!first || first.groupId === row.groupId) return;

  const groupIds = [first, row].flatMap(({ groupId }) => groupId ?? []);
  await rearrange(
    () => api('POST /api/admin/desk/merge', { body: { groupIds } }),
    'Stories merged',
    'Failed to merge the stories',
    row.groupId,
  );
}

export async function splitOff({ groupId: id }: DeskRow, itemIds: number[]): Promise<void> {
  if (id === null) return;

  const done = `${counted(itemIds.length, 'report')} moved to a new story`;
  await rearrange(
    () => api('POST /api/admin/desk/groups/:id/split', { params: { id }, body: { itemIds } }),
    done,
    'Failed to split the story',
    id,
  );
}

/** The focus goes to the resulting story, or where that is not in sight, stays near `origin`. */
async function rearrange(
  change: () => Promise<{ groupId: number; notices?: string[] }>,
  done: string,
  failed: string,
  origin: number,
): Promise<void> {
  try {
    const place = shownRows().findIndex((row) => row.groupId === origin);
    const { groupId, notices = [] } = await inTurn(change);
    toast({ title: done, description: notices.join(' ') });

    // Earlier steps may name rows that are no longer what they were.
    $undoSteps.set([]);
    refresh('/api/admin/desk', '/api/admin/news', '/api/admin/rss-items');
    await reloadRows();

    const rows = shownRows();
    const rowOf = (id: number) => rows.find((row) => row.groupId === id);
    select(rowOf(groupId) ?? rowOf(origin) ?? rows[place] ?? rows.at(-1));
  } catch (error) {
    toastError(failed, error);
  }
}
