import type { FeedPreview } from '../../contract/feeds.ts';
import { foldWhitespace, truncate } from '../../lib/text.ts';
import type { ParsedFeed } from './parsing/parsed-feed.ts';

/** Characters of summary and content in all, so that the answer fits Netlify's 6 MB. */
const TEXT_BUDGET = 1_500_000;

export function toPreview({ title, items }: ParsedFeed, url: string): FeedPreview {
  const total = items.reduce((sum, item) => sum + item.summary.length + item.content.length, 0);
  const share = total > TEXT_BUDGET ? Math.ceil(TEXT_BUDGET / items.length / 2) : total;
  const oneLine = (text: string): string => truncate(foldWhitespace(text), share);

  return {
    title,
    url,
    items: items.map(({ guid, title, link, date, summary, content }) => ({
      guid,
      title,
      link,
      publishedDate: date?.toISOString() ?? null,
      summary: oneLine(summary),
      content: oneLine(content),
    })),
  };
}
