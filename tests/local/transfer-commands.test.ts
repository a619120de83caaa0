import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, it } from 'vitest';
import { listSecurityEvents } from '../../src/server/platform/security-log.ts';
import { useFolder } from '../support/backups.ts';
import { runWatchdesk } from '../support/processes.ts';
import { useSite } from '../support/site.ts';
import { exportOf, zipOf } from '../support/substack.ts';

const site = useSite();
const inFolder = useFolder();

async function watchdesk(command: string, expectedCode = 0) {
  const environment = { DATA_DIR: site.services.settings.dataDir };
  const { code, output } = await runWatchdesk(command.split(' '), environment, inFolder());
  expect(code, output).toBe(expectedCode);
  return output;
}

it('imports, backs up and restores while the site is running', async () => {
  const files = exportOf([
    { postId: '1.lost-keys', title: 'Lost keys' },
    { postId: '2.about', title: 'About', type: 'page' },
  ]);
  writeFileSync(inFolder('export.zip'), zipOf(files));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(inFolder(`export/${path}`)), { recursive: true });
    writeFileSync(inFolder(`export/${path}`), text);
  }

  expect(await watchdesk('import substack export --dry-run')).toMatch(
    /skipped +About.*Would import 1 published issue/s,
  );
  expect(await watchdesk('import substack export.zip')).toMatch('Imported 1 published issue');
  expect(await watchdesk('backup site.jsonl.gz')).toMatch('Saved 1 issue');
  expect(await watchdesk('restore site.jsonl.gz', 1)).toMatch('not empty');

  await site.admin.delete('/api/admin/newsletters/1');
  expect(await watchdesk('restore site.jsonl.gz')).toMatch('Restored 1 issue');
  await site.untilLive();
  expect(await listSecurityEvents(site.services.db, { event: 'backup_restored' })).toHaveLength(1);

  expect((await site.visitor.get('/archive')).text).toContain('Lost keys');
  expect((await site.visitor.get('/api/search?q=gateway')).body).toHaveLength(1);
});
