import ipaddr from 'ipaddr.js';
import { after, DAY, MINUTE } from '../../lib/dates.ts';
import { counted } from '../../lib/text.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import { HttpError } from '../platform/http/errors.ts';
import { logSecurityEvent } from '../platform/security-log.ts';
import type { Services } from '../platform/services.ts';

const ATTEMPTS_BEFORE_BLOCK = 5;
const FIRST_BLOCK = 15 * MINUTE;
const LONGEST_BLOCK = DAY;
const FORGOTTEN_AFTER = 7 * DAY;

/**
 * Runs `verify` unless the address is blocked. The attempt is counted as failed beforehand, so
 * that a hundred attempts at once get five guesses too.
 */
export async function limitAttempts(
  services: Services,
  clientAddress: string,
  verify: () => Promise<boolean>,
): Promise<boolean> {
  const address = networkOf(clientAddress);
  const blockLength = await countAttempt(services, address);

  if (await verify()) {
    await services.db.deleteFrom('loginAttempts').where('address', '=', address).execute();
    return true;
  }

  await logSecurityEvent(services, 'login_failed', clientAddress);
  if (blockLength) {
    const detail = `Blocked for ${inMinutes(blockLength)} after five failed logins`;
    await logSecurityEvent(services, 'ip_blocked', clientAddress, detail);
  }
  return false;
}

/** Returns the length of the block that this attempt starts, or 0. */
function countAttempt({ db, now }: Services, address: string): Promise<number> {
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
    if (remaining > 0) throw blocked(remaining);

    const attempts = (past?.attempts ?? 0) + 1;
    const blocks = past?.blocks ?? 0;
    const length =
      attempts < ATTEMPTS_BEFORE_BLOCK ? 0 : Math.min(FIRST_BLOCK * 2 ** blocks, LONGEST_BLOCK);
    const state = length
      ? { attempts: 0, blocks: blocks + 1, blockedUntil: after(now(), length) }
      : { attempts, blocks, blockedUntil: null };

    await trx
      .insertInto('loginAttempts')
      .values({ address, ...state, lastAttemptAt: now() })
      .onConflict((row) => row.column('address').doUpdateSet({ ...state, lastAttemptAt: now() }))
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

function blocked(remaining: number): HttpError {
  const message = `Too many failed logins from this address. Try again in ${inMinutes(remaining)}.`;
  const headers = { 'Retry-After': String(Math.ceil(remaining / 1000)) };
  return new HttpError(429, 'ADDRESS_BLOCKED', message, headers);
}

function inMinutes(duration: number): string {
  return counted(Math.ceil(duration / MINUTE), 'minute');
}
