import { expect, test } from 'vitest';
import { groupWaitingReports } from '../../../src/server/stories/waiting-reports.ts';
import { BREACH, daysAgo, LAW, useNewsroom, VPN } from '../../support/newsroom.ts';

const { server, deliver, items, itemOf, groupOf, news, desk } = useNewsroom();
const { admin } = server;

const groupsOf = async (reports) => new Set(await Promise.all(reports.map(groupOf)));
const split = async (report) => {
  const { id, groupId } = await itemOf(report);
  return admin.post(`/api/admin/desk/groups/${groupId}/split`, { itemIds: [id] });
};
const merge = async (...reports) =>
  admin.post('/api/admin/desk/merge', { groupIds: [...(await groupsOf(reports))] });

const LATE_VPN = { ...VPN[0], outlet: 'Gazette', title: 'Quillgate VPN gateways under attack' };

test('reports of one event share a group, whichever fetch brought them', async () => {
  await deliver(VPN[0], BREACH[0], LAW);
  const first = await groupOf(VPN[0]);
  await deliver(VPN[1], BREACH[1]);
  await deliver(VPN[2]);

  expect(await groupsOf(VPN)).toEqual(new Set([first]));
  expect((await groupsOf(BREACH)).size).toBe(1);
  expect((await groupsOf([...VPN, ...BREACH, LAW])).size).toBe(3);
});

test('the reports that one aggregator carries become one story, credited to their sites', async () => {
  await deliver(
    ...VPN.map((report, index) => ({
      ...report,
      outlet: VPN[0].outlet,
      link: `https://site${index}.example/vpn`,
    })),
  );
  await admin.post('/api/admin/rss-feeds/process');

  const [{ source, otherOutlets }, ...rest] = await news();
  expect(rest).toEqual([]);
  expect([source, ...otherOutlets.map(({ name }) => name)].sort()).toEqual([
    'site0.example',
    'site1.example',
    'site2.example',
  ]);
});

test('similarity is the best match in another feed, also for the item that came first', async () => {
  await deliver(BREACH[0], { ...BREACH[0], title: `${BREACH[0].title} again` }, LAW);
  expect((await itemOf(BREACH[0])).similarity).toBe(0);

  await deliver({ ...LAW, outlet: 'Post' }, BREACH[1]);
  expect((await itemOf(BREACH[0])).similarity).toBeGreaterThan(0.2);
  const copies = (await items()).filter(({ title }) => title === LAW.title);
  expect(copies.map(({ similarity }) => similarity)).toEqual([1, 1]);
});

test('the same words a month later are another story', async () => {
  await deliver({ ...BREACH[0], date: daysAgo(30) }, BREACH[1]);

  expect((await groupsOf(BREACH)).size).toBe(2);
});

test('overlapping runs make each group and news item once', async () => {
  await deliver(...VPN, ...BREACH);
  await server.db.deleteFrom('news').execute();
  await server.db.updateTable('feedItems').set({ groupId: null, digested: false }).execute();
  await server.db.deleteFrom('groups').execute();

  await Promise.all([1, 2, 3].map(() => groupWaitingReports(server.services, Date.now() + 60_000)));

  expect(await server.db.selectFrom('groups').select('id').execute()).toHaveLength(2);
  expect(await news()).toHaveLength(2);
  expect(await server.db.selectFrom('cveMentions').selectAll().execute()).toHaveLength(2);
});

test('a run that is out of time digests one batch, and the next goes on', async () => {
  await deliver(
    ...Array.from({ length: 510 }, (_, index) => ({ outlet: 'Post', title: `Note ${index}` })),
  );
  await server.db.updateTable('feedItems').set({ groupId: null, digested: false }).execute();
  const waiting = () =>
    server.db.selectFrom('feedItems').select('id').where('groupId', 'is', null).execute();

  await groupWaitingReports(server.services, Date.now());
  expect(await waiting()).toHaveLength(10);

  await groupWaitingReports(server.services, Date.now());
  expect(await waiting()).toHaveLength(0);
});

test('a split sticks when a report that matches both parts arrives', async () => {
  await deliver(...VPN);
  expect((await split(VPN[1])).status).toBe(200);

  await deliver(LATE_VPN);

  expect(await groupOf(VPN[1])).not.toBe(await groupOf(VPN[0]));
  expect((await groupsOf([...VPN, LATE_VPN])).size).toBe(2);
});

test('a merge sticks, and leaves one news item that keeps the edits of both', async () => {
  await deliver(VPN[0], BREACH[0]);
  const [newer, older] = (await news()).sort((a, b) => b.id - a.id);
  await admin.put(`/api/admin/news/${newer.id}`, { title: 'One incident' });

  await merge(VPN[0], BREACH[0]);
  await deliver(VPN[1], BREACH[1]);

  expect((await groupsOf([VPN[0], VPN[1], ...BREACH])).size).toBe(1);
  expect(await news()).toMatchObject([{ id: older.id, title: 'One incident' }]);
  expect(await desk()).toHaveLength(1);
});

test('the news item follows its report through a split, and what was hidden stays so', async () => {
  await deliver(...VPN);
  const [{ id }] = await news();

  await split(VPN[0]);
  expect(await news()).toMatchObject([{ id, title: VPN[0].title, otherOutlets: [] }]);

  await admin.post('/api/admin/rss-feeds/process');
  const other = (await news()).find((item) => item.id !== id);
  await admin.put(`/api/admin/news/${other.id}`, { hidden: true });
  await split(VPN[1]);
  expect(await news()).toMatchObject([{ id }]);
});

test('a split or merge that makes no sense is refused with the cause', async () => {
  await deliver(LAW, ...BREACH);
  const [law, breach] = [await itemOf(LAW), await itemOf(BREACH[0])];

  const answers = [
    await split(LAW),
    await admin.post(`/api/admin/desk/groups/${breach.groupId}/split`, { itemIds: [law.id] }),
    await admin.post('/api/admin/desk/merge', { groupIds: [law.groupId, law.groupId] }),
    await admin.post('/api/admin/desk/merge', { groupIds: [law.groupId, 999] }),
  ];

  expect(answers.map(({ status, body }) => `${status} ${body.message}`)).toEqual([
    '400 itemIds: at least one item must stay in the story.',
    '400 itemIds: must all be items of this story.',
    '400 These are one story already.',
    '404 Story not found.',
  ]);
});
