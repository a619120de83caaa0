import { NotFound } from '../../ui/NotFound.tsx';
import { toHttpError } from '../platform/http/errors.ts';
import type { RequestContext } from '../platform/http/router.ts';
import { renderPage } from './render-page.tsx';

/** What the API would say as JSON, for a reader who asked for a page. */
export function errorPage(error: Error, c: RequestContext): Promise<Response> {
  const { status, message, headers } = toHttpError(error, c);
  const title = status < 500 ? 'Page Not Found' : 'Page Unavailable';

  for (const [name, value] of Object.entries(headers)) c.header(name, value);
  c.header('Cache-Control', 'no-store');
  return renderPage(c, {
    title,
    description: message,
    status,
    body: <NotFound heading={title} hint={message} />,
  });
}
