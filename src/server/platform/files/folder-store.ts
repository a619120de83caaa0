import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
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
      await mkdir(folder, { recursive: true, mode: 0o700 });

      const temporary = join(folder, `${randomUUID()}.unfinished`);
      try {
        await writeFile(temporary, bytes, { mode: 0o600, flush: true });
        await rename(temporary, join(folder, name));
      } finally {
        await rm(temporary, { force: true });
      }
    },

    remove: (name) => rm(join(folder, name), { force: true }),
  };
}
