import { guardedFetch } from '../platform/net/guarded-fetch.ts';
import type { Services } from '../platform/services.ts';

const TIMEOUT_MS = 8000;

/** Starts a build by calling Netlify's build hook. */
export function buildHook(services: Services): () => Promise<void> {
  return async () => {
    const url = services.settings.buildHookUrl;
    if (!url) throw new Error('BUILD_HOOK_URL is not set.');

    const { status } = await guardedFetch(services, url, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: '{}',
      timeoutMs: TIMEOUT_MS,
      trusted: true,
    });
    // The address is a secret, so no message repeats it.
    if (status >= 300) throw new Error(`the build hook answered ${status}.`);
  };
}
