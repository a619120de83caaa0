import { type RawBuilder, sql } from 'kysely';
import { after, DAY } from '../../../lib/dates.ts';
import type { Database } from '../../platform/db/database.ts';
import { anyOf } from '../../platform/db/rows-of.ts';
import { IS_ARRANGED } from '../beat/verdicts.ts';
import { OPENING_LENGTH } from '../rating/reading.ts';
import { IS_CITED } from '../unused.ts';
import type { Clusterable } from './cluster.ts';
import { countBackground, findNearStories, indexWords } from './report-words.ts';
import { type Background, NO_BACKGROUND } from './vectors.ts';

export interface Candidate extends Clusterable {
  processed: boolean;
  similarity: number;
}

/** A new report is compared with the stories this near to it in time, whatever the archive's size. */
const WINDOW = 7 * DAY;

/** Where this many reports are new, most stories are near one of them, and all are loaded. */
const LOAD_ALL = { reportsPerNewOne: 10, atMost: 12_000 };

const ITEM_COLUMNS = [
  'id',
  'feedId',
  'title',
  'link',
  'cves',
  'publishedAt',
  'groupId',
  'processed',
  'similarity',
  sql<string>`left(content, ${sql.lit(OPENING_LENGTH)})`.as('content'),
] as const;

/** The new and edited reports, newest first. An edited one has a story already. */
export async function findWaiting(trx: Database, limit: number, firstId = 0): Promise<Candidate[]> {
  const reports = await trx
    .selectFrom('feedItems')
    .select(ITEM_COLUMNS)
    .where('digested', '=', false)
    .orderBy(sql`id = ${firstId}`, 'desc')
    .orderBy('publishedAt', 'desc')
    .orderBy('id')
    .limit(limit)
    .execute();
  return reports.map((report) => ({ ...report, settled: false, arranged: false }));
}

export interface Neighbourhood {
  /** All reports of the stories that the new ones may belong to. */
  neighbours: Candidate[];
  background: Background;
}

export async function findNeighbourhood(trx: Database, fresh: Candidate[]): Promise<Neighbourhood> {
  const periods = periodsAround(fresh).map(
    ({ from, to }) => sql`published_at between ${from} and ${to}`,
  );
  const window = sql<boolean>`(group_id is not null and (${sql.join(periods, sql` or `)}))`;
  const twinIds = await findStoriesWithLinks(trx, fresh);
  const inWindow = trx.selectFrom('feedItems').where(window);

  const { size } = await inWindow
    .select((eb) => eb.fn.countAll<number>().as('size'))
    .executeTakeFirstOrThrow();
  if (size <= Math.min(LOAD_ALL.atMost, LOAD_ALL.reportsPerNewOne * fresh.length)) {
    const neighbours = await findItemsOf(
      trx,
      sql`any(array${inWindow.select('groupId')} || ${twinIds}::integer[])`,
    );
    return { neighbours, background: NO_BACKGROUND };
  }

  await indexWords(trx, window);
  const nearIds = await findNearStories(trx, window, size, fresh);
  const neighbours = await findItemsOf(trx, anyOf([...nearIds, ...twinIds]));
  return { neighbours, background: await countBackground(trx, window, [...neighbours, ...fresh]) };
}

/** The stories that have one of these articles from another feed, or saved, whatever its date there. */
async function findStoriesWithLinks(trx: Database, fresh: Candidate[]): Promise<number[]> {
  const { rows } = await sql<{ groupId: number }>`
    select distinct known.group_id
    from feed_items as fresh join feed_items as known using (link)
    where fresh.id = ${anyOf(fresh.map(({ id }) => id))}
      and known.group_id is not null and known.feed_id is distinct from fresh.feed_id
  `.execute(trx);
  return rows.map(({ groupId }) => groupId);
}

async function findItemsOf(trx: Database, storyIds: RawBuilder<number>): Promise<Candidate[]> {
  const groups = await trx
    .selectFrom('groups')
    .select(['id', IS_ARRANGED.as('arranged'), IS_SETTLED.as('settled')])
    .where('id', '=', storyIds)
    .execute();
  const groupOf = new Map(groups.map((group) => [group.id, group]));

  const reports = await trx
    .selectFrom('feedItems')
    .select(ITEM_COLUMNS)
    .where('groupId', '=', anyOf([...groupOf.keys()]))
    .orderBy('id')
    .execute();

  return reports.map((report) => {
    const { settled = false, arranged = false } = groupOf.get(report.groupId ?? 0) ?? {};
    return { ...report, settled, arranged };
  });
}

/** Whatever the editor did to a story, it was done to those reports. */
const IS_SETTLED = sql<boolean>`(${IS_ARRANGED} or dismissed or ${IS_CITED})`;

/** A feed's first fetch can span years, and the time between its reports is not worth loading. */
function periodsAround(reports: Candidate[]): { from: Date; to: Date }[] {
  const periods: { from: Date; to: Date }[] = [];

  for (const time of reports.map(({ publishedAt }) => publishedAt).sort((a, b) => +a - +b)) {
    const last = periods.at(-1);
    if (last && after(time, -WINDOW) <= last.to) last.to = after(time, WINDOW);
    else periods.push({ from: after(time, -WINDOW), to: after(time, WINDOW) });
  }
  return periods;
}
