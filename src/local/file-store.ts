import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { blobStore } from '../netlify/blob-store.ts';
import type { FileStore } from '../server/platform/files/file-store.ts';
import { folderStore } from '../server/platform/files/folder-store.ts';
import type { Settings } from '../server/platform/settings.ts';

/** It finds no picture, which makes a backup incomplete, and takes none. */
const OUT_OF_REACH: FileStore = {
  read: async () => undefined,
  list: async () => [],
  write: refuse,
  remove: refuse,
};

export function dataFolderStore({ dataDir }: Settings): FileStore {
  return folderStore(join(dataDir, 'media'));
}

/** A command may be working on a site at Netlify, whose pictures are not on this machine. */
export function storeForCommand(settings: Settings): FileStore {
  if (!isOnNetlify(settings)) return dataFolderStore(settings);
  return settings.netlifyAccess ? blobStore('media', settings.netlifyAccess) : OUT_OF_REACH;
}

/** Whether a command's database seems to be that of a site on Netlify. */
export function isOnNetlify({
  databaseUrl,
  buildHookUrl,
  netlifyAccess,
  dataDir,
}: Settings): boolean {
  if (!databaseUrl) return false;
  if (netlifyAccess || buildHookUrl) return true;

  const isServedHere = existsSync(join(dataDir, 'site')) && !existsSync(join(dataDir, 'database'));
  return new URL(databaseUrl).hostname.endsWith('.neon.tech') && !isServedHere;
}

async function refuse(): Promise<never> {
  throw new Error(
    "This site's pictures seem to be kept at Netlify. Set NETLIFY_SITE_ID and NETLIFY_AUTH_TOKEN. If this machine serves the site, run the command while it is running.",
  );
}
