import { readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { syncToDisk, unlessMissing } from '../server/platform/files/folder-store.ts';

export function readIfPresent(file: string): Promise<string | undefined> {
  return readFile(file, 'utf8').catch(unlessMissing);
}

/** A reader sees the old text or the new, never a part, even after a crash. */
export async function writeWhole(file: string, text: string): Promise<void> {
  await writeFile(`${file}.new`, text, { mode: 0o600, flush: true });
  await rename(`${file}.new`, file);
  await syncToDisk(dirname(file));
}

/** The files at any depth, relative to `folder`. A missing folder has none. */
export async function filesIn(folder: string): Promise<string[]> {
  const options = { recursive: true, withFileTypes: true } as const;
  const entries = (await readdir(folder, options).catch(unlessMissing)) ?? [];

  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();
}
