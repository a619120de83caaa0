import { slugify } from '../../lib/slug.ts';
import { newStoryBlock, type StoryBlockInput } from '../story-block.ts';
import { type BlockInput, type IssueBlock, newBlock, type StoryBlock } from './block.ts';

/** Without an underscore, which all the ids of the page around the blocks have. */
const USABLE_ID = /^[a-z\d][a-z\d-]{0,79}$/i;

/** Blocks with unique ids. A KEV table keeps its frozen rows for as long as its days stay. */
export function withBlockIds(inputs: BlockInput[], previous: IssueBlock[]): IssueBlock[] {
  const before = new Map(previous.map((block) => [block.id, block]));
  const given = new Set(inputs.map(({ id }) => id));
  // Ids are anchors that readers link to, so a block that comes back without its id regains it.
  const unclaimed = Map.groupBy(
    previous.filter(({ id }) => !given.has(id)),
    likeness,
  );
  const used = new Set<string>();

  return inputs.map((input) => {
    const wanted = input.id ? usable(input.id) : unclaimed.get(likeness(input))?.shift()?.id;
    const id = wanted && !used.has(wanted) ? wanted : newBlock(input.kind).id;
    used.add(id);

    const earlier = before.get(id);
    if (input.kind === 'story') return storyOf(input, id, earlier);

    const isSameTable = earlier?.kind === 'kev' && likeness(earlier) === likeness(input);
    return isSameTable ? earlier : { ...input, id };
  });
}

function usable(id: string): string | undefined {
  if (USABLE_ID.test(id)) return id;

  const name = slugify(id, 40);
  return name ? `b-${name}` : undefined;
}

function likeness(block: BlockInput): string {
  if (block.kind === 'kev') return `kev ${block.from} ${block.to}`;
  return `${block.kind} ${'title' in block ? block.title : block.markdown}`;
}

/** The stories of a client that knows no other blocks. New ids start with `s-`. */
export function withStoryIds(inputs: StoryBlockInput[], previous: StoryBlock[]): StoryBlock[] {
  const before = new Map(previous.map((story) => [story.id, story]));
  const given = inputs.map(({ id = '' }) => (before.has(id) ? id : storyAnchor(id)));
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
    const id = wanted && !used.has(wanted) ? wanted : newBlock('story').id;
    used.add(id);
    return storyOf(input, id, before.get(id));
  });
}

function storyAnchor(id: string): string | undefined {
  const name = slugify(id.replace(/^s-/, ''), 40);
  return name ? `s-${name}` : undefined;
}

function storyOf(input: StoryBlockInput, id: string, earlier: IssueBlock | undefined): StoryBlock {
  const kept = earlier?.kind === 'story' ? earlier : newStoryBlock();
  const { note = kept.note, showRating = kept.showRating, suggested: given, ...rest } = input;
  const suggested = given ?? kept.suggested;

  // With another headline and address, it is another story in the old one's place.
  const isSame = kept.title === input.title || kept.sourceUrl === input.sourceUrl;
  const { otherOutlets, groupId, excerpt } = isSame ? kept : newStoryBlock();
  return {
    otherOutlets,
    groupId,
    excerpt,
    ...rest,
    kind: 'story',
    id,
    note,
    showRating,
    ...(suggested && { suggested }),
  };
}
