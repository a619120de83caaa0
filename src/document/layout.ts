import { formatDay } from '../lib/dates.ts';
import type { Correction } from './issue.ts';
import { parseMarkdown } from './markdown/parse.ts';
import { headingsUnder } from './markdown/render.ts';
import { type Block, type Inline, paragraph, textLines, textRun } from './markdown/tree.ts';
import { freetextBlocks, type IssueBody, TAKEAWAYS_TITLE } from './parts.ts';
import type { SiteIdentity } from './site.ts';
import type { StoryBlock } from './story-block.ts';

/** The body of an issue as one document, without title, number, date and summary. */
export function bodyBlocks(issue: IssueBody): Block[] {
  if (issue.template === 'freetext') return freetextBlocks(issue);

  const takeaways = nestedBlocks(issue.takeaways);
  return [
    ...issue.stories.flatMap(storyBlocks),
    ...(takeaways.length > 0 ? [heading(2, TAKEAWAYS_TITLE), ...takeaways] : []),
  ];
}

export function correctionBlocks(corrections: Correction[]): Block[] {
  return corrections.map(({ date, note }) => {
    const label = textRun(`Correction, ${formatDay(date, 'long')}:`, { bold: true });
    return { type: 'quote', blocks: [paragraph(label, textRun(' '), ...textLines(note))] };
  });
}

export function footerBlocks(site: SiteIdentity, ...moreLinks: Inline[]): Block[] {
  const links = [
    ...moreLinks,
    linkRun(`Subscribe to ${site.name}`, site.subscribeUrl),
    linkRun('Follow us', site.networkUrl),
    linkRun('Archive', `${site.url}/archive`),
  ];
  return [{ type: 'rule' }, paragraph(...separated(links.map((link) => [link])))];
}

export function heading(level: number, text: string): Block {
  return { type: 'heading', level, content: [textRun(text)] };
}

export function linkRun(label: string, href: string): Inline {
  return textRun(label, href ? { link: { href } } : {});
}

/** `Label: value · Label: value`, without those that have no value. */
export function factLine(facts: Record<string, string | Inline>): Inline[] {
  return separated(
    Object.entries(facts)
      .filter(([, value]) => value)
      .map(([label, value]) => [
        textRun(`${label}:`, { bold: true }),
        textRun(' '),
        typeof value === 'string' ? textRun(value) : value,
      ]),
  );
}

function storyBlocks(story: StoryBlock, index: number): Block[] {
  const source = story.source.trim() || hostOf(story.sourceUrl);
  const facts = factLine({
    Severity: story.severity.charAt(0).toUpperCase() + story.severity.slice(1),
    Category: story.category,
    Source: source && linkRun(source, story.sourceUrl),
    Published: story.publishedDate && formatDay(story.publishedDate, 'long'),
  });
  const outlets = story.otherOutlets.map(({ name, url }) => [
    linkRun(name.trim() || hostOf(url), url),
  ]);

  return [
    heading(2, `${index + 1}. ${story.title}`),
    paragraph(...facts),
    ...nestedBlocks(story.description),
    ...(outlets.length > 0
      ? [paragraph(textRun('Also reported by '), ...separated(outlets, ', '))]
      : []),
  ];
}

/** Links are spelled out, since two stories may define the same label. */
function nestedBlocks(markdown: string): Block[] {
  const blocks = headingsUnder(2, parseMarkdown(markdown)).filter(
    (block) => block.type !== 'verbatim',
  );
  return blocks.map((block) => ({ ...block, source: undefined }));
}

function separated(items: Inline[][], separator = ' · '): Inline[] {
  return items.flatMap((item) => [textRun(separator), ...item]).slice(1);
}

function hostOf(url: string): string {
  return URL.canParse(url) ? new URL(url).hostname.replace(/^www\./, '') : '';
}
