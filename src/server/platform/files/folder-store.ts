import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, open, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { FileStore } from './file-store.ts';

export function folderStore(folder: string): FileStore {
  return {
    read(name, range) {
      const path = join(folder, name);
      const part = range && { start: range.start, end: range.start + range.length - 1 };
      return (part ? buffer(createReadStream(path, part)) : readFile(path)).catch(unlessMissing);
    },

    // Browsers keep what they get for good, so they must never get a part of a file.
    async write(name, bytes) {
      const created = await mkdir(folder, { recursive: true, mode: 0o700 });
      if (created) await syncToDisk(dirname(folder));

      const temporary = join(folder, `${randomUUID()}.unfinished`);
      try {
        await writeFile(temporary, bytes, { mode: 0o600, flush: true });
        await rename(temporary, join(folder, name));
        await syncToDisk(folder);
      } finally {
        await rm(temporary, { force: true });
      }
    },

    remove: (name) => rm(join(folder, name), { force: true }),

    list: async () => (await readdir(folder).catch(unlessMissing)) ?? [],
  };
}

/** For `catch`: a file that is not there is undefined. */
export function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** A file's new name outlasts a power cut only once its folder has been synced. */
export async function syncToDisk(path: string): Promise<void> {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}
