import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Database } from '../../server/platform/db/database.ts';
import { migrate } from '../../server/platform/db/migrate.ts';
import type { Settings } from '../../server/platform/settings.ts';
import { openEmbedded } from './embedded.ts';
import { openPostgres } from './postgres.ts';

export function embeddedFolder(dataDir: string): string {
  return resolve(dataDir, 'database');
}

/** The migrated database of these settings. For the embedded one, hold the folder's lock first. */
export async function openDatabase(settings: Settings): Promise<Database> {
  const db = await openUnmigrated(settings);
  try {
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

export async function openUnmigrated({ databaseUrl, dataDir }: Settings): Promise<Database> {
  if (databaseUrl) return openPostgres(databaseUrl);

  const folder = embeddedFolder(dataDir);
  if (!existsSync(folder)) await createEmbedded(folder);

  return openEmbedded({ folder }).catch((cause: unknown) => {
    throw new Error(
      `The database in ${folder} can't be opened. If it is damaged, move it away and run ` +
        `"watchdesk restore" with the newest file in ${resolve(dataDir, 'backups')}.`,
      { cause },
    );
  });
}

/** A kill during creation would ruin the folder, so it gets its name only when it is whole. */
async function createEmbedded(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await mkdir(unfinished, { mode: 0o700 });
  await (await openEmbedded({ folder: unfinished })).destroy();
  await rename(unfinished, folder);
}
