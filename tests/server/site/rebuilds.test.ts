import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/lib/dates.ts';
import { noteBuildEnded } from '../../../src/server/site/rebuilds.ts';
import { runScheduledWork } from '../../../src/server/workflows/jobs.ts';
import { publishIssue } from '../../support/issues.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const { admin } = server;

const status = async () => (await admin.get('/api/admin/site-status')).body;
const runJobs = () => runScheduledWork(server.services, Date.now() + 25_000);

test('a burst of changes starts one build, and one more follows it', async () => {
  expect(await status()).toMatchObject({ state: 'live', deploysThisMonth: 0 });
  await publishIssue(admin);
  await Promise.all([1, 2, 3].map(() => publishIssue(admin)));

  expect(await status()).toMatchObject({ state: 'building', deploysThisMonth: 1 });
  expect(server.host.purged).toEqual(['issues', 'issues', 'issues', 'issues']);

  server.host.deployedVersion = 1;
  await Promise.all([runJobs(), status(), status()]);
  expect(server.host.rebuilds).toBe(2);

  server.host.deployedVersion = 4;
  await runJobs();
  expect(await status()).toMatchObject({ state: 'live', deploysThisMonth: 2 });
});

test('a build that saw the whole burst is followed by none', async () => {
  await Promise.all([1, 2, 3].map(() => publishIssue(admin)));
  server.host.deployedVersion = 3;
  await noteBuildEnded(server.services);

  expect(server.host.rebuilds).toBe(1);
});

test('a build that could not be started fails no request, and the scheduled work retries it', async () => {
  const { site } = server.services;
  const { rebuild } = site;
  site.rebuild = () => Promise.reject(new Error('the hook answered 500'));

  await publishIssue(admin);
  expect(await status()).toMatchObject({
    state: 'failed',
    message: expect.stringContaining('500'),
  });

  site.rebuild = rebuild;
  await runJobs();
  expect(await status()).toMatchObject({ state: 'building', deploysThisMonth: 1 });
});

test('a build that never arrives shows as failed, and only the editor pays for another', async () => {
  await publishIssue(admin);
  server.advance(21 * MINUTE);
  await runJobs();

  expect(await status()).toMatchObject({
    state: 'failed',
    message: expect.stringContaining('20 minutes'),
  });
  expect(server.host.rebuilds).toBe(1);

  expect((await admin.post('/api/admin/site-status/retry')).body.state).toBe('building');
  await admin.post('/api/admin/site-status/retry');
  expect(server.host.rebuilds).toBe(2);
});

test('a change made during a build that fails gets a build of its own', async () => {
  await publishIssue(admin);
  await publishIssue(admin);
  await noteBuildEnded(server.services, 'Out of memory');
  expect((await status()).state).toBe('building');

  await noteBuildEnded(server.services, 'Out of memory');
  expect(await status()).toMatchObject({ state: 'failed', message: 'Out of memory' });
  expect(server.host.rebuilds).toBe(2);
});

test.each([
  ['a change', 2, () => publishIssue(admin)],
  ['a change', 9, () => publishIssue(admin)],
  ['the scheduled work', 2, runJobs],
])('after the database was turned back, %s rebuilds a site at version %i', async (_, ahead, go) => {
  await publishIssue(admin);
  server.host.deployedVersion = ahead;

  await go();

  expect([server.host.rebuilds, (await status()).state]).toEqual([2, 'building']);
  server.host.deployedVersion = ahead + 1;
  await runJobs();
  expect([server.host.rebuilds, (await status()).state]).toEqual([2, 'live']);
});
