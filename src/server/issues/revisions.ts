import { sql } from 'kysely';
import type { RevisionBrief, RevisionReason } from '../../contract/issues.ts';
import type { IssueContent } from '../../document/issue.ts';
import { after, MINUTE } from '../../lib/dates.ts';
import { currentActor } from '../platform/actor.ts';
import type { Database } from '../platform/db/database.ts';
import { notFound } from '../platform/http/errors.ts';
import { draftOf } from './draft.ts';
import type { StoredIssue } from './queries.ts';

const KEPT_DRAFT_REVISIONS = 25;

/** The version of a revision whose text the issue itself never had. */
export const UNSAVED = 0;

const AUTOSAVE_INTERVAL = 10 * MINUTE;

const BRIEF = ['id', 'reason', 'actor', 'published', 'version', 'createdAt'] as const;

const WHOLE_DRAFT = sql<IssueContent>`draft || (
  select coalesce(string_agg(text, '' order by position), '{}')::jsonb
  from unnest(pieces) with ordinality as listed (id, position)
  join revision_pieces as piece on (piece.newsletter_id, piece.id) = (revisions.newsletter_id, listed.id)
)`;

/** Keeps the issue's present text, unless a recent revision makes that pointless. */
export async function keepRevision(
  trx: Database,
  issue: StoredIssue,
  reason: RevisionReason,
  now: Date,
): Promise<void> {
  const actor = currentActor()?.name ?? '';
  if (await isPointless(trx, issue, reason, actor, now)) return;

  const { blocks, topics, ...details } = draftOf(issue);
  await trx
    .insertInto('revisions')
    .values({
      newsletterId: issue.id,
      reason,
      actor,
      published: issue.status === 'published',
      version: issue.version,
      draft: JSON.stringify(details),
      pieces: sql`store_pieces(${issue.id}, ${JSON.stringify({ blocks, topics })}::text::jsonb)`,
      createdAt: now,
    })
    .execute();
  await prune(trx, issue.id);
}

async function isPointless(
  trx: Database,
  { id, version }: StoredIssue,
  reason: RevisionReason,
  actor: string,
  now: Date,
): Promise<boolean> {
  if (version === UNSAVED) return false;

  const recent = await revisionsOf(trx, id)
    .select(BRIEF)
    .where('version', '<>', UNSAVED)
    .limit(KEPT_DRAFT_REVISIONS)
    .execute();
  const [newest] = recent;
  if (newest?.version === version) return [newest.reason, 'autosave', 'replaced'].includes(reason);

  // Colleagues who write at once take turns at every save.
  const own = recent.find((revision) => revision.actor === actor);
  return (
    reason === 'autosave' && own !== undefined && now < after(own.createdAt, AUTOSAVE_INTERVAL)
  );
}

async function prune(trx: Database, newsletterId: number): Promise<void> {
  const surplus = revisionsOf(trx, newsletterId)
    .select('id')
    .where('published', '=', false)
    .where('reason', '<>', 'set-aside')
    .offset(KEPT_DRAFT_REVISIONS);
  const pruned = await trx
    .deleteFrom('revisions')
    .where('id', 'in', surplus)
    .returning('id')
    .execute();
  if (pruned.length === 0) return;

  await sql`
    delete from revision_pieces where newsletter_id = ${newsletterId}
      and id not in (select unnest(pieces) from revisions where newsletter_id = ${newsletterId})
  `.execute(trx);
}

export async function listRevisions(db: Database, newsletterId: number): Promise<RevisionBrief[]> {
  const rows = await revisionsOf(db, newsletterId)
    .select([...BRIEF, sql<string>`draft ->> 'title'`.as('title')])
    .execute();
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

export async function findRevision(
  db: Database,
  newsletterId: number,
  revisionId: number,
): Promise<RevisionBrief & IssueContent> {
  const { draft, createdAt, ...brief } = await revisionsOf(db, newsletterId)
    .select([...BRIEF, WHOLE_DRAFT.as('draft')])
    .where('id', '=', revisionId)
    .executeTakeFirstOrThrow(() => notFound('Revision'));
  return { ...brief, ...draftOf(draft), createdAt: createdAt.toISOString() };
}

/** Newest first. */
function revisionsOf(db: Database, newsletterId: number) {
  return db.selectFrom('revisions').where('newsletterId', '=', newsletterId).orderBy('id', 'desc');
}
