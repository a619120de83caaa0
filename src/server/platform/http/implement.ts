import type * as z from 'zod';
import type { AnswerOf, ParametersOf, Route, RouteTable } from '../../../contract/route.ts';
import { withBidiRevealed } from '../../../lib/bidi.ts';
import { KB } from '../../../lib/bytes.ts';
import { logSecurityEvent } from '../security-log.ts';
import type { Services } from '../services.ts';
import { HttpError } from './errors.ts';
import { readBody, readId, readJson, readQuery } from './input.ts';
import { type RequestContext, type Router, router } from './router.ts';

/** What a handler is given: the input as its route's schemas have checked it. */
interface Call<Key, Declared> {
  services: Services;
  clientAddress: string;
  params: ParametersOf<Key>;
  query: Declared extends { query: z.ZodType<infer Query> } ? Query : undefined;
  body: Declared extends { body: z.ZodType<infer Body> }
    ? Body
    : Declared extends { body: 'file' }
      ? Buffer
      : undefined;
  /** For headers and cookies. */
  c: RequestContext;
}

type Handlers<Table> = {
  [Key in keyof Table]: (
    call: Call<Key, Table[Key]>,
  ) => AnswerOf<Table[Key]> | Promise<AnswerOf<Table[Key]>>;
};

/** Others' texts, and figures. What is saved again must reach the editor as it was written. */
const READ_IN_THE_PORTAL =
  /^GET \/api\/admin\/(desk$|desk\/groups|rss-items|news$|dashboard|analytics|sponsors|subjects)|\/(text|articles|results)$/;

/** Serves a table of the contract. The compiler lists any route or field that the handlers lack. */
export function implement<Table extends RouteTable>(
  table: Table,
  handlers: NoInfer<Handlers<Table>>,
): Router {
  const routes = router();

  for (const [key, route] of Object.entries<Route>(table)) {
    const [method = '', path = ''] = key.split(' ');
    // Each handler was checked against its own route. Here they are all alike.
    const handle = handlers[key as keyof Table] as (call: object) => unknown;

    routes.on(method, path, async (c) => {
      if (route.adminOnly) await refuseEditors(c, key);

      const answer = await handle({ ...c.env, ...(await readInput(c, route)), c });
      if (answer instanceof Response) return answer;

      const isOnlyRead = !path.startsWith('/api/admin/') || READ_IN_THE_PORTAL.test(key);
      return c.json(isOnlyRead ? withBidiRevealed(answer) : answer, route.status ?? 200);
    });
  }
  return routes;
}

async function refuseEditors(c: RequestContext, route: string): Promise<void> {
  if (c.var.session.user.role === 'admin') return;

  await logSecurityEvent(c.env.services, 'role_refused', c.env.clientAddress, route);
  throw new HttpError(403, 'ADMIN_ONLY', 'Only an administrator can do this.');
}

async function readInput(
  c: RequestContext,
  { query, body, maxBytes = 64 * KB }: Route,
): Promise<object> {
  const params = Object.entries(c.req.param()).map(([name, text]) => [
    name,
    /^id$|Id$/.test(name) ? readId(c, name) : text,
  ]);

  return {
    params: Object.fromEntries(params),
    query: query && readQuery(c, query),
    body: body && (await (body === 'file' ? readBody(c, maxBytes) : readJson(c, body, maxBytes))),
  };
}
