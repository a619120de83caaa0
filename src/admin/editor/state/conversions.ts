import { asSentence } from '../../../contract/desk-row.ts';
import { type BriefBlock, newBlock, type StoryBlock } from '../../../document/blocks/block.ts';
import { cited, takeSource } from '../../../document/lead-source.ts';
import { parseMarkdown } from '../../../document/markdown/parse.ts';
import { escapeMarkdown } from '../../../document/markdown/render.ts';
import {
  type Inline,
  type MarkdownBlock,
  paragraph,
  textRun,
} from '../../../document/markdown/tree.ts';
import { writeMarkdown } from '../../../document/markdown/write.ts';
import { storyBlockSchema } from '../../../document/story-block.ts';
import { hostOf } from '../../../lib/urls.ts';
import { isSourcesWords } from './blocks.ts';

const LONGEST_TITLE = 200;

/** The headline, what the editor wrote, and the source as a link. The source's own words stay out. */
export function briefOf(story: StoryBlock): BriefBlock {
  const { id, groupId, sourceUrl } = story;
  const isExcerpt =
    isSourcesWords(story) && story.description.startsWith(escapeMarkdown(story.excerpt));
  const own = isExcerpt
    ? story.description.slice(escapeMarkdown(story.excerpt).length)
    : story.description;
  const written = [
    ...parseMarkdown(own.replace(/^\s*Related: CVE[-\dCVE, ]+$/, '')),
    ...parseMarkdown(story.note),
  ];

  const [first] = written;
  const sentence = first?.type === 'paragraph' ? first.content : [];
  const title = story.title.trim() && asSentence(story.title.trim());
  const source = story.source.trim() || hostOf(sourceUrl);
  const pieces = [
    title ? [textRun(title, { bold: written.length > 0 })] : [],
    sentence,
    source ? cited(source, sourceUrl) : [],
  ].filter((piece) => piece.length > 0);

  const line = paragraph(...pieces.flatMap((piece) => [textRun(' '), ...piece]).slice(1));
  const markdown = writeMarkdown([line, ...written.slice(sentence.length > 0 ? 1 : 0)]);
  // What the server would refuse, such as half an address, could not be mended from the brief.
  const isWhole = storyBlockSchema.safeParse(story).success;
  return { kind: 'brief', id, groupId, markdown, ...(isWhole && { story }) };
}

/** Its bold opening or its one plain sentence becomes the title, and the link at its end the source. */
export function storyOf({ id, groupId, markdown, story: former }: BriefBlock): StoryBlock {
  if (former && briefOf(former).markdown === markdown) return { ...former, id, groupId };

  const [first, ...rest] = parseMarkdown(markdown);
  const story = newBlock('story', {
    ...former,
    id,
    groupId,
    title: '',
    note: '',
    description: markdown,
  });
  if (first?.type !== 'paragraph') return story;

  const runs = [...first.content];
  const source = takeSource(runs);
  const title = takeTitle(runs)
    .trim()
    .replace(/(?<!\.)\.$/, '');
  const body: MarkdownBlock[] = [paragraph(...runs), ...rest];
  return { ...story, ...source, title, description: writeMarkdown(body) };
}

function takeTitle(runs: Inline[]): string {
  const [first] = runs;
  if (first?.type !== 'text' || first.link || first.text.length > LONGEST_TITLE) return '';
  if (!first.bold && runs.length > 1) return '';

  runs.shift();
  return first.text;
}
