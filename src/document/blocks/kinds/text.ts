import * as z from 'zod';
import { id, text as textUpTo } from '../../../lib/fields.ts';
import { foldAccents, foldWhitespace } from '../../../lib/text.ts';
import type { Piece } from '../../email/pieces.ts';
import { DEFAULT_TAKEAWAYS } from '../../issue.ts';
import { headingLevels, heading as headingOf, headingsUnder } from '../../markdown/build.ts';
import { inlineText, type MarkdownBlock } from '../../markdown/tree.ts';
import { newStoryBlock, type StoryBlock, storyBlockSchema } from '../../story-block.ts';
import { idSchema, type Kind, type Part, partOf, type Setting } from '../kind.ts';
import { TAKEAWAYS_ANCHOR } from '../templates.ts';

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
  /** The story block that it was, whose rating and outlets wait for its way back. Never public. */
  story?: StoryBlock;
}

export const headingSchema = z.object({
  kind: z.literal('heading'),
  id: idSchema,
  title: textUpTo(500).default(''),
});

export const textSchema = z.object({
  kind: z.literal('text'),
  id: idSchema,
  markdown: z.string('must be text').default(''),
});

export const briefSchema = z.object({
  kind: z.literal('brief'),
  id: idSchema,
  markdown: textUpTo(50_000).default(''),
  groupId: id.nullable().default(null),
  story: storyBlockSchema
    .transform(({ id = '', note = '', showRating = true, ...fields }) =>
      newStoryBlock({ ...fields, id, note, showRating }),
    )
    .optional(),
});

export const heading: Kind<HeadingBlock> = {
  noun: 'heading',
  blank: (id) => ({ kind: 'heading', id, title: '' }),
  plainFields: ['title'],
  markdownFields: [],
  describe: ({ title }) => [`Section: ${title.trim()}`],
  isEmpty: ({ title }) => !title.trim(),

  warning({ id, title }, next) {
    // Emptied takeaways at the end are left out together with their heading.
    const endsHere = next ? next.kind === 'heading' : id !== TAKEAWAYS_ANCHOR;
    const message = `The section “${title}” has nothing in it.`;
    return endsHere ? { code: 'EMPTY_SECTION', field: 'title', message } : undefined;
  },

  parts(block, setting) {
    const title = foldWhitespace(block.title);
    return [partOf(block, setting, { title, heading: headingOf(2, title), level: 2 })];
  },
  flat: ({ title }) => [headingOf(2, title)],
  email: ({ title }) => [{ type: 'section', title }],
};

export const brief: Kind<BriefBlock> = {
  noun: 'brief',
  isNews: true,
  blank: (id) => ({ kind: 'brief', id, markdown: '', groupId: null }),
  plainFields: [],
  markdownFields: ['markdown'],
  reportedFields: ['markdown'],
  privateFields: { groupId: null, story: undefined },
  describe: ({ markdown }) => [`Brief: ${markdown.trim()}`],
  isEmpty: ({ markdown }) => !markdown.trim(),

  parts: (block, setting) => [partOf(block, setting, { body: setting.read(block.markdown) })],
  flat: ({ body, level }) => [{ type: 'list', start: null, items: [headingsUnder(level, body)] }],
  email: ({ body, level }) => [{ type: 'briefs', items: [headingsUnder(level, body)] }],
};

export const text: Kind<TextBlock> = {
  noun: 'text',
  blank: (id) => ({ kind: 'text', id, markdown: '' }),
  plainFields: [],
  markdownFields: ['markdown'],
  describe: ({ markdown }) => [markdown],
  isEmpty: ({ markdown }) => !markdown.trim(),

  warning({ markdown }) {
    if (markdown.trim() !== DEFAULT_TAKEAWAYS) return undefined;

    const message = 'The takeaways are still the default text. Write this week’s, or remove them.';
    return { code: 'DEFAULT_TAKEAWAYS', field: 'markdown', message };
  },

  parts: sections,
  flat: ({ heading, body }) => (heading ? [heading, ...body] : body),

  email({ heading, level, body }) {
    const blocks = headingsUnder(heading ? level : level - 1, body);
    const prose: Piece[] = blocks.length > 0 ? [{ type: 'prose', blocks }] : [];
    return heading ? [{ type: 'headline', level, content: heading.content }, ...prose] : prose;
  },
};

/** The two highest levels of heading start parts. Lower ones stay inside them. */
function sections(block: TextBlock, setting: Setting): Part<TextBlock>[] {
  const written = withoutTitle(setting.read(block.markdown), setting.opens);
  const tree = setting.inSection ? headingsUnder(2, written) : written;
  const [highest, second = highest ?? 0] = headingLevels(tree);

  const parts = [partOf(block, setting, {})];
  let isUnderHighest = false;

  for (const node of tree) {
    const title = node.type === 'heading' ? foldWhitespace(inlineText(node.content)) : '';
    if (node.type !== 'heading' || node.level > second || !title) {
      parts.at(-1)?.body.push(node);
      continue;
    }

    const level = setting.inSection || (node.level !== highest && isUnderHighest) ? 3 : 2;
    isUnderHighest ||= node.level === highest;
    const anchor = setting.anchorFor(title);
    parts.push(partOf(block, setting, { anchor, title, heading: node, level }));
  }
  return parts;
}

/** Without a leading heading that only repeats the title. */
function withoutTitle(tree: MarkdownBlock[], title: string | undefined): MarkdownBlock[] {
  const [first] = tree;
  const repeatsTitle =
    title !== undefined &&
    first?.type === 'heading' &&
    !first.content.some((run) => run.link || run.type === 'footnoteReference') &&
    comparable(inlineText(first.content)) === comparable(title);
  return repeatsTitle ? tree.slice(1) : tree;
}

function comparable(title: string): string {
  return foldWhitespace(foldAccents(title).replace(/\p{P}/gu, ' '));
}
