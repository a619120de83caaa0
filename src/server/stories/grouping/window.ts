import { sql } from 'kysely';
import { after, DAY } from '../../../lib/dates.ts';
import type { Database } from '../../platform/db/database.ts';
import { anyOf } from '../../platform/db/rows-of.ts';
import { IS_ARRANGED } from '../beat/verdicts.ts';
import { IS_CITED } from '../unused.ts';
import type { Clusterable } from './cluster.ts';

export interface Candidate extends Clusterable {
  processed: boolean;
  similarity: number;
}

/** A new item is compared with the stories this near to it in time, whatever the archive's size. */
const WINDOW = 7 * DAY;
export const MAX_NEIGHBOURS = 6000;

/** Enough for any opening paragraph. The rest of a text only blurs its subject. */
const COMPARED_CHARACTERS = 600;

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
  sql<string>`left(content, ${sql.lit(COMPARED_CHARACTERS)})`.as('content'),
] as const;

/** The new and edited reports, newest first. An edited one has a story already. */
export async function findWaiting(trx: Database, limit: number): Promise<Candidate[]> {
  const items = await trx
    .selectFrom('feedItems')
    .select(ITEM_COLUMNS)
    .where('digested', '=', false)
    .orderBy('publishedAt', 'desc')
    .orderBy('id')
    .limit(limit)
    .execute();
  return items.map((item) => ({ ...item, settled: false, arranged: false }));
}

/** All items of the stories around the new items' dates. */
export async function findNeighbours(trx: Database, fresh: Candidate[]): Promise<Candidate[]> {
  const near = trx
    .selectFrom('feedItems')
    .select('groupId')
    .where('groupId', 'is not', null)
    .where((eb) =>
      eb.or(periodsAround(fresh).map(({ from, to }) => eb.between('publishedAt', from, to))),
    )
    .orderBy('publishedAt', 'desc')
    .limit(MAX_NEIGHBOURS);

  const groups = await trx
    .selectFrom('groups')
    .select(['id', IS_ARRANGED.as('arranged'), IS_SETTLED.as('settled')])
    .where('id', '=', sql<number>`any(array${near})`)
    .execute();
  const groupOf = new Map(groups.map((group) => [group.id, group]));

  const items = await trx
    .selectFrom('feedItems')
    .select(ITEM_COLUMNS)
    .where('groupId', '=', anyOf([...groupOf.keys()]))
    .orderBy('id')
    .execute();

  return items.map((item) => {
    const { settled = false, arranged = false } = groupOf.get(item.groupId ?? 0) ?? {};
    return { ...item, settled, arranged };
  });
}

/** Whatever the editor did to a story, it was done to those items. */
const IS_SETTLED = sql<boolean>`(${IS_ARRANGED} or dismissed or ${IS_CITED})`;

/** A feed's first fetch can span years, and the time between its items is not worth loading. */
function periodsAround(items: Candidate[]): { from: Date; to: Date }[] {
  const periods: { from: Date; to: Date }[] = [];

  for (const time of items.map(({ publishedAt }) => publishedAt).sort((a, b) => +a - +b)) {
    const last = periods.at(-1);
    if (last && after(time, -WINDOW) <= last.to) last.to = after(time, WINDOW);
    else periods.push({ from: after(time, -WINDOW), to: after(time, WINDOW) });
  }
  return periods;
}
