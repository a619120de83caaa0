import type { Queue } from '../../src/server/platform/services.ts';

const PAGE = 1000;

/** Stands in for Netlify Blobs where thousands of calls would take its local server too long. */
export function memoryQueue(start: string[] = []): Queue {
  const lines = new Set(start);

  return {
    add: async (line) => void lines.add(line),
    remove: async (line) => void lines.delete(line),
    async *pages() {
      const all = [...lines];
      for (let from = 0; from < all.length; from += PAGE) yield all.slice(from, from + PAGE);
    },
  };
}
