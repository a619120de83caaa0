import type { Account, Login, SecurityEvent } from '../../contract/auth.ts';
import { actingAs } from '../platform/actor.ts';
import { HttpError } from '../platform/http/errors.ts';
import { listSecurityEvents, logSecurityEvent } from '../platform/security-log.ts';
import type { Services } from '../platform/services.ts';
import { attemptCode, attemptLogin } from './blocking.ts';
import {
  findUserByEmail,
  type StoredUser,
  secretsMatch,
  updateIfUnchanged,
} from './credentials.ts';
import { secondFactorOf, spendAppCode, spendRecoveryCode } from './second-factor.ts';
import { type Device, type SessionSecrets, startSession } from './sessions.ts';

export const WRONG_CODE = 'The code is wrong or has been used. Try the next one.';

/** Starts a session. `blocks` are the addresses that were blocked since the previous login. */
export async function logIn(
  services: Services,
  login: Login,
  device: Device,
): Promise<SessionSecrets & { userId: number; blocks: SecurityEvent[] }> {
  const { db, now } = services;
  const user = await identify(services, login, device.ipAddress);

  const since = user.lastLoginAt ?? undefined;
  const blocks =
    user.role === 'admin'
      ? await listSecurityEvents(db, { event: 'ip_blocked', since, limit: 20 })
      : [];

  const session = await db.transaction().execute(async (trx) => {
    if (!(await updateIfUnchanged(trx, user, { lastLoginAt: now() }))) throw invalidCredentials();
    return startSession({ db: trx, now }, user.id, device);
  });
  await actingAs(user, () => logSecurityEvent(services, 'login_success', device.ipAddress));
  return { ...session, userId: user.id, blocks };
}

async function identify(
  services: Services,
  login: Login,
  clientAddress: string,
): Promise<StoredUser> {
  const user = await findUserByEmail(services.db, login.email);
  const attempt = await attemptLogin(services, clientAddress, user?.id);

  if (!(await secretsMatch(user, login)) || !user) {
    // An address that is nobody's stays out of the log: it may be a password in the wrong field.
    await logSecurityEvent(services, 'login_failed', clientAddress, user && `For ${user.email}`);
    await attempt.fail();
    throw invalidCredentials();
  }

  if ((await secondFactorOf(services.db, user.id)).enabled) {
    const { code } = login;
    if (!code) {
      await attempt.withdraw();
      const message = 'Enter the code from your authenticator app, or a recovery code.';
      throw new HttpError(401, 'CODE_REQUIRED', message);
    }
    if (!(await actingAs(user, () => acceptCode(services, user, code, clientAddress)))) {
      await attempt.fail();
      throw new HttpError(401, 'INVALID_CODE', WRONG_CODE);
    }
  }

  await attempt.succeed();
  return user;
}

function invalidCredentials(): HttpError {
  return new HttpError(401, 'INVALID_CREDENTIALS', 'Invalid credentials');
}

/** Takes a code of the app or a recovery code, once. A wrong one counts towards the user's block. */
export async function acceptCode(
  services: Services,
  user: Account,
  code: string,
  clientAddress: string,
): Promise<boolean> {
  const attempt = await attemptCode(services, clientAddress, user);

  if (await spendRecoveryCode(services.db, user.id, code)) {
    await logSecurityEvent(services, 'recovery_code_used', clientAddress);
  } else if (!(await spendAppCode(services, user.id, code))) {
    await logSecurityEvent(services, 'second_factor_failed', clientAddress);
    await attempt.fail();
    return false;
  }

  await attempt.succeed();
  return true;
}
