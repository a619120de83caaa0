import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { BACKUP_PART_BYTES } from '../../../src/contract/transfer.ts';
import { backUpAndTidy, writeWholeBackup } from '../../../src/local/daily-backup.ts';
import { folderStore } from '../../../src/server/platform/files/folder-store.ts';
import { listColumns, listTables } from '../../../src/server/transfer/backup/catalogue.ts';
import { backUpDaily, backUpNow } from '../../../src/server/transfer/backup/kept-backups.ts';
import { verifyBackup } from '../../../src/server/transfer/backup/read-backup.ts';
import { restoreBackup } from '../../../src/server/transfer/backup/restore-backup.ts';
import { OWN_WORK } from '../../../src/server/transfer/backup/selection.ts';
import { reindexOutdated } from '../../../src/server/workflows/reindex.ts';
import { COLLEAGUE, insertColleague } from '../../support/administrator.ts';
import { useFolder } from '../../support/backups.ts';
import { logIn } from '../../support/client.ts';
import { emptyAllTables } from '../../support/database.ts';
import { createIssue } from '../../support/issues.ts';
import { pngOf } from '../../support/pictures.ts';
import { SECOND_RELEASE } from '../../support/release/fixtures.ts';
import { useServer } from '../../support/server.ts';

const ROUTE = '/api/admin/backups';

const server = useServer();
const inFolder = useFolder();

const nameOf = (day: number) => `watchdesk-2025-06-${day}.jsonl.gz`;

describe.each([
  ['one machine', { writeWholeBackup }],
  ['Netlify', {}],
])('on %s', (_, abilities) => {
  function folderWith(files: string[]) {
    const dataDir = inFolder(crypto.randomUUID());
    const folder = `${dataDir}/backups`;
    server.configure({ DATA_DIR: dataDir });
    server.setTime('2025-06-20T08:00:00Z');
    Object.assign(server.services, { backups: folderStore(folder), ...abilities });

    mkdirSync(folder, { recursive: true });
    for (const file of files) writeFileSync(`${folder}/${file}`, '');
    return folder;
  }

  it("writes one backup a day, keeps seven, and touches nobody else's file", async () => {
    const earlier = [12, 13, 14, 15, 16, 17, 18, 19].map(nameOf);
    const folder = folderWith([...earlier, 'mine.jsonl', `${nameOf(19)}.1.unfinished`]);
    utimesSync(`${folder}/${nameOf(19)}.1.unfinished`, 0, 0);
    await createIssue(server.admin);

    await backUpAndTidy(server.services);
    const { ino } = statSync(`${folder}/${nameOf(20)}`);
    await backUpDaily({ ...server.services, db: undefined });

    expect(readdirSync(folder)).toEqual(['mine.jsonl', ...earlier.slice(2), nameOf(20)]);
    expect(statSync(`${folder}/${nameOf(20)}`).ino).toBe(ino);
    expect((await verifyBackup(`${folder}/${nameOf(20)}`)).createdAt).toMatch('2025-06-20');
  });

  it('leaves alone a backup that is being written', async () => {
    const writing = `${nameOf(20)}.2.unfinished`;
    const folder = folderWith([writing]);

    await backUpAndTidy(server.services);

    expect(readdirSync(folder)).toContain(writing);
  });

  it('writes none of an empty database, and one as soon as it has a page', async () => {
    const earlier = [13, 14, 15, 16, 17, 18, 19].map(nameOf);
    const folder = folderWith(earlier);

    await backUpDaily(server.services);
    expect(readdirSync(folder)).toEqual(earlier);

    await server.admin.post('/api/admin/pages', { slug: 'about', title: 'About' });
    await backUpDaily(server.services);
    expect(readdirSync(folder)).toContain(nameOf(20));
  });

  it('fails where a picture is missing, and pushes out no complete backup', async () => {
    const earlier = [13, 14, 15, 16, 17, 18, 19].map(nameOf);
    folderWith(earlier);
    const { url } = (await server.admin.post('/api/admin/media', await pngOf())).body;
    await server.services.files.remove(url.replace('/media/', ''));

    await expect(backUpDaily(server.services)).rejects.toThrow('incomplete');

    const [newest, ...others] = (await server.admin.get(ROUTE)).body;
    expect(newest).toMatchObject({ day: '2025-06-20', daily: true, complete: false });
    expect(others.map(({ name }) => name)).toEqual(earlier.toReversed());
  });
});

describe("a backup of the editor's own work", () => {
  async function backUpAndRestore() {
    const { name } = await backUpNow(server.services);
    const bytes = await server.services.backups.read(name);
    writeFileSync(inFolder(name), bytes);

    await emptyAllTables(server.db);
    await restoreBackup(server.services, inFolder(name));
    await reindexOutdated(server.services, Number.POSITIVE_INFINITY);
    return gunzipSync(bytes).toString();
  }

  async function addStory(title: string) {
    const createdAt = new Date();
    return server.db
      .insertInto('groups')
      .values({ title, createdAt })
      .returning('id')
      .executeTakeFirstOrThrow();
  }

  it('brings back all that people made, and leaves out what is fetched again', async () => {
    await restoreBackup(server.services, SECOND_RELEASE.file('backup.jsonl.gz'));
    await reindexOutdated(server.services, Number.POSITIVE_INFINITY);
    const before = await SECOND_RELEASE.readStoredWork(server.url);
    await addStory('Nobody touched this');

    expect(await backUpAndRestore()).not.toContain('Nobody touched this');

    expect(await SECOND_RELEASE.readStoredWork(server.url)).toEqual(before);
    const found = (await server.visitor.get('/api/search?q=CVE-2025-990001')).body;
    expect(found.map(({ url }) => url)).toContain('/newsletter/gateways#s-quillgate');
    expect(await server.db.selectFrom('feeds').select('bodyHash').distinct().execute()).toEqual([
      { bodyHash: null },
    ]);
  });

  it('holds a table that nobody has classed, and the rows that it points at', async () => {
    await sql`create table later (story integer references groups)`.execute(server.db);
    onTestFinished(async () => void (await sql`drop table later`.execute(server.db)));
    const { id } = await addStory('Pointed at');
    await sql`insert into later values (${id})`.execute(server.db);

    const { name } = await backUpNow(server.services);
    const text = gunzipSync(await server.services.backups.read(name)).toString();

    expect(text).toMatch(new RegExp(`"table":"later".*\n\\["${id}"\\]`));
    expect(text).toContain('Pointed at');
  });

  it('names only tables and columns that exist', async () => {
    const tables = await listTables(server.db);
    expect(tables).toEqual(expect.arrayContaining(Object.keys(OWN_WORK.rows)));

    for (const [table, column] of Object.keys(OWN_WORK.values).map((name) => name.split('.'))) {
      expect((await listColumns(server.db, table)).map(({ name }) => name)).toContain(column);
    }
  });
});

describe('the download', () => {
  it('comes in parts that fit an answer of a function, and is logged', async () => {
    const { name } = (await server.admin.post(ROUTE)).body;
    const whole = Buffer.concat([await server.services.backups.read(name)], BACKUP_PART_BYTES + 9);
    await server.services.backups.write(name, whole);

    const headers = await logIn(server.visitor);
    const part = async (index) =>
      (await fetch(`${server.url}${ROUTE}/${name}?part=${index}`, { headers })).bytes();
    const parts = [await part(0), await part(1), await part(2)];

    expect(parts.map(({ length }) => length)).toEqual([BACKUP_PART_BYTES, 9, 0]);
    expect(Buffer.concat(parts).equals(whole)).toBe(true);
    const log = await server.db.selectFrom('securityEvents').select('event').execute();
    expect(log).toContainEqual({ event: 'backup_downloaded' });
  });

  it('is for administrators, and of no other file, nor of a backup with clear secrets', async () => {
    const { name } = (await server.admin.post(ROUTE)).body;
    await insertColleague(server.db);
    const editor = await logIn(server.visitor, COLLEAGUE);
    for (const answer of [
      server.visitor.get(ROUTE, editor),
      server.visitor.post(ROUTE, {}, editor),
      server.visitor.get(`${ROUTE}/${name}`, editor),
    ]) {
      expect((await answer).status).toBe(403);
    }

    await server.services.backups.write('mine.jsonl', Buffer.from('Private'));
    for (const other of ['mine.jsonl', '..%2Fadmin-path', nameOf(11)]) {
      expect((await server.admin.get(`${ROUTE}/${other}`)).status).toBe(404);
    }

    const earlier = readFileSync(SECOND_RELEASE.file('backup.jsonl.gz'));
    await server.services.backups.write(nameOf(11), earlier);
    expect((await server.admin.get(`${ROUTE}/${nameOf(11)}`)).body.code).toBe('BACKUP_HAS_SECRETS');
  });
});
