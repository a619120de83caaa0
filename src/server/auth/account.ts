// What users change about their own login. A session alone is not enough for any of it.
import type {
  AccountChange,
  CurrentSecrets,
  FullProof,
  SecondFactorSetup,
} from '../../contract/account.ts';
import { HttpError } from '../platform/http/errors.ts';
import type { Session } from '../platform/http/router.ts';
import { logSecurityEvent } from '../platform/security-log.ts';
import type { Services } from '../platform/services.ts';
import { attemptLogin } from './blocking.ts';
import {
  columnsFor,
  findUserByEmail,
  type StoredUser,
  secretsMatch,
  updateIfUnchanged,
} from './credentials.ts';
import { acceptCode, WRONG_CODE } from './login.ts';
import {
  proposeSecret,
  removeSecondFactor,
  replaceRecoveryCodes,
  secondFactorOf,
  spendAppCode,
} from './second-factor.ts';
import { endSessionsOf } from './sessions.ts';

/** A request of a user who is logged in. */
export interface Visit {
  services: Services;
  session: Session;
  clientAddress: string;
}

export async function changeCredentials(visit: Visit, change: AccountChange): Promise<void> {
  const { services, session, clientAddress } = visit;
  const checked = await requireSecrets(visit, change);

  const columns = await columnsFor({
    password: change.newPassword ?? change.currentPassword,
    secretKey: change.newSecretKey ?? change.currentSecretKey,
  });
  await services.db.transaction().execute(async (trx) => {
    if (!(await updateIfUnchanged(trx, checked, columns))) throw wrongSecrets();
    await endSessionsOf(trx, session.user.id, session.id);
  });
  await logSecurityEvent(services, 'credentials_changed', clientAddress);
}

export async function beginSecondFactor(
  visit: Visit,
  current: CurrentSecrets,
  siteName: string,
): Promise<SecondFactorSetup> {
  await requireSecrets(visit, current);

  const setup = await proposeSecret(visit.services.db, visit.session.user, siteName);
  if (!setup) throw alreadyOn();
  return setup;
}

/** Returns the recovery codes. The other sessions end, since they showed no code. */
export async function confirmSecondFactor(
  { services, session, clientAddress }: Visit,
  code: string,
): Promise<string[]> {
  const { user } = session;

  const codes = await services.db.transaction().execute(async (trx) => {
    if ((await secondFactorOf(trx, user.id)).enabled) throw alreadyOn();
    if (!(await spendAppCode({ db: trx, now: services.now }, user.id, code))) {
      const message = 'The code is wrong. Check that the clock of your phone is right.';
      throw new HttpError(403, 'INVALID_CODE', message);
    }

    await endSessionsOf(trx, user.id, session.id);
    return replaceRecoveryCodes(trx, user.id);
  });
  await logSecurityEvent(services, 'second_factor_enabled', clientAddress);
  return codes;
}

export async function renewRecoveryCodes(visit: Visit, proof: FullProof): Promise<string[]> {
  const { services, session, clientAddress } = visit;
  await requireFullProof(visit, proof);

  const codes = await services.db
    .transaction()
    .execute((trx) => replaceRecoveryCodes(trx, session.user.id));
  await logSecurityEvent(services, 'recovery_codes_renewed', clientAddress);
  return codes;
}

export async function turnOffSecondFactor(visit: Visit, proof: FullProof): Promise<void> {
  const { services, session, clientAddress } = visit;
  await requireFullProof(visit, proof);

  await removeSecondFactor(services.db, session.user.id);
  await logSecurityEvent(services, 'second_factor_disabled', clientAddress);
}

async function requireSecrets(
  { services, session: { user }, clientAddress }: Visit,
  current: CurrentSecrets,
): Promise<StoredUser> {
  const attempt = await attemptLogin(services, clientAddress, user.id);
  const given = { password: current.currentPassword, secretKey: current.currentSecretKey };
  const stored = await findUserByEmail(services.db, user.email);
  if ((await secretsMatch(stored, given)) && stored) {
    await attempt.succeed();
    return stored;
  }

  await logSecurityEvent(services, 'current_credentials_wrong', clientAddress);
  await attempt.fail();
  throw wrongSecrets();
}

function wrongSecrets(): HttpError {
  return new HttpError(
    403,
    'INVALID_CREDENTIALS',
    'The current password or security key is wrong.',
  );
}

async function requireFullProof(visit: Visit, proof: FullProof): Promise<void> {
  const { services, session, clientAddress } = visit;
  if (!(await secondFactorOf(services.db, session.user.id)).enabled) {
    throw new HttpError(409, 'SECOND_FACTOR_OFF', 'You have no second factor.');
  }

  await requireSecrets(visit, proof);
  if (!(await acceptCode(services, session.user, proof.code, clientAddress))) {
    throw new HttpError(403, 'INVALID_CODE', WRONG_CODE);
  }
}

function alreadyOn(): HttpError {
  const message = 'You have a second factor already. To replace it, turn it off first.';
  return new HttpError(409, 'SECOND_FACTOR_ON', message);
}
