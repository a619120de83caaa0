import { useSyncExternalStore } from 'react';

const WIDE = globalThis.matchMedia?.('(width >= 64rem)');

function subscribe(onChange: () => void): () => void {
  WIDE.addEventListener('change', onChange);
  return () => WIDE.removeEventListener('change', onChange);
}

/** Whether the window has room for the sidebar. It is Tailwind's `lg`. */
export function useIsWide(): boolean {
  return useSyncExternalStore(subscribe, () => WIDE.matches);
}
