import { atom, onMount } from 'nanostores';
import { foldWhitespace } from '../../lib/text.ts';

const KEY = 'watchlist';

/** The products that the reader follows. They never leave the browser. */
export const $watchlist = atom<string[]>([]);

onMount($watchlist, () => {
  if (typeof document === 'undefined') return;

  const restore = (): void => $watchlist.set(readStored());
  restore();
  addEventListener('storage', restore);
  return () => removeEventListener('storage', restore);
});

/** Adds each of the comma-separated names that isn't there yet. */
export function watch(typed: string): void {
  const products = [...$watchlist.get()];
  for (const name of typed.split(',').map(foldWhitespace)) {
    const isKnown = products.some((product) => product.toLowerCase() === name.toLowerCase());
    if (name && !isKnown) products.push(name);
  }
  store(products);
}

export function unwatch(product: string): void {
  store($watchlist.get().filter((other) => other !== product));
}

function store(products: string[]): void {
  $watchlist.set(products);
  try {
    localStorage.setItem(KEY, JSON.stringify(products));
  } catch {
    // The browser refuses storage, so the list lasts as long as the page.
  }
}

function readStored(): string[] {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(KEY) ?? '[]');
    return Array.isArray(stored) ? stored.filter((name) => typeof name === 'string' && name) : [];
  } catch {
    return [];
  }
}
