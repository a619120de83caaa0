import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { migrations } from '../../../migrations/index.ts';
import { restore } from '../../../src/local/commands/restore.ts';
import { openEmbedded } from '../../../src/local/database/embedded.ts';
import { migrate } from '../../../src/server/platform/db/migrate.ts';
import { catchUp } from '../../../src/server/site/rebuilds.ts';
import { restoreBackup } from '../../../src/server/transfer/backup/restore-backup.ts';
import { writeBackup } from '../../../src/server/transfer/backup/write-backup.ts';
import { insertAdministrator, insertColleague } from '../../support/administrator.ts';
import { contentsOf, useFolder } from '../../support/backups.ts';
import { logIn } from '../../support/client.ts';
import { emptyAllTables } from '../../support/database.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { releasedSecondFactor, SECOND_RELEASE } from '../../support/release/fixtures.ts';
import { useServer } from '../../support/server.ts';
import { emptyDatabaseTemplate } from '../../support/setup-embedded.ts';

const server = useServer();
const inFolder = useFolder();
// For what needs a second connection or a second kind of database.
const onPostgres = (name, test) => inject('postgres') && it(name, test);

const AWKWARD_TEXT = 'Tab\t"quote" \\N NULL {a,b}\r\n\u2028 🔐 \'); --';

async function backUp(name = `${randomUUID()}.jsonl`) {
  await writeBackup(server.services, inFolder(name));
  return inFolder(name);
}

/** As after a first start: an administrator, and nothing else. */
async function startAfresh() {
  await emptyAllTables(server.db);
  await insertAdministrator(server.db);
  server.advance(0);
}

/** For the length of the test, this Watchdesk is a later version that has one more migration. */
function addMigration(change: string, undo: string) {
  const run = (statements: string) => sql.raw(`do $do$ begin ${statements}; end $do$`);

  migrations['999-later'] = { up: async (db) => void (await run(change).execute(db)) };
  onTestFinished(async () => {
    delete migrations['999-later'];
    await run(`${undo}; delete from kysely_migration where name = '999-later'`).execute(server.db);
  });
}

async function addEveryKindOfColumn() {
  addMigration(
    `create type mood as enum ('calm');
     create table oddities (
       id bigint primary key generated always as identity, parent bigint references oddities,
       words text, list text[], document jsonb, bytes bytea, terms tsvector, at timestamptz,
       day date, span interval, single real, double float8, exact numeric, mood mood,
       shout text generated always as (upper(words)) stored
     );
     create function stamp() returns trigger language plpgsql
       as 'begin new.words := new.words || ''!''; return new; end';
     create trigger stamp before insert on oddities for each row execute function stamp()`,
    'drop table oddities; drop type mood; drop function stamp',
  );
  await migrate(server.db);
  await sql`
    insert into oddities
      (parent, words, list, document, bytes, terms, at, day, span, single, double, exact, mood)
    values
      (2, 'a "b" \\N', array[${AWKWARD_TEXT}::text, null, 'NULL', ''], '{"n": 12345678901234567890.10}',
       '\\x00ff0a', setweight(to_tsvector('simple', 'it''s here'), 'A'), '2025-03-30 01:59:59.123456+05:30',
       '2024-02-29', '1 mon 2.5 sec', 0.1, 0.30000000000000004, 9007199254740993.001, 'calm'),
      (1, '', '{}', 'null', '', '', 'infinity', null, null, 'NaN', '-Infinity', null, null),
      (null, null, null, null, null, null, null, null, null, null, null, null, null)
  `.execute(server.db);
}

describe('a backup', () => {
  it('is readable by its owner alone, holds no session, and leaves no other file', async () => {
    await publishIssue(server.admin);
    mkdirSync(inFolder('alone'));
    writeFileSync(inFolder('alone/site.jsonl'), '', { mode: 0o644 });

    const file = await backUp('alone/site.jsonl');

    const session = await server.db.selectFrom('sessions').selectAll().executeTakeFirstOrThrow();
    expect(readFileSync(file, 'utf8')).toContain('A quiet week');
    expect(readFileSync(file, 'utf8')).not.toContain(session.csrfKey);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(readdirSync(inFolder('alone'))).toEqual(['site.jsonl']);
  });

  it('shows no salt of the visitors, and no secret of a second factor', async () => {
    await restoreBackup(server.services, SECOND_RELEASE.file('backup.jsonl.gz'));
    const { salt } = await server.db.selectFrom('analyticsSalts').selectAll().executeTakeFirst();

    const text = readFileSync(await backUp(), 'utf8');
    expect(text).toContain('colleague@watch.example');
    for (const secret of [salt, releasedSecondFactor().secret]) expect(text).not.toContain(secret);
  });

  it('is refused while secrets are not sealed yet', async () => {
    await restoreBackup(server.services, SECOND_RELEASE.file('backup.jsonl.gz'));
    const rename = (from, to) => sql`update kysely_migration set name = ${to} where name = ${from}`;
    await rename('024-safety', 'not yet').execute(server.db);
    onTestFinished(async () => void (await rename('not yet', '024-safety').execute(server.db)));

    await expect(backUp()).rejects.toThrow('has not been upgraded yet');
  });

  it('of an empty database never replaces one that has content', async () => {
    await createIssue(server.admin);
    const file = await backUp('precious.jsonl');
    await startAfresh();

    await expect(backUp('precious.jsonl')).rejects.toThrow(/database is empty/);
    expect(readFileSync(file, 'utf8')).toContain('A quiet week');
  });

  it('says why it cannot be written', async () => {
    await expect(backUp('nowhere/site.jsonl')).rejects.toThrow(/no such file or folder/);
    await expect(backUp('')).rejects.toThrow(/not an ordinary file/);

    writeFileSync(inFolder('.env'), 'PORT=80');
    await expect(backUp('.env')).rejects.toThrow(/is no backup, and would be overwritten/);
  });

  onPostgres('shows one moment, though the site changes while it is written', async () => {
    await publishIssue(server.admin);
    const before = await contentsOf(server.db);

    // The backup gets past the tables before `passages`, and waits there until the change is made.
    const change = await server.db.startTransaction().execute();
    await sql`lock table passages`.execute(change);
    const writing = backUp();
    const waiting = sql`select 1 from pg_locks where not granted and relation = 'passages'::regclass`;
    await expect
      .poll(async () => (await waiting.execute(change)).rows, { timeout: 20_000 })
      .toHaveLength(1);
    await change.deleteFrom('newsletters').execute();
    await change.commit().execute();

    await restoreBackup(server.services, await writing);
    expect(await contentsOf(server.db)).toEqual(before);
  });
});

describe('a restore', () => {
  it('brings back every value exactly, and hands out no id a second time', async () => {
    await addEveryKindOfColumn();
    await publishIssue(server.admin, { content: `${AWKWARD_TEXT}${' long'.repeat(100_000)}` });
    const deleted = await createIssue(server.admin);
    await server.admin.delete(`/api/admin/newsletters/${deleted.id}`);
    await sql`insert into oddities (words) select repeat('x', 900) from generate_series(1, 3000)`.execute(
      server.db,
    );
    const before = await contentsOf(server.db);
    const file = await backUp('site.jsonl.gz');

    await startAfresh();
    const { counts } = await restoreBackup(server.services, file);

    expect(counts).toMatchObject({ newsletters: 1, oddities: 3003 });
    expect(await contentsOf(server.db)).toEqual(before);
    expect((await createIssue(server.admin)).id).toBe(deleted.id + 1);

    const orphan = sql`insert into oddities (parent) values (99999)`;
    await expect(orphan.execute(server.db)).rejects.toThrow(/foreign key/);
    const stamped = sql`insert into oddities (words) values ('a') returning words`;
    expect((await stamped.execute(server.db)).rows).toEqual([{ words: 'a!' }]);
  });

  onPostgres('moves a site from Postgres to the embedded database and back', async () => {
    await addEveryKindOfColumn();
    await publishIssue(server.admin, { content: AWKWARD_TEXT });
    const before = await contentsOf(server.db);

    const db = await openEmbedded({ template: await emptyDatabaseTemplate() });
    onTestFinished(() => db.destroy());
    await restoreBackup({ ...server.services, db }, await backUp());
    expect(await contentsOf(db)).toEqual(before);

    await writeBackup({ ...server.services, db }, inFolder('laptop.jsonl.gz'));
    await startAfresh();
    await restoreBackup(server.services, inFolder('laptop.jsonl.gz'));
    expect(await contentsOf(server.db)).toEqual(before);
  });

  it('replaces the administrator, ends sessions, and rebuilds a site that was further on', async () => {
    await publishIssue(server.admin);
    const file = await backUp();
    await startAfresh();
    const session = await logIn(server.visitor);
    await server.db.updateTable('administrators').set({ email: 'new@watch.example' }).execute();
    Object.assign(server.host, { deployedVersion: 40, rebuilds: 0, purged: [] });

    await restoreBackup(server.services, file);

    expect((await server.visitor.get('/api/admin/site-status', session)).status).toBe(401);
    const status = await server.visitor.get('/api/admin/site-status', await logIn(server.visitor));
    expect(status.body.state).toBe('building');
    expect(server.host.rebuilds).toBe(1);
    expect(new Set(server.host.purged)).toEqual(new Set(['issues', 'news', 'vulnerabilities']));
  });

  it('outdates a deployed site whose version it cannot know', async () => {
    const file = await backUp();
    const site = { ...server.services.site, deployedVersion: () => null, rebuild: undefined };
    server.host.deployedVersion = 5000;

    await restoreBackup({ ...server.services, site }, file);
    await catchUp(server.services);

    expect(server.host.rebuilds).toBe(1);
  });

  it('lets a later version migrate the rows of an earlier backup', async () => {
    await publishIssue(server.admin);
    const file = await backUp();
    addMigration(
      `alter table deploys rename to old_deploys;
       create table deploys (like old_deploys including all);
       create table shouts as select upper(title) as title from newsletters`,
      'drop table shouts, old_deploys',
    );
    await startAfresh();
    await migrate(server.db);

    await restoreBackup(server.services, file);

    expect((await contentsOf(server.db)).shouts).toEqual(['("A QUIET WEEK")']);
  });

  it("leaves alone another program's table in the same database", async () => {
    await sql`create table neighbour as select 'old' as state`.execute(server.db);
    onTestFinished(async () => void (await sql`drop table neighbour`.execute(server.db)));
    const file = await backUp();
    await sql`update neighbour set state = 'new'`.execute(server.db);

    const { skippedTables } = await restoreBackup(server.services, file);

    expect(skippedTables).toEqual(['neighbour']);
    expect((await contentsOf(server.db)).neighbour).toEqual(['(new)']);
  });

  it('refuses a database that has issues or feeds', async () => {
    const file = await backUp();
    await createIssue(server.admin);
    await expect(restoreBackup(server.services, file)).rejects.toThrow(/not empty: it has 1 issue/);

    await startAfresh();
    const feed = {
      name: 'Wire',
      url: 'https://wire.example/',
      category: 'technology',
      priority: 5,
    };
    await server.db
      .insertInto('feeds')
      .values({ ...feed, createdAt: new Date() })
      .execute();
    await expect(restoreBackup(server.services, file)).rejects.toThrow(
      /not empty: it has 0 issues, 1 feed/,
    );
  });

  it.each([
    ['1 page', () => server.admin.post('/api/admin/pages', { slug: 'about', title: 'About' })],
    ['1 set of settings', () => server.admin.put('/api/admin/site', { name: 'Ours' })],
    ['1 muted word', () => server.admin.post('/api/admin/desk/muted-words', { add: ['ad'] })],
    ['2 users', () => insertColleague(server.db)],
  ])('refuses a site without issues that has %s', async (named, add) => {
    const file = await backUp();
    await add();
    await expect(restoreBackup(server.services, file)).rejects.toThrow(named);
  });

  it('saves what it is asked to replace, and says which users come back and go', async () => {
    server.configure({ DATA_DIR: inFolder('replaced') });
    const { id } = await insertColleague(server.db);
    const file = await backUp();
    await server.db.deleteFrom('administrators').where('id', '=', id).execute();
    await insertColleague(server.db, { email: 'new@watch.example' });
    await createIssue(server.admin, { title: 'Written since' });

    const lines = [];
    const given = { args: [file], flags: { replace: true }, cwd: inFolder() };
    await restore.run({ ...given, services: server.services, print: (line) => lines.push(line) });

    expect(lines).toContain('These users come back with the backup: colleague@watch.example.');
    expect(lines).toContain('Not in the backup, and so no longer users: new@watch.example.');
    expect((await contentsOf(server.db)).newsletters).toEqual([]);
    const saved = readFileSync(lines[0].match(/saved in (.*)\.$/)[1]);
    expect(gunzipSync(saved).toString()).toContain('Written since');
  });

  onPostgres('waits for a running site without a deadlock', async () => {
    const file = await backUp();
    const site = await server.db.startTransaction().execute();
    await site.selectFrom('siteState').selectAll().execute();
    await site.selectFrom('sessions').selectAll().execute();

    const restoring = restoreBackup(server.services, file);
    const waiting = sql`select 1 from pg_locks where not granted and relation in ('site_state'::regclass, 'sessions'::regclass)`;
    await expect
      .poll(async () => (await waiting.execute(site)).rows, { timeout: 60_000 })
      .toHaveLength(1);
    for (const table of ['administrators', 'newsletters', 'feeds', 'news', 'pages']) {
      await sql`lock table ${sql.id(table)} in row exclusive mode`.execute(site);
    }
    await site.commit().execute();

    expect((await restoring).users).toEqual(['editor@watch.example']);
  });

  it('reads a file that has got a byte-order mark, Windows line ends and a blank line', async () => {
    await publishIssue(server.admin);
    const whole = readFileSync(await backUp(), 'utf8');
    writeFileSync(inFolder('resaved'), `\ufeff${whole} \n`.replaceAll('\n', '\r\n'));

    await startAfresh();
    expect((await restoreBackup(server.services, inFolder('resaved'))).counts.newsletters).toBe(1);
  });

  it('refuses a file that is not a whole backup of this version, and changes nothing', async () => {
    await publishIssue(server.admin);
    const whole = readFileSync(await backUp(), 'utf8');
    const body = whole.slice(0, whole.lastIndexOf('{"end"'));
    const sealed = (text: string) =>
      `${text}{"end":true,"sha256":"${createHash('sha256').update(text).digest('hex')}"}\n`;

    await startAfresh();
    const before = await contentsOf(server.db);
    const refusals: [string | Buffer, RegExp][] = [
      ['', /not a Watchdesk backup/],
      ['post_id,title\n', /not a Watchdesk backup/],
      [whole.slice(0, 60), /cut off/],
      [whole.slice(0, whole.indexOf('quiet')), /cut off/],
      [body, /cut off/],
      [whole.slice(0, -10), /cut off/],
      [gzipSync(whole).subarray(0, -4), /cut off/],
      [gzipSync(whole).fill(7, 200, 210), /damaged|not a Watchdesk backup/],
      [whole.replace('quiet', 'noisy'), /damaged/],
      [whole + whole, /damaged/],
      [`${whole}{"picture":"${'0'.repeat(32)}-1x1.png","base64":"AAAA"}\n`, /match its name/],
      [`${whole}{"picture":"00`, /cut off/],
      [whole.replace('"format":3', '"format":4'), /newer backup format 4/],
      [sealed(body.replace('"]}', '","999-future"]}')), /newer Watchdesk/],
      // Whole, but it fails when all rows are in: the issue's passages have lost their issue.
      [sealed(body.replace(/^(\{"table":"newsletters".*\n).*\n/m, '$1')), /foreign key/],
    ];

    for (const [contents, message] of refusals) {
      writeFileSync(inFolder('bad'), contents);
      await expect(restoreBackup(server.services, inFolder('bad'))).rejects.toThrow(message);
    }
    await expect(restoreBackup(server.services, inFolder('none'))).rejects.toThrow(/no such file/);
    await expect(restoreBackup(server.services, inFolder())).rejects.toThrow(/it is a folder/);
    expect(await contentsOf(server.db)).toEqual(before);
  });
});
