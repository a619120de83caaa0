import ipaddr from 'ipaddr.js';
import { after, DAY, MINUTE } from '../../lib/dates.ts';
import { counted } from '../../lib/text.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import { HttpError } from '../platform/http/errors.ts';
import { logSecurityEvent } from '../platform/security-log.ts';
import type { Services } from '../platform/services.ts';
import { randomToken } from './secrets.ts';
import type { Failure } from './tables.ts';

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

interface Count {
  failures: Failure[];
  blocks: number;
  blockedUntil: Date | null;
}

async function beginAttempt(
  services: Services,
  counter: Counter,
  clientAddress: string,
  userId = 0,
): Promise<Attempt> {
  const now = services.now();
  const own = { id: randomToken(6), userId, at: now.getTime() };

  const { blockedUntil } = await changeCount(services, counter.key, (past) => {
    const remaining = (past.blockedUntil?.getTime() ?? 0) - services.now().getTime();
    if (remaining > 0) throw blocked(counter, remaining);
    return withFailure(past, own);
  });

  async function takeBack(isForgiven: (failure: Failure) => boolean): Promise<void> {
    await changeCount(services, counter.key, (count) => {
      const rest = blockedUntil ? withoutBlock(count, own.id) : count;
      return { ...rest, failures: rest.failures.filter((failure) => !isForgiven(failure)) };
    });
  }

  return {
    // Logging in as oneself must not wipe out one's guesses at a colleague's login.
    succeed: () => takeBack((failure) => failure.userId === userId || failure.userId === 0),
    withdraw: () => takeBack(({ id }) => id === own.id),

    async fail() {
      if (!blockedUntil) return;

      const detail = `Blocked for ${inMinutes(+blockedUntil - own.at)} after ${counter.five}`;
      await logSecurityEvent(services, 'ip_blocked', clientAddress, detail);
    },
  };
}

function withFailure({ failures: earlier, blocks }: Count, failure: Failure): Count {
  const failures = [...earlier, failure];
  if (failures.filter(({ block }) => !block).length < ATTEMPTS_BEFORE_BLOCK) {
    return { failures, blocks, blockedUntil: null };
  }

  return {
    failures: failures.map((one) => ({ block: failure.id, ...one })),
    blocks: blocks + 1,
    blockedUntil: new Date(failure.at + Math.min(FIRST_BLOCK * 2 ** blocks, LONGEST_BLOCK)),
  };
}

function withoutBlock({ failures, blocks }: Count, id: string): Count {
  return {
    failures: failures.map((one) => (one.block === id ? { ...one, block: undefined } : one)),
    blocks: Math.max(blocks - 1, 0),
    blockedUntil: null,
  };
}

/** A count without failures is forgotten, and with it how often it has led to a block. */
function changeCount(
  { db, now }: Services,
  address: string,
  change: (count: Count) => Count,
): Promise<Count> {
  return db.transaction().execute(async (trx) => {
    await lockUntilCommit(trx, `login ${address}`);
    const forgottenBefore = after(now(), -FORGOTTEN_AFTER);
    await trx.deleteFrom('loginAttempts').where('lastAttemptAt', '<', forgottenBefore).execute();

    const past = await trx
      .deleteFrom('loginAttempts')
      .where('address', '=', address)
      .returningAll()
      .executeTakeFirst();
    const count = change({
      failures: past?.failures.filter(({ at }) => at >= +forgottenBefore) ?? [],
      blocks: past?.blocks ?? 0,
      blockedUntil: past?.blockedUntil ?? null,
    });

    if (count.failures.length > 0) {
      const failures = JSON.stringify(count.failures);
      await trx
        .insertInto('loginAttempts')
        .values({ ...count, address, failures, lastAttemptAt: now() })
        .execute();
    }
    return count;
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
