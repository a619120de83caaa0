import { setImmediate } from 'node:timers/promises';
import type { IssueContent } from '../../document/issue.ts';
import { noonUtc, utcDay } from '../../lib/dates.ts';
import { UNNUMBERED } from '../../lib/issue-number.ts';
import { counted } from '../../lib/text.ts';
import { issuePath } from '../../lib/urls.ts';
import type { ImportBatch, Post, PostResult } from '../../substack/import-batch.ts';
import { isTaken } from '../issues/addresses.ts';
import { type FreetextIssue, type IssueFacts, insertFreetextIssues } from '../issues/create.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { currentAddress, logSecurityEvent } from '../platform/security-log.ts';
import type { Services } from '../platform/services.ts';
import { currentSite } from '../site/identity.ts';
import { noteImportRunning } from '../site/import-running.ts';
import { noteSiteChange, requestRebuild } from '../site/rebuilds.ts';
import { loadDirectory } from '../subjects/store.ts';
import { issueOf, slugOf } from './issue-of-post.ts';

const CHANGED = 'It has changed on Substack since. To take that text, delete it and import again.';

type Conversion = ReturnType<typeof issueOf>;

/** Imports the posts that are not here yet, all or none. The last batch asks for the rebuild. */
export async function importPosts(services: Services, batch: ImportBatch): Promise<PostResult[]> {
  const { db, now } = services;
  const convert = await convertAhead(services, batch.posts);

  const results = await db.transaction().execute(async (trx) => {
    // Two imports at once would both find a post missing.
    await lockUntilCommit(trx, 'new issue');

    const { results, issues } = await plan(trx, batch.posts, convert, now());
    if (batch.dryRun) return results;

    await insertFreetextIssues(trx, issues, now());
    const published = results.filter(({ outcome }) => outcome === 'published').length;
    if (published > 0) {
      await noteSiteChange(trx);
      const detail = `${counted(published, 'issue')} published`;
      await logSecurityEvent({ db: trx, now }, 'newsletters_imported', currentAddress(), detail);
    }
    await noteImportRunning(trx, now(), batch.more);
    return results;
  });

  if (!batch.dryRun && !batch.more) await requestRebuild(services);
  return results;
}

/** The slow part is done before the transaction, and lets other requests in between two posts. */
async function convertAhead(
  services: Services,
  posts: Post[],
): Promise<(post: Post) => Conversion> {
  const { author } = await currentSite(services);
  const directory = await loadDirectory(services.db);
  const convert = (post: Post): Conversion =>
    issueOf(directory, post, author, utcDay(services.now()));

  const existing = await findExisting(services.db, posts);
  const converted = new Map<Post, Conversion>();
  for (const post of posts.filter(({ id }) => !existing.has(id))) {
    converted.set(post, convert(post));
    await setImmediate();
  }
  return (post) => converted.get(post) ?? convert(post);
}

/** All that a dry run tells, and the issues that a real one stores. */
async function plan(
  trx: Database,
  posts: Post[],
  convert: (post: Post) => Conversion,
  now: Date,
): Promise<{ results: PostResult[]; issues: FreetextIssue[] }> {
  const existing = await findExisting(trx, posts);
  const namesakes = await findNamesakes(trx, posts);
  const results: PostResult[] = [];
  const issues: FreetextIssue[] = [];

  for (const post of posts) {
    const known = existing.get(post.id);
    const { draft, notes } = known ? { draft: undefined, notes: [] } : convert(post);
    if (!draft) {
      results.push(
        known ?? { id: post.id, title: post.title || 'Untitled', outcome: 'skipped', notes },
      );
      continue;
    }

    const wanted = slugOf(post);
    const slug = await freeSlug(trx, wanted, issues);
    if (slug !== wanted) notes.push(`${issuePath(wanted)} is taken, so it has another slug.`);

    const namesake = namesakes.get(post.issueNumber);
    if (namesake) notes.push(`"${namesake}" is also issue #${post.issueNumber}.`);
    if (post.issueNumber !== UNNUMBERED) namesakes.set(post.issueNumber, draft.title);

    const issue = { number: draft.issueNumber, slug, date: draft.publicationDate };
    const result = { id: post.id, title: draft.title, issue };
    results.push({ ...result, outcome: post.publish ? 'published' : 'draft', notes });
    issues.push({ draft, facts: factsOf(post, draft, slug, now) });
    existing.set(post.id, { ...result, outcome: 'existing', notes: [] });
  }
  return { results, issues };
}

function importKey(post: Post): string {
  return `substack:${post.id}`;
}

/** By Substack's number for the post. */
async function findExisting(db: Database, posts: Post[]): Promise<Map<string, PostResult>> {
  const issues = await db
    .selectFrom('newsletters')
    .select(['importKey', 'title', 'slug', 'issueNumber', 'publicationDate', 'originalHtml'])
    .where('importKey', '=', anyOf(posts.map(importKey)))
    .execute();

  const existing = new Map<string, PostResult>();
  for (const post of posts) {
    const issue = issues.find((candidate) => candidate.importKey === importKey(post));
    if (!issue) continue;

    existing.set(post.id, {
      id: post.id,
      title: issue.title,
      outcome: 'existing',
      notes: issue.originalHtml === post.html ? [] : [CHANGED],
      issue: { number: issue.issueNumber, slug: issue.slug, date: issue.publicationDate },
    });
  }
  return existing;
}

/** The titles of the issues that have the number of one of the posts. */
async function findNamesakes(db: Database, posts: Post[]): Promise<Map<number, string>> {
  const issues = await db
    .selectFrom('newsletters')
    .select(['issueNumber', 'title'])
    .where('issueNumber', '=', anyOf(posts.map((post) => post.issueNumber)))
    .where('issueNumber', '<>', UNNUMBERED)
    .execute();
  return new Map(issues.map(({ issueNumber, title }) => [issueNumber, title]));
}

async function freeSlug(db: Database, wanted: string, planned: FreetextIssue[]): Promise<string> {
  for (let attempt = 1; ; attempt++) {
    const slug = attempt === 1 ? wanted : `${wanted}-${attempt}`;
    const isPlanned = planned.some(({ facts }) => facts.slug === slug);
    if (!isPlanned && !(await isTaken(db, slug))) return slug;
  }
}

function factsOf(post: Post, draft: IssueContent, slug: string, now: Date): IssueFacts {
  const origin = { importKey: importKey(post), originalSlug: post.slug, originalHtml: post.html };
  // Feeds and the sitemap must not present an old issue as changed today.
  const then = new Date(Math.min(Date.parse(noonUtc(draft.publicationDate)), now.getTime()));
  const publication = { status: 'published', firstPublishedAt: then, updatedAt: then } as const;

  return { slug, ...origin, ...(post.publish && publication) };
}
