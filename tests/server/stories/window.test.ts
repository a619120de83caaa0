import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { findNeighbourhood, findWaiting } from '../../../src/server/stories/grouping/window.ts';
import { BREACH, daysAgo, LAW, useNewsroom, VPN } from '../../support/newsroom.ts';

const { server, deliver, itemOf } = useNewsroom();

/** Grouped reports of yesterday that have nothing to do with the others. */
async function addUnrelated(count: number) {
  await sql`
    insert into feed_items (feed_id, title, content, published_at, first_seen_at, last_seen_at, digested, group_id)
    select feed_id, 'Minutes ' || n, 'The supplier met.', ${daysAgo(1)}::timestamptz, now(), now(), true, group_id
    from feed_items, generate_series(1, ${count}::integer) as n
    where title = ${LAW.title}
  `.execute(server.db);
}

test('a story from six days ago is still found behind 8,000 newer reports', async () => {
  await deliver({ ...VPN[0], date: daysAgo(6) }, LAW);
  await addUnrelated(8000);

  await deliver({ ...VPN[1], date: daysAgo(4) });

  expect(await storyOf(VPN[1])).toBe(await storyOf(VPN[0]));
});

test('a run loads only the stories near its new reports, and counts the words of the rest', async () => {
  await deliver(...VPN, BREACH[0], LAW);
  await addUnrelated(100);
  await deliver(BREACH[1]);
  const { id } = await itemOf(BREACH[1]);
  await server.db
    .updateTable('feedItems')
    .set({ groupId: null, digested: false })
    .where('id', '=', id)
    .execute();

  const { neighbours, background } = await findNeighbourhood(
    server.db,
    await findWaiting(server.db, 10),
  );

  expect(neighbours.map(({ title }) => title)).toEqual([BREACH[0].title]);
  expect(background.size).toBe(104);
  expect(background.uses.get('suppli')).toBe(100);
  expect(background.uses.get('parcel')).toBe(0);
});

async function storyOf({ title }) {
  const item = await server.db
    .selectFrom('feedItems')
    .select('groupId')
    .where('title', '=', title)
    .executeTakeFirstOrThrow();
  return item.groupId;
}
