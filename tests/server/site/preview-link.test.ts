import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY, MINUTE } from '../../../src/lib/dates.ts';
import { DatabaseUnavailableError } from '../../../src/server/platform/db/errors.ts';
import { contentsOf } from '../../support/backups.ts';
import { createIssue } from '../../support/issues.ts';
import { useServer } from '../../support/server.ts';
import { insertVulnerability } from '../../support/vulnerability-rows.ts';

const server = useServer();
const { admin, visitor } = server;

async function sharedDraft(body?: object) {
  const issue = await createIssue(admin, { content: 'Still a secret.' });
  const record = `/api/admin/newsletters/${issue.id}`;
  const share = async () =>
    new URL((await admin.post(`${record}/preview-link`, body)).body.url).pathname;

  return { issue, record, share, path: await share() };
}

function expectPrivate({ headers, text }) {
  expect(Object.fromEntries(headers)).toMatchObject({
    'cache-control': 'no-store',
    'referrer-policy': 'no-referrer',
    'x-robots-tag': 'noindex, nofollow',
  });
  expect(headers.has('Netlify-CDN-Cache-Control')).toBe(false);
  expect(text).not.toContain('data-tracking="on"');
}

test('shows the draft as it was last saved, and leaves no trace of its address', async () => {
  server.services.site.shell = async () => '%%head%%<body data-tracking="on">%%body%%';
  const { issue, record, path } = await sharedDraft();
  const token = path.split('/').at(-1);
  await admin.put(record, { content: 'Now *revised*.' });

  const page = await visitor.get(path);

  expect(page.text).toContain('Now <em>revised</em>.');
  expectPrivate(page);
  expect(page.text + JSON.stringify(await contentsOf(server.db))).not.toContain(token);
  expect((await visitor.get(`/newsletter/${issue.slug}`)).status).toBe(404);
  expect(server.host.rebuilds).toBe(0);

  for (const wrong of [path.slice(0, -1), `${path}/`, `/preview/${'0'.repeat(48)}`]) {
    const refusal = await visitor.get(wrong);
    expect(refusal.status).toBe(404);
    expectPrivate(refusal);
  }
});

test("fills a draft's KEV table as publishing would", async () => {
  await insertVulnerability(server.db, 'CVE-2024-3400');
  const { record, path } = await sharedDraft();
  await admin.put(record, { blocks: [{ kind: 'kev', from: '2024-04-08', to: '2024-04-14' }] });

  expect((await visitor.get(path)).text).toMatch(/<table.*CVE-2024-3400.*<\/table>/s);
});

test('expires after its days', async () => {
  const { record, path } = await sharedDraft({ days: 1 });

  server.advance(DAY - MINUTE);
  expect((await visitor.get(path)).status).toBe(200);
  server.advance(MINUTE);
  expect((await visitor.get(path)).status).toBe(404);
  expect((await admin.get(`${record}/preview-link`)).body).toEqual([]);
  expect((await admin.post(`${record}/preview-link`, { days: 31 })).body.message).toContain(
    '1 to 30',
  );
});

test("is revoked with the issue's other links, and ends with the issue", async () => {
  const [one, other] = [await sharedDraft(), await sharedDraft()];
  const paths = [one.path, await one.share(), other.path];
  const statuses = () => Promise.all(paths.map(async (path) => (await visitor.get(path)).status));
  expect(await statuses()).toEqual([200, 200, 200]);

  await admin.delete(`${one.record}/preview-link`);
  expect(await statuses()).toEqual([404, 404, 200]);

  await admin.delete(other.record);
  expect(await statuses()).toEqual([404, 404, 404]);
});

test('leads to the issue once that is live', async () => {
  const { record, path } = await sharedDraft();
  const { slug } = (await admin.put(`${record}/publish`)).body;

  const answer = await visitor.get(path);

  expect([answer.status, answer.headers.get('Location')]).toEqual([302, `/newsletter/${slug}`]);
  expectPrivate(answer);
});

test('stays private while the database is down', async () => {
  server.services.site.shell = async () => '%%head%%<body data-tracking="on">%%body%%';
  const { path } = await sharedDraft();
  const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());
  server.services.db = server.db.withPlugin({
    transformQuery() {
      throw new DatabaseUnavailableError(undefined);
    },
  });

  const answer = await visitor.get(path);

  expect(answer.status).toBe(503);
  expectPrivate(answer);
});

test('does not work again once the issue has been published and withdrawn', async () => {
  const { record, path, share } = await sharedDraft();
  await admin.put(`${record}/publish`);
  await admin.put(`${record}/unpublish`);

  expect((await visitor.get(path)).status).toBe(404);
  expect((await visitor.get(await share())).status).toBe(200);
});
