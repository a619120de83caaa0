import { findCves } from '../../src/lib/cve.ts';
import type { Database } from '../../src/server/platform/db/database.ts';
import { indexNews } from '../../src/server/search/index-news.ts';

/** Stores and indexes public news items without a feed, and returns their ids in order. */
export async function insertNews(db: Database, items: Record<string, unknown>[]) {
  const groups = await db
    .insertInto('groups')
    .values(items.map(() => ({ createdAt: new Date() })))
    .returning('id')
    .execute();

  const rows = items.map(({ title, summary = '', severity = 'low', date, ...columns }, index) => ({
    groupId: groups[index].id,
    autoTitle: title,
    autoSummary: summary,
    autoSeverity: severity,
    autoCategory: 'Security',
    source: 'The Wire',
    sourceUrl: `https://wire.example/${groups[index].id}`,
    cves: findCves(`${title} ${summary}`),
    publishedAt: new Date(date ?? '2025-06-01T08:00:00Z'),
    ...columns,
  }));
  const stored = await db.insertInto('news').values(rows).returning('id').execute();

  const ids = stored.map(({ id }) => id);
  await indexNews(db, ids);
  return ids;
}
