import type { Account } from '../../contract/auth.ts';
import {
  type Acceptance,
  INVITATION_DAYS,
  type InvitedUser,
  type NewUser,
} from '../../contract/users.ts';
import { after, DAY } from '../../lib/dates.ts';
import { actingAs } from '../platform/actor.ts';
import type { Database } from '../platform/db/database.ts';
import { HttpError } from '../platform/http/errors.ts';
import { logSecurityEvent } from '../platform/security-log.ts';
import type { Services } from '../platform/services.ts';
import { findUserByEmail, loginFor } from './credentials.ts';
import { removeSecondFactor } from './second-factor.ts';
import { hashToken, randomToken } from './secrets.ts';
import { endSessionsOf, type Visit } from './sessions.ts';
import { changeUsers, expireInvitationsBy, findUser } from './users.ts';

export function inviteUser(visit: Visit, user: NewUser): Promise<InvitedUser> {
  const { db, now } = visit.services;

  return changeUsers(db, async (trx) => {
    if (await findUserByEmail(trx, user.email)) {
      throw new HttpError(409, 'USER_EXISTS', `${user.email} is a user already.`);
    }
    const { id } = await trx
      .insertInto('administrators')
      .values({ ...user, createdAt: now() })
      .returning('id')
      .executeTakeFirstOrThrow();

    const detail = `${user.email}, as an ${user.role}`;
    await logSecurityEvent({ db: trx, now }, 'user_invited', visit.clientAddress, detail);
    return makeLink(visit, trx, id);
  });
}

/** For a link that has expired, or a login that is lost. The new link is the only way in. */
export function inviteAgain(visit: Visit, id: number): Promise<InvitedUser> {
  const { db, now } = visit.services;
  if (id === visit.session.user.id) {
    throw new HttpError(409, 'OWN_LOGIN', 'Change your own login on the Security tab.');
  }

  return changeUsers(db, async (trx) => {
    const invited = await makeLink(visit, trx, id);
    await endSessionsOf(trx, id);
    await removeSecondFactor(trx, id);
    await expireInvitationsBy(trx, id, now());

    await logSecurityEvent({ db: trx, now }, 'user_reset', visit.clientAddress, invited.email);
    return { ...invited, secondFactor: false };
  });
}

async function makeLink(
  { services: { now, settings }, session }: Visit,
  trx: Database,
  id: number,
): Promise<InvitedUser> {
  const token = randomToken();
  await trx
    .updateTable('administrators')
    .set({
      passwordHash: null,
      keyHash: null,
      invitationHash: hashToken(token),
      invitationExpiresAt: after(now(), INVITATION_DAYS * DAY),
      invitedBy: session.user.id,
    })
    .where('id', '=', id)
    .execute();

  // Browsers send no fragment, so the token reaches no server's log.
  const inviteUrl = `${settings.site.url}${settings.adminPath}#invitation=${token}`;
  return { ...(await findUser(trx, id)), inviteUrl };
}

export async function readInvitation({ db, now }: Services, token: string): Promise<Account> {
  const user = await db
    .selectFrom('administrators')
    .select(['id', 'name', 'email', 'role'])
    .where('invitationHash', '=', hashToken(token))
    .where('invitationExpiresAt', '>', now())
    .executeTakeFirst();
  if (!user) throw noInvitation();
  return user;
}

export async function acceptInvitation(
  services: Services,
  { token, ...secrets }: Acceptance,
  clientAddress: string,
): Promise<Account> {
  const user = await readInvitation(services, token);

  const accepted = await services.db
    .updateTable('administrators')
    .set((await loginFor(secrets)).columns)
    .where('invitationHash', '=', hashToken(token))
    .executeTakeFirst();
  if (accepted.numUpdatedRows === 0n) throw noInvitation();

  await actingAs(user, () => logSecurityEvent(services, 'user_joined', clientAddress));
  return user;
}

function noInvitation(): HttpError {
  const message = 'This link has expired or has been used. Ask an administrator for a new one.';
  return new HttpError(404, 'INVITATION_INVALID', message);
}
