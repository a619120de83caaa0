import { asSentence } from '../../../contract/desk-row.ts';
import { type BriefBlock, newBlock, type StoryBlock } from '../../../document/blocks/block.ts';
import { hostOf, linkRun } from '../../../document/markdown/build.ts';
import { parseMarkdown } from '../../../document/markdown/parse.ts';
import { escapeMarkdown } from '../../../document/markdown/render.ts';
import { type Block, type Inline, paragraph, textRun } from '../../../document/markdown/tree.ts';
import { writeMarkdown } from '../../../document/markdown/write.ts';
import { type Outlet, storyBlockSchema } from '../../../document/story-block.ts';
import { isWebUrl } from '../../../lib/urls.ts';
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
  const body: Block[] = [paragraph(...runs), ...rest];
  return { ...story, ...source, title, description: writeMarkdown(body) };
}

/** The former lead joins the other outlets. */
export function withLeadSource(
  story: StoryBlock,
  lead: Outlet,
  publishedDate = story.publishedDate,
): StoryBlock {
  const former = isWebUrl(story.sourceUrl) ? [{ name: story.source, url: story.sourceUrl }] : [];
  const otherOutlets = [...former, ...story.otherOutlets].filter(
    ({ name, url }) => url !== lead.url && name !== lead.name,
  );
  return { ...story, source: lead.name, sourceUrl: lead.url, publishedDate, otherOutlets };
}

/** The link at the brief's end is its source. A brief without one gets one. */
export function withLink(brief: BriefBlock, { name, url }: Outlet): BriefBlock {
  const tree = parseMarkdown(brief.markdown);
  const runs = tree[0]?.type === 'paragraph' ? [...tree[0].content] : [];
  const rest = tree.slice(runs.length > 0 ? 1 : 0);

  takeSource(runs);
  return {
    ...brief,
    markdown: writeMarkdown([paragraph(...runs, textRun(' '), ...cited(name, url)), ...rest]),
  };
}

function cited(name: string, url: string): Inline[] {
  return [textRun('('), linkRun(name, url), textRun(')')];
}

/** Takes what `cited` made off the end. A link that is part of the sentence stays in it. */
function takeSource(runs: Inline[]): Pick<StoryBlock, 'source' | 'sourceUrl'> | undefined {
  const [before, link, after] = runs.slice(-3);
  const isCited =
    before?.type === 'text' &&
    before.text.endsWith('(') &&
    after?.type === 'text' &&
    after.text === ')';
  if (!isCited || link?.type !== 'text' || !link.link || !isWebUrl(link.link.href))
    return undefined;

  const words = before.text.slice(0, -1).trimEnd();
  runs.splice(-3, 3, ...(words ? [{ ...before, text: words }] : []));
  return { source: link.text, sourceUrl: link.link.href };
}

function takeTitle(runs: Inline[]): string {
  const [first] = runs;
  if (first?.type !== 'text' || first.link || first.text.length > LONGEST_TITLE) return '';
  if (!first.bold && runs.length > 1) return '';

  runs.shift();
  return first.text;
}
