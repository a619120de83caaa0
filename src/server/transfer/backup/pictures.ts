import { readdir, rm, stat, utimes } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { counted } from '../../../lib/text.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { folderStore } from '../../platform/files/folder-store.ts';
import type { Services } from '../../platform/services.ts';
import type { BackupPicture } from './format.ts';
import { readBackup } from './read-backup.ts';

export interface PictureOptions {
  /** Keeps the files in a folder beside the backup, where several backups share one copy. */
  picturesBeside?: boolean;
  /** Hears of each picture whose file is lost. */
  onMissing?(name: string): void;
}

/** The lines for a backup at `path`. One picture is in memory at a time. */
export async function* savePictures(
  { files, now }: Pick<Services, 'files' | 'now'>,
  names: string[],
  path: string,
  { picturesBeside, onMissing }: PictureOptions,
): AsyncGenerator<BackupPicture> {
  const folder = folderBeside(path);

  for (const picture of names) {
    if (picturesBeside && (await markNeeded(join(folder, picture), now()))) {
      yield { picture };
      continue;
    }

    const bytes = await files.read(picture);
    if (!bytes) {
      onMissing?.(picture);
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
  const missing: string[] = [];

  for await (const part of readBackup(path)) {
    if (!('picture' in part)) continue;

    const { picture, base64 } = part;
    const bytes = base64 ? Buffer.from(base64, 'base64') : await beside.read(picture);
    if (bytes) await files.write(picture, bytes);
    else if (!(await files.read(picture))) missing.push(picture);
  }
  return missing;
}

/** Removes the copies that no backup has named since the day of the oldest one that is kept. */
export async function removeCopiesBefore(day: string, backupPath: string): Promise<void> {
  const folder = folderBeside(backupPath);

  for (const name of await readdir(folder).catch(() => [])) {
    const { mtimeMs } = await stat(join(folder, name));
    if (mtimeMs < Date.parse(day)) await rm(join(folder, name));
  }
}

export function describeMissing(names: string[]): string {
  const some = names.slice(0, 5).join(', ') + (names.length > 5 ? ', …' : '');
  return `No file was found for ${counted(names.length, 'picture')}: ${some}.`;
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
