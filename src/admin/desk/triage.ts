import { atom } from 'nanostores';
import type { DeskRow } from '../../contract/desk.ts';
import { isMadeFrom } from '../../contract/made-from.ts';
import type { Lead } from '../../contract/reading.ts';
import type { IssueBlock } from '../../document/blocks/block.ts';
import { counted } from '../../lib/text.ts';
import { api, refresh } from '../api/index.ts';
import { toast, toastError } from '../components/index.ts';
import {
  $currentBlocks,
  addBlockToCurrentDraft,
  lookAtCurrentDraft,
  pickStory,
  removeBlockFromCurrentDraft,
} from '../editor/for-other-tabs.ts';
import type { Passage } from '../reading/quotation.ts';
import { fetchPickedArticles } from '../reading/use-reading.ts';
import { $destination, type Destination } from './destination.ts';
import { openRun } from './filters.ts';
import { $openKey, closePane, isSideBySide } from './open-story.ts';
import { advisoriesOf, inTurn, patchRow, reloadRows, select, shownRows } from './rows.ts';
import { $undoSteps, remember } from './undo.ts';

// What the editor does to rows. None of these rejects: a failure shows its toast.

const TIME_TO_READ_NOTICES = 20_000;

/** The story that waits for another to be merged with. */
export const $merging = atom<DeskRow | null>(null);

export function storyInDraft(row: DeskRow, blocks: readonly IssueBlock[]): IssueBlock | undefined {
  return blocks.find((block) => isMadeFrom(block, row));
}

function section(): string | undefined {
  return $destination.get().section || undefined;
}

async function pick(row: DeskRow, as: Destination['kind']): Promise<void> {
  const block = await pickStory(row, { as, section: section() });
  if (!block) return;

  remember(() => removeBlockFromCurrentDraft(block.id));
  if (row.kept === 'waiting') patchRow(row.groupId, { kept: null });
  fetchPickedArticles();
}

export async function addToDraft(row: DeskRow, kind = $destination.get().kind): Promise<void> {
  const advisories = advisoriesOf(row);
  if (advisories) return openRun(advisories.key);

  await pick(row, kind).catch((error: unknown) => toastError('Failed to add the story', error));
}

/** A story that the draft doesn't have yet is added to it. */
export async function makeLead(row: DeskRow, body: Lead): Promise<void> {
  try {
    await pick(row, $destination.get().kind);
    await api('PUT /api/admin/desk/groups/:id/lead', { params: { id: row.groupId ?? 0 }, body });
    await lookAtCurrentDraft().catch(console.warn);
    toast({
      title: 'Lead source set',
      description: `The story is in the draft, and names ${body.name} first.`,
    });
  } catch (error) {
    toastError('Failed to set the lead source', error);
  }
}

/** It follows its story, where the draft has that. */
export async function quoteInDraft(passage: Passage, story: IssueBlock | undefined): Promise<void> {
  try {
    const { endOfStory, quotationOf } = await import('../reading/quotation.ts');
    const block = quotationOf(passage);
    const afterId = story && endOfStory(story.id, $currentBlocks.get());
    await addBlockToCurrentDraft(block, { section: section(), afterId });
    remember(() => removeBlockFromCurrentDraft(block.id));
    toast({ title: 'Quoted in the draft', description: `With its source, ${passage.source}.` });
  } catch (error) {
    toastError('Failed to quote the passage', error);
  }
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
  if (row.groupId === null || advisoriesOf(row)) return;

  const first = $merging.get();
  $merging.set(first ? null : row);
  // The other story is chosen in the list.
  if (!first && $openKey.get() && !isSideBySide()) closePane();
  if (!first || first.groupId === row.groupId) return;

  const groupIds = [first, row].flatMap(({ groupId }) => groupId ?? []);
  try {
    const { mergeId, notices } = await rearrange(row.groupId, () =>
      api('POST /api/admin/desk/merge', { body: { groupIds } }),
    );
    remember(() => undoMerge(mergeId, row));
    toast({
      title: 'Stories merged',
      description: notices.join(' '),
      action: { label: 'Undo the merge', onClick: () => undoMerge(mergeId, row).catch(failUndo) },
      duration: notices.length > 0 ? TIME_TO_READ_NOTICES : undefined,
    });
  } catch (error) {
    toastError('Failed to merge the stories', error);
  }
}

async function undoMerge(id: number, { groupId }: DeskRow): Promise<void> {
  await rearrange(groupId, async () => {
    await api('POST /api/admin/desk/merges/:id/undo', { params: { id } });
    return { groupId };
  });
  toast({ title: 'Merge undone', description: 'Each story has its reports and edits back.' });
}

function failUndo(error: unknown): void {
  toastError('Failed to undo', error);
}

export async function splitOff({ groupId: id }: DeskRow, itemIds: number[]): Promise<void> {
  if (id === null) return;

  try {
    await rearrange(id, () =>
      api('POST /api/admin/desk/groups/:id/split', { params: { id }, body: { itemIds } }),
    );
    toast({ title: `${counted(itemIds.length, 'report')} moved to a new story` });
  } catch (error) {
    toastError('Failed to split the story', error);
  }
}

/** The focus goes to the resulting story, or where that is not in sight, stays near `origin`. */
async function rearrange<Result extends Pick<DeskRow, 'groupId'>>(
  origin: DeskRow['groupId'],
  change: () => Promise<Result>,
): Promise<Result> {
  const place = shownRows().findIndex((row) => row.groupId === origin);
  const result = await inTurn(change);

  // Earlier steps may name rows that are no longer what they were.
  $undoSteps.set([]);
  refresh('/api/admin/desk', '/api/admin/news', '/api/admin/rss-items');
  await Promise.all([reloadRows(), lookAtCurrentDraft().catch(console.warn)]);

  const rows = shownRows();
  const rowOf = (id: DeskRow['groupId']) => rows.find((row) => row.groupId === id);
  select(rowOf(result.groupId) ?? rowOf(origin) ?? rows[place] ?? rows.at(-1));
  return result;
}
