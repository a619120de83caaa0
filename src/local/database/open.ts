import { existsSync, readdirSync } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import pLimit from 'p-limit';
import type { Database } from '../../server/platform/db/database.ts';
import { migrate } from '../../server/platform/db/migrate.ts';
import { syncToDisk } from '../../server/platform/files/folder-store.ts';
import type { Settings } from '../../server/platform/settings.ts';
import { openEmbedded } from './embedded.ts';
import { DatabaseBehindError } from './embedded-thread.ts';
import { openPostgres } from './postgres.ts';
import { readReceipt } from './receipt.ts';

export interface OpenOptions {
  /** A restore is about to replace it, so it may be missing or behind. */
  isReplaced?: boolean;
}

export function embeddedFolder(dataDir: string): string {
  return resolve(dataDir, 'database');
}

export function receiptFile(dataDir: string): string {
  return resolve(dataDir, 'last-commit');
}

/** The migrated database of these settings. For the embedded one, hold the folder's lock first. */
export async function openDatabase(settings: Settings, options?: OpenOptions): Promise<Database> {
  const db = await openUnmigrated(settings, options);
  try {
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

export async function openUnmigrated(
  { databaseUrl, dataDir }: Settings,
  { isReplaced = false }: OpenOptions = {},
): Promise<Database> {
  if (databaseUrl) return openPostgres(databaseUrl);

  const folder = embeddedFolder(dataDir);
  const receipt = isReplaced ? undefined : receiptFile(dataDir);

  if (!existsSync(join(folder, 'PG_VERSION'))) {
    refuseRemains(dataDir);
    if (receipt) refuseAbsence(dataDir);
    await createEmbedded(folder);
  }

  return openEmbedded({ folder, receipt }).catch((cause: unknown) => {
    throw cause instanceof DatabaseBehindError
      ? refusal(dataDir, `is behind what was saved.\n${cause.message}`, [
          `To get back a backup's state: ${restoreAdvice(dataDir)}`,
          `To go on without what is missing, delete ${receipt} and start again. Copy ${resolve(dataDir, 'site')} first: it has the pages of the published issues until the next build.`,
        ])
      : refusal(
          dataDir,
          "can't be opened.",
          [`If it is damaged, ${restoreAdvice(dataDir)}`],
          cause,
        );
  });
}

/** PGlite would write a new database over them. */
function refuseRemains(dataDir: string): void {
  const folder = embeddedFolder(dataDir);
  if (namesIn(folder).every((name) => name === 'lost+found')) return;

  const spare = join(folder, 'base', '1', 'PG_VERSION');
  throw refusal(dataDir, 'has lost its file PG_VERSION.', [
    ...(existsSync(spare) ? [`If nothing else is lost, copy ${spare} into ${folder}.`] : []),
    `To get back a backup's state: ${restoreAdvice(dataDir)}`,
  ]);
}

/** An empty successor would have the site rebuilt without its issues. */
function refuseAbsence(dataDir: string): void {
  const receipt = readReceipt(receiptFile(dataDir));
  if (!receipt) return;

  throw refusal(dataDir, `is missing. Issues on ${receipt.at}: ${receipt.issueCount}.`, [
    `Put it back, or run ${restoreCommand(dataDir)}.`,
    `To start an empty site here, delete ${receiptFile(dataDir)}.`,
  ]);
}

function refusal(dataDir: string, fault: string, remedies: string[], cause?: unknown): Error {
  const lines = [
    `The database in ${embeddedFolder(dataDir)} ${fault}`,
    'The site and the backups have been left as they are.',
    ...remedies,
  ];
  return new Error(lines.join('\n'), { cause });
}

function restoreAdvice(dataDir: string): string {
  return `move the database's folder away, and run ${restoreCommand(dataDir)}.`;
}

function restoreCommand(dataDir: string): string {
  const folder = resolve(dataDir, 'backups');
  const backups = namesIn(folder).filter((name) => /^watchdesk-.*\.jsonl\.gz$/.test(name));
  const newest = backups.sort().at(-1);
  return `"watchdesk restore ${newest ? join(folder, newest) : 'FILE'}"`;
}

function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}

/** A kill or a power cut during creation would ruin the folder, so it gets its name when it is whole. */
async function createEmbedded(folder: string): Promise<void> {
  // One that is there already may be a mounted disk, which nothing can be renamed to.
  const unfinished = existsSync(folder) ? folder : `${folder}.new`;
  if (unfinished !== folder) {
    await rm(unfinished, { recursive: true, force: true });
    await mkdir(unfinished, { mode: 0o700 });
  }
  await (await openEmbedded({ folder: unfinished })).destroy();

  const names = ['', ...(await readdir(unfinished, { recursive: true }))];
  await pLimit(16).map(names, (name) => syncToDisk(join(unfinished, name)));
  await rename(unfinished, folder);
  await syncToDisk(dirname(folder));
}
