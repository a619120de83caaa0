import type { CountKind } from './tables.ts';

/** What keeps a flood of made-up values from filling the database. */
export interface Limits {
  visitorsPerMonth: number;
  keysPerDay: Record<CountKind, number>;
  /** Referring hosts kept by name once their days have been merged. */
  earlierReferrers: number;
}

export const LIMITS: Limits = {
  visitorsPerMonth: 200_000,
  keysPerDay: { page: 1000, referrer: 200, story: 1000, subscribe: 1000 },
  earlierReferrers: 1000,
};

/** The key that takes the counts of all keys past a limit. */
export const OTHER = '';
