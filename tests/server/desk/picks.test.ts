import { expect, test } from 'vitest';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { BREACH, kevCatalogue, LAW, useNewsroom, VPN } from '../../support/newsroom.ts';

const { server, deliver, groupOf, syncKev } = useNewsroom();
const { admin } = server;

const FLAW = { outlet: 'Post', title: 'Inkmarsh patches print server vulnerability' };

const pick = async (report, more = {}) =>
  (await admin.post('/api/admin/desk/picks', { groupId: await groupOf(report), ...more })).body;
const choose = async (report, choices) =>
  admin.put(`/api/admin/desk/groups/${await groupOf(report)}`, choices);
const read = async ({ id }) => (await admin.get(`/api/admin/newsletters/${id}`)).body;
const outline = ({ blocks }) =>
  blocks
    .filter(({ id }) => !id.startsWith('key-takeaways'))
    .map((block) => (block.kind === 'heading' ? `# ${block.title}` : (block.title ?? block.kind)));
const heading = (title) => ({ kind: 'heading', title });

async function editStory(issue, title, changes) {
  const { blocks, version } = await read(issue);
  await admin.put(`/api/admin/newsletters/${issue.id}`, {
    blocks: blocks.map((block) => (block.title === title ? { ...block, ...changes } : block)),
    version,
    autosave: true,
  });
}

test('picks at the same moment start one draft, and repeating one adds nothing', async () => {
  await deliver(...VPN, ...BREACH, LAW);

  await Promise.all([VPN[0], BREACH[0], LAW, LAW].map((report) => pick(report)));
  const [issue, ...others] = (await admin.get('/api/admin/newsletters')).body;

  expect(others).toEqual([]);
  expect(issue).toMatchObject({ title: '', issueNumber: 1, status: 'draft', readTime: 1 });
  expect(issue.stories).toHaveLength(3);
  expect(await pick(VPN[1], { as: 'brief' })).toEqual(issue);
  expect((await admin.get('/api/admin/desk/draft')).body.current.version).toBe(issue.version);
});

test('each pick lands in the section that fits, whatever their order', async () => {
  await deliver(...VPN, ...BREACH, LAW, FLAW);

  await pick(BREACH[0], { as: 'brief' });
  await pick(LAW);
  await pick(VPN[0]);

  expect(outline(await pick(FLAW))).toEqual([
    ...['# Top stories', VPN[0].title, '# Vulnerabilities', FLAW.title],
    ...['# Policy and privacy', LAW.title, '# In brief', 'brief'],
  ]);
});

test('a draft keeps its own sections, and a named one is made', async () => {
  await deliver(...BREACH, LAW, FLAW);
  await createIssue(admin, { blocks: [heading('Patch now'), heading('Leaks')] });

  await pick(BREACH[0]);
  await pick(FLAW);

  expect(outline(await pick(LAW, { section: 'Westminster' }))).toEqual([
    ...['# Patch now', FLAW.title, '# Leaks', BREACH[0].title, '# Westminster', LAW.title],
  ]);
});

test('a section may begin inside a free text, whose halves keep their links', async () => {
  await deliver(LAW);
  const link = '[1]: https://a.example';
  await createIssue(admin, {
    content: `## Patches\n\n[This][1].\n\n## Crime\n\n[That][1].\n\n${link}`,
  });

  expect((await pick(LAW, { section: 'Patches' })).blocks).toMatchObject([
    { markdown: `## Patches\n\n[This][1].\n\n${link}` },
    { title: LAW.title },
    { markdown: `## Crime\n\n[That][1].\n\n${link}` },
  ]);
});

test('an editor who does without sections gets none, and a live issue gets no pick', async () => {
  await deliver(LAW, FLAW);
  const live = await publishIssue(admin, { blocks: [{ kind: 'story', title: 'A bill' }] });

  await pick(LAW, { issueId: live.id });
  const issue = await pick(FLAW);

  expect(outline(issue)).toEqual([LAW.title, FLAW.title]);
  expect(issue.issueNumber).toBe(live.issueNumber + 1);
  expect((await admin.delete(`/api/admin/newsletters/${live.id}/blocks/x`)).status).toBe(409);
});

test('a follow-up can be picked, and an unknown story starts no draft', async () => {
  await publishIssue(admin, { publicationDate: '2025-06-09', content: 'CVE-2025-4411' });
  await syncKev(kevCatalogue({ 'CVE-2025-4411': '2025-07-20' }));

  expect((await admin.post('/api/admin/desk/picks', { groupId: 9 })).status).toBe(404);
  expect((await admin.post('/api/admin/desk/picks', {})).body.message).toMatch(/^groupId/);
  expect((await admin.get('/api/admin/desk/draft')).body.current).toBeNull();

  const { body } = await admin.post('/api/admin/desk/picks', { followUp: 'CVE-2025-4411' });
  expect(body.stories[0].title).toMatch(/^Now exploited/);
});

test('a quotation follows its story, once, and can be taken out', async () => {
  await deliver(LAW, FLAW);
  await pick(LAW);
  const { id, stories } = await pick(FLAW);
  const block = { kind: 'text', id: 'quote', markdown: '> Patch today.' };

  await admin.post('/api/admin/desk/draft/blocks', { block, afterId: stories[0].id });
  const { body } = await admin.post('/api/admin/desk/draft/blocks', { block });

  expect(outline(body).slice(1, 4)).toEqual([FLAW.title, 'text', '# Policy and privacy']);
  const removed = await admin.delete(`/api/admin/newsletters/${id}/blocks/quote`);
  expect(outline(removed.body)).not.toContain('text');
});

test('a low rating starts hidden, and a correction reaches what the editor has not set', async () => {
  await deliver(LAW);
  const issue = await pick(LAW);
  const story = async () => (await read(issue)).blocks.find(({ kind }) => kind === 'story');
  expect(await story()).toMatchObject({ severity: 'low', showRating: false });

  await editStory(issue, LAW.title, { category: 'Privacy' });
  await choose(LAW, { severity: 'high', category: 'Malware' });
  expect(await story()).toMatchObject({ severity: 'high', showRating: true, category: 'Privacy' });

  await editStory(issue, LAW.title, { severity: 'medium' });
  await choose(LAW, { severity: 'critical' });
  expect(await story()).toMatchObject({ severity: 'medium' });
});

test('a story that is kept for next week leaves the draft, and its words stay in the history', async () => {
  await deliver(LAW, FLAW);
  await pick(FLAW);
  const issue = await pick(LAW);
  await editStory(issue, LAW.title, { description: 'Mine.' });

  await choose(LAW, { kept: true });

  expect(outline(await read(issue))).toEqual(['# Vulnerabilities', FLAW.title]);
  const history = `/api/admin/newsletters/${issue.id}/revisions`;
  const kept = (await admin.get(history)).body.find(({ reason }) => reason === 'replaced');
  expect((await admin.get(`${history}/${kept.id}`)).body.content).toContain('Mine.');

  await pick(LAW);
  expect((await admin.get('/api/admin/desk?view=kept')).body).toEqual([]);
});

test('merging two picked stories leaves one, with all that the editor wrote', async () => {
  await deliver(LAW, FLAW);
  await pick(FLAW);
  const issue = await pick(LAW);
  await editStory(issue, FLAW.title, { note: 'A comment.' });
  await editStory(issue, LAW.title, { description: 'In my words.' });

  const groupIds = [await groupOf(LAW), await groupOf(FLAW)];
  const { body } = await admin.post('/api/admin/desk/merge', { groupIds });

  expect(body.notices).toEqual(['The draft had both, and now tells the story once.']);
  expect((await read(issue)).stories).toMatchObject([
    { description: 'In my words.', note: 'A comment.', otherOutlets: [{ name: 'Post' }] },
  ]);
});

test('the one-click draft leaves out what a scheduled issue has, and the desk leaves that issue alone', async () => {
  await deliver(...VPN, ...BREACH);
  const { body: first } = await admin.post('/api/admin/desk/draft', {});
  await admin.put(`/api/admin/newsletters/${first.id}/schedule`, { at: '2199-01-01T08:00:00Z' });
  await choose(VPN[0], { severity: 'low' });
  await deliver(LAW);

  expect((await admin.post('/api/admin/desk/draft', {})).body.stories).toMatchObject([
    { title: LAW.title },
  ]);
  expect((await read(first)).blocks).toEqual(first.blocks);
});

test('a client of the specification leaves a pick its outlets and its story', async () => {
  await deliver(...VPN);
  const draft = await pick(VPN[0]);
  const [{ otherOutlets, groupId, excerpt, ...known }] = draft.stories;
  const update = async (story) =>
    (await admin.put(`/api/admin/newsletters/${draft.id}`, { stories: [story] })).body.stories;

  expect(await update({ ...known, title: 'Mine' })).toEqual([
    { ...draft.stories[0], title: 'Mine' },
  ]);
  expect(
    await update({ ...known, title: 'Other', sourceUrl: 'https://else.example/a' }),
  ).toMatchObject([{ otherOutlets: [], groupId: null }]);
});
