// What users change about their own login. A session alone is not enough for any of it.
import type {
  AccountChange,
  CurrentSecrets,
  FullProof,
  SecondFactorSetup,
} from '../../contract/account.ts';
import { HttpError, invalid } from '../platform/http/errors.ts';
import { logSecurityEvent } from '../platform/security-log.ts';
import { attemptLogin } from './blocking.ts';
import {
  type CheckedUser,
  checkSecrets,
  findUserByEmail,
  loginFor,
  updateIfUnchanged,
} from './credentials.ts';
import { acceptCode, WRONG_CODE } from './login.ts';
import {
  confirmSecret,
  hasShownLastCode,
  proposeSecret,
  removeSecondFactor,
  replaceRecoveryCodes,
  sealAgain,
  secondFactorOf,
} from './second-factor.ts';
import { endSessionsOf, type Visit } from './sessions.ts';
import { changeUsers } from './users.ts';

export async function changeCredentials(visit: Visit, change: AccountChange): Promise<void> {
  const { services, session, clientAddress } = visit;
  const checked = await requireSecrets(visit, change);
  const { newEmail: email = checked.email } = change;

  const { columns, sealingKey } = await loginFor({
    password: change.newPassword ?? change.currentPassword,
    secretKey: change.newSecretKey ?? change.currentSecretKey,
  });
  await changeUsers(services.db, async (trx) => {
    const holder = await findUserByEmail(trx, email);
    if (holder && holder.id !== checked.id) {
      throw new HttpError(409, 'USER_EXISTS', `${email} is another user’s address.`);
    }

    if (!(await updateIfUnchanged(trx, checked, { ...columns, email }))) throw wrongSecrets();
    await sealAgain(trx, checked, sealingKey);
    await endSessionsOf(trx, session.user.id, session.id);
  });

  const detail = email === checked.email ? '' : `The address is now ${email}`;
  await logSecurityEvent(services, 'credentials_changed', clientAddress, detail);
}

export async function beginSecondFactor(
  visit: Visit,
  current: CurrentSecrets,
  siteName: string,
): Promise<SecondFactorSetup> {
  const checked = await requireSecrets(visit, current);

  // New salts, because the hashes in a backup of format 2 are the keys themselves.
  const { columns, sealingKey } = await loginFor({
    password: current.currentPassword,
    secretKey: current.currentSecretKey,
  });
  return visit.services.db.transaction().execute(async (trx) => {
    if (!(await updateIfUnchanged(trx, checked, columns))) throw wrongSecrets();
    await sealAgain(trx, checked, sealingKey);
    if ((await secondFactorOf(trx, checked.id)).enabled) throw alreadyOn();

    return proposeSecret(trx, visit.session, sealingKey, siteName);
  });
}

/** Returns the recovery codes. The other sessions end, since they showed no code. */
export async function confirmSecondFactor(
  { services, session, clientAddress }: Visit,
  code: string,
): Promise<string[]> {
  const { user } = session;

  const codes = await services.db.transaction().execute(async (trx) => {
    if ((await secondFactorOf(trx, user.id)).enabled) throw alreadyOn();
    if (!(await confirmSecret(trx, session, code, services.now()))) {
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
): Promise<CheckedUser> {
  const attempt = await attemptLogin(services, clientAddress, user.id);
  const given = { password: current.currentPassword, secretKey: current.currentSecretKey };
  const checked = await checkSecrets(await findUserByEmail(services.db, user.email), given);
  if (checked) {
    await attempt.succeed();
    return checked;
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

  const checked = await requireSecrets(visit, proof);
  if (await hasShownLastCode(services.db, session)) return;

  if (!proof.code) throw invalid('code: is required.');
  if (!(await acceptCode(services, checked, proof.code, clientAddress))) {
    throw new HttpError(403, 'INVALID_CODE', WRONG_CODE);
  }
}

function alreadyOn(): HttpError {
  const message = 'You have a second factor already. To replace it, turn it off first.';
  return new HttpError(409, 'SECOND_FACTOR_ON', message);
}
