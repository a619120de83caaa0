import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withOwnServices } from '../../src/local/command-services.ts';
import { openDatabase } from '../../src/local/database/open.ts';
import { readStillCopy } from '../../src/local/database/still-copy.ts';
import { startHost } from '../../src/local/host.ts';
import { servicesWithoutSite } from '../../src/local/services.ts';
import { createIssue } from '../../src/server/issues/create.ts';
import { folderStore } from '../../src/server/platform/files/folder-store.ts';
import { readSettings } from '../../src/server/platform/settings.ts';
import { restoreBackup } from '../../src/server/transfer/backup/restore-backup.ts';
import { writeBackup } from '../../src/server/transfer/backup/write-backup.ts';
import { hostEnvironment, newDataFolder } from '../support/site.ts';

async function openSite(dataDir = newDataFolder()) {
  const settings = readSettings(hostEnvironment(dataDir));
  const services = servicesWithoutSite(await openDatabase(settings), settings);
  onTestFinished(() => services.db.destroy());
  const write = (title) => createIssue(services, { title, summary: 'A.', content: 'B.' });
  return { dataDir, services, db: services.db, write };
}

const start = (dataDir) => startHost(hostEnvironment(dataDir));
const filesOf = (folder) => readdirSync(folder, { recursive: true }).sort();
const titlesIn = async (db) =>
  (await db.selectFrom('newsletters').select('title').orderBy('id').execute()).map(
    ({ title }) => title,
  );

test('each commit is synced before it is acknowledged', async () => {
  const { dataDir, write } = await openSite();

  // A receipt is written only after the file system has made a sync.
  for (const title of ['One', 'Two']) {
    await write(title);
    expect(readFileSync(join(dataDir, 'last-commit'), 'utf8')).toContain(`"${title}"`);
  }
});

test("a picture's folder is synced too", async () => {
  const dataDir = newDataFolder();
  const handle = await open(dataDir);
  const synced = [];
  const spy = vi.spyOn(Object.getPrototypeOf(handle), 'sync').mockImplementation(async function () {
    synced.push((await this.stat()).ino);
  });
  onTestFinished(() => spy.mockRestore());
  await handle.close();

  await folderStore(join(dataDir, 'new')).write('a.png', Buffer.from('a'));

  const inodes = ['', 'new'].map((name) => statSync(join(dataDir, name)).ino);
  expect(synced).toEqual(expect.arrayContaining(inodes));
});

test('nothing is written over the remains of a database, or in place of a lost one', async () => {
  const dataDir = newDataFolder();
  const database = join(dataDir, 'database');
  rmSync(join(database, 'PG_VERSION'));
  const [remains, site] = [filesOf(database), filesOf(join(dataDir, 'site'))];
  const settings = readSettings(hostEnvironment(dataDir));

  await expect(start(dataDir)).rejects.toThrow(/lost its file PG_VERSION.*base.1.PG_VERSION/s);
  for (const options of [{ onlyReads: true }, { isReplaced: true }]) {
    await expect(withOwnServices(settings, async () => {}, options)).rejects.toThrow('PG_VERSION');
  }
  expect(filesOf(database)).toEqual(remains);

  rmSync(database, { recursive: true });
  await expect(start(dataDir)).rejects.toThrow(/is missing.*watchdesk restore/s);
  expect(existsSync(database)).toBe(false);
  expect(filesOf(join(dataDir, 'site'))).toEqual(site);
});

test('a log that has lost its end stops every start, until a backup is restored', async () => {
  const { dataDir, services, db, write } = await openSite();
  await write('Kept');
  await write('Lost');
  const backup = join(dataDir, 'site.jsonl');
  await writeBackup(services, backup);
  await db.deleteFrom('newsletters').where('title', '=', 'Lost').execute();

  const { rows } = await sql`select * from pg_walfile_name_offset(pg_current_wal_lsn())`.execute(
    db,
  );
  await write('Lost');

  // The folder as a power cut leaves it on a disk that lied about its syncs.
  const cut = `${dataDir}-cut`;
  cpSync(dataDir, cut, { recursive: true });
  const log = join(cut, 'database', 'pg_wal', rows[0].fileName);
  writeFileSync(log, readFileSync(log).fill(0, rows[0].fileOffset));

  for (const _attempt of [1, 2]) {
    await expect(start(cut)).rejects.toThrow(/is behind.*then: 2. Now: 1.\n {2}Missing: "Lost"\n/s);
  }

  const restore = (own) => restoreBackup(own, backup, { replace: true });
  await withOwnServices(readSettings(hostEnvironment(cut)), restore, { isReplaced: true });
  expect(await titlesIn((await openSite(cut)).db)).toEqual(['Kept', 'Lost']);
});

test('a large database takes writes while a backup reads it at one moment', async () => {
  const { dataDir, db, write } = await openSite();
  await sql`
    create table ballast (text text storage plain);
  `.execute(db);
  await sql`insert into ballast select repeat('x', 8000) from generate_series(1, 2500)`.execute(db);
  await write('Before');

  const seen = await readStillCopy(db, join(dataDir, 'database'), (copy) =>
    copy.transaction().execute(async (trx) => {
      await write('Meanwhile');
      return titlesIn(trx);
    }),
  );

  expect([seen, await titlesIn(db)]).toEqual([['Before'], ['Before', 'Meanwhile']]);
  expect(existsSync(join(dataDir, 'database.copy'))).toBe(false);
});
