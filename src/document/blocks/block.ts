import * as z from 'zod';
import type { StoryBlock } from '../story-block.ts';
import { KINDS } from './kinds/index.ts';
import { type KevBlock, type KevRow, kevSchema } from './kinds/kev.ts';
import { type SponsorBlock, sponsorSchema } from './kinds/sponsor.ts';
import { storySchema } from './kinds/story.ts';
import {
  type BriefBlock,
  briefSchema,
  type HeadingBlock,
  headingSchema,
  type TextBlock,
  textSchema,
} from './kinds/text.ts';

export type { BriefBlock, HeadingBlock, KevBlock, KevRow, SponsorBlock, StoryBlock, TextBlock };

/** A part of an issue. Its `id` is unique there, and is its anchor on the page. */
export type IssueBlock =
  HeadingBlock | TextBlock | StoryBlock | BriefBlock | SponsorBlock | KevBlock;

export type BlockKind = IssueBlock['kind'];
export type BlockOf<Kind extends BlockKind> = Extract<IssueBlock, { kind: Kind }>;

export const MAX_BLOCKS = 1000;
const MAX_KEV_TABLES = 10;

const SCHEMAS = {
  heading: headingSchema,
  text: textSchema,
  story: storySchema,
  brief: briefSchema,
  sponsor: sponsorSchema,
  kev: kevSchema,
} satisfies Record<BlockKind, z.ZodType>;

type Schema = (typeof SCHEMAS)[BlockKind];

export const blockSchema = z.discriminatedUnion(
  'kind',
  Object.values(SCHEMAS) as [Schema, ...Schema[]],
  `must be one of ${Object.keys(SCHEMAS).join(', ')}`,
);

/** A block as a client sends it. The server gives it an id where it has no usable one. */
export type BlockInput = z.infer<typeof blockSchema>;

export const blockListSchema = z
  .array(blockSchema, 'must be a list of blocks')
  .max(MAX_BLOCKS, `must have at most ${MAX_BLOCKS} blocks`)
  .refine(
    (blocks) => blocks.filter(({ kind }) => kind === 'kev').length <= MAX_KEV_TABLES,
    `must have at most ${MAX_KEV_TABLES} KEV tables`,
  );

export function newBlockId(prefix = 'b-'): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return prefix + random.toString(36).padStart(7, '0');
}

/** An empty block with a new id. A KEV table starts with the last seven days. */
export function newBlock<Kind extends BlockKind>(
  kind: Kind,
  fields: Partial<Omit<BlockOf<Kind>, 'kind'>> = {},
): BlockOf<Kind> {
  return { ...KINDS[kind].blank(newBlockId()), ...fields };
}

export function blocksOfKind<Kind extends BlockKind>(
  kind: Kind,
  blocks: IssueBlock[],
): BlockOf<Kind>[] {
  return blocks.filter((block): block is BlockOf<Kind> => block.kind === kind);
}

/** The story of the desk that the block was made from. */
export function groupOf(block: IssueBlock): number | null {
  return 'groupId' in block ? block.groupId : null;
}
