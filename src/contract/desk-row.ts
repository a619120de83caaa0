import { type BriefBlock, type IssueBlock, newBlock } from '../document/blocks/block.ts';
import { escapeMarkdown } from '../document/markdown/render.ts';
import { newStoryBlock, type Outlet, type StoryBlock } from '../document/story-block.ts';
import { findCves } from '../lib/cve.ts';
import { truncate } from '../lib/text.ts';
import type { DeskRow } from './desk.ts';

const MAX_RELATED_CVES = 3;

/** The story block that a row adds to an issue. It starts in the source's words. */
export function storyBlockOf(row: DeskRow): StoryBlock {
  const [best, ...rest] = row.outlets;
  const isPrimary = ({ url }: Outlet): number => Number(url === row.primarySource?.url);
  const others = rest.toSorted((a, b) => isPrimary(b) - isPrimary(a));

  return newStoryBlock({
    title: truncate(row.title, 300),
    description: [escapeMarkdown(row.excerpt), relatedCves(row)].filter(Boolean).join('\n\n'),
    excerpt: row.excerpt,
    source: best?.name ?? '',
    sourceUrl: best?.url ?? '',
    publishedDate: row.publishedAt.slice(0, 10),
    category: row.category,
    severity: row.severity,
    otherOutlets: others.filter(({ url }) => url !== '').slice(0, 100),
    groupId: row.groupId,
  });
}

/** The brief that a row adds: its headline as a sentence, and the link. */
export function briefBlockOf({ title, outlets: [best], run, groupId }: DeskRow): BriefBlock {
  const name = escapeMarkdown(best?.name ?? '');
  const linked = (text: string): string =>
    best?.url ? `[${text}](${best.url.replace(/[()<>\\\s]/g, percentEncoded)})` : text;

  const markdown = run
    ? `${name} published ${run.stories.length} advisories, among them ${linked(escapeMarkdown(title))}.`
    : `${escapeMarkdown(asSentence(title))} (${linked(name)})`;
  return newBlock('brief', { markdown, groupId });
}

export function asSentence(headline: string): string {
  return /[.!?…]$/.test(headline) ? headline : `${headline}.`;
}

/** Whether a block of a draft tells the row's story. */
export function isMadeFrom(block: IssueBlock, row: DeskRow): boolean {
  if (block.kind !== 'story' && block.kind !== 'brief') return false;

  const cites = (url: string): boolean =>
    url !== '' &&
    (block.kind === 'story' ? block.sourceUrl === url : block.markdown.includes(`(${url})`));
  const isOfGroup = block.groupId !== null && block.groupId === row.groupId;
  return row.outlets.some(({ url }) => cites(url)) || (isOfGroup && !row.splitOff.some(cites));
}

function percentEncoded(character: string): string {
  return character === '(' ? '%28' : character === ')' ? '%29' : encodeURIComponent(character);
}

/** Excerpts often end before the id, which is what readers look a story up by. */
function relatedCves({ title, excerpt, cves, knownExploited }: DeskRow): string {
  const named = findCves(`${title}\n${excerpt}`);
  const telling = cves.length > MAX_RELATED_CVES ? knownExploited : cves;
  const related = telling.filter((id) => !named.includes(id)).slice(0, MAX_RELATED_CVES);
  return related.length > 0 ? `Related: ${related.join(', ')}` : '';
}
