import { join } from 'node:path';
import { blobStore } from '../netlify/blob-store.ts';
import type { FileStore } from '../server/platform/files/file-store.ts';
import { folderStore } from '../server/platform/files/folder-store.ts';
import type { Settings } from '../server/platform/settings.ts';

export function dataFolderStore({ dataDir }: Settings): FileStore {
  return folderStore(join(dataDir, 'media'));
}

/** A command may be working on a site at Netlify, whose pictures are not on this machine. */
export function storeForCommand(settings: Settings): FileStore {
  const { databaseUrl, buildHookUrl, netlifyAccess } = settings;
  if (databaseUrl && netlifyAccess) return blobStore('media', netlifyAccess);
  if (databaseUrl && buildHookUrl)
    return { read: refuse, write: refuse, remove: refuse, list: refuse };
  return dataFolderStore(settings);
}

async function refuse(): Promise<never> {
  throw new Error(
    "This site's pictures are kept at Netlify. Set NETLIFY_SITE_ID and NETLIFY_AUTH_TOKEN.",
  );
}
