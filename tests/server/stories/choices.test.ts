import { expect, test } from 'vitest';
import { renewOutdatedStories } from '../../../src/server/stories/outdated.ts';
import { publishIssue } from '../../support/issues.ts';
import { BREACH, kevCatalogue, LAW, useNewsroom, VPN } from '../../support/newsroom.ts';
import { linkOf, startOutlets } from '../../support/outlets.ts';

const { server, deliver, groupOf, itemOf, desk, news, syncKev } = useNewsroom();
const { admin, visitor } = server;

const ADVERTISEMENT = {
  outlet: 'Wire',
  title: 'Webinar: how Glimmerlock stops zero-days',
  text: 'Register now and book a demo of our platform.',
};

const allNews = async () => (await admin.get('/api/admin/news')).body;
const edit = async ({ title }, changes) => {
  const { id } = (await allNews()).find((item) => item.title === title);
  await admin.put(`/api/admin/news/${id}`, changes);
};
const choose = async (report, choices) =>
  admin.put(`/api/admin/desk/groups/${await groupOf(report)}`, choices);
const merge = async (...reports) =>
  admin.post('/api/admin/desk/merge', { groupIds: await Promise.all(reports.map(groupOf)) });
const dismiss = async (report) =>
  admin.put('/api/admin/desk/dismissals', { groupIds: [await groupOf(report)], dismissed: true });

async function split(report) {
  const { id, groupId } = await itemOf(report);
  await admin.post(`/api/admin/desk/groups/${groupId}/split`, { itemIds: [id] });
}

test('an advertisement is held back with the reason, until the editor lets it through', async () => {
  const found = async () => (await visitor.get('/api/search?q=Glimmerlock')).body.length;
  await deliver(ADVERTISEMENT);

  expect([await news(), await found()]).toEqual([[], 0]);
  expect(await desk()).toMatchObject([
    { genre: 'promo', hidden: true, heldBack: expect.stringContaining('advertisement') },
  ]);

  await edit(ADVERTISEMENT, { hidden: false });
  await deliver({ ...ADVERTISEMENT, text: `${ADVERTISEMENT.text} Seats are few.` });
  expect([(await news()).length, await found()]).toEqual([1, 1]);
});

test('Process Items tells what it would publish, and the held-back items can be listed', async () => {
  await deliver(...BREACH, LAW, VPN[1], { ...ADVERTISEMENT, outlet: 'Post' });
  await choose(VPN[1], { hidden: true });

  expect((await admin.get('/api/admin/rss-feeds/process')).body).toEqual({
    reports: 4,
    published: 1,
    updated: 1,
    heldBack: 1,
    hidden: 1,
    headlines: [LAW.title],
  });
  expect(await news()).toHaveLength(1);

  await admin.post('/api/admin/rss-feeds/process');
  expect(await news()).toHaveLength(2);
  expect((await admin.get('/api/admin/news?only=held')).body).toMatchObject([
    { title: ADVERTISEMENT.title, heldBack: expect.stringContaining('advertisement') },
  ]);
  expect((await admin.get('/api/admin/news?only=hidden')).body).toMatchObject([{ heldBack: null }]);
});

test('a corrected genre holds a story back or lets it through', async () => {
  await deliver(ADVERTISEMENT, BREACH[0]);

  await choose(ADVERTISEMENT, { genre: 'report' });
  await choose(BREACH[0], { genre: 'offtopic' });

  expect(await news()).toMatchObject([{ title: ADVERTISEMENT.title }]);
  expect(await desk('?genre=offtopic')).toMatchObject([{ heldBack: 'you marked it as off-topic' }]);
});

test('an advertisement that an earlier release published is held back by the scheduled work', async () => {
  await deliver(ADVERTISEMENT);
  await server.db.deleteFrom('feedItems').execute();
  await server.db.updateTable('news').set({ hidden: false, heldReason: null }).execute();
  const evidence = JSON.stringify({ genre: 'advertisement', findings: [], priority: 9 });
  await server.db.updateTable('groups').set({ rules: '', evidence }).execute();
  expect(await news()).toHaveLength(1);

  await renewOutdatedStories(server.services);

  expect(await news()).toEqual([]);
});

test('the editor’s headline goes with its article when that is split off', async () => {
  await deliver(...BREACH);
  await admin.post('/api/admin/rss-feeds/process');
  await edit(BREACH[0], { title: 'Door codes stolen', severity: 'critical' });

  await split(BREACH[0]);

  const items = (await news()).map(({ title, sourceUrl, severity }) => [
    title,
    sourceUrl,
    severity,
  ]);
  expect(items.sort()).toEqual([
    [BREACH[1].title, linkOf(BREACH[1]), expect.not.stringMatching('critical')],
    ['Door codes stolen', linkOf(BREACH[0]), 'critical'],
  ]);
});

test.each([0, 1])('after report %i is split off, only the cited half is covered', async (index) => {
  await deliver(...BREACH);
  const story = await admin.post('/api/admin/desk/story-from-url', { url: linkOf(BREACH[0]) });

  await split(BREACH[index]);
  await publishIssue(admin, { template: 'stories', stories: [story.body] });

  const rows = (await desk()).map(({ title, coveredIn }) => [title, coveredIn]);
  expect(Object.fromEntries(rows)).toEqual({ [BREACH[0].title]: [1], [BREACH[1].title]: [] });
});

test('a CVE that joins a story after its issue is not covered, and raises no follow-up', async () => {
  const CVE = 'CVE-2025-4411';
  await deliver(BREACH[0]);
  const stories = [{ title: 'Couriers', groupId: await groupOf(BREACH[0]) }];
  await publishIssue(admin, { template: 'stories', stories, publicationDate: '2025-06-09' });

  await deliver({ ...BREACH[1], text: `${BREACH[1].text} They came in through ${CVE}.` });
  await syncKev(kevCatalogue({ [CVE]: '2025-07-20' }));

  expect(await desk()).toMatchObject([{ cves: [CVE], coverage: [{ through: 'the same story' }] }]);
});

test.each([
  ['with a new headline', { ...LAW, outlet: 'Wire', link: linkOf(BREACH[0]) }],
  ['from another feed', { ...BREACH[0], outlet: 'Mirror', link: linkOf(BREACH[0]) }],
  ['in another outlet’s words', BREACH[1]],
])(
  'a hidden story stays hidden when it returns %s after its feed was deleted',
  async (_, again) => {
    await deliver(BREACH[0]);
    await edit(BREACH[0], { hidden: true });
    await admin.delete('/api/admin/rss-feeds/1');

    const outlets = await startOutlets(admin, { [again.outlet]: 9 });
    await outlets.deliver([again, { ...VPN[0], outlet: again.outlet }]).finally(outlets.stop);

    expect(await news()).toMatchObject([{ title: VPN[0].title }]);
    expect(await allNews()).toHaveLength(2);
  },
);

test('a fetch never joins a hidden and an edited story', async () => {
  const twin = { ...VPN[1], outlet: 'Wire' };
  await deliver(VPN[0]);
  await deliver({ ...twin, title: LAW.title, text: LAW.text, link: linkOf(twin) });
  await edit(VPN[0], { hidden: true });
  await edit(LAW, { title: 'My headline' });

  await deliver(twin);
  await deliver(VPN[1], VPN[2], { ...VPN[0], outlet: 'Mirror' });

  expect(await news()).toMatchObject([{ title: 'My headline' }]);
});

test('a merge with a dismissed story stays on the desk, and one with a hidden story says so', async () => {
  await deliver(VPN[0], BREACH[0], LAW);
  await dismiss(VPN[0]);
  await choose(LAW, { hidden: true, note: 'Embargoed' });

  expect((await merge(VPN[0], BREACH[0])).body.notices).toEqual([
    expect.stringContaining('on the desk'),
  ]);
  expect(await news()).toHaveLength(1);
  expect((await merge(VPN[0], LAW)).body.notices).toEqual([expect.stringContaining('hidden too')]);

  expect(await desk()).toMatchObject([{ hidden: true, note: 'Embargoed' }]);
  expect(await news()).toEqual([]);
});
