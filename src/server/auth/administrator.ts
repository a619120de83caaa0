// The first administrator, whom the host creates and the command line recovers.
import type { Database } from '../platform/db/database.ts';
import { logSecurityEvent, NO_CLIENT } from '../platform/security-log.ts';
import type { Services } from '../platform/services.ts';
import type { AdministratorCredentials } from '../platform/settings.ts';
import { findUserByEmail, loginFor, type StoredUser } from './credentials.ts';
import { removeSecondFactor } from './second-factor.ts';
import { randomToken } from './secrets.ts';

type AccountServices = Pick<Services, 'db' | 'now' | 'settings'>;

/** The oldest one who can log in. */
export function findAdministrator(db: Database): Promise<StoredUser | undefined> {
  return db
    .selectFrom('administrators')
    .selectAll()
    .where('role', '=', 'admin')
    .where('passwordHash', 'is not', null)
    .orderBy('id')
    .executeTakeFirst();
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
  const { columns } = await loginFor(credentials);
  await db
    .insertInto('administrators')
    .values({ ...columns, name: settings.site.author, email: credentials.email, createdAt: now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/**
 * Recovers a lost login: new credentials, no second factor, no sessions, no blocks. It is that of
 * the user whom ADMIN_EMAIL names, and without that setting of the oldest administrator.
 */
export async function resetAdministrator(
  services: AccountServices,
): Promise<AdministratorCredentials> {
  const { db, settings } = services;
  const { email } = settings.administrator;
  const user = await (email ? findUserByEmail(db, email) : findAdministrator(db));
  if (email && !user) await refuseUnknownAddress(db, email);

  const credentials = chooseCredentials(settings, user?.email);

  if (user) await replaceLogin(services, user.id, credentials);
  else await createAdministrator(services, credentials);

  await db.deleteFrom('loginAttempts').execute();
  const detail = `${credentials.email}, from the command line`;
  await logSecurityEvent(services, 'credentials_reset', NO_CLIENT, detail);
  return credentials;
}

/** With no administrator at all, the address is that of the first. */
async function refuseUnknownAddress(db: Database, email: string): Promise<void> {
  const administrators = await db
    .selectFrom('administrators')
    .select('email')
    .where('role', '=', 'admin')
    .orderBy('id')
    .execute();
  if (administrators.length === 0) return;

  throw new Error(
    [
      `ADMIN_EMAIL is ${email}, which no user has. Nothing was changed. The administrators are:`,
      ...administrators.map((administrator) => `  ${administrator.email}`),
      'Set ADMIN_EMAIL to one of them. An address is changed in the portal, under Security.',
    ].join('\n'),
  );
}

async function replaceLogin(
  { db, now }: AccountServices,
  id: number,
  credentials: AdministratorCredentials,
): Promise<void> {
  const { columns } = await loginFor(credentials);

  await db.transaction().execute(async (trx) => {
    await trx
      .updateTable('administrators')
      .set({ ...columns, role: 'admin' })
      .where('id', '=', id)
      .execute();
    await removeSecondFactor(trx, id);
    await trx.deleteFrom('sessions').execute();

    // Whoever had the old login may have left themselves a way back in.
    await trx
      .updateTable('administrators')
      .set({ invitationExpiresAt: now() })
      .where('invitationHash', 'is not', null)
      .execute();
  });
}
