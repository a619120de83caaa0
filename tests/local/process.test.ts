import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { apiClient, logIn } from '../support/client.ts';
import { createIssue } from '../support/issues.ts';
import { serveOnLoopback } from '../support/loopback.ts';
import { printedCredentials, runWatchdesk, spawnWatchdesk } from '../support/processes.ts';
import { hostEnvironment, newDataFolder } from '../support/site.ts';

const hosts = [];

async function start(environment) {
  const host = spawnWatchdesk(['start'], environment);
  hosts.push(host);
  const url = await host.untilRunning();

  async function adminClient(credentials) {
    const session = await logIn(
      apiClient(() => url),
      credentials,
    );
    return apiClient(
      () => url,
      async () => session,
    );
  }
  return { ...host, adminClient };
}

afterEach(() => {
  for (const { child } of hosts.splice(0)) child.kill('SIGKILL');
});

test('a first start, a second process, kill -9, a lost login and SIGTERM', async () => {
  const dataDir = newDataFolder();
  for (const name of ['database', 'last-commit']) rmSync(join(dataDir, name), { recursive: true });
  const environment = hostEnvironment(dataDir);

  const first = await start(environment);
  if (process.platform === 'linux') {
    const started = (part) => readFileSync(`/proc/${first.child.pid}/${part}`, 'utf8');
    expect(started('cmdline')).toContain('--max-semi-space-size');
    expect(started('environ')).toContain('MALLOC_TRIM_THRESHOLD_');
  }
  const credentials = printedCredentials(first.output());
  const admin = await first.adminClient(credentials);

  expect(await runWatchdesk(['start'], environment)).toMatchObject({
    code: 1,
    output: expect.stringContaining('already using the data folder'),
  });

  for (const title of ['One', 'Two', 'Three']) await createIssue(admin, { title });
  first.child.kill('SIGKILL');
  await first.ended;

  const second = await start(environment);
  expect(second.output()).not.toContain(credentials.password);

  const control = join(dataDir, 'control');
  const modes = [control, join(control, readdirSync(control)[0])].map(
    (path) => statSync(path).mode & 0o777,
  );
  expect(modes).toEqual([0o700, 0o600]);

  const reset = await runWatchdesk(['admin', 'reset'], environment);
  const recovered = await second.adminClient(printedCredentials(reset.output));
  expect((await recovered.get('/api/admin/newsletters')).body).toHaveLength(3);
  await expect(second.adminClient(credentials)).rejects.toThrow('Invalid credentials');

  second.child.kill('SIGTERM');
  expect((await second.ended).code).toBe(0);
  expect(readdirSync(control)).toEqual([]);
}, 400_000);

test('a wrong setting or a port in use stops the start, with its fix', async () => {
  const dataDir = newDataFolder();
  const other = await serveOnLoopback(() => {});
  const failure = (settings) => runWatchdesk(['start'], hostEnvironment(dataDir, settings));

  expect(await failure({ SITE_URL: 'example.com' })).toEqual({
    code: 1,
    output: 'Check these settings:\n  - SITE_URL must be a full http(s) address.\n',
  });
  expect(await failure({ PORT: String(other.port) }).finally(other.stop)).toMatchObject({
    code: 1,
    output: expect.stringContaining('set PORT to another'),
  });
});

test('a command names a database that is missing or damaged', async () => {
  const dataDir = newDataFolder();
  const backup = (DATA_DIR) => runWatchdesk(['backup', 'site.jsonl'], { DATA_DIR }, dataDir);

  expect(await backup('elsewhere')).toMatchObject({
    code: 1,
    output: expect.stringContaining('There is no database in'),
  });
  expect(existsSync(join(dataDir, 'elsewhere'))).toBe(false);

  writeFileSync(join(dataDir, 'database', 'global', 'pg_control'), '');
  expect(await backup(dataDir)).toMatchObject({
    code: 1,
    output: expect.stringContaining('watchdesk restore'),
  });
});
