import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { MB } from '../../src/lib/bytes.ts';
import { Cleanup, openServices } from '../../src/local/installation.ts';
import { ping } from '../../src/server/platform/db/database.ts';
import type { Services } from '../../src/server/platform/services.ts';
import { readSettings } from '../../src/server/platform/settings.ts';
import { backUpNow } from '../../src/server/transfer/backup/kept-backups.ts';
import { inTemporaryFolder, millisecondsOf } from './measure.ts';
import { addSampleIssues } from './sample-archive.ts';

const ISSUES = 520;
const STORIES = 60_000;

/** Ten years of issues and two of news: how long a backup takes, and how long a request waits. */
export async function run(): Promise<void> {
  await inTemporaryFolder(async (folder) => {
    const cleanup = new Cleanup();
    const { services } = await openServices(readSettings({ DATA_DIR: folder }), cleanup);
    await addSampleIssues(services, ISSUES);
    await sql`
      insert into groups (title, excerpt, dismissed, created_at)
      select md5(number::text), repeat(md5(number::text), 40), number % 50 = 0, now()
      from generate_series(1, ${sql.lit(STORIES)}) as number
    `.execute(services.db);

    const { rows } = await sql<{ size: number }>`
      select pg_database_size(current_database()) as size
    `.execute(services.db);
    console.log(`Backups of ${ISSUES} issues and ${STORIES} stories (${inMb(rows[0]?.size)})`);

    const inPlace = { ...services, readAtLength: undefined };
    await measure('everything, from a copy', services);
    await measure('baseline: everything, read in place', inPlace);
    await measure("the editor's own work", { ...inPlace, writeWholeBackup: undefined });
    await cleanup.run();
  });
}

async function measure(label: string, services: Services): Promise<void> {
  let name: string | undefined;
  let longestWait = 0;

  const writing = millisecondsOf(async () => {
    ({ name } = await backUpNow(services));
  });
  while (!(await Promise.race([writing, sleep(20)]))) {
    longestWait = Math.max(longestWait, await millisecondsOf(() => ping(services.db)));
  }

  const { size } = await stat(join(services.settings.dataDir, 'backups', `${name}`));
  const seconds = ((await writing) / 1000).toFixed(1);
  console.log(
    `  ${label}: ${inMb(size)} in ${seconds} s; a query waited ${longestWait.toFixed(0)} ms at most`,
  );
}

function inMb(bytes = 0): string {
  return `${(bytes / MB).toFixed(1)} MB`;
}
