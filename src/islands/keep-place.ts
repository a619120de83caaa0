// A browser that has dropped a page from memory loads it afresh on Back, without the cards that the
// reader had added. So the lists and the scroll position are kept in the page's history entry.
import { useEffect, useEffectEvent } from 'react';

interface Place {
  lists: Record<string, unknown>;
  scrollY: number;
}

/** Browsers limit how often history may be written. */
const SCROLL_PAUSE_MS = 300;

const left = typeof document === 'undefined' ? undefined : placeLeft();
const lists = { ...left?.lists };
let pause: number | undefined;

/** What the list `name` held when the reader left, if they have come back. */
export function keptList<List>(name: string): List | undefined {
  return left?.lists[name] as List | undefined;
}

/** Keeps `list` for Back. Once the kept list is on screen again, it scrolls to the old place. */
export function useKeepPlace(name: string, list: unknown): void {
  useEffect(() => {
    lists[name] = list;
    if (list && list === keptList(name)) scrollTo({ top: left?.scrollY, behavior: 'instant' });

    // One of each, however many lists call this.
    addEventListener('click', save, { capture: true });
    addEventListener('scroll', saveAfterPause);
  }, [name, list]);
}

/** Calls `onReturn` when Back shows a page that the browser had kept in memory, as it was then. */
export function useReturn(onReturn: () => void): void {
  const onShow = useEffectEvent(({ persisted }: PageTransitionEvent) => persisted && onReturn());

  useEffect(() => {
    const listening = new AbortController();
    addEventListener('pageshow', (event) => onShow(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

function placeLeft(): Place | undefined {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return (navigation?.type === 'back_forward' && history.state) || undefined;
}

function save(): void {
  history.replaceState({ lists, scrollY } satisfies Place, '');
}

function saveAfterPause(): void {
  clearTimeout(pause);
  pause = window.setTimeout(save, SCROLL_PAUSE_MS);
}
