import { mkdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { HOUR } from '../lib/dates.ts';
import type { Services } from '../server/platform/services.ts';
import { backUpDaily, listBackups } from '../server/transfer/backup/kept-backups.ts';
import { removeCopiesBefore } from '../server/transfer/backup/pictures.ts';
import { UNFINISHED, writeBackup } from '../server/transfer/backup/write-backup.ts';

export function backupsFolder(dataDir: string): string {
  return join(dataDir, 'backups');
}

/** One machine has the room and the time for everything, and for a copy of each picture. */
export async function writeWholeBackup(services: Services, name: string): Promise<void> {
  const folder = backupsFolder(services.settings.dataDir);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeBackup(services, join(folder, name), { picturesBeside: true });
}

/** Today's backup, and then the removal of what none of the kept ones needs. */
export async function backUpAndTidy(services: Services): Promise<void> {
  const folder = backupsFolder(services.settings.dataDir);
  const unfinished = (await services.backups.list()).filter((name) => name.endsWith(UNFINISHED));
  await backUpDaily(services);

  for (const name of unfinished) {
    if (await isLeftByCrash(join(folder, name))) await services.backups.remove(name);
  }

  const oldest = (await listBackups(services)).at(-1);
  if (oldest) await removeCopiesBefore(oldest.day, join(folder, oldest.name));
}

/** A download or a restore may be writing one at this moment, or have just renamed it. */
async function isLeftByCrash(file: string): Promise<boolean> {
  const facts = await stat(file).catch(() => undefined);
  return facts !== undefined && Date.now() - facts.mtimeMs > HOUR;
}
