import type { Database } from '../platform/db/database.ts';
import { inBatches } from './batches.ts';
import { newsFacts, withFacts } from './facts.ts';
import { piecesOf } from './pieces.ts';

/** Makes the search rows of these news items current. Hidden ones lose theirs. */
export async function indexNews(db: Database, newsIds: number[]): Promise<void> {
  for (const ids of inBatches(newsIds)) {
    const items = await db
      .selectFrom('news')
      .select(['id', 'title', 'summary', 'source', 'cves', 'publishedAt', 'otherOutlets as others'])
      .where('id', 'in', ids)
      .where('hidden', '=', false)
      .execute();

    const rows = items.flatMap((item) =>
      piecesOf(item.title, withFacts(item.summary, newsFacts(item))).map(({ terms }, piece) => ({
        newsId: item.id,
        piece,
        publishedAt: item.publishedAt,
        terms,
      })),
    );

    await db.deleteFrom('searchNews').where('newsId', 'in', ids).execute();
    if (rows.length === 0) continue;

    await db
      .insertInto('searchNews')
      .values(rows)
      // A fetch and an edit may index one item at the same time.
      .onConflict((conflict) =>
        conflict.columns(['newsId', 'piece']).doUpdateSet((eb) => ({
          publishedAt: eb.ref('excluded.publishedAt'),
          terms: eb.ref('excluded.terms'),
        })),
      )
      .execute();
  }
}
