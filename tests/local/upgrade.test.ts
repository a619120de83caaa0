import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { startHost } from '../../src/local/host.ts';
import { useFolder } from '../support/backups.ts';
import { apiClient } from '../support/client.ts';
import { released, releasedJson } from '../support/release/fixtures.ts';
import { readStoredWork } from '../support/release/tour.ts';
import { hostEnvironment } from '../support/site.ts';

const inFolder = useFolder();

test('a data folder of the first release opens whole', async () => {
  const input = brotliDecompressSync(readFileSync(released('data-folder.tar.br')));
  execFileSync('tar', ['-x', '--no-same-owner', '-C', inFolder()], { input });
  const portalPath = readFileSync(inFolder('admin-path'), 'utf8').trim();

  const host = await startHost(hostEnvironment(inFolder(), { ADMIN_PATH: '' }));
  onTestFinished(() => host.stop());
  const reader = apiClient(() => host.url);

  expect(await readStoredWork(host.url)).toMatchObject(releasedJson('stored-work.json'));
  expect((await reader.get(portalPath)).status).toBe(200);
  expect((await reader.get('/newsletter/from-before')).text).toContain('Café 🔐');

  // Readers have linked to these anchors.
  expect((await reader.get('/newsletter/gateways')).text).toContain('id="s-quillgate"');
  expect((await reader.get('/newsletter/essay')).text).toContain('id="section-second-part"');

  const found = (await reader.get('/api/search?q=CVE-2025-990001')).body;
  expect(found.map(({ url }) => url)).toContain('/newsletter/gateways#s-quillgate');
});
