import type { RequestListener } from 'node:http';
import { SECURITY_HEADERS } from '../../server/platform/http/security-headers.ts';
import type { Services } from '../../server/platform/services.ts';
import { appFor } from '../app-for.ts';
import type { BuiltSite } from '../site/built-site.ts';
import { appListener } from './app-listener.ts';
import { sendFile } from './static-file.ts';

/** As on Netlify, a static file wins, then an app, then the 404 page. */
export function siteListener(services: Services, currentSite: () => BuiltSite): RequestListener {
  const toApp = appListener(services, appFor);

  return (request, response) => {
    const site = currentSite();
    const url = request.url ?? '/';
    const [path = '/'] = url.split('?', 1);
    const isRead = request.method === 'GET' || request.method === 'HEAD';

    const file = site.files.get(path);
    if (file && isRead) return sendFile(file, request, response);
    if (file)
      return void response.writeHead(405, { ...SECURITY_HEADERS, Allow: 'GET, HEAD' }).end();

    const bare = path.slice(0, -1);
    if (
      path.endsWith('/') &&
      isRead &&
      (site.files.has(bare) || /^\/(cve|newsletter\/|p\/)/.test(bare))
    ) {
      const Location = bare + url.slice(path.length);
      return void response.writeHead(308, { ...SECURITY_HEADERS, Location }).end();
    }

    if (appFor(path)) return toApp(request, response);
    sendFile(site.notFound, request, response);
  };
}
