import { groupOf, type IssueBlock } from '../../document/blocks/block.ts';
import type { IssueDraft } from '../../document/issue.ts';
import { newStoryBlock } from '../../document/story-block.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';

/** A story that is gone is no reason to refuse the editor's text: the block only forgets it. */
export async function withKnownGroups(db: Database, draft: IssueDraft): Promise<IssueDraft> {
  const cited = [...draft.blocks, ...draft.stories].flatMap((block) => groupOf(block) ?? []);
  if (cited.length === 0) return draft;

  const groups = await db
    .selectFrom('groups')
    .select('id')
    .where('id', '=', anyOf(cited))
    .execute();
  const known = new Set<number | null>([null, ...groups.map(({ id }) => id)]);
  const checked = <Block extends IssueBlock>(block: Block): Block =>
    known.has(groupOf(block)) ? block : { ...block, groupId: null };

  return { ...draft, blocks: draft.blocks.map(checked), stories: draft.stories.map(checked) };
}

/** A row for each story, and for each brief that was made from one, so that both count as coverage. */
export async function replaceStoryBlocks(
  trx: Database,
  newsletterId: number,
  { stories, blocks }: IssueDraft,
): Promise<void> {
  const briefs = blocks.flatMap((block) =>
    block.kind === 'brief' && block.groupId
      ? { ...newStoryBlock({ id: block.id, groupId: block.groupId }), kind: block.kind }
      : [],
  );
  const rows = [...stories, ...briefs].map(({ suggested, ...story }, position) => ({
    ...story,
    newsletterId,
    position,
    publishedDate: story.publishedDate || null,
    otherOutlets: JSON.stringify(story.otherOutlets),
  }));

  await trx.deleteFrom('stories').where('newsletterId', '=', newsletterId).execute();
  if (rows.length > 0) await trx.insertInto('stories').values(rows).execute();
}
