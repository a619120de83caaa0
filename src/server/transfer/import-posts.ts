import type { IssueDraft } from '../../document/issue.ts';
import { noonUtc, utcDay } from '../../lib/dates.ts';
import { UNNUMBERED } from '../../lib/issue-number.ts';
import { issuePath } from '../../lib/urls.ts';
import type { ImportBatch, Post, PostResult } from '../../substack/import-batch.ts';
import { insertIssue } from '../issues/create.ts';
import { refreshPassages } from '../issues/passages.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import type { Services } from '../platform/services.ts';
import { currentSite } from '../site/identity.ts';
import { noteImportRunning } from '../site/import-running.ts';
import { noteSiteChange, requestRebuild } from '../site/rebuilds.ts';
import { issueOf, slugOf } from './issue-of-post.ts';

/** Imports the posts that are not here yet, all or none. The last batch asks for the rebuild. */
export async function importPosts(services: Services, batch: ImportBatch): Promise<PostResult[]> {
  const results = await services.db.transaction().execute(async (trx) => {
    // Two imports at once would both find a post missing.
    await lockUntilCommit(trx, 'new issue');

    const results: PostResult[] = [];
    for (const post of batch.posts) {
      const existing = await findExisting(trx, post);
      results.push(existing ?? (await importPost({ ...services, db: trx }, post, batch.dryRun)));
    }

    if (!batch.dryRun) {
      if (results.some(({ outcome }) => outcome === 'published')) await noteSiteChange(trx);
      await noteImportRunning(trx, services.now(), batch.more);
    }
    return results;
  });

  if (!batch.dryRun && !batch.more) await requestRebuild(services);
  return results;
}

function importKey(post: Post): string {
  return `substack:${post.id}`;
}

async function findExisting(trx: Database, post: Post): Promise<PostResult | undefined> {
  const issue = await trx
    .selectFrom('newsletters')
    .select(['title', 'slug', 'issueNumber', 'publicationDate', 'originalHtml'])
    .where('importKey', '=', importKey(post))
    .executeTakeFirst();
  if (!issue) return undefined;

  const changed =
    'It has changed on Substack since. To take that text, delete it and import again.';
  return {
    id: post.id,
    title: issue.title,
    outcome: 'existing',
    notes: issue.originalHtml === post.html ? [] : [changed],
    issue: { number: issue.issueNumber, slug: issue.slug, date: issue.publicationDate },
  };
}

async function importPost(services: Services, post: Post, dryRun: boolean): Promise<PostResult> {
  const { db, now } = services;
  const { author } = await currentSite(services);
  const { draft, notes } = issueOf(post, author, utcDay(now()));
  if (!draft) return { id: post.id, title: post.title || 'Untitled', outcome: 'skipped', notes };

  const wanted = slugOf(post);
  const slug = await freeSlug(db, wanted);
  if (slug !== wanted) notes.push(`${issuePath(wanted)} is taken, so it has another slug.`);

  const namesake = await findNamesake(db, post);
  if (namesake) notes.push(`"${namesake}" is also issue #${post.issueNumber}.`);

  if (!dryRun) await store(services, post, draft, slug);
  return {
    id: post.id,
    title: draft.title,
    outcome: post.publish ? 'published' : 'draft',
    notes,
    issue: { number: draft.issueNumber, slug, date: draft.publicationDate },
  };
}

async function store(
  { db, now }: Services,
  post: Post,
  draft: IssueDraft,
  slug: string,
): Promise<void> {
  const origin = { importKey: importKey(post), originalSlug: post.slug, originalHtml: post.html };
  // Feeds and the sitemap must not present an old issue as changed today.
  const then = new Date(Math.min(Date.parse(noonUtc(draft.publicationDate)), now().getTime()));
  const publication = { status: 'published', firstPublishedAt: then, updatedAt: then } as const;

  const facts = { slug, ...origin, ...(post.publish && publication) };
  const id = await insertIssue(db, draft, facts, now());
  if (post.publish) await refreshPassages(db, id);
}

/** Worked out beforehand, so that a dry run can tell it too. */
async function freeSlug(db: Database, wanted: string): Promise<string> {
  for (let attempt = wanted === 'latest' ? 2 : 1; ; attempt++) {
    const slug = attempt === 1 ? wanted : `${wanted}-${attempt}`;
    const holder = db.selectFrom('newsletters').select('id').where('slug', '=', slug);
    if (!(await holder.executeTakeFirst())) return slug;
  }
}

async function findNamesake(db: Database, post: Post): Promise<string | undefined> {
  if (post.issueNumber === UNNUMBERED) return undefined;

  const issue = await db
    .selectFrom('newsletters')
    .select('title')
    .where('issueNumber', '=', post.issueNumber)
    .executeTakeFirst();
  return issue?.title;
}
