import { answerError, invalid, notFound } from './errors.ts';
import { type Router, router } from './router.ts';
import { SECURITY_HEADERS } from './security-headers.ts';

const UNLESS_SET = { ...SECURITY_HEADERS, 'Cache-Control': 'no-store' };

/** Joins routers, in order, under the headers and error answers that every route shares. */
export function createApp(...routers: Router[]): Router {
  const app = router();

  app.use(async (c, next) => {
    await next();

    for (const [name, value] of Object.entries(UNLESS_SET)) {
      if (!c.res.headers.has(name)) c.header(name, value);
    }
  });

  app.use(async (c, next) => {
    if (new URL(c.req.url).pathname.includes('%00')) {
      throw invalid('The address must not contain a NUL character.');
    }
    await next();
  });

  for (const routes of routers) app.route('/', routes);

  app.all('*', () => {
    throw notFound('Route');
  });
  app.onError(answerError);
  return app;
}
