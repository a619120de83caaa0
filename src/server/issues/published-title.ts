import type { SharedIssue } from '../../document/share-picture.ts';
import type { Database } from '../platform/db/database.ts';

/** Apart from the other queries, so that its function need not carry the renderers of a text. */
export function findPublishedTitle(db: Database, slug: string): Promise<SharedIssue | undefined> {
  return db
    .selectFrom('newsletters')
    .select(['slug', 'title', 'issueNumber'])
    .where('status', '=', 'published')
    .where('slug', '=', slug)
    .executeTakeFirst();
}
