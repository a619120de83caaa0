import {
  newStoryBlock,
  newStoryBlockId,
  type StoryBlock,
  type StoryBlockInput,
} from '../../document/story-block.ts';
import { slugify } from '../../lib/slug.ts';
import type { Database } from '../platform/db/database.ts';

/**
 * Story ids are anchors that readers link to, so a story keeps its id even when a client doesn't
 * send it back. All start with `s-`, which no other id on the page does.
 */
export function withStableIds(inputs: StoryBlockInput[], previous: StoryBlock[]): StoryBlock[] {
  const given = inputs.map(({ id = '' }) => anchorFor(id));
  const used = new Set<string>();

  function recognise({ title, sourceUrl }: StoryBlockInput): string | undefined {
    const free = previous.filter(({ id }) => !used.has(id) && !given.includes(id));
    const same =
      free.find((story) => story.title === title) ??
      free.find((story) => sourceUrl !== '' && story.sourceUrl === sourceUrl);
    return same?.id;
  }

  return inputs.map((input, index) => {
    const wanted = given[index] ?? recognise(input);
    const id = wanted && !used.has(wanted) ? wanted : newStoryBlockId();
    used.add(id);
    return newStoryBlock({
      ...input,
      id,
      note: input.note ?? '',
      showRating: input.showRating ?? true,
    });
  });
}

function anchorFor(id: string): string | undefined {
  const name = slugify(id.replace(/^s-/, ''), 40);
  return name ? `s-${name}` : undefined;
}

export async function replaceStoryBlocks(
  trx: Database,
  newsletterId: number,
  stories: StoryBlock[],
): Promise<void> {
  await trx.deleteFrom('stories').where('newsletterId', '=', newsletterId).execute();
  if (stories.length === 0) return;

  const rows = stories.map(({ kind: _, note: _note, showRating: _shown, ...story }, position) => ({
    ...story,
    newsletterId,
    position,
    publishedDate: story.publishedDate || null,
    otherOutlets: JSON.stringify(story.otherOutlets),
    // A group that is gone is no reason to refuse the editor's text.
    groupId: story.groupId && trx.selectFrom('groups').select('id').where('id', '=', story.groupId),
  }));
  await trx.insertInto('stories').values(rows).execute();
}
