import { MINUTE, utcDay } from '../../lib/dates.ts';
import { type Limits, OTHER } from './limits.ts';
import {
  COUNT_KINDS,
  type Count,
  type DayTotals,
  type TrackedEvent,
  type Visitor,
} from './tables.ts';

const VISIT_ENDS_AFTER = 30 * MINUTE;

export function monthOf(time: Date): string {
  return utcDay(time).slice(0, 7);
}

interface Known {
  visitors: Visitor[];
  visitorsByMonth: Map<string, number>;
}

/** What `events` add to each day, and the new state of their visitors. An amount can be negative. */
export function tallyDays(
  events: TrackedEvent[],
  known: Known,
  limits: Limits,
): { days: DayTotals[]; visitors: Visitor[] } {
  const visitors = new Map(known.visitors.map((visitor) => [visitor.visitor, visitor]));
  const visitorsByMonth = new Map(known.visitorsByMonth);
  const days = new Map<string, DayTotals>();

  function on(day: string): DayTotals {
    const totals = days.get(day) ?? emptyDay(day);
    days.set(day, totals);
    return totals;
  }

  /** A visitor's old state is taken out of the totals and the new one put in. */
  function weigh(visitor: Visitor, sign: 1 | -1): void {
    on(utcDay(visitor.lastSeenAt)).lastSeen += sign;
    on(visitor.visitDay).visits += sign;
    if (isBounce(visitor)) on(visitor.visitDay).bounces += sign;
  }

  function admit(month: string): boolean {
    const admitted = visitorsByMonth.get(month) ?? 0;
    visitorsByMonth.set(month, admitted + 1);
    return admitted < limits.visitorsPerMonth;
  }

  for (const event of events) {
    const today = on(utcDay(event.at));
    if (event.kind === 'view') today.views++;
    if (event.kind === 'link') today.clicks++;

    const before = visitors.get(event.visitor);
    if (!before && !admit(monthOf(event.at))) {
      today.unmatched++;
      continue;
    }

    const continues = before && +event.at - +before.lastSeenAt < VISIT_ENDS_AFTER;
    if (continues) weigh(before, -1);
    else if (before) on(utcDay(before.lastSeenAt)).lastSeen--;
    if (!before || utcDay(before.lastSeenAt) < today.day) today.visitors++;

    const after = withEvent(continues ? before : newVisit(event), event);
    weigh(after, 1);
    visitors.set(event.visitor, after);
  }

  return { days: [...days.values()], visitors: [...visitors.values()] };
}

/** What `events` add to each page, referrer and story. `known` are the keys that their days have. */
export function tallyCounts(
  events: TrackedEvent[],
  known: Omit<Count, 'count'>[],
  limits: Limits,
): Count[] {
  const counts = new Map<string, Count>();
  const keysByDay = new Map<string, Set<string>>();

  function keysOf(kind: string, day: string): Set<string> {
    const keys = keysByDay.get(kind + day) ?? new Set([OTHER]);
    keysByDay.set(kind + day, keys);
    return keys;
  }

  for (const { kind, day, key } of known) keysOf(kind, day).add(key);

  for (const event of events) {
    const day = utcDay(event.at);

    for (const kind of COUNT_KINDS) {
      const name = event[kind];
      if (name === null) continue;

      const keys = keysOf(kind, day);
      if (keys.size <= limits.keysPerDay[kind]) keys.add(name);

      const key = keys.has(name) ? name : OTHER;
      const id = kind + day + key;
      counts.set(id, { kind, day, key, count: (counts.get(id)?.count ?? 0) + 1 });
    }
  }
  return [...counts.values()];
}

function emptyDay(day: string): DayTotals {
  return {
    day,
    views: 0,
    clicks: 0,
    visitors: 0,
    lastSeen: 0,
    visits: 0,
    bounces: 0,
    unmatched: 0,
  };
}

function newVisit({ visitor, at }: TrackedEvent): Visitor {
  return { visitor, lastSeenAt: at, visitDay: utcDay(at), visitViews: 0, visitClicks: 0 };
}

function withEvent(visitor: Visitor, { kind, at }: TrackedEvent): Visitor {
  return {
    ...visitor,
    // Two requests at once can be stored in either order.
    lastSeenAt: at > visitor.lastSeenAt ? at : visitor.lastSeenAt,
    visitViews: visitor.visitViews + Number(kind === 'view'),
    visitClicks: visitor.visitClicks + Number(kind === 'link'),
  };
}

function isBounce({ visitViews, visitClicks }: Visitor): boolean {
  return visitViews === 1 && visitClicks === 0;
}
