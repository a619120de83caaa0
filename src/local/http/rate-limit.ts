import { MINUTE } from '../../lib/dates.ts';
import { networkOf } from '../../server/auth/blocking.ts';

/** Requests a minute from one address. The functions' `config.rateLimit` says the same. */
export const RATE_LIMITS = { search: 600, tracking: 240 };

/** Counts a request. It returns 0 if the request may go on, else the seconds to wait. */
export type RateLimit = (address: string) => number;

export function rateLimit(perMinute: number, now: () => number = Date.now): RateLimit {
  const counts = new Map<string, number>();
  let windowEnd = 0;

  return (address) => {
    if (now() >= windowEnd) {
      counts.clear();
      windowEnd = now() + MINUTE;
    }

    const network = networkOf(address);
    const count = (counts.get(network) ?? 0) + 1;
    counts.set(network, count);
    return count > perMinute ? Math.ceil((windowEnd - now()) / 1000) : 0;
  };
}
