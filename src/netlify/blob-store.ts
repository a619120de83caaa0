import type { GetStoreOptions, Store } from '@netlify/blobs';
import type { FileStore } from '../server/platform/files/file-store.ts';
import type { Queue } from '../server/platform/services.ts';

/** Netlify's local server for Blobs makes a file name of each part of a key. */
const KEY_PART = /.{1,200}/g;

/**
 * Netlify Blobs. A function needs no `access`. The default consistency is enough: a new key can be
 * read at once, and no key ever gets other bytes.
 */
export function blobStore(access: GetStoreOptions = {}): FileStore {
  const open = opener('media', access);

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

/** Each line is the key of an empty blob, so that one listing reads a thousand. */
export function blobQueue(access: GetStoreOptions = {}): Queue {
  const open = opener('tracking', access);
  const keyOf = (line: string): string => (line.match(KEY_PART) ?? []).join('/');

  return {
    async add(line) {
      await (await open()).set(keyOf(line), '');
    },

    async *pages() {
      for await (const { blobs } of (await open()).list({ paginate: true })) {
        yield blobs.map(({ key }) => key.replaceAll('/', ''));
      }
    },

    async remove(line) {
      await (await open()).delete(keyOf(line));
    },
  };
}

/** A store is opened for each call, since the token that Netlify gives a function expires. */
function opener(name: string, access: GetStoreOptions): () => Promise<Store> {
  return async () => (await import('@netlify/blobs')).getStore({ ...access, name });
}
