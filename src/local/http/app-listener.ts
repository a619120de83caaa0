import type { RequestListener } from 'node:http';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { SECURITY_HEADERS } from '../../server/platform/http/security-headers.ts';
import type { Services } from '../../server/platform/services.ts';
import type { appFor } from '../app-for.ts';
import { clientAddress } from './client-address.ts';
import { RATE_LIMITS, rateLimit } from './rate-limit.ts';

type FindApp = (path: string) => ReturnType<typeof appFor> | Promise<ReturnType<typeof appFor>>;

/** Does for the server's apps what Netlify does: client address, rate limits and compression. */
export function appListener(services: Services, findApp: FindApp): RequestListener {
  const limits = [
    { paths: /^\/api\/search$/, limit: rateLimit(RATE_LIMITS.search) },
    { paths: /^\/api\/analytics\//, limit: rateLimit(RATE_LIMITS.tracking) },
  ];
  const front = new Hono<{ Bindings: HttpBindings }>().use(compress());

  front.all('*', async (c) => {
    const { pathname } = new URL(c.req.url);
    const address = clientAddress(
      c.env.incoming.socket.remoteAddress ?? '',
      c.req.header('X-Forwarded-For') ?? '',
      services.settings.trustedProxies,
    );

    const wait = limits.find(({ paths }) => paths.test(pathname))?.limit(address);
    if (wait) {
      const refusal = {
        message: 'Too many requests. Try again in a minute.',
        code: 'RATE_LIMITED',
      };
      return c.json(refusal, 429, { ...SECURITY_HEADERS, 'Retry-After': String(wait) });
    }

    const app = await findApp(pathname);
    if (!app)
      return c.json({ message: 'Route not found.', code: 'NOT_FOUND' }, 404, SECURITY_HEADERS);

    // The adapter's stand-in for a Request can't be given a new body, which the body limit does.
    return app.fetch(new Request(c.req.url, c.req.raw), { services, clientAddress: address });
  });

  return getRequestListener(front.fetch, { overrideGlobalObjects: false });
}
