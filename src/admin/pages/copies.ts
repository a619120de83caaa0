// Work on pages that the server doesn't have. Each keystroke goes to the browser's storage.
import { atom } from 'nanostores';
import { ownPrefix } from '../api/session.ts';
import { createJsonStorage } from '../editor/state/json-storage.ts';
import { hasUnsavedWork, type PageWork } from './page-work.ts';

const PREFIX = 'page_copy:';

const storage = createJsonStorage(() => localStorage, ownPrefix() + PREFIX);

/** By the page's id, or by a made-up key until it is stored. */
export const $copies = atom(readCopies());

export function keepCopy(key: string, work: PageWork): void {
  if (hasUnsavedWork(work)) storage.set(key, work);
  else storage.remove(key);
  $copies.set({ ...$copies.get(), [key]: work });
}

export function dropCopy(key: string): void {
  storage.remove(key);

  const { [key]: _dropped, ...others } = $copies.get();
  $copies.set(others);
}

function readCopies(): Record<string, PageWork> {
  const entries = storage.keys().map((key) => [key, storage.get<PageWork>(key)] as const);
  return Object.fromEntries(entries.flatMap(([key, work]) => (work?.form ? [[key, work]] : [])));
}

// The browser's tabs share the work, so that none writes over what another has typed.
addEventListener('storage', ({ key }) => {
  if (key?.startsWith(ownPrefix() + PREFIX)) $copies.set(readCopies());
});

addEventListener('beforeunload', (event) => {
  if (storage.$isOverflowing.get()) event.preventDefault();
});
