// Unsaved work on pages. Each keystroke goes to the browser's storage, so a crash loses nothing.
import { atom } from 'nanostores';
import type { NewPage, PageRecord } from '../../contract/pages.ts';
import { ownPrefix } from '../api/session.ts';
import { createJsonStorage } from '../editor/state/json-storage.ts';

export interface PageCopy {
  form: NewPage;
  /** The version that the work started from. A page that was never saved has none. */
  version?: number;
}

const PREFIX = 'page_copy:';

const storage = createJsonStorage(() => localStorage, ownPrefix());

/** By the page's id, or by a made-up key until its first save. */
export const $copies = atom(readCopies());

export const BLANK_PAGE: NewPage = {
  title: '',
  slug: '',
  markdown: '',
  published: false,
  inFooter: true,
};

export function formOf({ title, slug, markdown, published, inFooter }: PageRecord): NewPage {
  return { title, slug, markdown, published, inFooter };
}

export function newPageKey(): string {
  return `new-${Date.now()}`;
}

export function keepCopy(key: string, copy: PageCopy): void {
  storage.set(PREFIX + key, copy);
  $copies.set({ ...$copies.get(), [key]: copy });
}

export function dropCopy(key: string): void {
  storage.remove(PREFIX + key);

  const { [key]: _dropped, ...others } = $copies.get();
  $copies.set(others);
}

function readCopies(): Record<string, PageCopy> {
  const entries = storage.keys().flatMap((name) => {
    const copy = name.startsWith(PREFIX) && storage.get<PageCopy>(name);
    return copy ? [[name.slice(PREFIX.length), copy]] : [];
  });
  return Object.fromEntries(entries);
}

// The browser's tabs share the work, so that none writes over what another has typed.
addEventListener('storage', ({ key }) => {
  if (key?.startsWith(ownPrefix() + PREFIX)) $copies.set(readCopies());
});

addEventListener('beforeunload', (event) => {
  if (storage.$isOverflowing.get()) event.preventDefault();
});
