import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { SECURITY_HEADERS } from '../../server/platform/http/security-headers.ts';
import type { Services } from '../../server/platform/services.ts';
import type { appFor } from '../app-for.ts';
import { clientAddress } from './client-address.ts';
import { RATE_LIMITS, rateLimit } from './rate-limit.ts';

/** `peer` is the address at the other end of the connection. */
export type AnswerRequest = (request: Request, peer: string) => Promise<Response>;

type FindApp = (path: string) => ReturnType<typeof appFor> | Promise<ReturnType<typeof appFor>>;

/** Does for the server's apps what Netlify does: client address, rate limits and compression. */
export function appAnswers(services: Services, findApp: FindApp): AnswerRequest {
  const limits = [
    { paths: /^\/api\/search$/, limit: rateLimit(RATE_LIMITS.search) },
    { paths: /^\/api\/analytics\//, limit: rateLimit(RATE_LIMITS.tracking) },
  ];
  const front = new Hono<{ Bindings: { peer: string } }>().use(compress());

  front.all('*', async (c) => {
    const { pathname } = new URL(c.req.url);
    const address = clientAddress(
      c.env.peer,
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

    return app.fetch(c.req.raw, { services, clientAddress: address });
  });

  return async (request, peer) => front.fetch(request, { peer });
}
