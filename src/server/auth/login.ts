import type { Login, LoginAnswer } from '../../contract/auth.ts';
import { actingAs } from '../platform/actor.ts';
import { HttpError } from '../platform/http/errors.ts';
import { listSecurityEvents, logSecurityEvent } from '../platform/security-log.ts';
import type { Services } from '../platform/services.ts';
import { attemptCode, attemptLogin } from './blocking.ts';
import {
  type CheckedUser,
  checkSecrets,
  findUserByEmail,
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
): Promise<SessionSecrets & Omit<LoginAnswer, 'sessionToken'>> {
  const { db, now } = services;
  const { user, byRecoveryCode } = await identify(services, login, device.ipAddress);

  const since = user.lastLoginAt ?? undefined;
  const blocks =
    user.role === 'admin'
      ? await listSecurityEvents(db, { event: 'ip_blocked', since, limit: 20 })
      : [];

  const session = await db.transaction().execute(async (trx) => {
    if (!(await updateIfUnchanged(trx, user, { lastLoginAt: now() }))) throw invalidCredentials();
    return startSession({ db: trx, now }, user.id, device, byRecoveryCode);
  });
  await actingAs(user, () => logSecurityEvent(services, 'login_success', device.ipAddress));

  const factor = byRecoveryCode ? await secondFactorOf(db, user.id) : undefined;
  return { ...session, userId: user.id, blocks, recoveryCodesLeft: factor?.recoveryCodesLeft };
}

async function identify(
  services: Services,
  login: Login,
  clientAddress: string,
): Promise<{ user: CheckedUser; byRecoveryCode: boolean }> {
  const named = await findUserByEmail(services.db, login.email);
  const attempt = await attemptLogin(services, clientAddress, named?.id);

  const user = await checkSecrets(named, login);
  if (!user) {
    // An address that is nobody's stays out of the log: it may be a password in the wrong field.
    await logSecurityEvent(services, 'login_failed', clientAddress, named && `For ${named.email}`);
    await attempt.fail();
    throw invalidCredentials();
  }

  let shown: CodeKind | undefined;
  if ((await secondFactorOf(services.db, user.id)).enabled) {
    const { code } = login;
    if (!code) {
      await attempt.withdraw();
      const message = 'Enter the code from your authenticator app, or a recovery code.';
      throw new HttpError(401, 'CODE_REQUIRED', message);
    }

    shown = await actingAs(user, () => acceptCode(services, user, code, clientAddress));
    if (!shown) {
      await attempt.fail();
      throw new HttpError(401, 'INVALID_CODE', WRONG_CODE);
    }
  }

  await attempt.succeed();
  return { user, byRecoveryCode: shown === 'recovery' };
}

function invalidCredentials(): HttpError {
  return new HttpError(401, 'INVALID_CREDENTIALS', 'Invalid credentials');
}

type CodeKind = 'app' | 'recovery';

/** Takes a code of the app or a recovery code, once. A wrong one counts towards the user's block. */
export async function acceptCode(
  services: Services,
  user: CheckedUser,
  code: string,
  clientAddress: string,
): Promise<CodeKind | undefined> {
  const attempt = await attemptCode(services, clientAddress, user);

  const isRecoveryCode = await spendRecoveryCode(services.db, user.id, code);
  if (isRecoveryCode) {
    await logSecurityEvent(services, 'recovery_code_used', clientAddress);
  } else if (!(await spendAppCode(services, user, code))) {
    await logSecurityEvent(services, 'second_factor_failed', clientAddress);
    await attempt.fail();
    return undefined;
  }

  await attempt.succeed();
  return isRecoveryCode ? 'recovery' : 'app';
}
