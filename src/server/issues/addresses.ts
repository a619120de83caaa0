import { slugify } from '../../lib/slug.ts';
import { issuePath } from '../../lib/urls.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import { HttpError } from '../platform/http/errors.ts';
import type { StoredIssue } from './queries.ts';

export function slugOfAddress(address: string, issueNumber: number): string {
  return slugify(address) || `issue-${issueNumber}`;
}

/** Whether the slug is `latest`, or is or ever publicly was that of another issue than `ownId`. */
export async function isTaken(db: Database, slug: string, ownId = 0): Promise<boolean> {
  const owners = await db
    .selectFrom('newsletters')
    .select('id')
    .where('slug', '=', slug)
    .union(db.selectFrom('formerAddresses').select('newsletterId as id').where('slug', '=', slug))
    .execute();
  return slug === 'latest' || owners.some(({ id }) => id !== ownId);
}

/** Moves the issue to the address, and returns its slug. An address that was public redirects. */
export async function moveIssue(
  trx: Database,
  issue: StoredIssue,
  wanted: string,
): Promise<string> {
  if (wanted === issue.slug) return wanted;
  await lockUntilCommit(trx, 'new issue');

  let slug = wanted;
  for (let number = 2; await isTaken(trx, slug, issue.id); number++) {
    // A draft's address follows its title, which must not make a save fail.
    if (issue.firstPublishedAt) {
      const message = `address: ${issuePath(slug)} is taken. Choose another.`;
      throw new HttpError(409, 'ADDRESS_TAKEN', message);
    }
    slug = `${wanted}-${number}`;
  }

  await trx.updateTable('newsletters').set({ slug }).where('id', '=', issue.id).execute();
  if (await hasBeenPublic(trx, issue)) await keepRedirect(trx, issue);
  return slug;
}

/** Whether readers have had its present slug. A withdrawn issue has one that they had, until it moves. */
async function hasBeenPublic(trx: Database, issue: StoredIssue): Promise<boolean> {
  if (issue.status === 'published') return true;

  const { firstSlug } = await trx
    .selectFrom('newsletters')
    .select('firstSlug')
    .where('id', '=', issue.id)
    .executeTakeFirstOrThrow();
  return issue.firstPublishedAt !== null && firstSlug === null;
}

/** For a public address that the issue leaves, by moving or by being withdrawn. */
export async function keepRedirect(trx: Database, { id, slug }: StoredIssue): Promise<void> {
  await trx
    .insertInto('formerAddresses')
    .values({ slug, newsletterId: id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await trx
    .updateTable('newsletters')
    .set({ firstSlug: slug })
    .where('id', '=', id)
    .where('firstSlug', 'is', null)
    .execute();
}
