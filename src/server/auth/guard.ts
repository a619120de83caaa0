import type { Next } from 'hono';
import { getCookie } from 'hono/cookie';
import { actingAs } from '../platform/actor.ts';
import { HttpError } from '../platform/http/errors.ts';
import type { RequestContext, Session } from '../platform/http/router.ts';
import { logSecurityEvent } from '../platform/security-log.ts';
import { isValidCsrfToken, presentedCsrfToken } from './csrf.ts';
import { resumeSession, SESSION_COOKIE, type Visit } from './sessions.ts';

/** A request without an Origin is a script's, and is judged by its tokens alone. */
export async function refuseOtherOrigins(c: RequestContext, next: Next): Promise<void> {
  const { services, clientAddress } = c.env;
  const origin = c.req.header('Origin');
  const isOwn =
    origin === undefined ||
    origin === services.settings.site.url ||
    URL.parse(origin)?.host === new URL(c.req.url).host;

  if (!isOwn) {
    await logSecurityEvent(services, 'origin_refused', clientAddress, origin);
    throw new HttpError(403, 'ORIGIN_REFUSED', 'Requests from other sites are refused.');
  }
  await next();
}

export async function sessionOf(c: RequestContext): Promise<Session | undefined> {
  const token = c.req.header('X-Session-Token');
  const cookie = getCookie(c, SESSION_COOKIE);
  return token && cookie ? resumeSession(c.env.services, { token, cookie }) : undefined;
}

export async function requireSession(c: RequestContext, next: Next): Promise<void> {
  const session = await sessionOf(c);
  if (!session)
    throw new HttpError(401, 'SESSION_REQUIRED', 'Admin session required. Please log in.');

  c.set('session', session);
  await actingAs({ ...session.user, ipAddress: c.env.clientAddress }, next);
}

export function visitOf({ env, var: { session } }: RequestContext): Visit {
  return { services: env.services, session, clientAddress: env.clientAddress };
}

export async function requireCsrfToken(c: RequestContext, next: Next): Promise<void> {
  if (c.req.method === 'GET' || c.req.method === 'HEAD') return next();

  const { services, clientAddress } = c.env;
  const token = await presentedCsrfToken(c);
  if (token && isValidCsrfToken(token, c.var.session.csrfKey, services.now())) return next();

  const detail = `${c.req.method} ${new URL(c.req.url).pathname}`;
  await logSecurityEvent(services, 'csrf_token_refused', clientAddress, detail);
  throw token
    ? new HttpError(403, 'CSRF_TOKEN_INVALID', 'The CSRF token is wrong or has expired.')
    : new HttpError(403, 'CSRF_TOKEN_MISSING', 'This request needs a CSRF token.');
}
