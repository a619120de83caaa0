import type { ClientDirective } from 'astro';

declare module 'astro' {
  interface AstroClientDirectives {
    'client:stir'?: boolean | 'or in sight';
  }
}

/** `client:stir` loads an island when the reader first scrolls, points, touches or types. */
const stir: ClientDirective = (load, { value }, island) => {
  const waiting = new AbortController();

  async function hydrate(): Promise<void> {
    if (waiting.signal.aborted) return;
    waiting.abort();
    await (await load())();
  }

  const options = { passive: true, signal: waiting.signal };
  for (const type of ['scroll', 'touchstart', 'keydown', 'focusin']) {
    addEventListener(type, hydrate, options);
  }
  // Chromium also reports a resting pointer, when a page appears under it.
  addEventListener(
    'pointermove',
    (event) => (event.movementX || event.movementY) && hydrate(),
    options,
  );

  // The address may hold a filter or an anchor, and the history entry a list to put back.
  const isUnderWay =
    scrollY > 0 || location.hash || /month=/.test(location.search) || history.state;
  const top = island.firstElementChild?.getBoundingClientRect().top ?? 0;
  if (isUnderWay || (value === 'or in sight' && top < innerHeight)) void hydrate();
};

export default stir;
