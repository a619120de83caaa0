import { readdir, rm, stat, utimes } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FileStore } from '../../platform/files/file-store.ts';
import { folderStore } from '../../platform/files/folder-store.ts';
import type { Services } from '../../platform/services.ts';
import type { BackupPicture } from './format.ts';
import { readBackup } from './read-backup.ts';

export interface PictureOptions {
  /** Keeps the files in a folder beside the backup, where several backups share one copy. */
  picturesBeside?: boolean;
}

/** The lines for a backup at `path`. One picture is in memory at a time. It fills in `missing`. */
export async function* savePictures(
  { files, now }: Pick<Services, 'files' | 'now'>,
  names: string[],
  path: string,
  { picturesBeside }: PictureOptions,
  missing: string[],
): AsyncGenerator<BackupPicture> {
  const folder = folderBeside(path);

  for (const picture of names) {
    if (picturesBeside && (await markNeeded(join(folder, picture), now()))) {
      yield { picture };
      continue;
    }

    const bytes = await files.read(picture);
    if (!bytes) {
      missing.push(picture);
      yield { picture };
    } else if (picturesBeside) {
      await folderStore(folder).write(picture, bytes);
      await markNeeded(join(folder, picture), now());
      yield { picture };
    } else {
      yield { picture, base64: Buffer.from(bytes).toString('base64') };
    }
  }
}

/** Puts the backup's pictures into `files`, and returns the names of those that it can't find. */
export async function restorePictures(files: FileStore, path: string): Promise<string[]> {
  const beside = folderStore(folderBeside(path));
  const named = new Set<string>();

  for await (const part of readBackup(path)) {
    if (!('picture' in part)) continue;

    const { picture, base64 } = part;
    const bytes = base64 ? Buffer.from(base64, 'base64') : await beside.read(picture);
    if (bytes) await files.write(picture, bytes);
    named.add(picture);
  }

  const stored = new Set(named.size > 0 ? await files.list() : []);
  return [...named].filter((picture) => !stored.has(picture));
}

/** Removes the copies that no backup has named since the day of the oldest one that is kept. */
export async function removeCopiesBefore(day: string, backupPath: string): Promise<void> {
  const folder = folderBeside(backupPath);

  for (const name of await readdir(folder).catch(() => [])) {
    const { mtimeMs } = await stat(join(folder, name));
    if (mtimeMs < Date.parse(day)) await rm(join(folder, name));
  }
}

function folderBeside(backupPath: string): string {
  return join(dirname(backupPath), 'media');
}

/** A copy's time says when a backup last named it. False if there is no such copy. */
function markNeeded(copy: string, now: Date): Promise<boolean> {
  return utimes(copy, now, now).then(
    () => true,
    () => false,
  );
}
