// A pick stays with its own report, however the stories are merged and split afterwards.
import { expect, test } from 'vitest';
import { FILLER } from '../../support/articles.ts';
import { createIssue } from '../../support/issues.ts';
import { BREACH, LAW, useNewsroom, VPN } from '../../support/newsroom.ts';
import { linkOf } from '../../support/outlets.ts';

const { server, deliver, desk, groupOf, itemOf, news } = useNewsroom();
const { admin } = server;

const FIRST = { ...LAW, outlet: 'Wire' };
const SECOND = BREACH[0];

const post = async (path, body = {}) => (await admin.post(`/api/admin/desk/${path}`, body)).body;
const read = async ({ id }) => (await admin.get(`/api/admin/newsletters/${id}`)).body;

async function publish(draft) {
  await admin.put(`/api/admin/newsletters/${draft.id}`, { title: 'One', summary: 'Of two.' });
  await admin.put(`/api/admin/newsletters/${draft.id}/publish`);
}

async function mergeBoth() {
  await deliver(FIRST);
  // The earlier report leads the merged story.
  await deliver({ ...SECOND, date: new Date(Date.now() - 60_000) });
  return post('merge', { groupIds: [await groupOf(FIRST), await groupOf(SECOND)] });
}

const partings = {
  undo: ({ mergeId }) => post(`merges/${mergeId}/undo`),
  split: async ({ groupId }) =>
    post(`groups/${groupId}/split`, { itemIds: [(await itemOf(SECOND)).id] }),
};

test.each([
  ['story', 'undo'],
  ['story', 'split'],
  ['brief', 'undo'],
  ['brief', 'split'],
])('a published %s is no take on the other half after the %s', async (as, parting) => {
  const merge = await mergeBoth();
  const draft = await post('picks', { groupId: merge.groupId, as });
  await publish(draft);
  await partings[parting](merge);

  expect((await news()).filter(({ take }) => take)).toMatchObject([{ title: SECOND.title }]);
  expect((await desk()).filter(({ coveredIn }) => coveredIn.length)).toMatchObject([
    { title: SECOND.title },
  ]);
});

test.each(['undo', 'split'])('the desk’s choices reach a pick after the %s', async (parting) => {
  const merge = await mergeBoth();
  const draft = await post('picks', { groupId: merge.groupId });
  await partings[parting](merge);
  const choose = async (report, choices) =>
    admin.put(`/api/admin/desk/groups/${await groupOf(report)}`, choices);

  await choose(SECOND, { severity: 'critical' });
  await choose(FIRST, { kept: true });
  expect((await read(draft)).stories).toMatchObject([
    { sourceUrl: linkOf(SECOND), severity: 'critical' },
  ]);

  await choose(SECOND, { kept: true });
  expect((await read(draft)).stories).toEqual([]);
});

test('a pick from before a merge is no take on the other half after a split', async () => {
  await deliver(FIRST);
  await deliver(SECOND);
  const draft = await post('picks', { groupId: await groupOf(SECOND) });
  await publish(draft);
  await partings.split(
    await post('merge', { groupIds: [await groupOf(FIRST), await groupOf(SECOND)] }),
  );

  expect((await news()).filter(({ take }) => take)).toMatchObject([{ title: SECOND.title }]);
});

test.each(['undo', 'split'])(
  'a story that leads with its primary source is no take on the other half after the %s',
  async (parting) => {
    const url = 'https://quillgate.example/security/advisories/cve-2031-10533';
    const flaw = {
      ...VPN[0],
      html: `<p>Quillgate said in <a href="${url}">an advisory</a> that CVE-2031-10533 is exploited.</p>${FILLER}`,
    };
    await deliver(FIRST);
    await deliver({ ...flaw, date: new Date(Date.now() - 60_000) });
    const { groupId, mergeId } = await post('merge', {
      groupIds: [await groupOf(FIRST), await groupOf(flaw)],
    });
    const draft = await post('picks', { groupId });
    await admin.put(`/api/admin/desk/groups/${groupId}/lead`, { name: 'Quillgate', url });
    await publish(draft);

    await (parting === 'undo'
      ? post(`merges/${mergeId}/undo`)
      : post(`groups/${groupId}/split`, { itemIds: [(await itemOf(flaw)).id] }));
    expect((await desk()).find(({ title }) => title === flaw.title).primarySource.url).toBe(url);
    expect((await news()).find(({ title }) => title === FIRST.title).take).toBeUndefined();
  },
);

test('a fact that was waved off stays so when its story is merged into another', async () => {
  await deliver(FIRST, SECOND);
  const groupIds = [await groupOf(FIRST), await groupOf(SECOND)];
  const blocks = groupIds.map((groupId, n) => ({
    kind: 'story',
    id: `s${n}`,
    title: 'News',
    description: `It costs ${71 + n} euros.`,
    groupId,
  }));
  const path = `/api/admin/newsletters/${(await createIssue(admin, { blocks })).id}`;
  const doubts = async () =>
    (await admin.get(`${path}/checks?links=skip`)).body.filter(
      ({ code }) => code === 'UNSOURCED_FACT',
    );
  const [first, { place }] = await doubts();
  await admin.put(`${path}/waived-facts`, { blockId: place.blockId, fact: place.text });

  await post('merge', { groupIds });
  expect(await doubts()).toMatchObject([{ place: { text: first.place.text } }]);
});
