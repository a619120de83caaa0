import type { Generated } from 'kysely';

/** What is counted by name, each from the event's column of that name. */
export const COUNT_KINDS = ['page', 'referrer', 'story', 'subscribe'] as const;

export type CountKind = (typeof COUNT_KINDS)[number];

export interface TrackedEvent {
  at: Date;
  /** A keyed hash of the session id. It changes with the month. */
  visitor: string;
  kind: 'view' | 'link' | 'button';
  /** The path of a view. */
  page: string | null;
  /** The host that a view came from. */
  referrer: string | null;
  /** `issue id#anchor`, for a link in a story. */
  story: string | null;
  /** The path of the page on which Subscribe was pressed. */
  subscribe: string | null;
}

/** A visitor's latest visit, which the next event may continue. */
export interface Visitor {
  visitor: string;
  lastSeenAt: Date;
  visitDay: string;
  visitViews: number;
  visitClicks: number;
}

export interface DayTotals {
  day: string;
  views: number;
  clicks: number;
  visitors: number;
  /**
   * Visitors whose latest day of the month is this one. Summed from any day up to today it gives
   * the distinct visitors of that span, long after their hashes are gone.
   */
  lastSeen: number;
  /** Visits and bounces belong to the day on which the visit began. */
  visits: number;
  bounces: number;
  unmatched: number;
}

export interface Count {
  kind: CountKind;
  day: string;
  key: string;
  count: number;
}

export interface AnalyticsTables {
  analyticsSalts: { month: string; salt: string };
  /** Only those that are not rolled up yet. */
  analyticsEvents: TrackedEvent & { id: Generated<number> };
  /** Parked calls that have been taken in, and when each was last seen in the queue. */
  analyticsReceipts: { id: string; seenAt: Date };
  analyticsVisitors: Visitor;
  analyticsDays: DayTotals;
  analyticsCounts: Count;
}

declare module '../platform/db/tables.ts' {
  interface Tables extends AnalyticsTables {}
}
