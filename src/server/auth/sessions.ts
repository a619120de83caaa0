import { after, DAY, HOUR, MINUTE } from '../../lib/dates.ts';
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

export async function startSession(
  { db, now }: Pick<Services, 'db' | 'now'>,
  administratorId: number,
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
  const row = await db
    .selectFrom('sessions')
    .innerJoin('administrators', 'administrators.id', 'administratorId')
    .select(['sessions.id', 'csrfKey', 'lastSeenAt', 'administratorId', 'name', 'email', 'role'])
    .where('tokenHash', '=', hashToken(token))
    .where('cookieHash', '=', hashToken(cookie))
    .where('lastSeenAt', '>', after(now(), -IDLE_LIMIT))
    .where('sessions.createdAt', '>', after(now(), -SESSION_LIFETIME))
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
