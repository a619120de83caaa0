import type { IssueContent } from '../../document/issue.ts';
import { newSlug, slugify, stampOf } from '../../lib/slug.ts';
import { issuePath } from '../../lib/urls.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import { HttpError } from '../platform/http/errors.ts';
import type { StoredIssue } from './queries.ts';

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

/** A slug that was made from the title follows it, until the issue is first published. */
export async function followTitle(
  trx: Database,
  issue: StoredIssue,
  draft: IssueContent,
): Promise<string> {
  const isRenamed = draft.title !== issue.title || draft.issueNumber !== issue.issueNumber;
  const follows = !issue.firstPublishedAt && stampOf(issue.slug);
  return isRenamed && follows ? moveIssue(trx, issue, draft, '') : issue.slug;
}

/**
 * Moves the issue to the address, or with an empty one to its title, and returns its slug. An
 * address that was public redirects.
 */
export async function moveIssue(
  trx: Database,
  issue: StoredIssue,
  { title, issueNumber }: IssueContent,
  address: string,
): Promise<string> {
  const wanted =
    slugify(address) || newSlug(title, issueNumber, stampOf(issue.slug) ?? issue.createdAt);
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
  // Its e-mail may be waiting at the mail service.
  else if (issue.status === 'scheduled') await keepAddress(trx, issue);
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

/** The issue's present address will lead to it, wherever it moves. */
export async function keepAddress(trx: Database, { id, slug }: StoredIssue): Promise<void> {
  await trx
    .insertInto('formerAddresses')
    .values({ slug, newsletterId: id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** For a public address that the issue leaves, by moving or by being withdrawn. */
export async function keepRedirect(trx: Database, issue: StoredIssue): Promise<void> {
  const { id, slug } = issue;
  await keepAddress(trx, issue);
  await trx
    .updateTable('newsletters')
    .set({ firstSlug: slug })
    .where('id', '=', id)
    .where('firstSlug', 'is', null)
    .execute();
}
