import { type BriefBlock, newBlock } from '../document/blocks/block.ts';
import { escapeMarkdown } from '../document/markdown/render.ts';
import type { Inline } from '../document/markdown/tree.ts';
import { writeMarkdown } from '../document/markdown/write.ts';
import {
  newStoryBlock,
  type Outlet,
  type StoryBlock,
  type StoryRating,
} from '../document/story-block.ts';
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
    ...ratingOf(row),
    suggested: ratingOf(row),
    otherOutlets: others.filter(({ url }) => url !== '').slice(0, 100),
    groupId: row.groupId,
  });
}

/** The rules say low where they find no evidence, which is no verdict to show to readers. */
export function ratingOf(row: Pick<DeskRow, 'severity' | 'category' | 'automatic'>): StoryRating {
  const { severity, category, automatic } = row;
  return { severity, category, showRating: !(automatic && severity === 'low') };
}

/** The brief that a row adds: its headline as a sentence, and the link. */
export function briefBlockOf({ title, outlets: [best], run, groupId }: DeskRow): BriefBlock {
  const name = best?.name ?? '';
  const plain = (text: string): Inline => ({ type: 'text', text });
  const linked = (text: string): Inline => ({
    ...plain(text),
    ...(best?.url && { link: { href: best.url } }),
  });

  const content =
    run?.kind === 'advisories'
      ? [
          plain(`${name} published ${run.stories.length} advisories, among them `),
          linked(title),
          plain('.'),
        ]
      : [plain(`${asSentence(title)} (`), linked(name), plain(')')];
  return newBlock('brief', { markdown: writeMarkdown([{ type: 'paragraph', content }]), groupId });
}

export function asSentence(headline: string): string {
  return /[.!?…]$/.test(headline) ? headline : `${headline}.`;
}

/** Excerpts often end before the id, which is what readers look a story up by. */
function relatedCves({ title, excerpt, cves, knownExploited }: DeskRow): string {
  const named = findCves(`${title}\n${excerpt}`);
  const telling = cves.length > MAX_RELATED_CVES ? knownExploited : cves;
  const related = telling.filter((id) => !named.includes(id)).slice(0, MAX_RELATED_CVES);
  return related.length > 0 ? `Related: ${related.join(', ')}` : '';
}
