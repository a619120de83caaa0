import { Secret, TOTP } from 'otpauth';
import type { SecondFactorSetup, SecondFactorStatus } from '../../contract/account.ts';
import type { Account } from '../../contract/auth.ts';
import type { Database } from '../platform/db/database.ts';
import type { Services } from '../platform/services.ts';
import { forgetWrongCodes } from './blocking.ts';
import { hashToken } from './secrets.ts';

const RECOVERY_CODES = 10;

export async function secondFactorOf(db: Database, userId: number): Promise<SecondFactorStatus> {
  const row = await db
    .selectFrom('secondFactors')
    .leftJoin('recoveryCodes', 'recoveryCodes.administratorId', 'secondFactors.administratorId')
    .select(({ fn }) => [fn.countAll<number>().as('rows'), fn.count<number>('codeHash').as('left')])
    .where('secondFactors.administratorId', '=', userId)
    .where('confirmedAt', 'is not', null)
    .executeTakeFirstOrThrow();
  return { enabled: row.rows > 0, recoveryCodesLeft: row.left };
}

/** Stores a new secret, which no login asks for until it is confirmed. Undefined if one is in use. */
export async function proposeSecret(
  db: Database,
  user: Account,
  issuer: string,
): Promise<SecondFactorSetup | undefined> {
  const totp = new TOTP({ issuer, label: user.email, secret: new Secret({ size: 20 }) });
  const secret = totp.secret.base32;

  const stored = await db
    .insertInto('secondFactors')
    .values({ administratorId: user.id, secret })
    .onConflict((row) =>
      row
        .column('administratorId')
        .doUpdateSet({ secret, lastStep: 0 })
        .where('secondFactors.confirmedAt', 'is', null),
    )
    .returning('secret')
    .executeTakeFirst();
  return stored && { secret, uri: totp.toString() };
}

/** Uses up a code of the app, and with it all earlier ones. The first one confirms the secret. */
export async function spendAppCode(
  { db, now }: Pick<Services, 'db' | 'now'>,
  userId: number,
  code: string,
): Promise<boolean> {
  const token = plain(code);
  const factor = await db
    .selectFrom('secondFactors')
    .selectAll()
    .where('administratorId', '=', userId)
    .executeTakeFirst();
  if (!factor || !/^\d{6}$/.test(token)) return false;

  // One step either way allows for a slow hand and a drifting clock.
  const timestamp = now().getTime();
  const totp = new TOTP({ secret: factor.secret });
  const drift = totp.validate({ token, timestamp, window: 1 });
  if (drift === null) return false;

  const step = totp.counter({ timestamp }) + drift;
  const spent = await db
    .updateTable('secondFactors')
    .set({ lastStep: step, confirmedAt: factor.confirmedAt ?? now() })
    .where('administratorId', '=', userId)
    .where('secret', '=', factor.secret)
    .where('lastStep', '<', step)
    .executeTakeFirst();
  return spent.numUpdatedRows > 0;
}

export async function spendRecoveryCode(
  db: Database,
  userId: number,
  code: string,
): Promise<boolean> {
  const spent = await db
    .deleteFrom('recoveryCodes')
    .where('administratorId', '=', userId)
    .where('codeHash', '=', hashToken(plain(code)))
    .executeTakeFirst();
  return spent.numDeletedRows > 0;
}

/** Each has 80 random bits, so that a fast hash keeps it safe. */
export async function replaceRecoveryCodes(trx: Database, userId: number): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODES }, () =>
    new Secret({ size: 10 }).base32.toLowerCase().replace(/(.{4})(?=.)/g, '$1-'),
  );

  await trx.deleteFrom('recoveryCodes').where('administratorId', '=', userId).execute();
  await trx
    .insertInto('recoveryCodes')
    .values(codes.map((code) => ({ administratorId: userId, codeHash: hashToken(plain(code)) })))
    .execute();
  return codes;
}

export async function removeSecondFactor(db: Database, userId: number): Promise<void> {
  await db.deleteFrom('secondFactors').where('administratorId', '=', userId).execute();
  await forgetWrongCodes(db, userId);
}

/** Codes are shown in groups, and may be typed so. */
function plain(code: string): string {
  return code.toLowerCase().replace(/[\s-]/g, '');
}
