// What the editor's reading uses, and what the articles take of Neon's storage.
import { sql } from 'kysely';
import { ARTICLES_KEPT_DAYS } from '../../../src/contract/articles.ts';
import { REPORTS_KEPT_DAYS } from '../../../src/contract/feeds.ts';
import { fetchPage } from '../../../src/server/articles/fetch-article.ts';
import { readStory } from '../../../src/server/desk/reading.ts';
import type { Services } from '../../../src/server/platform/services.ts';
import { serveOnLoopback } from '../../../tests/support/loopback.ts';
import { writer } from '../search-corpus.ts';
import type { Meter, Usage } from './meter.ts';
import { sentBytes } from './page-weight.ts';

const STORIES = 20;
const PAGES = 5;
/** Assumed: how long an outlet takes to send a page. */
const PAGE_WAIT_MS = 1000;

export interface ReadingSamples {
  story: Usage & { bytes: number };
  page: Usage;
  /** In bytes, once as much is being pruned as comes in. */
  storage: { articles: number; all: number };
}

/** The database must hold one week of reports. */
export async function sampleReading(base: Services, meter: Meter): Promise<ReadingSamples> {
  const storage = await measureStorage(base);
  const top = await base.db
    .selectFrom('groups')
    .select('id')
    .where('mergedInto', 'is', null)
    .orderBy('importance', 'desc')
    .limit(STORIES)
    .execute();

  let bytes = 0;
  const story = await meter.measure(STORIES, async ({ db }, index) => {
    const reading = await readStory(db, 1, top[index]?.id ?? 0);
    bytes += sentBytes(Buffer.from(JSON.stringify(reading))) / STORIES;
  });

  const write = writer();
  const lines = (count: number, words: number, tag: string): string =>
    Array.from({ length: count }, () => `<${tag}>${write(0, words).text}.</${tag}>`).join('');
  const html = `<body><nav>${lines(1000, 3, 'a')}</nav><article>${lines(12, 60, 'p')}</article>`;
  const outlet = await serveOnLoopback((_, response) => response.end(html));
  const page = await meter
    .measure(PAGES, (services, index) => fetchPage(services, `${outlet.url}/${index}`))
    .finally(outlet.stop);

  return { story: { ...story, bytes }, page: { ...page, ms: page.ms + PAGE_WAIT_MS }, storage };
}

/** All that is not an article is counted as if it grew for as long as reports are kept. */
async function measureStorage({ db }: Services): Promise<ReadingSamples['storage']> {
  const { rows } = await sql<{ articles: number; others: number }>`
    select sum(size) filter (where is_article) as articles, sum(size) filter (where not is_article) as others
    from (
      select pg_total_relation_size(relid) as size, relname like 'article%' as is_article
      from pg_stat_user_tables
    ) as tables
  `.execute(db);

  const articles = ((rows[0]?.articles ?? 0) * ARTICLES_KEPT_DAYS) / 7;
  return { articles, all: articles + ((rows[0]?.others ?? 0) * REPORTS_KEPT_DAYS) / 7 };
}
