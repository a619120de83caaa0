import { deleteCookie, setCookie } from 'hono/cookie';
import { accountChangeSchema, type LoginAnswer, loginSchema } from '../../contract/auth.ts';
import { KB } from '../../lib/bytes.ts';
import { HttpError } from '../platform/http/errors.ts';
import { readJson } from '../platform/http/input.ts';
import { router } from '../platform/http/router.ts';
import { listSecurityEvents, logSecurityEvent } from '../platform/security-log.ts';
import { credentialsMatch, findAdministrator, replaceCredentials } from './administrator.ts';
import { limitAttempts } from './blocking.ts';
import { issueCsrfToken } from './csrf.ts';
import { refuseOtherOrigins, requireCsrfToken, requireSession, sessionOf } from './guard.ts';
import { randomToken } from './secrets.ts';
import { endSession, SESSION_COOKIE, SESSION_LIFETIME, startSession } from './sessions.ts';

const COOKIE = { path: '/api/admin', httpOnly: true, sameSite: 'Strict' } as const;

/** The order matters: each `use` guards all that is registered after it, in any router. */
export const authRoutes = router();

authRoutes.use('/api/admin/*', refuseOtherOrigins);

authRoutes.post('/api/admin/auth', async (c) => {
  const { services, clientAddress } = c.env;
  const { db, now } = services;
  const login = await readJson(c, loginSchema, 8 * KB);

  const administrator = await findAdministrator(db);
  const accepted = await limitAttempts(services, clientAddress, async () =>
    administrator ? credentialsMatch(administrator, login) : false,
  );
  if (!administrator || !accepted) {
    throw new HttpError(401, 'INVALID_CREDENTIALS', 'Invalid credentials');
  }

  const since = administrator.lastLoginAt ?? undefined;
  const blocks = await listSecurityEvents(db, { event: 'ip_blocked', since, limit: 20 });
  const { token, cookie } = await startSession(services, administrator.id);
  await db.updateTable('administrators').set({ lastLoginAt: now() }).execute();
  await logSecurityEvent(services, 'login_success', clientAddress);

  // Behind a proxy only the Origin tells that the browser used https.
  const secure = (c.req.header('Origin') ?? c.req.url).startsWith('https:');
  setCookie(c, SESSION_COOKIE, cookie, { ...COOKIE, secure, maxAge: SESSION_LIFETIME / 1000 });
  return c.json({ sessionToken: token, blocks } satisfies LoginAnswer);
});

authRoutes.get('/api/admin/config', async (c) => {
  // Before login the token looks the same and opens nothing.
  const key = (await sessionOf(c))?.csrfKey ?? randomToken();
  return c.json({ csrfToken: issueCsrfToken(key, c.env.services.now()) });
});

authRoutes.use('/api/admin/*', requireSession);

authRoutes.post('/api/admin/logout', async (c) => {
  const { services, clientAddress } = c.env;

  await endSession(services.db, c.var.session.id);
  await logSecurityEvent(services, 'logout', clientAddress);

  deleteCookie(c, SESSION_COOKIE, COOKIE);
  return c.json({ success: true });
});

authRoutes.use('/api/admin/*', requireCsrfToken);

authRoutes.put('/api/admin/account', async (c) => {
  const { services, clientAddress } = c.env;
  const change = await readJson(c, accountChangeSchema, 16 * KB);
  const current = { password: change.currentPassword, secretKey: change.currentSecretKey };

  const administrator = await findAdministrator(services.db);
  const accepted = await limitAttempts(services, clientAddress, async () =>
    administrator ? credentialsMatch(administrator, { ...administrator, ...current }) : false,
  );
  if (!administrator || !accepted) {
    const message = 'The current password or security key is wrong.';
    throw new HttpError(403, 'INVALID_CREDENTIALS', message);
  }

  const credentials = {
    email: administrator.email,
    password: change.newPassword ?? current.password,
    secretKey: change.newSecretKey ?? current.secretKey,
  };
  await replaceCredentials(services.db, administrator.id, credentials, c.var.session.id);
  await logSecurityEvent(services, 'credentials_changed', clientAddress);

  return c.json({ success: true });
});
