import type { CachePolicy } from '../server/platform/http/caching.ts';
import type { AppEnv, Router } from '../server/platform/http/router.ts';

/** A purge can fail, so nothing stays cached for longer than this. */
export const CDN_SECONDS = 6 * 60 * 60;

/** The app's answer, with the headers that tell Netlify's CDN what the route allowed. */
export async function answerForCdn(
  app: Router,
  request: Request,
  bindings: AppEnv['Bindings'],
): Promise<Response> {
  const policies: CachePolicy[] = [];
  const response = await app.fetch(request, {
    ...bindings,
    mayCache: (policy: CachePolicy) => policies.push(policy),
  });

  // A route may fail after it has allowed caching.
  const policy = policies.at(-1);
  if (!policy || response.headers.get('Cache-Control') === 'no-store') return response;

  // The CDN may keep `/a/` and `/a` as one, and would then send `/a` to itself for hours.
  const { headers } = response;
  if (`${headers.get('Location')}/` === new URL(request.url).pathname) return response;

  headers.set('Netlify-CDN-Cache-Control', `public, durable, s-maxage=${CDN_SECONDS}`);
  headers.set('Netlify-Cache-Tag', policy.tags.join(','));
  // The list can't be empty, and without it every `?utm_…` would wake the database.
  headers.set('Netlify-Vary', `query=${policy.parameters.join('|') || 'none'}`);
  return response;
}
