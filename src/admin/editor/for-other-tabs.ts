// What other tabs of the portal may do with the current draft. All of it happens on the server,
// so none of the editor's code is loaded for it.

import { atom, computed } from 'nanostores';
import pLimit from 'p-limit';
import { useEffect } from 'react';
import type { DeskRow, DraftRequest } from '../../contract/desk.ts';
import type { IssueRecord } from '../../contract/issues.ts';
import { isMadeFrom, tellsTheSame } from '../../contract/made-from.ts';
import type { IssueBlock } from '../../document/blocks/block.ts';
import { api, refresh } from '../api/index.ts';
import { navigate } from '../navigation.ts';
import { watch } from './watch.ts';

export const $currentDraft = atom<IssueRecord | null>(null);

/** The draft as this tab last changed it, which the editor then shows. */
export const $changedDraft = atom<IssueRecord | null>(null);

export const $currentBlocks = computed($currentDraft, (draft) => draft?.blocks ?? []);

/** Picks reach the draft in the order in which they were made, and no answer overtakes a later one. */
const inTurn = pLimit(1);

let openIssueId = async (): Promise<number | undefined> => undefined;

/** Once the editor is loaded, the draft that it has open is the current one. `find` saves it first. */
export function followEditor(find: typeof openIssueId): void {
  openIssueId = find;
}

/** Keeps `$currentBlocks` up to date while the component is shown. */
export function useCurrentDraft(): void {
  useEffect(() => watch(lookAtCurrentDraft), []);
}

/** Brings `$currentBlocks` up to date, and tells whether it was behind. */
export function lookAtCurrentDraft(): Promise<boolean> {
  return inTurn(look);
}

/** Gives the story's block, if it was new to the draft. */
export async function pickStory(
  row: DeskRow,
  { as, section }: { as: 'story' | 'brief'; section?: string },
): Promise<IssueBlock | undefined> {
  const { groupId, followUp } = row;
  const { before, issue } = await change((issueId) =>
    api('POST /api/admin/desk/picks', { body: { groupId, followUp, as, section, issueId } }),
  );
  const tellsIt = (block: IssueBlock): boolean => isMadeFrom(block, row);
  return before.some(tellsIt) ? undefined : issue.blocks.find(tellsIt);
}

/** Tells whether it was new to the draft. */
export async function addBlockToCurrentDraft(
  block: IssueBlock,
  place: { section?: string; afterId?: string | null } = {},
): Promise<boolean> {
  const { before } = await change((issueId) =>
    api('POST /api/admin/desk/draft/blocks', { body: { block, ...place, issueId } }),
  );
  return !before.some((other) => tellsTheSame(block, other));
}

/** Returns how to put the block back in its place, with whatever was written into it. */
export async function removeBlockFromCurrentDraft(
  blockId: string,
): Promise<() => Promise<unknown>> {
  const { before } = await change(async () => {
    await look();
    const id = $currentDraft.get()?.id;
    if (!id) throw new Error('That draft has been published or deleted.');

    const params = { id, block: blockId };
    return api('DELETE /api/admin/newsletters/:id/blocks/:block', { params });
  });

  const index = before.findIndex(({ id }) => id === blockId);
  const [block, afterId = null] = [before[index], before[index - 1]?.id];
  return async () => block && addBlockToCurrentDraft(block, { afterId });
}

/** Fills the current draft with the week's stories. */
export async function draftFromDesk(
  request: DraftRequest,
): Promise<{ issue: IssueRecord; added: { stories: number; briefs: number } }> {
  const { before, issue } = await change(async () => {
    await look();
    const body = { ...request, issueId: $currentDraft.get()?.id };
    return api('POST /api/admin/desk/draft', { body });
  });

  const added = issue.blocks.filter(({ id }) => !before.some((block) => block.id === id));
  const { story = [], brief = [] } = Object.groupBy(added, ({ kind }) => kind);
  return { issue, added: { stories: story.length, briefs: brief.length } };
}

export async function editCurrentDraft(): Promise<void> {
  await lookAtCurrentDraft();
  navigate('editor', { issue: $currentDraft.get()?.id });
}

/** Goes to the Newsletter Editor tab and opens the issue there. */
export function openIssue(id: number): void {
  navigate('editor', { issue: id });
}

async function look(): Promise<boolean> {
  const query = { open: await openIssueId() };
  const { current } = await api('GET /api/admin/desk/draft', { query });
  const known = $currentDraft.get();
  if (known?.id === current?.id && known?.version === current?.version) return false;

  const params = current && { id: current.id };
  $currentDraft.set(params && (await api('GET /api/admin/newsletters/:id', { params })));
  return true;
}

function change(
  request: (issueId: number | undefined) => Promise<IssueRecord>,
): Promise<{ before: IssueBlock[]; issue: IssueRecord }> {
  return inTurn(async () => {
    const issue = await request(await openIssueId());
    const known = $currentDraft.get();

    $currentDraft.set(issue);
    $changedDraft.set(issue);
    refresh('/api/admin/newsletters');
    return { before: known?.id === issue.id ? known.blocks : [], issue };
  });
}
