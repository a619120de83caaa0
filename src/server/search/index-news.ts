import { inBatches } from '../../lib/lists.ts';
import type { Database } from '../platform/db/database.ts';
import { recordNewsSubjects } from '../subjects/mentions.ts';
import { newsFacts, withFacts } from './facts.ts';
import { knownNames } from './known-names.ts';
import { piecesOf } from './pieces.ts';

/** Makes the subjects and search rows of these news items current. Hidden ones lose theirs. */
export async function indexNews(db: Database, newsIds: number[]): Promise<void> {
  for (const ids of inBatches(newsIds)) {
    const items = await db
      .selectFrom('news')
      .select(['id', 'title', 'summary', 'source', 'cves', 'publishedAt', 'otherOutlets as others'])
      .where('id', 'in', ids)
      .where('hidden', '=', false)
      .execute();

    const mentions = await recordNewsSubjects(db, ids, items);

    const rows = items.flatMap(({ id, publishedAt, ...item }) => {
      const body = withFacts(item.summary, newsFacts(item));
      // Without the outlet, whose name may hold a country's.
      const told = withFacts(
        item.summary,
        item.others.map(({ headline }) => headline),
      );
      const pieces = piecesOf(item.title, body, knownNames(item.title, told, mentions.get(id)));
      return pieces.map(({ terms }, piece) => ({ newsId: id, piece, publishedAt, terms }));
    });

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
