import * as z from 'zod';
import { after, DAY, utcDay } from '../../lib/dates.ts';
import { calendarDate, id, text, webUrl } from '../../lib/fields.ts';
import { newStoryBlock, orEmpty, type StoryBlock, storyBlockSchema } from '../story-block.ts';

export type { StoryBlock };

/** Starts a section. */
export interface HeadingBlock {
  kind: 'heading';
  id: string;
  /** Plain text. */
  title: string;
}

/** An introduction, an essay or the takeaways. Its own headings are anchored by their words. */
export interface TextBlock {
  kind: 'text';
  id: string;
  markdown: string;
}

/** A sentence or two with a link. Neighbours form one list. */
export interface BriefBlock {
  kind: 'brief';
  id: string;
  markdown: string;
  /** The story that it was made from. Never public. */
  groupId: number | null;
}

export interface SponsorBlock {
  kind: 'sponsor';
  id: string;
  name: string;
  /** An http(s) address, or empty. */
  url: string;
  markdown: string;
}

export interface KevRow {
  cveId: string;
  vendor: string;
  product: string;
  name: string;
  /** `YYYY-MM-DD` */
  addedOn: string;
  /** `YYYY-MM-DD`, or empty. */
  dueOn: string;
  ransomware: boolean;
}

/** CISA's additions to its catalogue of exploited flaws, from one day to another inclusive. */
export interface KevBlock {
  kind: 'kev';
  id: string;
  from: string;
  to: string;
  /** The server freezes them at publication, and takes none from a client. */
  rows?: KevRow[];
}

/** A part of an issue. Its `id` is unique there, and is its anchor on the page. */
export type IssueBlock =
  HeadingBlock | TextBlock | StoryBlock | BriefBlock | SponsorBlock | KevBlock;

export type BlockKind = IssueBlock['kind'];
export type BlockOf<Kind extends BlockKind> = Extract<IssueBlock, { kind: Kind }>;

export const MAX_BLOCKS = 1000;

/** A KEV block is a few bytes, and brings in as many rows as these allow. */
const MAX_KEV_DAYS = 92;
const MAX_KEV_TABLES = 10;

const KEV_PERIOD = {
  path: ['to'],
  error: `must be on or after the first day, and a KEV table covers at most ${MAX_KEV_DAYS} days`,
};

function isKevPeriod({ from, to }: Pick<KevBlock, 'from' | 'to'>): boolean {
  return from <= to && Date.parse(to) - Date.parse(from) < MAX_KEV_DAYS * DAY;
}

const blockId = text(200).optional();

export const blockSchema = z.discriminatedUnion(
  'kind',
  [
    z.object({ kind: z.literal('heading'), id: blockId, title: text(500).default('') }),
    z.object({
      kind: z.literal('text'),
      id: blockId,
      markdown: z.string('must be text').default(''),
    }),
    storyBlockSchema.extend({ kind: z.literal('story') }),
    z.object({
      kind: z.literal('brief'),
      id: blockId,
      markdown: text(50_000).default(''),
      groupId: id.nullable().default(null),
    }),
    z.object({
      kind: z.literal('sponsor'),
      id: blockId,
      name: text(200).default(''),
      url: orEmpty(webUrl),
      markdown: text(50_000).default(''),
    }),
    z
      .object({ kind: z.literal('kev'), id: blockId, from: calendarDate, to: calendarDate })
      .refine(isKevPeriod, KEV_PERIOD),
  ],
  'must be heading, text, story, brief, sponsor or kev',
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

export function newBlockId(): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `b-${random.toString(36).padStart(7, '0')}`;
}

const BLANK: { [Kind in BlockKind]: () => BlockOf<Kind> } = {
  heading: () => ({ kind: 'heading', id: newBlockId(), title: '' }),
  text: () => ({ kind: 'text', id: newBlockId(), markdown: '' }),
  story: newStoryBlock,
  brief: () => ({ kind: 'brief', id: newBlockId(), markdown: '', groupId: null }),
  sponsor: () => ({ kind: 'sponsor', id: newBlockId(), name: '', url: '', markdown: '' }),
  kev: () => {
    const day = (daysAgo: number): string => utcDay(after(new Date(), -daysAgo * DAY));
    return { kind: 'kev', id: newBlockId(), from: day(6), to: day(0) };
  },
};

/** An empty block with a new id. A KEV table starts with the last seven days. */
export function newBlock<Kind extends BlockKind>(
  kind: Kind,
  fields: Partial<Omit<BlockOf<Kind>, 'kind'>> = {},
): BlockOf<Kind> {
  return { ...BLANK[kind](), ...fields };
}

export function blocksOfKind<Kind extends BlockKind>(
  kind: Kind,
  blocks: IssueBlock[],
): BlockOf<Kind>[] {
  return blocks.filter((block): block is BlockOf<Kind> => block.kind === kind);
}
