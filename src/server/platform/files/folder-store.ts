import { randomUUID } from 'node:crypto';
import { mkdir, open, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FileStore } from './file-store.ts';

export function folderStore(folder: string): FileStore {
  return {
    read: (name) =>
      readFile(join(folder, name)).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOENT') throw error;
        return undefined;
      }),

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
  };
}

/** A file's new name outlasts a power cut only once its folder has been synced. */
export async function syncToDisk(path: string): Promise<void> {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}
