import { analyticsApp } from '../server/apps/analytics.ts';
import { apiApp } from '../server/apps/api.ts';
import { mediaApp } from '../server/apps/media.ts';
import { ownPagesApp } from '../server/apps/own-pages.ts';
import { pagesApp } from '../server/apps/pages.ts';
import { searchApp } from '../server/apps/search.ts';
import { shareApp } from '../server/apps/share.ts';
import type { Router } from '../server/platform/http/router.ts';

/** The app that answers a path, as `config.path` decides it for the functions on Netlify. */
export function appFor(path: string): Router | undefined {
  if (path.startsWith('/api/analytics/')) return analyticsApp;
  if (path === '/api/search') return searchApp;
  if (path.startsWith('/api/')) return apiApp;
  if (/^\/media\/[^/]+$/.test(path)) return mediaApp;
  if (/^\/share\/[^/]+$/.test(path)) return shareApp;
  if (/^\/(newsletter\/|p\/|preview\/|(cve|subject)(\/|$)|(news|stack)\.xml$)/.test(path))
    return pagesApp;
  return undefined;
}

/** The same, and for what may be a page that the build lacks, the app that looks it up. */
export function hostAppFor(path: string): Router | undefined {
  return appFor(path) ?? (/^\/([a-z0-9-]+|favicon\.ico)$/.test(path) ? ownPagesApp : undefined);
}
