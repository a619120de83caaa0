import type { DeskRow } from '../../../contract/desk.ts';
import { briefBlockOf, storyBlockOf } from '../../../contract/desk-row.ts';
import type { IssueRecord } from '../../../contract/issues.ts';
import { isMadeFrom, tellsTheSame } from '../../../contract/made-from.ts';
import type { Addition, StoryPick } from '../../../contract/picks.ts';
import { type IssueBlock, newBlock } from '../../../document/blocks/block.ts';
import { withBlockIds } from '../../../document/blocks/ids.ts';
import { isNews } from '../../../document/blocks/kinds/index.ts';
import { sectionTitles, withBlocksIn } from '../../../document/blocks/sections.ts';
import { editCurrentDraft, editDraft } from '../../issues/current-draft.ts';
import { notFound } from '../../platform/http/errors.ts';
import type { Services } from '../../platform/services.ts';
import { chooseForStory, resolveStories } from '../../stories/editing.ts';
import { listFollowUps } from '../follow-ups.ts';
import { findStory } from '../list-stories.ts';
import { findHabits, type Habits, placePick } from './arrange.ts';
import { withoutEmptied } from './sections.ts';

export async function addPick(services: Services, pick: StoryPick): Promise<IssueRecord> {
  const row = await findRow(services, pick);
  const block = pick.as === 'brief' ? briefBlockOf(row) : storyBlockOf(row);
  const habits = await findHabits(services.db);

  const draft = await editCurrentDraft(services, { openId: pick.issueId }, ({ blocks }) =>
    blocks.some((other) => isMadeFrom(other, row))
      ? {}
      : { blocks: withAdded(blocks, block, pick, habits) },
  );
  // The editor has thought better of keeping it for next week.
  if (row.groupId && row.kept === 'waiting') {
    await chooseForStory(services, row.groupId, { kept: false });
  }
  return draft;
}

export async function addBlock(services: Services, addition: Addition): Promise<IssueRecord> {
  const [block] = withBlockIds([addition.block], []);
  const habits = await findHabits(services.db);

  return editCurrentDraft(services, { openId: addition.issueId }, ({ blocks }) =>
    !block || blocks.some((other) => tellsTheSame(block, other))
      ? {}
      : { blocks: withAdded(blocks, block, addition, habits) },
  );
}

export function removeBlock(services: Services, id: number, blockId: string): Promise<IssueRecord> {
  return editDraft(services, id, ({ blocks }) => ({
    blocks: withoutEmptied(blocks.filter((block) => block.id !== blockId)),
  }));
}

async function findRow(services: Services, { groupId, followUp }: StoryPick): Promise<DeskRow> {
  const [id] = groupId ? await resolveStories(services.db, [groupId]) : [];
  const row = id
    ? await findStory(services.db, id)
    : (await listFollowUps(services, { view: 'open', limit: 1, offset: 0 })).find(
        (other) => other.followUp === followUp,
      );
  if (!row) throw notFound('Story');
  return row;
}

function withAdded(
  blocks: IssueBlock[],
  block: IssueBlock,
  { section, afterId }: Pick<Addition, 'section' | 'afterId'>,
  habits: Habits,
): IssueBlock[] {
  const place = blocks.findIndex(({ id }) => id === afterId) + 1;
  if (place > 0 || afterId === null) return blocks.toSpliced(place, 0, block);

  if (!section)
    return isNews(block) ? placePick(blocks, block, habits) : withBlocksIn(blocks, [block]);
  if (sectionTitles(blocks).includes(section)) return withBlocksIn(blocks, [block], section);
  return withBlocksIn(blocks, [newBlock('heading', { title: section }), block]);
}
