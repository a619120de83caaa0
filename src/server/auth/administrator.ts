import type { Selectable } from 'kysely';
import type { User } from '../../contract/auth.ts';
import type { Database } from '../platform/db/database.ts';
import { logSecurityEvent, NO_CLIENT } from '../platform/security-log.ts';
import type { Services } from '../platform/services.ts';
import type { AdministratorCredentials } from '../platform/settings.ts';
import { hashCredential, randomToken, safeEqual, verifyCredential } from './secrets.ts';
import type { AuthTables } from './tables.ts';

type Administrator = Selectable<AuthTables['administrators']>;
type AccountServices = Pick<Services, 'db' | 'now' | 'settings'>;

export function findAdministrator(db: Database): Promise<Administrator | undefined> {
  return db.selectFrom('administrators').selectAll().orderBy('id').executeTakeFirst();
}

export async function listUsers(db: Database): Promise<User[]> {
  const rows = await db
    .selectFrom('administrators')
    .select(['id', 'name', 'email', 'role', 'createdAt'])
    .orderBy('id')
    .execute();
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

/** Checks all three whatever the first one says, so that the time taken tells nothing. */
export async function credentialsMatch(
  administrator: Administrator,
  given: AdministratorCredentials,
): Promise<boolean> {
  const results = await Promise.all([
    safeEqual(given.email.toLowerCase(), administrator.email.toLowerCase()),
    verifyCredential(given.password, administrator.passwordHash),
    verifyCredential(given.secretKey, administrator.keyHash),
  ]);
  return results.every(Boolean);
}

/** The credentials that the settings give, with random ones for those that they don't. */
export function chooseCredentials(
  { administrator }: Services['settings'],
  email = 'admin@example.com',
): AdministratorCredentials {
  return {
    email: administrator.email ?? email,
    password: administrator.password ?? randomToken(15),
    secretKey: administrator.secretKey ?? randomToken(15),
  };
}

export async function createAdministrator(
  { db, now, settings }: AccountServices,
  credentials: AdministratorCredentials,
): Promise<void> {
  const hashes = await hashesOf(credentials);
  await db
    .insertInto('administrators')
    .values({ name: settings.site.author, email: credentials.email, ...hashes, createdAt: now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Stores new credentials and ends every session but `keptSessionId`. */
export async function replaceCredentials(
  db: Database,
  administratorId: number,
  credentials: AdministratorCredentials,
  keptSessionId = 0,
): Promise<void> {
  const hashes = await hashesOf(credentials);

  await db.transaction().execute(async (trx) => {
    await trx
      .updateTable('administrators')
      .set({ email: credentials.email, ...hashes })
      .where('id', '=', administratorId)
      .execute();
    await trx.deleteFrom('sessions').where('id', '!=', keptSessionId).execute();
  });
}

/** Recovers a lost login: new credentials, no sessions, no blocks. */
export async function resetAdministrator(
  services: AccountServices,
): Promise<AdministratorCredentials> {
  const { db, settings } = services;
  const administrator = await findAdministrator(db);
  const credentials = chooseCredentials(settings, administrator?.email);

  if (administrator) await replaceCredentials(db, administrator.id, credentials);
  else await createAdministrator(services, credentials);

  await db.deleteFrom('loginAttempts').execute();
  await logSecurityEvent(services, 'credentials_reset', NO_CLIENT, 'From the command line');
  return credentials;
}

async function hashesOf({
  password,
  secretKey,
}: AdministratorCredentials): Promise<{ passwordHash: string; keyHash: string }> {
  const [passwordHash, keyHash] = await Promise.all([
    hashCredential(password),
    hashCredential(secretKey),
  ]);
  return { passwordHash, keyHash };
}
