import { atom } from 'nanostores';
import type { DeskRow } from '../../contract/desk.ts';
import { storyBlockOf } from '../../contract/desk-row.ts';
import type { StoryBlock } from '../../document/story-block.ts';
import { counted } from '../../lib/text.ts';
import { api, refresh } from '../api/index.ts';
import { toast, toastError } from '../components/index.ts';
import {
  $currentStories,
  addStoriesToCurrentDraft,
  removeStoryFromCurrentDraft,
} from '../editor/for-other-tabs.ts';
import { fetchStory } from '../editor/stories/fetch-story.ts';
import { openRun } from './filters.ts';
import { inTurn, reloadRows, select, shownRows } from './rows.ts';
import { $undoSteps, remember } from './undo.ts';

// What the editor does to rows. None of these rejects: a failure shows its toast.

/** The story that waits for another to be merged with. */
export const $merging = atom<DeskRow | null>(null);

export function storyInDraft(row: DeskRow, stories: readonly StoryBlock[]): StoryBlock | undefined {
  return stories.find(
    ({ groupId, sourceUrl }) =>
      (groupId !== null && groupId === row.groupId && !row.splitOff.includes(sourceUrl)) ||
      (sourceUrl !== '' && row.outlets.some(({ url }) => url === sourceUrl)),
  );
}

/** Tells whether the story was new to the draft. */
async function addStory(story: StoryBlock): Promise<boolean> {
  const [added] = await addStoriesToCurrentDraft([story]);
  if (added) remember(() => removeStoryFromCurrentDraft(added.id));
  return added !== undefined;
}

export async function addToDraft(row: DeskRow): Promise<void> {
  if (row.run) return openRun(row.run.key);
  if (storyInDraft(row, $currentStories.get())) return;

  await addStory(storyBlockOf(row)).catch((error: unknown) =>
    toastError('Failed to add the story', error),
  );
}

/** Alone here, this rejects: the address stays in its field until it has worked. */
export async function addFromAddress(url: string): Promise<void> {
  const story = await fetchStory(url);

  if (!(await addStory(story))) toast({ title: 'This issue has that story already' });
  else if (story.title) toast({ title: 'Story added', description: story.title });
}

export async function removeFromDraft(story: StoryBlock): Promise<void> {
  await removeStoryFromCurrentDraft(story.id).then(remember, (error: unknown) =>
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
