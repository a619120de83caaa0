import type { Check } from '../../contract/checks.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { type Field, warning } from './fields.ts';

/** Links by path to other issues. The database knows these, so nothing is fetched. */
export async function checkOwnLinks(
  db: Database,
  fields: Field[],
  ownSlug: string,
): Promise<Check[]> {
  const uses = fields.flatMap((field) =>
    field.paths.flatMap((path) => {
      const slug = /^\/newsletter\/([^/?#]+)/.exec(path)?.[1];
      return slug && slug !== ownSlug ? { field, path, slug } : [];
    }),
  );
  if (uses.length === 0) return [];

  const published = await db
    .selectFrom('newsletters')
    .select('slug')
    .where('slug', '=', anyOf(uses.map(({ slug }) => slug)))
    .where('status', '=', 'published')
    .union(
      db
        .selectFrom('formerAddresses')
        .innerJoin('newsletters', 'newsletters.id', 'newsletterId')
        .select('formerAddresses.slug')
        .where('status', '=', 'published'),
    )
    .execute();

  return uses
    .filter((use) => !published.some(({ slug }) => slug === use.slug))
    .map(({ field, path }) => {
      const message = `The link to ${path} in ${field.name} is dead. No published issue has that address.`;
      return warning('DEAD_LINK', message, field, path);
    });
}
