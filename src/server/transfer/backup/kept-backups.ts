// The backups that a host keeps by itself, outside the database.
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { constants, createGzip, gunzip } from 'node:zlib';
import { BACKUP_PART_BYTES, type KeptBackup } from '../../../contract/transfer.ts';
import { utcDay } from '../../../lib/dates.ts';
import { HttpError, notFound } from '../../platform/http/errors.ts';
import type { Services } from '../../platform/services.ts';
import { countContent } from './content.ts';
import { dump } from './dump.ts';
import { IncompleteBackupError, incompleteName } from './incomplete.ts';
import { OWN_WORK } from './selection.ts';

const NAME = /^watchdesk-(\d{4}-\d\d-\d\d)(T\d{6})?(\.incomplete)?\.jsonl\.gz$/;

const KEPT_DAILY = 7;
const KEPT_REQUESTED = 3;

/** Newest first. */
export async function listBackups({ backups }: Services): Promise<KeptBackup[]> {
  const names = (await backups.list()).sort().reverse();

  return names.flatMap((name) => {
    const [, day, time, incomplete] = NAME.exec(name) ?? [];
    return day ? [{ name, day, daily: !time, complete: !incomplete }] : [];
  });
}

/** Writes today's backup unless it is there already, which takes no database to find out. */
export async function backUpDaily(services: Services): Promise<void> {
  const today = utcDay(services.now());
  if ((await listBackups(services)).some(({ day, daily }) => daily && day === today)) return;

  // After a lost database, backups of its empty successor must not push out the ones that matter.
  if (await countContent(services.db)) await keepBackup(services, today);
}

/** One of this moment, for a download. An incomplete one is still worth having. */
export async function backUpNow(services: Services): Promise<{ name: string }> {
  return keepBackup(services, momentInName(services.now())).catch((error: unknown) => {
    if (error instanceof IncompleteBackupError) return { name: basename(error.path) };
    throw error;
  });
}

/** Such as `2025-06-09T081530`. */
export function momentInName(time: Date): string {
  return time.toISOString().slice(0, 19).replaceAll(':', '');
}

/** A part that is shorter than `BACKUP_PART_BYTES` is the last. */
export async function readBackupPart(
  { backups }: Services,
  name: string,
  part: number,
): Promise<Uint8Array<ArrayBuffer>> {
  const read = (start: number, length: number) =>
    NAME.test(name) ? backups.read(name, { start, length }) : undefined;

  const opening = await read(0, 4096);
  if (!opening) throw notFound('Backup');

  const text = await promisify(gunzip)(opening, { finishFlush: constants.Z_SYNC_FLUSH });
  if (/^{"watchdesk":"backup","format":[12],/.test(text.toString())) {
    const message = `${name} is from an earlier release and shows the secrets of second factors, so the portal doesn't hand it out. Download a new backup.`;
    throw new HttpError(409, 'BACKUP_HAS_SECRETS', message);
  }
  return (await read(part * BACKUP_PART_BYTES, BACKUP_PART_BYTES)) ?? new Uint8Array();
}

async function keepBackup(services: Services, moment: string): Promise<{ name: string }> {
  const name = `watchdesk-${moment}.jsonl.gz`;
  try {
    await (services.writeWholeBackup ?? writeOwnWork)(services, name);
    return { name };
  } finally {
    await removeOldBackups(services);
  }
}

/** The pictures are outside the database as it is, and outlast every backup that names them. */
async function writeOwnWork({ db, files, backups, now }: Services, name: string): Promise<void> {
  const missing: string[] = [];

  async function* pictureLines(names: string[]): AsyncGenerator<{ picture: string }> {
    const stored = new Set(await files.list());
    missing.push(...names.filter((picture) => !stored.has(picture)));
    yield* names.map((picture) => ({ picture }));
  }

  const text = dump(db, { now: now(), selection: OWN_WORK, counts: {}, pictureLines });
  const bytes = await pipeline(text, createGzip({ level: 3 }), buffer);

  await backups.write(missing.length > 0 ? incompleteName(name) : name, bytes);
  if (missing.length > 0) throw new IncompleteBackupError(incompleteName(name), missing);
}

/** Each kind is counted alone, so no incomplete backup pushes out a complete one. */
async function removeOldBackups(services: Services): Promise<void> {
  const kinds = Map.groupBy(await listBackups(services), (one) => `${one.daily} ${one.complete}`);

  for (const kind of kinds.values()) {
    const old = kind.slice(kind[0]?.daily ? KEPT_DAILY : KEPT_REQUESTED);
    for (const { name } of old) await services.backups.remove(name);
  }
}
