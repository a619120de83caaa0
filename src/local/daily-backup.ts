import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { utcDay } from '../lib/dates.ts';
import type { Services } from '../server/platform/services.ts';
import { backupHasContent, countContent } from '../server/transfer/backup/content.ts';
import { removeCopiesBefore } from '../server/transfer/backup/pictures.ts';
import { UNFINISHED, writeBackup } from '../server/transfer/backup/write-backup.ts';

const KEPT = 7;
const DAILY_NAME = /^watchdesk-(\d{4}-\d\d-\d\d)\.jsonl\.gz$/;

/** Writes today's backup under DATA_DIR unless it is there already, and keeps the newest seven. */
export async function backUpDaily(services: Services): Promise<void> {
  const folder = join(services.settings.dataDir, 'backups');
  await mkdir(folder, { recursive: true, mode: 0o700 });

  const today = `watchdesk-${utcDay(services.now())}.jsonl.gz`;
  const names = await readdir(folder);
  // A new site's first backup is empty, and what is imported that day must not wait for tomorrow's.
  if (await backupHasContent(join(folder, today))) return;

  const daily = names.filter((name) => DAILY_NAME.test(name)).sort();
  // After a lost database, backups of its empty successor must not push out the ones that matter.
  if (daily.length > 0 && !(await countContent(services.db))) return;

  await writeBackup(services, join(folder, today), { picturesBeside: true });

  const earlier = daily.filter((name) => name !== today);
  const leftByCrashes = names.filter((name) => name.endsWith(UNFINISHED));
  for (const name of [...earlier.slice(0, 1 - KEPT), ...leftByCrashes]) {
    await rm(join(folder, name), { force: true });
  }

  const [oldest = today] = earlier.slice(1 - KEPT);
  await removeCopiesBefore(oldest.replace(DAILY_NAME, '$1'), join(folder, today));
}
