import { writer } from './search-corpus.ts';

/** How many outlets report each story, in turn: most stand alone, and a few are everywhere. */
const OUTLETS_PER_STORY = [1, 1, 2, 1, 1, 3, 1, 1, 2, 1, 1, 8];
const SUMMARY_WORDS = 55;

/** RSS documents with a summary and a full text for each item, published over the last `span` ms. */
export function sampleFeeds(
  feedCount: number,
  itemsPerFeed: number,
  span: number,
  paragraphs = 5,
): string[] {
  const write = writer();
  const total = feedCount * itemsPerFeed;
  const items: string[] = [];

  for (let story = 0; items.length < total; story++) {
    const shared = write(5, SUMMARY_WORDS / 2);
    const outlets = OUTLETS_PER_STORY[story % OUTLETS_PER_STORY.length] ?? 1;

    for (let outlet = 0; outlet < outlets && items.length < total; outlet++) {
      const own = write(5, SUMMARY_WORDS / 2);
      const body = Array.from({ length: paragraphs }, () => `<p>${write(0, 60).text}.</p>`);
      const link = `https://outlet-${items.length % feedCount}.example/${story}`;
      const date = new Date(Date.now() - span * (1 - items.length / total));

      items.push(`<item>
        <title>${shared.title} ${own.title}</title>
        <link>${link}?utm_source=rss</link>
        <guid>${link}</guid>
        <pubDate>${date.toUTCString()}</pubDate>
        <description>&lt;p&gt;${own.text} ${shared.text}.&lt;/p&gt;</description>
        <content:encoded><![CDATA[${body.join('')}]]></content:encoded>
      </item>`);
    }
  }

  return Array.from({ length: feedCount }, (_, feed) => {
    const own = items.filter((_, index) => index % feedCount === feed).reverse();
    return `<rss version="2.0"><channel><title>Outlet ${feed}</title>${own.join('')}</channel></rss>`;
  });
}
