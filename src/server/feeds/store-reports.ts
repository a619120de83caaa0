import { type RawBuilder, sql } from 'kysely';
import type { FeedResult } from '../../contract/feeds.ts';
import { after, DAY } from '../../lib/dates.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf, rowsOf } from '../platform/db/rows-of.ts';
import type { CleanReport } from './clean-reports.ts';
import { formatIdentity, type Identity, matchReports, parseIdentity } from './identity.ts';

interface KnownReport {
  /** Null once the report has been pruned. */
  id: number | null;
  identity: Identity;
  lastSeenAt: Date;
}

export type StoredReport = CleanReport & { id: number; isNew: boolean };

interface Outcome extends Pick<FeedResult, 'newItems' | 'updatedItems'> {
  /** All that the feed lists and that were not pruned. */
  stored: StoredReport[];
}

/** Adds the new reports and updates the edited ones, in at most four queries. */
export async function storeReports(
  trx: Database,
  feedId: number,
  reports: CleanReport[],
  now: Date,
): Promise<Outcome> {
  const matches = matchReports(reports, await findKnown(trx, feedId, reports));
  const added = reports.filter((report) => !matches.has(report));
  const changed: (CleanReport & { id: number })[] = [];
  const seenAgain: number[] = [];
  const stored: StoredReport[] = [];
  let updatedItems = 0;

  for (const [report, { id, identity, lastSeenAt }] of matches) {
    if (id === null) continue;
    stored.push({ ...report, id, isNew: false });

    if (formatIdentity(identity) !== formatIdentity(report.identity))
      changed.push({ ...report, id });
    // To the day is exact enough for pruning, and spares rewriting every row on every fetch.
    else if (lastSeenAt < after(now, -DAY)) seenAgain.push(id);

    if (identity.title !== report.identity.title || identity.text !== report.identity.text) {
      updatedItems++;
    }
  }

  if (added.length > 0) stored.push(...(await insertReports(trx, feedId, added, now)));
  if (changed.length > 0) await updateReports(trx, changed, now);
  if (seenAgain.length > 0) {
    await trx
      .updateTable('feedItems')
      .set({ lastSeenAt: now })
      .where('id', '=', anyOf(seenAgain))
      .execute();
  }
  return { newItems: added.length, updatedItems, stored };
}

/** Their stories are worked out again when the waiting reports are next grouped. */
export async function markEdited(trx: Database, reportIds: number[]): Promise<void> {
  if (reportIds.length === 0) return;

  await trx
    .updateTable('feedItems')
    .set({ digested: false })
    .where('id', '=', anyOf(reportIds))
    .where('digested', '=', true)
    .execute();
}

/**
 * Call this before changing both a feed's address and its reports. Grouping locks the
 * reports and then needs their feeds' rows, so taking the two in the other order would deadlock.
 */
export async function waitForGrouping(trx: Database): Promise<void> {
  await sql`lock table feed_items in row exclusive mode`.execute(trx);
}

/** The feed's reports, pruned ones too, that share a guid, link, title or text with one of these. */
async function findKnown(
  db: Database,
  feedId: number,
  reports: CleanReport[],
): Promise<KnownReport[]> {
  const sharesFact = (['guid', 'link', 'title', 'text'] as const).map((fact, index) => {
    const hashes = reports.map(({ identity }) => identity[fact]).filter(Boolean);
    return sql`split_part(identity, '.', ${sql.lit(index + 1)}) = ${anyOf(hashes)}`;
  });

  const { rows } = await sql<Omit<KnownReport, 'identity'> & { identity: string }>`
    select id, identity, last_seen_at from (
      select id, feed_id, identity, last_seen_at from feed_items
      union all
      select null, feed_id, identity, last_seen_at from pruned_items
    ) known
    where feed_id = ${feedId} and (${sql.join(sharesFact, sql` or `)})
    order by last_seen_at, id
  `.execute(db);
  return rows.map((row) => ({ ...row, identity: parseIdentity(row.identity) }));
}

function asRows(reports: (CleanReport & { id?: number })[]): RawBuilder<unknown> {
  const rows = reports.map((report) => ({ ...report, identity: formatIdentity(report.identity) }));
  return rowsOf(rows, {
    id: 'integer',
    identity: 'text',
    title: 'text',
    link: 'text',
    content: 'text',
    cves: 'text[]',
    paidLabel: 'text',
    publishedAt: 'timestamptz',
  });
}

async function insertReports(
  db: Database,
  feedId: number,
  reports: CleanReport[],
  now: Date,
): Promise<StoredReport[]> {
  const { rows } = await sql<{ id: number; identity: string }>`
    insert into feed_items
      (feed_id, identity, title, link, content, cves, paid_label, published_at, first_seen_at, last_seen_at)
    select ${feedId}, identity, title, link, content, cves, paid_label, published_at, ${now}, ${now}
    from ${asRows(reports)}
    returning id, identity
  `.execute(db);

  const reportOf = new Map(reports.map((report) => [formatIdentity(report.identity), report]));
  return rows.flatMap(({ id, identity }) => {
    const report = reportOf.get(identity);
    return report ? { ...report, id, isNew: true } : [];
  });
}

/** The date stays, so that an edit does not make old news new. */
async function updateReports(db: Database, reports: CleanReport[], now: Date): Promise<void> {
  await sql`
    update feed_items report set
      (identity, title, link, content, cves, paid_label) =
        (given.identity, given.title, given.link, given.content, given.cves, given.paid_label),
      last_seen_at = ${now},
      digested = report.digested
        and (report.title, report.link, report.content, report.cves, report.paid_label)
        is not distinct from (given.title, given.link, given.content, given.cves, given.paid_label)
    from ${asRows(reports)}
    where report.id = given.id
  `.execute(db);
}
