import ipaddr from 'ipaddr.js';
import { sql } from 'kysely';
import { after, DAY, MINUTE } from '../../lib/dates.ts';
import { counted } from '../../lib/text.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import { HttpError } from '../platform/http/errors.ts';
import { logSecurityEvent } from '../platform/security-log.ts';
import type { Services } from '../platform/services.ts';

const ATTEMPTS_BEFORE_BLOCK = 5;
const FIRST_BLOCK = 15 * MINUTE;
const LONGEST_BLOCK = DAY;
const FORGOTTEN_AFTER = 7 * DAY;

/** It is counted as failed beforehand, so that a hundred attempts at once get five guesses too. */
export interface Attempt {
  succeed(): Promise<void>;
  /** Logs the block, if this attempt started one. */
  fail(): Promise<void>;
  /** It was neither right nor wrong: the count is as before. */
  withdraw(): Promise<void>;
}

interface Counter {
  key: string;
  /** What it counts, for the refusal and for the log. */
  tooMany: string;
  five: string;
}

/** Throws if the address is blocked. `userId` is whose login is tried, if anybody's. */
export function attemptLogin(
  services: Services,
  clientAddress: string,
  userId: number | undefined,
): Promise<Attempt> {
  const counter = {
    key: networkOf(clientAddress),
    tooMany: 'failed logins from this address',
    five: 'five failed logins',
  };
  return beginAttempt(services, counter, clientAddress, userId);
}

/** Six digits could be guessed from many addresses, so a user's wrong codes are also counted together. */
export function attemptCode(
  services: Services,
  clientAddress: string,
  user: { id: number; email: string },
): Promise<Attempt> {
  const counter = {
    key: codesOf(user.id),
    tooMany: 'wrong codes for this account',
    five: `five wrong codes for ${user.email}`,
  };
  return beginAttempt(services, counter, clientAddress, user.id);
}

export async function forgetWrongCodes(db: Database, userId: number): Promise<void> {
  await db.deleteFrom('loginAttempts').where('address', '=', codesOf(userId)).execute();
}

function codesOf(userId: number): string {
  return `user ${userId}`;
}

async function beginAttempt(
  services: Services,
  counter: Counter,
  clientAddress: string,
  userId: number | undefined,
): Promise<Attempt> {
  const { db } = services;
  const blockLength = await countAttempt(services, counter, userId);
  const row = db.updateTable('loginAttempts').where('address', '=', counter.key);
  const uncounted = blockLength
    ? { attempts: ATTEMPTS_BEFORE_BLOCK - 1, blocks: sql<number>`blocks - 1`, blockedUntil: null }
    : { attempts: sql<number>`greatest(attempts - 1, 0)` };

  return {
    // Logging in as oneself must not wipe out one's guesses at a colleague's login.
    async succeed() {
      await row.set({ ...uncounted, aimedAt: sql`array_remove(aimed_at, ${userId})` }).execute();
      await db
        .deleteFrom('loginAttempts')
        .where('address', '=', counter.key)
        .where(sql`cardinality(aimed_at)`, '=', 0)
        .execute();
    },

    async fail() {
      if (!blockLength) return;

      const detail = `Blocked for ${inMinutes(blockLength)} after ${counter.five}`;
      await logSecurityEvent(services, 'ip_blocked', clientAddress, detail);
    },

    async withdraw() {
      await row.set(uncounted).execute();
    },
  };
}

/** Returns the length of the block that this attempt starts, or 0. */
function countAttempt(
  { db, now }: Services,
  counter: Counter,
  userId: number | undefined,
): Promise<number> {
  const address = counter.key;

  return db.transaction().execute(async (trx) => {
    await lockUntilCommit(trx, `login ${address}`);
    await trx
      .deleteFrom('loginAttempts')
      .where('lastAttemptAt', '<', after(now(), -FORGOTTEN_AFTER))
      .execute();

    const past = await trx
      .selectFrom('loginAttempts')
      .selectAll()
      .where('address', '=', address)
      .executeTakeFirst();

    const remaining = (past?.blockedUntil?.getTime() ?? 0) - now().getTime();
    if (remaining > 0) throw blocked(counter, remaining);

    const attempts = (past?.attempts ?? 0) + 1;
    const blocks = past?.blocks ?? 0;
    const length =
      attempts < ATTEMPTS_BEFORE_BLOCK ? 0 : Math.min(FIRST_BLOCK * 2 ** blocks, LONGEST_BLOCK);
    const count = length
      ? { attempts: 0, blocks: blocks + 1, blockedUntil: after(now(), length) }
      : { attempts, blocks, blockedUntil: null };

    const aimedAt = new Set(past?.aimedAt);
    if (userId) aimedAt.add(userId);
    const state = { ...count, aimedAt: [...aimedAt], lastAttemptAt: now() };

    await trx
      .insertInto('loginAttempts')
      .values({ address, ...state })
      .onConflict((row) => row.column('address').doUpdateSet(state))
      .execute();
    return length;
  });
}

/** One IPv6 client holds a whole /64, and could otherwise use a new address for each guess. */
export function networkOf(clientAddress: string): string {
  if (!ipaddr.isValid(clientAddress)) return clientAddress;

  const address = ipaddr.process(clientAddress);
  if (address.kind() === 'ipv4') return address.toString();
  return `${address.toNormalizedString().split(':', 4).join(':')}::/64`;
}

function blocked({ tooMany }: Counter, remaining: number): HttpError {
  const message = `Too many ${tooMany}. Try again in ${inMinutes(remaining)}.`;
  const headers = { 'Retry-After': String(Math.ceil(remaining / 1000)) };
  return new HttpError(429, 'ADDRESS_BLOCKED', message, headers);
}

function inMinutes(duration: number): string {
  return counted(Math.ceil(duration / MINUTE), 'minute');
}
