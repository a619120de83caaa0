// The source that a story or a brief names first.
import { isWebUrl } from '../lib/urls.ts';
import type { BriefBlock, StoryBlock } from './blocks/block.ts';
import { linkRun } from './markdown/build.ts';
import { parseMarkdown } from './markdown/parse.ts';
import { type Inline, paragraph, textRun } from './markdown/tree.ts';
import { writeMarkdown } from './markdown/write.ts';
import type { Outlet } from './story-block.ts';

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

export function cited(name: string, url: string): Inline[] {
  return [textRun('('), linkRun(name, url), textRun(')')];
}

/** Takes what `cited` made off the end. A link that is part of the sentence stays in it. */
export function takeSource(runs: Inline[]): Pick<StoryBlock, 'source' | 'sourceUrl'> | undefined {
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
