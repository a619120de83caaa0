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
import { $filterQuery, $filters } from './filters.ts';
import {
  $desk,
  $selected,
  inTurn,
  keyOf,
  loadMoreRows,
  reloadRows,
  select,
  shownRows,
} from './rows.ts';

// What the editor does to rows. None of these rejects: a failure shows its toast.

/** How to take back each step, the latest last. */
export const $undoSteps = atom<(() => unknown)[]>([]);

/** The story that waits for another to be merged with. */
export const $merging = atom<DeskRow | null>(null);

function remember(step: () => unknown): void {
  $undoSteps.set([...$undoSteps.get(), step]);
}

export async function undo(): Promise<void> {
  const step = $undoSteps.get().at(-1);
  if (!step) {
    toast({ title: 'Nothing to undo' });
    return;
  }

  $undoSteps.set($undoSteps.get().slice(0, -1));
  try {
    await step();
  } catch (error) {
    toastError('Failed to undo', error);
  }
}

export function storyInDraft(row: DeskRow, stories: readonly StoryBlock[]): StoryBlock | undefined {
  return stories.find(
    ({ groupId, sourceUrl }) =>
      (groupId !== null && groupId === row.groupId) ||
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

/** Dismisses the rows, or brings them back where the dismissed ones are shown. */
export async function dismiss(leaving: DeskRow[]): Promise<void> {
  const dismissed = $filters.get().view !== 'dismissed';
  const filterQuery = $filterQuery.get();
  const before = shownRows();
  const index = before.findIndex((row) => leaving.includes(row));

  const rows = before.filter((row) => !leaving.includes(row));
  $desk.setKey('rows', rows);
  if (!rows.some((row) => keyOf(row) === $selected.get())) select(rows[index] ?? rows.at(-1));

  remember(async () => {
    const saved = saveDismissal(leaving, !dismissed);
    if ($filterQuery.get() !== filterQuery) return saved.then(reloadRows);

    const others = shownRows().filter((row) => !leaving.some((back) => keyOf(back) === keyOf(row)));
    $desk.setKey('rows', others.toSpliced(index, 0, ...leaving));
    select(leaving[0]);
    return saved;
  });

  await saveDismissal(leaving, dismissed);
  if (shownRows().length < 10) await loadMoreRows();
}

async function saveDismissal(rows: DeskRow[], dismissed: boolean): Promise<void> {
  const groupIds = rows.flatMap(({ groupId }) => groupId ?? []);
  const cveIds = rows.flatMap(({ followUp }) => followUp ?? []);

  try {
    await inTurn(() =>
      api('PUT /api/admin/desk/dismissals', { body: { groupIds, cveIds, dismissed } }),
    );
  } catch (error) {
    toastError(dismissed ? 'Failed to dismiss' : 'Failed to bring back', error);
    await reloadRows();
  }
}

export function openSource(row: DeskRow): void {
  const url = row.outlets[0]?.url;
  if (url) window.open(url, '_blank', 'noopener,noreferrer');
  else toast({ title: 'This story has no link' });
}

/** The first call marks a story, and the second merges the other one with it. */
export async function mergeWith(row: DeskRow): Promise<void> {
  if (row.groupId === null) return;

  const first = $merging.get();
  $merging.set(first ? null : row);
  if (!first || first.groupId === row.groupId) return;

  const groupIds = [first, row].flatMap(({ groupId }) => groupId ?? []);
  await rearrange(
    () => api('POST /api/admin/desk/merge', { body: { groupIds } }),
    'Stories merged',
    'Failed to merge the stories',
  );
}

export async function splitOff({ groupId: id }: DeskRow, itemIds: number[]): Promise<void> {
  if (id === null) return;

  const done = `${counted(itemIds.length, 'report')} moved to a new story`;
  await rearrange(
    () => api('POST /api/admin/desk/groups/:id/split', { params: { id }, body: { itemIds } }),
    done,
    'Failed to split the story',
  );
}

async function rearrange(
  change: () => Promise<{ groupId: number }>,
  done: string,
  failed: string,
): Promise<void> {
  try {
    const { groupId } = await inTurn(change);
    toast({ title: done });

    // Earlier steps may name rows that are no longer what they were.
    $undoSteps.set([]);
    refresh('/api/admin/desk/groups', '/api/admin/news', '/api/admin/rss-items');
    await reloadRows();
    select(shownRows().find((row) => row.groupId === groupId));
  } catch (error) {
    toastError(failed, error);
  }
}
