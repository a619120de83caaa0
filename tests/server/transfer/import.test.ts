import { expect, it } from 'vitest';
import { MINUTE } from '../../../src/lib/dates.ts';
import { runScheduledWork } from '../../../src/server/workflows/jobs.ts';
import { unzipExport } from '../../../src/substack/export-files.ts';
import type { ImportBatch } from '../../../src/substack/import-batch.ts';
import { readExport } from '../../../src/substack/read-export.ts';
import { runImport } from '../../../src/substack/run-import.ts';
import { contentsOf } from '../../support/backups.ts';
import { publishIssue } from '../../support/issues.ts';
import { useServer } from '../../support/server.ts';
import { exportOf, type MadeUpPost, zipOf } from '../../support/substack.ts';

const ROUTE = '/api/admin/import/substack';

const server = useServer();

const KEYS = {
  postId: '11.lost-keys',
  title: 'Issue #7: <Lost> keys',
  subtitle: 'It&#x2019;s CVE week',
  html: '<h2>Gateway</h2><p>Attackers exploit CVE-2024-0001 in the <strong>gateway</strong>.</p>',
};

const MIXED = [
  KEYS,
  { postId: '12.members', title: 'For members', audience: 'only_paid', date: '2024-04-01' },
  { postId: '13.unfinished', title: '', subtitle: '', published: false },
  { postId: '14.talk', title: 'A talk', type: 'podcast' },
];

const many = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ postId: `${index + 1}.week-${index + 1}` }));

function importing(posts: MadeUpPost[], { dryRun = false, afterBatch = async () => {} } = {}) {
  async function send(batch: ImportBatch) {
    const answer = await server.admin.post(ROUTE, batch);
    expect(answer.status, answer.text).toBe(200);
    await afterBatch();
    return answer.body;
  }
  const contents = readExport(unzipExport(zipOf(exportOf(posts))));
  return runImport(contents, { dryRun, send, onProgress() {} });
}

const scheduledWork = async () =>
  void (await runScheduledWork(server.services, Date.now() + MINUTE));
const allIssues = async () => (await server.admin.get('/api/admin/newsletters')).body;

it('publishes free posts as they were, and keeps paid ones and drafts from readers', async () => {
  const results = await importing(MIXED);

  expect(results.map(({ outcome }) => outcome)).toEqual(['published', 'draft', 'draft', 'skipped']);
  expect((await server.visitor.get('/api/newsletters')).body).toHaveLength(1);
  expect((await server.visitor.get('/api/newsletters/lost-keys')).body).toMatchObject({
    title: 'Issue #7: <Lost> keys',
    summary: 'It’s CVE week',
    issueNumber: 7,
    topics: expect.arrayContaining([expect.objectContaining({ title: 'CVE-2024-0001' })]),
    publicationDate: 'March 18, 2024',
    content: expect.stringContaining('<strong>gateway</strong>'),
  });
  expect(await allIssues()).toContainEqual(
    expect.objectContaining({ title: 'Untitled', summary: 'Patch the gateway.', issueNumber: 0 }),
  );

  const stored = server.db.selectFrom('newsletters').where('slug', '=', 'lost-keys');
  expect(await stored.select('originalHtml').execute()).toEqual([{ originalHtml: KEYS.html }]);
  const found = await server.visitor.get('/api/search?q=attackers');
  expect(found.body[0].url).toMatch('/newsletter/lost-keys');
});

it('uses up no number for the drafts and the unnumbered posts of a numbered archive', async () => {
  await importing([
    { postId: '1.hello', title: 'Hello', date: '2024-01-01' },
    { postId: '2.one', title: 'Notes #1', date: '2024-01-08' },
    { postId: '3.two', title: 'Notes #2', date: '2024-01-15' },
    { postId: '4.idea', title: 'An idea', published: false },
  ]);

  expect((await publishIssue(server.admin)).issueNumber).toBe(3);
  expect((await server.visitor.get('/newsletter/one')).text).not.toContain('Issue #1');
  expect((await allIssues()).find(({ slug }) => slug === 'one').issueNumber).toBe(1);
  for (const slug of ['hello', 'one']) {
    expect((await server.visitor.get(`/newsletter/${slug}`)).text).not.toMatch(/#0\b/);
  }

  const welcome = (await server.admin.get('/api/admin/newsletters/1')).body;
  const saved = await server.admin.put('/api/admin/newsletters/1', { ...welcome, title: 'Hi' });
  expect(saved.body).toMatchObject({ title: 'Hi', issueNumber: 0 });
});

it('logs what it makes public', async () => {
  await importing(MIXED);

  expect((await server.admin.get('/api/admin/dashboard')).body.securityLogs).toContainEqual(
    expect.objectContaining({ event: 'newsletters_imported', detail: '1 issue published' }),
  );
});

it('foretells the same in a dry run, which changes nothing', async () => {
  await publishIssue(server.admin, { slug: 'lost-keys', issueNumber: 7 });
  const before = await contentsOf(server.db);
  Object.assign(server.host, { deployedVersion: 1, rebuilds: 0 });

  const foretold = await importing(MIXED, { dryRun: true });

  expect(await contentsOf(server.db)).toEqual(before);
  expect(server.host.rebuilds).toBe(0);
  expect(foretold[0].notes).toContain('"A quiet week" is also issue #7.');
  expect(await importing(MIXED)).toEqual(foretold);
});

it('can be repeated, even at the same time, without duplicating or overwriting', async () => {
  await Promise.all([importing([KEYS]), importing([KEYS])]);
  const [{ id }] = await allIssues();
  await server.admin.put(`/api/admin/newsletters/${id}`, { content: 'Rewritten.' });
  await server.admin.put(`/api/admin/newsletters/${id}/unpublish`);

  const renamed = { ...KEYS, postId: '11.found-keys', html: '<p>Changed there too.</p>' };
  const [again, added] = await importing([renamed, { postId: '15.new', date: '2024-05-01' }]);

  expect(again).toMatchObject({ outcome: 'existing', notes: [expect.stringMatching('changed')] });
  expect(added).toMatchObject({ outcome: 'published', issue: { number: 0 } });
  expect(await allIssues()).toHaveLength(2);
  expect((await server.admin.get(`/api/admin/newsletters/${id}`)).body).toMatchObject({
    content: 'Rewritten.',
    published: false,
  });
});

it("redirects Substack's addresses, also where the slug had to change", async () => {
  await publishIssue(server.admin, { slug: 'taken' });
  await importing([...MIXED, { postId: '1.taken' }, { postId: '2.latest' }]);

  async function targetOf(slug: string) {
    const { status, headers } = await server.visitor.get(`/p/${slug}?utm_source=substack`);
    return status === 301 ? headers.get('Location') : status;
  }
  expect(await targetOf('lost-keys')).toBe('/newsletter/lost-keys');
  expect(await targetOf('taken')).toBe('/newsletter/taken-2');
  expect(await targetOf('latest')).toBe('/newsletter/latest-2');
  expect(await targetOf('members')).toBe(404);
});

it('causes one rebuild, though scheduled work runs and the portal polls between batches', async () => {
  const seen: number[] = [];
  async function afterBatch() {
    await scheduledWork();
    await server.admin.get('/api/admin/site-status');
    seen.push(server.host.rebuilds);
  }
  await importing(many(21), { afterBatch });
  expect(seen).toEqual([0, 1]);

  server.host.deployedVersion = 2;
  await importing(many(21));
  expect(server.host.rebuilds).toBe(1);
});

it('still builds what an abandoned import has brought', async () => {
  const closeTab = () => Promise.reject(new Error('closed'));
  await expect(importing(many(21), { afterBatch: closeTab })).rejects.toThrow('closed');

  server.advance(3 * MINUTE);
  await scheduledWork();

  expect(server.host.rebuilds).toBe(1);
});

it('skips a post that cannot become an issue, and imports the rest', async () => {
  const results = await importing([
    { postId: '1.empty', html: '<p></p>' },
    { postId: '2.deep', html: `${'<b>'.repeat(30_000)}x` },
    { postId: '3.odd', html: '<p>a\0b &#0; &#xD800;</p>', title: '🔐'.repeat(400) },
  ]);

  expect(results.map(({ outcome }) => outcome)).toEqual(['skipped', 'skipped', 'published']);
});

it('refuses visitors, and names what is wrong with a batch', async () => {
  expect((await server.visitor.post(ROUTE, { posts: [] })).status).toBe(401);

  const refused = await server.admin.post(ROUTE, { posts: [{ id: '../1' }] });
  expect(refused.status).toBe(400);
  expect(refused.body.message).toMatch('posts.0.id');

  const post = { id: '1', slug: '', title: '', subtitle: '', date: null, issueNumber: 0 };
  const posts = Array(21).fill({ ...post, publish: false, html: '' });
  expect((await server.admin.post(ROUTE, { posts })).body.message).toMatch('at most 20 posts');
});
