import type { GetStoreOptions, Store } from '@netlify/blobs';
import type { FileStore } from '../server/platform/files/file-store.ts';

/**
 * Netlify Blobs. A function needs no `access`. The default consistency is enough: a new key can be
 * read at once, and no key ever gets other bytes.
 */
export function blobStore(access: GetStoreOptions = {}): FileStore {
  // Opened for each call, since the token that Netlify gives a function expires.
  async function open(): Promise<Store> {
    const { getStore } = await import('@netlify/blobs');
    return getStore({ ...access, name: 'media' });
  }

  return {
    async read(name) {
      const bytes: ArrayBuffer | null = await (await open()).get(name, { type: 'arrayBuffer' });
      return bytes ? new Uint8Array(bytes) : undefined;
    },

    async write(name, bytes) {
      await (await open()).set(name, new Uint8Array(bytes).buffer);
    },

    async remove(name) {
      await (await open()).delete(name);
    },
  };
}
