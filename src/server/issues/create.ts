import { type Insertable, sql } from 'kysely';
import type { IssueRecord, NewIssue } from '../../contract/issues.ts';
import { impliedTopics } from '../../document/followed.ts';
import { DEFAULT_READ_TIME, type IssueContent } from '../../document/issue.ts';
import { utcDay } from '../../lib/dates.ts';
import { newSlug, slugify } from '../../lib/slug.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import type { Services } from '../platform/services.ts';
import { currentSite } from '../site/identity.ts';
import { isTaken } from './addresses.ts';
import { applyChanges, draftColumns, draftOf, refuseUnfinished } from './draft.ts';
import { addPassages } from './passages.ts';
import { findIssue, nextIssueNumber } from './queries.ts';
import { findRecord } from './record.ts';
import { keepRevision } from './revisions.ts';
import { contentHash } from './specified-body.ts';
import type { IssueTables } from './tables.ts';
import { indexStories, withKnownGroups } from './write-draft.ts';

type Row = Insertable<IssueTables['newsletters']>;

/** What an issue has beside its draft. */
export type IssueFacts = Pick<Row, 'slug'> & Partial<Omit<Row, keyof IssueContent>>;

export interface FreetextIssue {
  draft: IssueContent;
  /** Its slug must be free. */
  facts: IssueFacts;
}

export async function createIssue(services: Services, input: NewIssue): Promise<IssueRecord> {
  const { db, now } = services;
  const { writer, autosave = false } = input;
  const site = await currentSite(services);

  const id = await db.transaction().execute(async (trx) => {
    // Drafts that are made at the same moment still get different numbers.
    await lockUntilCommit(trx, 'new issue');
    const twin = writer && (await findWrittenBy(trx, writer.key));
    if (twin) return twin;

    const draft = applyChanges(await emptyDraft(trx, site.author, now()), input, site);
    if (!autosave) refuseUnfinished(draft);
    if (!input.topics?.length) draft.topics = impliedTopics(draft.blocks);

    const facts: IssueFacts = {
      slug: slugify(input.address ?? '') || slugFor(input.slug ?? '', draft, now()),
      submittedContentHash: contentHash(input.content ?? ''),
      onlyAutosaved: autosave,
      writers: JSON.stringify(writer ? { [writer.key]: writer.save } : {}),
    };
    return insertIssue(trx, draft, facts, now());
  });
  return findRecord(services, id);
}

/** Stores an issue and its first revision, and returns its id. A slug that is taken gets a number. */
export async function insertIssue(
  trx: Database,
  written: IssueContent,
  facts: IssueFacts,
  now: Date,
): Promise<number> {
  const draft = await withKnownGroups(trx, written);
  const row = { createdAt: now, updatedAt: now, ...draftColumns(draft), ...facts };

  for (let attempt = 1; ; attempt++) {
    const slug = attempt === 1 ? facts.slug : `${facts.slug}-${attempt}`;
    if (await isTaken(trx, slug)) continue;

    const inserted = await trx
      .insertInto('newsletters')
      .values({ ...row, slug })
      .onConflict((conflict) => conflict.column('slug').doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!inserted) continue;

    await indexStories(trx, inserted.id, draft);
    const reason = facts.onlyAutosaved ? 'autosave' : 'save';
    await keepRevision(trx, await findIssue(trx, inserted.id), reason, now);
    return inserted.id;
  }
}

/** `insertIssue` for many issues without stories, in a few statements. Published ones are indexed. */
export async function insertFreetextIssues(
  trx: Database,
  issues: FreetextIssue[],
  now: Date,
): Promise<void> {
  if (issues.length === 0) return;

  const times = { createdAt: now, updatedAt: now };
  const inserted = await trx
    .insertInto('newsletters')
    .values(issues.map(({ draft, facts }) => ({ ...draftColumns(draft), ...times, ...facts })))
    .returning(['id', 'slug', 'status'])
    .execute();

  const rowAt = new Map(inserted.map((row) => [row.slug, row]));
  const stored = issues.flatMap(({ draft, facts }) => {
    const row = rowAt.get(facts.slug);
    return row ? { ...draft, ...row, corrections: [] } : [];
  });

  // Most never get a second revision, so there is nothing to share and each is kept in one piece.
  const revisions = stored.map((issue) => ({
    newsletterId: issue.id,
    reason: 'save' as const,
    published: issue.status === 'published',
    version: 1,
    draft: JSON.stringify(draftOf(issue)),
    createdAt: now,
  }));
  await trx.insertInto('revisions').values(revisions).execute();
  await addPassages(trx, stored);
}

export async function emptyDraft(trx: Database, author: string, now: Date): Promise<IssueContent> {
  return {
    title: '',
    summary: '',
    author,
    issueNumber: await nextIssueNumber(trx),
    readTime: DEFAULT_READ_TIME,
    publicationDate: utcDay(now),
    blocks: [],
    topics: impliedTopics([]),
  };
}

async function findWrittenBy(db: Database, key: string): Promise<number | undefined> {
  const issue = await db
    .selectFrom('newsletters')
    .select('id')
    .where(sql`writers ->> ${key}::text`, 'is not', null)
    .executeTakeFirst();
  return issue?.id;
}

function slugFor(wanted: string, { title, issueNumber }: IssueContent, now: Date): string {
  const slug = slugify(wanted);
  // A client that builds the slug from a title without Latin letters sends only a timestamp.
  return /[a-z]/.test(slug) || (slug && slugify(title)) ? slug : newSlug(title, issueNumber, now);
}
