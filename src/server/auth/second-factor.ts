import { Secret, TOTP } from 'otpauth';
import type { SecondFactorSetup, SecondFactorStatus } from '../../contract/account.ts';
import type { Database } from '../platform/db/database.ts';
import type { Session } from '../platform/http/router.ts';
import type { Services } from '../platform/services.ts';
import { forgetWrongCodes } from './blocking.ts';
import type { CheckedUser } from './credentials.ts';
import { hashToken, seal, unseal } from './secrets.ts';

const RECOVERY_CODES = 10;

export async function secondFactorOf(db: Database, userId: number): Promise<SecondFactorStatus> {
  const row = await db
    .selectFrom('secondFactors')
    .leftJoin('recoveryCodes', 'recoveryCodes.administratorId', 'secondFactors.administratorId')
    .select(({ fn }) => [fn.countAll<number>().as('rows'), fn.count<number>('codeHash').as('left')])
    .where('secondFactors.administratorId', '=', userId)
    .executeTakeFirstOrThrow();
  return { enabled: row.rows > 0, recoveryCodesLeft: row.left };
}

/** After a login with the last recovery code, there is no other code to ask for. */
export async function hasShownLastCode(db: Database, { id, user }: Session): Promise<boolean> {
  const session = await db
    .selectFrom('sessions')
    .select('byRecoveryCode')
    .where('id', '=', id)
    .executeTakeFirst();
  return !!session?.byRecoveryCode && (await secondFactorOf(db, user.id)).recoveryCodesLeft === 0;
}

/** Keeps a new secret with the session. No login asks for it until it is confirmed. */
export async function proposeSecret(
  db: Database,
  { id, user }: Session,
  sealingKey: Buffer,
  siteName: string,
): Promise<SecondFactorSetup> {
  // Apps take the label's first colon for the end of the issuer, even an escaped one.
  const issuer = siteName.replace(/\s*:\s*/g, ' ').trim();
  const totp = new TOTP({ issuer, label: user.email, secret: new Secret({ size: 20 }) });
  const secret = totp.secret.base32;

  await db
    .updateTable('sessions')
    .set({ proposedSecret: secret, proposedSealed: seal(secret, sealingKey) })
    .where('id', '=', id)
    .execute();
  return { secret, uri: totp.toString() };
}

/** Turns the second factor on if the code shows that the app has the session's secret. */
export async function confirmSecret(
  trx: Database,
  { id, user }: Session,
  code: string,
  now: Date,
): Promise<boolean> {
  const proposal = await trx
    .selectFrom('sessions')
    .select(['proposedSecret', 'proposedSealed'])
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirst();
  if (!proposal?.proposedSecret || !proposal.proposedSealed) return false;

  const lastStep = stepOf(code, proposal.proposedSecret, now);
  if (lastStep === undefined) return false;

  await dropProposals(trx, user.id);
  await trx
    .insertInto('secondFactors')
    .values({
      administratorId: user.id,
      secret: proposal.proposedSealed,
      lastStep,
      confirmedAt: now,
    })
    .execute();
  return true;
}

/** Call it whenever the user's credentials are hashed anew. */
export async function sealAgain(trx: Database, user: CheckedUser, newKey: Buffer): Promise<void> {
  await dropProposals(trx, user.id);

  const sealed = await findSealedSecret(trx, user.id);
  if (!sealed) return;

  await trx
    .updateTable('secondFactors')
    .set({ secret: seal(unseal(sealed, user.sealingKey), newKey) })
    .where('administratorId', '=', user.id)
    .execute();
}

async function dropProposals(trx: Database, userId: number): Promise<void> {
  await trx
    .updateTable('sessions')
    .set({ proposedSecret: null, proposedSealed: null })
    .where('administratorId', '=', userId)
    .execute();
}

async function findSealedSecret(db: Database, userId: number): Promise<string | undefined> {
  const factor = await db
    .selectFrom('secondFactors')
    .select('secret')
    .where('administratorId', '=', userId)
    .executeTakeFirst();
  return factor?.secret;
}

/** Uses up a code of the app, and with it all earlier ones. */
export async function spendAppCode(
  { db, now }: Pick<Services, 'db' | 'now'>,
  user: CheckedUser,
  code: string,
): Promise<boolean> {
  // If the credentials were changed since they were checked, their key opens nothing.
  const factor = await db
    .selectFrom('secondFactors')
    .innerJoin('administrators', 'id', 'administratorId')
    .select('secret')
    .where('id', '=', user.id)
    .where('passwordHash', '=', user.passwordHash)
    .executeTakeFirst();
  const step = factor && stepOf(code, unseal(factor.secret, user.sealingKey), now());
  if (!factor || step === undefined) return false;

  const spent = await db
    .updateTable('secondFactors')
    .set({ lastStep: step })
    .where('administratorId', '=', user.id)
    .where('secret', '=', factor.secret)
    .where('lastStep', '<', step)
    .executeTakeFirst();
  return spent.numUpdatedRows > 0;
}

/** The 30-second step that the code belongs to, if it is one of about this time. */
function stepOf(code: string, secret: string, now: Date): number | undefined {
  const token = plain(code);
  if (!/^\d{6}$/.test(token)) return undefined;

  // One step either way allows for a slow hand and a drifting clock.
  const timestamp = now.getTime();
  const totp = new TOTP({ secret });
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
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
