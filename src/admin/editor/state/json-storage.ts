import { atom, type ReadableAtom } from 'nanostores';

/** JSON in the browser's storage. What a full or blocked storage refuses is held in memory. */
export interface JsonStorage {
  /** True while something exists only in this page's memory. */
  $isOverflowing: ReadableAtom<boolean>;
  keys(): string[];
  get<T>(key: string): T | undefined;
  set(key: string, value: unknown): void;
  remove(key: string): void;
}

/**
 * Takes a function, because a browser that blocks storage throws at the mere mention of it.
 * It sees only the keys that start with `prefix`.
 */
export function createJsonStorage(storage: () => Storage, prefix = ''): JsonStorage {
  const overflow = new Map<string, string>();
  const $isOverflowing = atom(false);

  function storedKeys(): string[] {
    return Array.from({ length: storage().length }, (_, index) => storage().key(index) ?? '')
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
  }

  return {
    $isOverflowing,

    keys: () => [...new Set([...(attempt(storedKeys) ?? []), ...overflow.keys()])],

    get: (key) =>
      attempt(() => JSON.parse(overflow.get(key) ?? storage().getItem(prefix + key) ?? '')),

    set(key, value) {
      const json = JSON.stringify(value);
      try {
        storage().setItem(prefix + key, json);
        overflow.delete(key);
      } catch {
        overflow.set(key, json);
      }
      $isOverflowing.set(overflow.size > 0);
    },

    remove(key) {
      attempt(() => storage().removeItem(prefix + key));
      overflow.delete(key);
      $isOverflowing.set(overflow.size > 0);
    },
  };
}

/** Blocked, absent and damaged all come to the same: there is nothing to give back. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
