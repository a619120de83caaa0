import type { User } from '../../contract/auth.ts';
import type { UserChange } from '../../contract/users.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import { HttpError, notFound } from '../platform/http/errors.ts';
import { logSecurityEvent } from '../platform/security-log.ts';
import { findAdministrator } from './administrator.ts';
import type { Visit } from './sessions.ts';

export async function listUsers(db: Database): Promise<User[]> {
  const rows = await db
    .selectFrom('administrators')
    .leftJoin('secondFactors', 'administratorId', 'id')
    .select(['id', 'name', 'email', 'role', 'createdAt', 'lastLoginAt'])
    .select(['invitationExpiresAt', 'confirmedAt'])
    .orderBy('id')
    .execute();

  return rows.map(({ confirmedAt, ...row }) => ({
    ...row,
    createdAt: row.createdAt.toISOString(),
    lastLoginAt: row.lastLoginAt?.toISOString() ?? null,
    invitationExpiresAt: row.invitationExpiresAt?.toISOString() ?? null,
    secondFactor: confirmedAt !== null,
  }));
}

export async function findUser(db: Database, id: number): Promise<User> {
  const user = (await listUsers(db)).find((one) => one.id === id);
  if (!user) throw notFound('User');
  return user;
}

/** One change at a time, so that two administrators can't each take the other away. */
export function changeUsers<Result>(
  db: Database,
  change: (trx: Database) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (trx) => {
    await lockUntilCommit(trx, 'users');
    const result = await change(trx);

    if (!(await findAdministrator(trx))) {
      const message = 'This is the last administrator. Make someone else one first.';
      throw new HttpError(409, 'LAST_ADMINISTRATOR', message);
    }
    return result;
  });
}

export async function updateUser(
  { services, clientAddress }: Visit,
  id: number,
  change: UserChange,
): Promise<User> {
  const { db, now } = services;

  return changeUsers(db, async (trx) => {
    const before = await findUser(trx, id);
    const { name = before.name, role = before.role } = change;
    await trx.updateTable('administrators').set({ name, role }).where('id', '=', id).execute();

    if (role !== before.role) {
      await expireInvitationsBy(trx, id, now());
      const detail = `${before.email} is now an ${role}`;
      await logSecurityEvent({ db: trx, now }, 'role_changed', clientAddress, detail);
    }
    return { ...before, name, role };
  });
}

/** The user's sessions and second factor go too. Nothing that they wrote or scheduled does. */
export function removeUser({ services, clientAddress }: Visit, id: number): Promise<void> {
  const { db, now } = services;

  return changeUsers(db, async (trx) => {
    const { email } = await findUser(trx, id);
    await expireInvitationsBy(trx, id, now());
    await trx.deleteFrom('administrators').where('id', '=', id).execute();
    await logSecurityEvent({ db: trx, now }, 'user_removed', clientAddress, email);
  });
}

/** Whoever made a link has seen it, and could come back through it. */
export async function expireInvitationsBy(trx: Database, id: number, now: Date): Promise<void> {
  await trx
    .updateTable('administrators')
    .set({ invitationExpiresAt: now })
    .where('invitedBy', '=', id)
    .where('invitationExpiresAt', '>', now)
    .execute();
}
