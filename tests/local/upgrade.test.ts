import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { startHost } from '../../src/local/host.ts';
import { useFolder } from '../support/backups.ts';
import { apiClient } from '../support/client.ts';
import { RELEASES } from '../support/release/fixtures.ts';
import { expectStoredWork } from '../support/release/stored-work.ts';
import { hostEnvironment } from '../support/site.ts';

const inFolder = useFolder();

test.for(RELEASES)('a data folder of release $commit opens whole', async (release) => {
  const dataDir = inFolder(release.commit);
  mkdirSync(dataDir);
  const input = brotliDecompressSync(readFileSync(release.file('data-folder.tar.br')));
  execFileSync('tar', ['-x', '--no-same-owner', '-C', dataDir], { input });
  const portalPath = readFileSync(`${dataDir}/admin-path`, 'utf8').trim();

  const host = await startHost(hostEnvironment(dataDir, { ADMIN_PATH: '' }));
  onTestFinished(() => host.stop());
  const reader = apiClient(() => host.url);

  await expectStoredWork(release, host.url);
  expect((await reader.get(portalPath)).status).toBe(200);
  expect((await reader.get('/newsletter/from-before')).text).toContain('Café 🔐');

  // Readers have linked to these anchors.
  expect((await reader.get('/newsletter/gateways')).text).toContain('id="s-quillgate"');
  expect((await reader.get('/newsletter/essay')).text).toContain('id="section-second-part"');

  const found = (await reader.get('/api/search?q=CVE-2025-990001')).body;
  expect(found.map(({ url }) => url)).toContain('/newsletter/gateways#s-quillgate');
});
