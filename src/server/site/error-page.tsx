import { renderToStaticMarkup } from 'react-dom/server';
import { NotFound } from '../../ui/NotFound.tsx';
import { toHttpError } from '../platform/http/errors.ts';
import type { RequestContext } from '../platform/http/router.ts';
import { fillShell } from './render-page.tsx';

/** What the API would say as JSON, for a reader who asked for a page. */
export async function errorPage(error: Error, c: RequestContext): Promise<Response> {
  const { status, message, headers } = toHttpError(error, c);
  const title = status < 500 ? 'Page Not Found' : 'Page Unavailable';

  for (const [name, value] of Object.entries(headers)) c.header(name, value);
  c.header('Cache-Control', 'no-store');

  // The head goes without the site's name, since the database may be what failed.
  const html = await fillShell(c.env.services, {
    head: `<title>${title}</title><meta name="robots" content="noindex"/>`,
    body: renderToStaticMarkup(<NotFound heading={title} hint={message} />),
    untracked: true,
  });
  return c.html(html, status);
}
