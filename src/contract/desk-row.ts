import { escapeMarkdown } from '../document/markdown/render.ts';
import { newStoryBlock, type StoryBlock } from '../document/story-block.ts';
import { findCves } from '../lib/cve.ts';
import { CATEGORIES } from '../lib/rating.ts';
import { truncate } from '../lib/text.ts';
import type { DeskRow } from './desk.ts';

const MAX_RELATED_CVES = 3;

/** The story block that a row adds to an issue. It starts in the source's words. */
export function storyBlockOf(row: DeskRow): StoryBlock {
  const [best, ...others] = row.outlets;

  return newStoryBlock({
    title: truncate(row.title, 300),
    description: [escapeMarkdown(row.excerpt), relatedCves(row)].filter(Boolean).join('\n\n'),
    excerpt: row.excerpt,
    source: best?.name ?? '',
    sourceUrl: best?.url ?? '',
    publishedDate: row.publishedAt.slice(0, 10),
    category: CATEGORIES.find((known) => known === row.category) ?? 'Security',
    severity: row.severity,
    otherOutlets: others.filter(({ url }) => url !== '').slice(0, 100),
    groupId: row.groupId,
  });
}

/** Excerpts often end before the id, which is what readers look a story up by. */
function relatedCves({ title, excerpt, cves, knownExploited }: DeskRow): string {
  const named = findCves(`${title}\n${excerpt}`);
  const telling = cves.length > MAX_RELATED_CVES ? knownExploited : cves;
  const related = telling.filter((id) => !named.includes(id)).slice(0, MAX_RELATED_CVES);
  return related.length > 0 ? `Related: ${related.join(', ')}` : '';
}
