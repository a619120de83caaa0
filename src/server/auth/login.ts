import type { AccountChange, Login, SecurityEvent } from '../../contract/auth.ts';
import { HttpError } from '../platform/http/errors.ts';
import type { Session } from '../platform/http/router.ts';
import { listSecurityEvents, logSecurityEvent } from '../platform/security-log.ts';
import type { Services } from '../platform/services.ts';
import { credentialsMatch, findAdministrator, replaceCredentials } from './administrator.ts';
import { limitAttempts } from './blocking.ts';
import { startSession } from './sessions.ts';

/** Starts a session. `blocks` are the addresses that were blocked since the previous login. */
export async function logIn(
  services: Services,
  login: Login,
  clientAddress: string,
): Promise<{ token: string; cookie: string; blocks: SecurityEvent[] }> {
  const { db, now } = services;

  const administrator = await findAdministrator(db);
  const accepted = await limitAttempts(services, clientAddress, async () =>
    administrator ? credentialsMatch(administrator, login) : false,
  );
  if (!administrator || !accepted) {
    throw new HttpError(401, 'INVALID_CREDENTIALS', 'Invalid credentials');
  }

  const since = administrator.lastLoginAt ?? undefined;
  const blocks = await listSecurityEvents(db, { event: 'ip_blocked', since, limit: 20 });
  const session = await startSession(services, administrator.id);

  await db.updateTable('administrators').set({ lastLoginAt: now() }).execute();
  await logSecurityEvent(services, 'login_success', clientAddress);
  return { ...session, blocks };
}

export async function changeCredentials(
  services: Services,
  session: Session,
  change: AccountChange,
  clientAddress: string,
): Promise<void> {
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
  await replaceCredentials(services.db, administrator.id, credentials, session.id);
  await logSecurityEvent(services, 'credentials_changed', clientAddress);
}
