import { expect, test } from 'vitest';
import { BREACH, LAW, useNewsroom, VPN } from '../../support/newsroom.ts';

const { server, deliver, desk, news } = useNewsroom();
const { admin, visitor } = server;

async function pathOf(name: string) {
  const feeds = (await admin.get('/api/admin/rss-feeds')).body;
  return `/api/admin/rss-feeds/${feeds.find((feed) => feed.name === name).id}`;
}

const found = async (q: string) => (await visitor.get(`/api/search?q=${q}`)).body.length;

test('a deleted feed neither counts for a story nor leads it', async () => {
  await deliver(...VPN, ...BREACH);
  const ids = (await news()).map(({ id }) => id).sort();

  await admin.delete(await pathOf('Wire'));

  const everything = JSON.stringify([await desk(), await news()]);
  expect(everything).not.toMatch(/wire/i);
  expect((await desk()).map(({ sources }) => sources.length)).toEqual([2, 1]);
  expect((await news()).map(({ id }) => id).sort()).toEqual(ids);
  expect(await found('Wire')).toBe(0);
});

test('a new name reaches the desk, the news and search', async () => {
  await deliver(...VPN);
  server.host.purged.length = 0;

  await admin.put(await pathOf('Wire'), { name: 'Nightcable' });
  await admin.put(await pathOf('Post'), { name: 'Morningpost' });

  expect((await desk())[0].sources).toEqual(expect.arrayContaining(['Nightcable', 'Morningpost']));
  const [item] = await news();
  expect(item.source).toBe('Nightcable');
  expect(item.otherOutlets.map(({ name }) => name)).toContain('Morningpost');
  expect(await found('Nightcable')).toBe(1);
  expect(server.host.purged).toContain('news');
});

test('a new priority changes the lead, and from 8 publishes what was pending', async () => {
  await deliver(...VPN, LAW);
  expect(await news()).toHaveLength(1);

  await admin.put(await pathOf('Ledger'), { priority: 10 });

  expect((await desk())[0]).toMatchObject({ title: VPN[2].title, priority: 10 });
  expect((await news()).map(({ title }) => title).sort()).toEqual([LAW.title, VPN[2].title]);
});

test('a deleted feed leaves the stories that the editor has worked on, with notes and ratings', async () => {
  const ignored = { outlet: 'Ledger', title: 'Harbourline opens an office' };
  await deliver(LAW, ignored);
  const { groupId } = (await desk()).find(({ title }) => title === LAW.title);
  const choices = { note: 'Ask the ministry.', severity: 'high' };
  await admin.put(`/api/admin/desk/groups/${groupId}`, choices);

  await admin.delete(await pathOf('Ledger'));

  expect(await desk()).toMatchObject([{ groupId, title: LAW.title, ...choices }]);
});
