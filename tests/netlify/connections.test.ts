import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { migrations } from '../../migrations/index.ts';
import { openPostgres } from '../../src/local/database/postgres.ts';
import { ping } from '../../src/server/platform/db/database.ts';
import { migrate } from '../../src/server/platform/db/migrate.ts';
import { restoreBackup } from '../../src/server/transfer/backup/restore-backup.ts';
import { startAppServer } from '../support/app-server.ts';
import { startPgbouncer } from '../support/pgbouncer.ts';
import { createEmptyDatabase } from '../support/postgres-cluster.ts';
import { findPgbouncer, reportSkipped } from '../support/programs.ts';
import { startRelay } from '../support/relay.ts';
import { FIRST_RELEASE } from '../support/release/fixtures.ts';
import { expectStoredWork } from '../support/release/stored-work.ts';

const postgres = inject('postgres');
if (postgres && !findPgbouncer()) reportSkipped('the pooler tests', 'install PgBouncer.');

function open(url, patience?) {
  const db = openPostgres(url, patience);
  onTestFinished(() => db.destroy());
  return db;
}

describe.skipIf(!postgres || !findPgbouncer())('behind PgBouncer in transaction mode', () => {
  async function openPooled() {
    const pooler = await startPgbouncer(await createEmptyDatabase(postgres.url));
    onTestFinished(pooler.stop);
    return open(pooler.url);
  }

  test('a failed migration names its cause and leaves no lock', async () => {
    const db = await openPooled();
    await sql`create table feeds (id int)`.execute(db);

    await expect(migrate(db)).rejects.toThrow('relation "feeds" already exists');
    const locks = await sql`
      select from pg_locks join pg_database on pg_database.oid = database
      where locktype = 'advisory' and datname = current_database()
    `.execute(db);
    expect(locks.rows).toEqual([]);

    await sql`drop table feeds`.execute(db);
    expect((await Promise.all([migrate(db), migrate(db)])).flat()).toEqual(Object.keys(migrations));
  });

  test('a backup is restored whole', async () => {
    const app = await startAppServer(await openPooled());
    onTestFinished(app.stop);

    await restoreBackup(app.services, FIRST_RELEASE.file('backup.jsonl.gz'));

    await expectStoredWork(FIRST_RELEASE, app.url);
  });
});

describe.skipIf(!postgres)('a database that is slow to wake', () => {
  test('fails a single attempt, and answers a patient caller', async () => {
    const relay = await startRelay(postgres.port);
    onTestFinished(relay.stop);
    const url = postgres.url.replace(`:${postgres.port}`, `:${relay.port}`);
    relay.become('frozen');

    await expect(ping(open(url, { timeoutMs: 200, pausesMs: [] }))).rejects.toThrow(
      'not be reached',
    );

    const waking = ping(open(url, { timeoutMs: 2000, pausesMs: [500, 500, 500] }));
    await sleep(300);
    relay.become('up');
    await expect(waking).resolves.toBeUndefined();
  });

  test('is not waited for where the name is wrong', async () => {
    const db = open(`${postgres.url}_none`, { timeoutMs: 5000, pausesMs: [2 ** 30] });

    await expect(ping(db)).rejects.toThrow('does not exist');
  });
});
