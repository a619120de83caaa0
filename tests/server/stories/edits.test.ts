import { expect, test } from 'vitest';
import { renewOutdatedStories } from '../../../src/server/stories/outdated.ts';
import { BREACH, LAW, useNewsroom, VPN } from '../../support/newsroom.ts';
import { linkOf } from '../../support/outlets.ts';

const { server, deliver, groupOf, itemOf, desk, news } = useNewsroom();
const { admin } = server;

// Wire's reports are public at once, and lead over the others'.
const WIRE_LAW = { ...LAW, outlet: 'Wire' };

const allNews = async () => (await admin.get('/api/admin/news')).body;
const publishAll = () => admin.post('/api/admin/rss-feeds/process');
const choose = async (report, choices) =>
  admin.put(`/api/admin/desk/groups/${await groupOf(report)}`, choices);
const merge = async (...reports) =>
  (await admin.post('/api/admin/desk/merge', { groupIds: await Promise.all(reports.map(groupOf)) }))
    .body;
const undo = ({ mergeId }) => admin.post(`/api/admin/desk/merges/${mergeId}/undo`);
const dismiss = async (report) =>
  admin.put('/api/admin/desk/dismissals', { groupIds: [await groupOf(report)], dismissed: true });

async function edit(report, changes) {
  const storyId = await groupOf(report);
  const { id } = (await allNews()).find(({ groupId }) => groupId === storyId);
  await admin.put(`/api/admin/news/${id}`, changes);
}

async function split(report) {
  const { id, groupId } = await itemOf(report);
  await admin.post(`/api/admin/desk/groups/${groupId}/split`, { itemIds: [id] });
}

async function publicly(report) {
  return (await news()).find(({ sourceUrl }) => sourceUrl === linkOf(report));
}

async function expectEditOnlyOn(edited, other) {
  expect(await publicly(edited)).toMatchObject({
    title: 'Door codes stolen',
    severity: 'critical',
  });
  expect(await publicly(other)).toMatchObject({
    title: other.title,
    severity: expect.not.stringMatching('critical'),
  });
}

test.each([0, 1])(
  'an edit stays with its report when a fetch brings another lead and report %i is split off',
  async (index) => {
    await deliver(BREACH[1]);
    await publishAll();
    await edit(BREACH[1], { title: 'Door codes stolen', severity: 'critical' });
    await deliver(BREACH[0]);
    expect(await publicly(BREACH[0])).toMatchObject({ title: 'Door codes stolen' });

    // The form sends the unchanged fields too.
    await edit(BREACH[0], {
      title: 'Door codes stolen',
      severity: 'critical',
      summary: 'Of Wire’s.',
    });
    await split(BREACH[index]);

    await expectEditOnlyOn(BREACH[1], BREACH[0]);
    expect(await publicly(BREACH[0])).toMatchObject({ summary: 'Of Wire’s.' });
  },
);

test('so it does when a merge brings the other lead', async () => {
  await deliver(BREACH[1], WIRE_LAW);
  await publishAll();
  await edit(BREACH[1], { title: 'Door codes stolen', severity: 'critical' });
  await merge(BREACH[1], WIRE_LAW);

  await split(WIRE_LAW);

  await expectEditOnlyOn(BREACH[1], WIRE_LAW);
});

test('so does an edit that an earlier release stored', async () => {
  await deliver(BREACH[1]);
  await publishAll();
  await server.db
    .updateTable('news')
    .set({ editedTitle: 'Door codes stolen', editedSeverity: 'critical' })
    .execute();
  await server.db.updateTable('groups').set({ rules: '' }).execute();
  await renewOutdatedStories(server.services);

  await deliver(BREACH[0]);
  await split(BREACH[0]);

  await expectEditOnlyOn(BREACH[1], BREACH[0]);
});

test('an edit that was taken back does not return with a split', async () => {
  await deliver(...BREACH);
  await edit(BREACH[0], { title: 'Door codes stolen' });
  await edit(BREACH[0], { title: null });

  await split(BREACH[1]);

  expect(await publicly(BREACH[0])).toMatchObject({ title: BREACH[0].title });
});

test('a merge says which edit gave way, and a split brings it back', async () => {
  await deliver(BREACH[0], WIRE_LAW);
  await edit(BREACH[0], { title: 'Door codes stolen', severity: 'critical' });
  await edit(WIRE_LAW, { title: 'Labels are law', severity: 'critical' });

  const { notices } = await merge(BREACH[0], WIRE_LAW);
  expect(notices).toEqual([expect.stringMatching(/headline “.+” gave way to “.+”/)]);
  expect(notices[0]).toContain(`gave way to “${(await news())[0].title}”`);

  await split(WIRE_LAW);
  expect(await publicly(BREACH[0])).toMatchObject({ title: 'Door codes stolen' });
  expect(await publicly(WIRE_LAW)).toMatchObject({ title: 'Labels are law', severity: 'critical' });
});

test('an undone merge leaves the desk and the news as they were', async () => {
  await deliver(...BREACH, WIRE_LAW, VPN[0]);
  await edit(BREACH[0], { title: 'Door codes stolen', category: 'Privacy' });
  await edit(WIRE_LAW, { title: 'Labels are law', hidden: true });
  await choose(WIRE_LAW, { note: 'Embargoed', kept: true });
  await choose(VPN[0], { note: 'Ask the vendor' });
  await dismiss(VPN[0]);
  const state = async () => [
    await desk(),
    await desk('?view=dismissed'),
    await allNews(),
    await news(),
  ];
  const before = await state();

  const merged = await merge(BREACH[0], WIRE_LAW, VPN[0]);
  expect(await desk()).toHaveLength(1);

  expect((await undo(merged)).body.groupIds).toHaveLength(3);
  expect(await state()).toEqual(before);
  expect((await undo(merged)).status).toBe(404);
});

test('an undo keeps what came since: a report, and that the story was hidden', async () => {
  await deliver(BREACH[0]);
  await deliver(WIRE_LAW);
  const merged = await merge(BREACH[0], WIRE_LAW);
  await deliver(BREACH[1]);
  await choose(BREACH[0], { hidden: true });

  await undo(merged);

  expect(await groupOf(BREACH[1])).toBe(await groupOf(BREACH[0]));
  expect(await groupOf(WIRE_LAW)).not.toBe(await groupOf(BREACH[0]));
  expect(await news()).toEqual([]);
});

test('merges are undone from the last to the first', async () => {
  await deliver(BREACH[0], WIRE_LAW, VPN[0]);
  const first = await merge(BREACH[0], WIRE_LAW);
  const second = await merge(BREACH[0], VPN[0]);

  expect((await undo(first)).body).toMatchObject({ code: 'STORY_CHANGED' });
  await undo(second);
  await undo(first);

  expect(await news()).toHaveLength(3);
});

test('an undo gives the draft back both its stories', async () => {
  await deliver(BREACH[0], WIRE_LAW);
  const pick = async (report) =>
    (await admin.post('/api/admin/desk/picks', { groupId: await groupOf(report), as: 'story' }))
      .body;
  await pick(BREACH[0]);
  const { id, blocks } = await pick(WIRE_LAW);
  const blocksNow = async () => (await admin.get(`/api/admin/newsletters/${id}`)).body.blocks;

  const merged = await merge(BREACH[0], WIRE_LAW);
  expect((await blocksNow()).filter(({ kind }) => kind === 'story')).toHaveLength(1);
  await undo(merged);

  expect(await blocksNow()).toEqual(blocks);
});

test.each(['promo', 'offtopic'])(
  'a story that was hidden and unhidden is held back when it is marked %s',
  async (genre) => {
    await deliver(BREACH[0], WIRE_LAW);
    await choose(BREACH[0], { hidden: true });
    await choose(BREACH[0], { hidden: false });

    await choose(BREACH[0], { genre });
    expect(await news()).toMatchObject([{ title: LAW.title }]);

    await choose(WIRE_LAW, { hidden: false });
    await merge(BREACH[0], WIRE_LAW);
    expect(await news()).toEqual([]);
  },
);

test.each([0, 1])(
  'both halves of a dismissed story stay dismissed when report %i is split off',
  async (index) => {
    await deliver(...BREACH);
    await dismiss(BREACH[0]);

    await split(BREACH[index]);

    expect([(await desk()).length, (await desk('?view=dismissed')).length]).toEqual([0, 2]);
  },
);
