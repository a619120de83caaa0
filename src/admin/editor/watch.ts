// Asks the server what has changed elsewhere. Each question costs a function call and keeps the
// database awake, so none is asked unless the tab is in sight and somebody is using it.
import { MINUTE } from '../../lib/dates.ts';
import { $lastChange } from '../api/client.ts';
import { $session, ownPrefix } from '../api/session.ts';

/** The wait starts short, and grows for as long as there is no news. */
const WAIT_MS = { shortest: 2000, longest: 10_000 };
const IDLE_AFTER = 3 * MINUTE;
const SIGNS_OF_USE = ['keydown', 'pointerdown', 'pointermove', 'wheel', 'input'];

/** The browser's own tabs tell each other, which is instant and free. */
const otherTabs = new BroadcastChannel(`${ownPrefix()}watchdesk:changes`);
$lastChange.listen((change) => {
  if (/^\/api\/admin\/(newsletters|desk|pages)/.test(change?.path ?? ''))
    otherTabs.postMessage(null);
});

/** Calls `look`, which tells whether there was news, now and from time to time. Returns how to stop. */
export function watch(look: () => Promise<boolean>): () => void {
  const stopping = new AbortController();
  const { signal } = stopping;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let waitMs = WAIT_MS.shortest;
  let usedAt = Date.now();

  const isIdle = (): boolean => Date.now() - usedAt > IDLE_AFTER;

  async function ask(): Promise<void> {
    clearTimeout(timer);
    if (signal.aborted || document.hidden) return;

    // A failure needs no message: the next save says what is wrong.
    const isNews = $session.get() !== null && (await look().catch(() => false));
    waitMs = isNews ? WAIT_MS.shortest : Math.min(waitMs * 1.3, WAIT_MS.longest);
    clearTimeout(timer);
    if (!isIdle()) timer = setTimeout(ask, waitMs);
  }

  function wake(): void {
    [usedAt, waitMs] = [Date.now(), WAIT_MS.shortest];
    clearTimeout(timer);
    // Coming back to a tab raises several events at once.
    timer = setTimeout(ask, 50);
  }

  function noteUse(): void {
    if (isIdle()) wake();
    usedAt = Date.now();
  }

  for (const type of SIGNS_OF_USE) addEventListener(type, noteUse, { signal, passive: true });
  for (const type of ['focus', 'online']) addEventListener(type, wake, { signal });
  document.addEventListener('visibilitychange', wake, { signal });
  otherTabs.addEventListener('message', wake, { signal });
  wake();

  return () => stopping.abort();
}
