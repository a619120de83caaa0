import type { GetStoreOptions, Store } from '@netlify/blobs';
import type { FileStore } from '../server/platform/files/file-store.ts';
import type { Queue } from '../server/platform/services.ts';

/** Netlify's local server for Blobs makes a file name of each part of a key. */
const KEY_PART = /.{1,200}/g;

/** How long a function waits for one call. It is billed for the wait. */
const BLOB_LIMITS_MS = { tracking: 1000, listing: 5000, media: 5000, backups: 20_000 };

/** Netlify Blobs. A function needs no `access`. A command has it, and the client's own patience. */
export function blobStore(name: 'media' | 'backups', access?: GetStoreOptions): FileStore {
  // Otherwise a file that was overwritten or removed would be read as it was for another minute.
  const options = access ?? { fetch: fetchWithin(BLOB_LIMITS_MS[name]) };
  const open = opener(name, { ...options, consistency: 'strong' });

  return {
    async read(key, range) {
      const whole: ArrayBuffer | null = await (await open()).get(key, { type: 'arrayBuffer' });
      if (!whole) return undefined;
      return new Uint8Array(range ? whole.slice(range.start, range.start + range.length) : whole);
    },

    async write(key, bytes) {
      await (await open()).set(key, new Uint8Array(bytes).buffer);
    },

    async remove(key) {
      await (await open()).delete(key);
    },

    async list() {
      return (await (await open()).list()).blobs.map(({ key }) => key);
    },
  };
}

/** Each line is the key of an empty blob, so that one listing reads a thousand. */
export function blobQueue(access: GetStoreOptions = {}): Queue {
  const openToAdd = opener('tracking', { ...access, fetch: fetchWithin(BLOB_LIMITS_MS.tracking) });
  const open = opener('tracking', { ...access, fetch: fetchWithin(BLOB_LIMITS_MS.listing) });
  const keyOf = (line: string): string => (line.match(KEY_PART) ?? []).join('/');

  return {
    async add(line) {
      await (await openToAdd()).set(keyOf(line), '');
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
function opener(name: string, options: GetStoreOptions): () => Promise<Store> {
  return async () => (await import('@netlify/blobs')).getStore({ ...options, name });
}

/**
 * The client tries again for 25 s after an error, a 429 or a 5xx, and has no setting against that.
 * So it is given a status that it takes as final.
 */
function fetchWithin(limitMs: number): typeof fetch {
  const failed = (reason: string): Response =>
    new Response(null, { status: 424, headers: { 'x-nf-error': reason } });

  return async (url, options) => {
    try {
      const answer = await fetch(url, { ...options, signal: AbortSignal.timeout(limitMs) });
      return answer.status === 429 || answer.status >= 500 ? failed(`${answer.status}`) : answer;
    } catch (error) {
      return failed(error instanceof Error ? error.name : 'no answer');
    }
  };
}
