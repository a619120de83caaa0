import type { OpenSession } from '../../contract/account.ts';
import { after, DAY, HOUR, MINUTE } from '../../lib/dates.ts';
import { truncate } from '../../lib/text.ts';
import type { Database } from '../platform/db/database.ts';
import type { Session } from '../platform/http/router.ts';
import type { Services } from '../platform/services.ts';
import { hashToken, randomToken } from './secrets.ts';

export const SESSION_COOKIE = 'watchdesk_session';
export const SESSION_LIFETIME = 7 * DAY;
const IDLE_LIMIT = 12 * HOUR;

/** A session needs both: a script can read the token but not the cookie, another site neither. */
export interface SessionSecrets {
  token: string;
  cookie: string;
}

/** A request of a user who is logged in. */
export interface Visit {
  services: Services;
  session: Session;
  clientAddress: string;
}

/** Where a session began, so that its user can recognise it. */
export interface Device {
  ipAddress: string;
  userAgent: string;
}

export async function startSession(
  { db, now }: Pick<Services, 'db' | 'now'>,
  administratorId: number,
  { ipAddress, userAgent }: Device = { ipAddress: '', userAgent: '' },
  byRecoveryCode = false,
): Promise<SessionSecrets> {
  const secrets = { token: randomToken(), cookie: randomToken() };

  await db.deleteFrom('sessions').where('lastSeenAt', '<', after(now(), -IDLE_LIMIT)).execute();
  await db
    .insertInto('sessions')
    .values({
      administratorId,
      tokenHash: hashToken(secrets.token),
      cookieHash: hashToken(secrets.cookie),
      csrfKey: randomToken(),
      byRecoveryCode,
      ipAddress,
      userAgent: truncate(userAgent, 300),
      createdAt: now(),
      lastSeenAt: now(),
    })
    .execute();

  return secrets;
}

export async function resumeSession(
  { db, now }: Services,
  { token, cookie }: SessionSecrets,
): Promise<Session | undefined> {
  const row = await openSessions(db, now())
    .innerJoin('administrators', 'administrators.id', 'administratorId')
    .select(['sessions.id', 'csrfKey', 'lastSeenAt', 'administratorId', 'name', 'email', 'role'])
    .where('tokenHash', '=', hashToken(token))
    .where('cookieHash', '=', hashToken(cookie))
    .executeTakeFirst();
  if (!row) return undefined;

  const { id, csrfKey, lastSeenAt, administratorId, ...user } = row;
  if (lastSeenAt < after(now(), -MINUTE)) {
    await db.updateTable('sessions').set({ lastSeenAt: now() }).where('id', '=', id).execute();
  }
  return { id, csrfKey, user: { id: administratorId, ...user } };
}

export async function endSession(db: Database, id: number): Promise<void> {
  await db.deleteFrom('sessions').where('id', '=', id).execute();
}

export async function endSessionsOf(db: Database, userId: number, keptId = 0): Promise<void> {
  await db
    .deleteFrom('sessions')
    .where('administratorId', '=', userId)
    .where('id', '!=', keptId)
    .execute();
}

/** Those of the same user, newest first. */
export async function listSessions({ db, now }: Services, own: Session): Promise<OpenSession[]> {
  const rows = await openSessions(db, now())
    .select(['id', 'ipAddress', 'userAgent', 'createdAt', 'lastSeenAt'])
    .where('administratorId', '=', own.user.id)
    .orderBy('id', 'desc')
    .execute();

  return rows.map((row) => ({
    ...row,
    createdAt: row.createdAt.toISOString(),
    lastSeenAt: row.lastSeenAt.toISOString(),
    current: row.id === own.id,
  }));
}

function openSessions(db: Database, now: Date) {
  return db
    .selectFrom('sessions')
    .where('lastSeenAt', '>', after(now, -IDLE_LIMIT))
    .where('sessions.createdAt', '>', after(now, -SESSION_LIFETIME));
}
