import { type Selectable, sql } from 'kysely';
import type { Database } from '../platform/db/database.ts';
import { DECOY_HASH, hashCredential, sealingKeyOf, verifyCredential } from './secrets.ts';
import type { AuthTables } from './tables.ts';

export type StoredUser = Selectable<AuthTables['administrators']>;

/** The two credentials beside the e-mail address. */
export interface Secrets {
  password: string;
  secretKey: string;
}

export function findUserByEmail(db: Database, email: string): Promise<StoredUser | undefined> {
  return db
    .selectFrom('administrators')
    .selectAll()
    .where(sql`lower(email)`, '=', email.toLowerCase())
    .executeTakeFirst();
}

/** A user who has shown both secrets, which give the key to their second factor. */
export interface CheckedUser extends StoredUser {
  sealingKey: Buffer;
}

/** Works out both hashes even for nobody, so that the time taken tells nothing. */
export async function checkSecrets(
  user: StoredUser | undefined,
  given: Secrets,
): Promise<CheckedUser | undefined> {
  const [first, second] = await Promise.all([
    verifyCredential(given.password, user?.passwordHash ?? DECOY_HASH),
    verifyCredential(given.secretKey, user?.keyHash ?? DECOY_HASH),
  ]);
  if (!user || !first || !second) return undefined;
  return { ...user, sealingKey: sealingKeyOf(first, second) };
}

/** The columns of a user who has these secrets, and so needs no invitation. */
export async function loginFor({
  password,
  secretKey,
}: Secrets): Promise<{ columns: Partial<StoredUser>; sealingKey: Buffer }> {
  const [first, second] = await Promise.all([hashCredential(password), hashCredential(secretKey)]);
  const noInvitation = { invitationHash: null, invitationExpiresAt: null, invitedBy: null };

  return {
    columns: { passwordHash: first.stored, keyHash: second.stored, ...noInvitation },
    sealingKey: sealingKeyOf(first.key, second.key),
  };
}

/**
 * Checking secrets takes a while, in which they may be changed or taken away. Then this does
 * nothing and returns false. Otherwise no such change gets in before the transaction ends.
 */
export async function updateIfUnchanged(
  trx: Database,
  checked: StoredUser,
  columns: Partial<StoredUser>,
): Promise<boolean> {
  const { numUpdatedRows } = await trx
    .updateTable('administrators')
    .set(columns)
    .where('id', '=', checked.id)
    .where('passwordHash', '=', checked.passwordHash)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}
