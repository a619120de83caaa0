import type { Insertable } from 'kysely';
import type { IssueRecord, NewIssue } from '../../contract/issues.ts';
import { blocksOfKind } from '../../document/blocks/block.ts';
import { DEFAULT_READ_TIME, DEFAULT_TAKEAWAYS, type IssueDraft } from '../../document/issue.ts';
import { topicsFor } from '../../document/topics.ts';
import { utcDay } from '../../lib/dates.ts';
import { newSlug, slugify } from '../../lib/slug.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import type { Services } from '../platform/services.ts';
import { currentSite } from '../site/identity.ts';
import { isTaken, slugOfAddress } from './addresses.ts';
import { applyChanges, contentHash, draftColumns, refuseEmptyBody } from './draft.ts';
import { findIssue, findRecord, nextIssueNumber } from './queries.ts';
import { keepRevision } from './revisions.ts';
import { replaceStoryBlocks, withKnownGroups } from './story-blocks.ts';
import type { IssueTables } from './tables.ts';

type Row = Insertable<IssueTables['newsletters']>;

/** What an issue has beside its draft. A slug that is taken gets a number. */
export type IssueFacts = Pick<Row, 'slug'> & Partial<Omit<Row, keyof IssueDraft>>;

export async function createIssue(services: Services, input: NewIssue): Promise<IssueRecord> {
  const { db, now } = services;
  const site = await currentSite(services);

  const id = await db.transaction().execute(async (trx) => {
    // Drafts that are made at the same moment still get different numbers.
    await lockUntilCommit(trx, 'new issue');
    const draft = applyChanges(await emptyDraft(trx, site.author, now()), input, site);
    refuseEmptyBody(draft);
    if (!input.topics?.length) {
      draft.topics = topicsFor('', blocksOfKind('story', draft.blocks));
    }

    const slug =
      input.address === undefined
        ? slugFor(input.slug ?? '', draft, now())
        : slugOfAddress(input.address, draft.issueNumber);
    const submittedContentHash = contentHash(input.content ?? '');
    return insertIssue(trx, draft, { slug, submittedContentHash }, now());
  });
  return findRecord(services, id);
}

/** Stores an issue and its first revision, and returns its id. */
export async function insertIssue(
  trx: Database,
  written: IssueDraft,
  facts: IssueFacts,
  now: Date,
): Promise<number> {
  const draft = await withKnownGroups(trx, written);
  const row = { createdAt: now, updatedAt: now, ...draftColumns(draft, 1), ...facts };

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

    await replaceStoryBlocks(trx, inserted.id, draft);
    await keepRevision(trx, await findIssue(trx, inserted.id), 'save', now);
    return inserted.id;
  }
}

export async function emptyDraft(trx: Database, author: string, now: Date): Promise<IssueDraft> {
  return {
    template: 'freetext',
    title: '',
    summary: '',
    author,
    issueNumber: await nextIssueNumber(trx),
    readTime: DEFAULT_READ_TIME,
    publicationDate: utcDay(now),
    blocks: [],
    content: '',
    stories: [],
    takeaways: DEFAULT_TAKEAWAYS,
    topics: topicsFor('', []),
  };
}

function slugFor(wanted: string, { title, issueNumber }: IssueDraft, now: Date): string {
  const slug = slugify(wanted);
  // A client that builds the slug from a title without Latin letters sends only a timestamp.
  return /[a-z]/.test(slug) || (slug && slugify(title)) ? slug : newSlug(title, issueNumber, now);
}
