import * as z from 'zod';
import { formatDay } from '../../../lib/dates.ts';
import { capitalised } from '../../../lib/text.ts';
import { hostOf } from '../../../lib/urls.ts';
import type { Piece } from '../../email/pieces.ts';
import {
  factLine,
  heading,
  headingsUnder,
  linkRun,
  separated,
  withLead,
} from '../../markdown/build.ts';
import { type MarkdownBlock, paragraph, textRun } from '../../markdown/tree.ts';
import { newStoryBlock, type StoryBlock, storyBlockSchema } from '../../story-block.ts';
import { dotted, type Kind, type Part, partOf } from '../kind.ts';

export const COMMENT_LABEL = 'Editor’s comment';

export const storySchema = storyBlockSchema.extend({ kind: z.literal('story') });

export const story: Kind<StoryBlock> = {
  noun: 'story',
  isNews: true,
  blank: () => newStoryBlock(),
  plainFields: ['title', 'source'],
  markdownFields: ['description', 'note'],
  reportedFields: ['title', 'description'],
  dateFields: ['publishedDate'],
  privateFields: { groupId: null, excerpt: '', suggested: undefined },
  isEmpty: ({ title, description, note, sourceUrl }) =>
    !(title + description + note + sourceUrl).trim(),

  addresses: ({ sourceUrl, otherOutlets }) => ({
    sourceUrl: [sourceUrl],
    otherOutlets: otherOutlets.map(({ url }) => url),
  }),

  parts(block, setting) {
    const number = setting.nextNumber();
    const title = block.title.trim() ? block.title : `Story ${number}`;
    const [body, comment] = [setting.read(block.description), setting.read(block.note)];
    return [partOf(block, setting, { number, title, heading: heading(2, title), body, comment })];
  },
  describe,
  flat,
  email,
};

function describe(block: StoryBlock): string[] {
  return [
    `Story: ${block.title}`,
    dotted(block.severity, block.category, block.publishedDate, block.source, block.sourceUrl),
    ...block.otherOutlets.map(({ name, url }) => `Also: ${dotted(name, url)}`),
    block.description,
    block.note.trim() && `Comment: ${block.note}`,
    block.showRating ? '' : 'The rating is not shown.',
  ];
}

function flat({ block, number, title, level, body, comment }: Part<StoryBlock>): MarkdownBlock[] {
  const { severity, showRating, sourceUrl, publishedDate } = block;
  const source = block.source.trim() || hostOf(sourceUrl);
  const facts = factLine({
    Severity: showRating ? capitalised(severity) : '',
    Category: showRating ? block.category : '',
    Source: source && linkRun(source, sourceUrl),
    Published: publishedDate && formatDay(publishedDate, 'long'),
  });

  const blocks = [
    heading(level, `${number}. ${title}`),
    paragraph(...facts),
    ...headingsUnder(level, body),
  ];
  if (comment.length > 0) {
    const label = [textRun(`${COMMENT_LABEL}:`, { bold: true }), textRun(' ')];
    blocks.push({ type: 'quote', blocks: withLead(label, headingsUnder(level, comment)) });
  }
  return [...blocks, ...alsoReported(block)];
}

function email({ block, number, title, level, body, comment }: Part<StoryBlock>): Piece[] {
  const { severity, category, showRating } = block;
  const rating = showRating ? { severity, category } : undefined;
  const pieces: Piece[] = [
    { type: 'headline', level, content: [textRun(title)], number, rating },
    { type: 'prose', blocks: headingsUnder(level, body) },
  ];

  if (comment.length > 0) {
    pieces.push({ type: 'comment', label: COMMENT_LABEL, blocks: headingsUnder(level, comment) });
  }
  return [
    ...pieces,
    { type: 'small print', blocks: [...sourceLine(block), ...alsoReported(block)] },
  ];
}

function sourceLine({ source, sourceUrl, publishedDate }: StoryBlock): MarkdownBlock[] {
  const name = source.trim() || hostOf(sourceUrl);
  const facts = [
    ...(name ? [[textRun('Source: '), linkRun(name, sourceUrl)]] : []),
    ...(publishedDate ? [[textRun(formatDay(publishedDate, 'short'))]] : []),
  ];
  return facts.length > 0 ? [paragraph(...separated(facts))] : [];
}

function alsoReported({ otherOutlets }: StoryBlock): MarkdownBlock[] {
  const links = otherOutlets.map(({ name, url }) => [linkRun(name.trim() || hostOf(url), url)]);
  return links.length > 0
    ? [paragraph(textRun('Also reported by '), ...separated(links, ', '))]
    : [];
}
