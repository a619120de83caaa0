import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { SiteIdentity } from '../../document/site.ts';
import { revealBidi } from '../../lib/bidi.ts';
import { NotFound } from '../../ui/NotFound.tsx';
import { type PageMeta, pageHead } from '../../ui/page-head.tsx';
import type { RequestContext } from '../platform/http/router.ts';
import type { Services } from '../platform/services.ts';
import { currentSite } from './identity.ts';

interface Page extends PageMeta {
  status?: ContentfulStatusCode;
  /** Saves a query, where the route has read it already. */
  site?: SiteIdentity;
  /** For a page whose address must not be sent anywhere. */
  untracked?: boolean;
  /** What stands between the site's header and footer. */
  body: ReactNode;
}

/** Answers with a page that looks like a built one. Headers already set on `c` are kept. */
export async function renderPage(c: RequestContext, page: Page): Promise<Response> {
  const { services } = c.env;
  const html = await fillShell(services, {
    head: pageHead(page.site ?? (await currentSite(services)), page),
    body: renderToStaticMarkup(page.body),
    untracked: page.untracked,
    path: c.req.path,
  });
  return c.html(html, page.status ?? 200);
}

export function notFoundPage(c: RequestContext, title: string, hint: string): Promise<Response> {
  const body = <NotFound heading={title} hint={hint} />;
  return renderPage(c, { title, description: hint, status: 404, body });
}

/** Puts finished HTML into the prebuilt page shell, at `%%head%%` and `%%body%%`. */
export async function fillShell(
  { site }: Services,
  parts: { head: string; body: string; untracked?: boolean; path?: string },
): Promise<string> {
  // The shell was built for no address, so its header marks no link.
  const link = `href="${parts.path}" class="nav-link"`;
  const built = (await site.shell()).replaceAll(link, () => `${link} aria-current="page"`);
  const shell = parts.untracked
    ? built.replace('data-tracking="on"', 'data-tracking="off"')
    : built;

  // A replacer function, because a replacement string would expand `$&`.
  return shell.replace(/%%(head|body)%%/g, (_, name: 'head' | 'body') => revealBidi(parts[name]));
}
