import { deleteCookie, setCookie } from 'hono/cookie';
import { loginApi, logoutApi } from '../../contract/auth.ts';
import { issueCsrfToken } from '../auth/csrf.ts';
import { sessionOf } from '../auth/guard.ts';
import { logIn } from '../auth/login.ts';
import { randomToken } from '../auth/secrets.ts';
import { endSession, SESSION_COOKIE, SESSION_LIFETIME } from '../auth/sessions.ts';
import { implement } from '../platform/http/implement.ts';
import { logSecurityEvent } from '../platform/security-log.ts';

const COOKIE = { path: '/api/admin', httpOnly: true, sameSite: 'Strict' } as const;

export const loginRoutes = implement(loginApi, {
  async 'POST /api/admin/auth'({ services, body, clientAddress, c }) {
    const device = { ipAddress: clientAddress, userAgent: c.req.header('User-Agent') ?? '' };
    const { token, cookie, ...answer } = await logIn(services, body, device);

    // Behind a proxy only the Origin tells that the browser used https.
    const secure = (c.req.header('Origin') ?? c.req.url).startsWith('https:');
    setCookie(c, SESSION_COOKIE, cookie, { ...COOKIE, secure, maxAge: SESSION_LIFETIME / 1000 });
    return { sessionToken: token, ...answer };
  },

  async 'GET /api/admin/config'({ services, c }) {
    // Before login the token looks the same and opens nothing.
    const key = (await sessionOf(c))?.csrfKey ?? randomToken();
    return { csrfToken: issueCsrfToken(key, services.now()) };
  },
});

export const logoutRoutes = implement(logoutApi, {
  async 'POST /api/admin/logout'({ services, clientAddress, c }) {
    await endSession(services.db, c.var.session.id);
    await logSecurityEvent(services, 'logout', clientAddress);

    deleteCookie(c, SESSION_COOKIE, COOKIE);
    return { success: true };
  },
});
