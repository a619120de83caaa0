// A pick stays with its own report, however the stories are merged and split afterwards.
import { expect, test } from 'vitest';
import { BREACH, LAW, useNewsroom } from '../../support/newsroom.ts';
import { linkOf } from '../../support/outlets.ts';

const { server, deliver, desk, groupOf, itemOf, news } = useNewsroom();
const { admin } = server;

const FIRST = { ...LAW, outlet: 'Wire' };
const SECOND = BREACH[0];

const post = async (path, body = {}) => (await admin.post(`/api/admin/desk/${path}`, body)).body;
const read = async ({ id }) => (await admin.get(`/api/admin/newsletters/${id}`)).body;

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
  await admin.put(`/api/admin/newsletters/${draft.id}`, { title: 'One', summary: 'Of two.' });
  await admin.put(`/api/admin/newsletters/${draft.id}/publish`);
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
  await admin.put(`/api/admin/newsletters/${draft.id}`, { title: 'One', summary: 'Of two.' });
  await admin.put(`/api/admin/newsletters/${draft.id}/publish`);
  await partings.split(
    await post('merge', { groupIds: [await groupOf(FIRST), await groupOf(SECOND)] }),
  );

  expect((await news()).filter(({ take }) => take)).toMatchObject([{ title: SECOND.title }]);
});
