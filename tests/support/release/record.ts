// Takes the tour on a checkout of a release, and keeps its answers, its data folder, a backup and
// unsaved work from the browser.
//   node scripts/launch.mjs tests/support/release/record.ts tests/fixtures/release-COMMIT
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { startHost } from '../../../src/local/host.ts';
import { writeBackup } from '../../../src/server/transfer/backup/write-backup.ts';
import { insertAdministrator } from '../administrator.ts';
import { TEST_ENVIRONMENT } from '../app-server.ts';
import { RELEASES } from './fixtures.ts';
import { startOutsideWorld } from './tour.ts';
import { leaveUnsavedWork } from './unsaved-work.ts';

const { takeTour, readStoredWork } = RELEASES.at(-1);

const fixtures = resolve(process.argv[2]);
const dataDir = mkdtempSync(join(tmpdir(), 'watchdesk-release-'));
const save = (name: string, value: unknown) =>
  writeFileSync(join(fixtures, name), `${JSON.stringify(value, null, 1)}\n`);

const outside = await startOutsideWorld();
const own = { ADMIN_PATH: '', DATA_DIR: dataDir, PORT: '0', SCHEDULER: 'off' };
const host = await startHost(
  { ...TEST_ENVIRONMENT, ...outside.settings, ...own },
  { prepare: ({ db }) => insertAdministrator(db) },
);
host.services.site.rebuild = async () => {};

mkdirSync(fixtures, { recursive: true });
save('answers.json', await takeTour(host.url, outside.url));
save('stored-work.json', await readStoredWork(host.url));
save('local-storage.json', await leaveUnsavedWork(host.url));
await writeBackup(host.services, join(fixtures, 'backup.jsonl.gz'));
await Promise.all([host.stop(), outside.stop()]);

// The built site is left out: the host makes it anew.
const folder = execFileSync('tar', ['-c', '-C', dataDir, 'admin-path', 'database', 'media'], {
  maxBuffer: 2 ** 30,
});
const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
writeFileSync(join(fixtures, 'data-folder.tar.br'), brotliCompressSync(folder, { params }));
rmSync(dataDir, { recursive: true });
