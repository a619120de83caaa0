// The way of a parked call, from the queue into the database.

import { after, HOUR } from '../../lib/dates.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import type { Queue, Services } from '../platform/services.ts';
import { type ParkedCall, readCall } from './calls.ts';
import { storeEvents } from './record-event.ts';
import { ANALYTICS_LOCK, BATCH_SIZE } from './roll-up.ts';

const MOST_IN_A_RUN = 20_000;
const REMOVED_AT_ONCE = 64;

/** Far longer than any run lasts, and than a removed line is still listed. */
const RECEIPT_KEPT = HOUR;

/**
 * Makes events of the parked calls, the oldest first, and says whether it got to all of them. It
 * never fails: what it could not do by `deadline` is still there for the next run.
 */
export async function takeInParkedCalls(
  { db, now, trackingQueue: queue }: Pick<Services, 'db' | 'now' | 'trackingQueue'>,
  deadline: number,
): Promise<boolean> {
  if (!queue) return true;

  try {
    const { lines, isWhole } = await inTime(listLines(queue, halfwayTo(deadline)), deadline);

    // Half of the time is kept for removing.
    const stopTaking = halfwayTo(deadline);
    let taken = 0;
    while (taken < lines.length && (taken === 0 || Date.now() < stopTaking)) {
      const calls = lines.slice(taken, taken + BATCH_SIZE).flatMap((line) => readCall(line) ?? []);
      await db.transaction().execute((trx) => takeOnce(trx, calls, now()));
      taken += BATCH_SIZE;
    }

    // Only now is it known that the other receipts have no line left.
    const gotToAll = isWhole && taken >= lines.length;
    if (gotToAll) {
      const stale = after(now(), -RECEIPT_KEPT);
      await db.deleteFrom('analyticsReceipts').where('seenAt', '<', stale).execute();
    }

    await inTime(removeLines(queue, lines.slice(0, taken), deadline), deadline);
    return gotToAll;
  } catch (error) {
    console.error('Tracking calls stay parked until the next run:', error);
    return false;
  }
}

/** A receipt is written with the event, so a call that is listed again does not count again. */
async function takeOnce(trx: Database, calls: ParkedCall[], now: Date): Promise<void> {
  if (calls.length === 0) return;
  await lockUntilCommit(trx, ANALYTICS_LOCK);

  const receipts = await trx
    .updateTable('analyticsReceipts')
    .set({ seenAt: now })
    .where('id', '=', anyOf(calls.map(({ id }) => id)))
    .returning('id')
    .execute();
  const known = new Set(receipts.map(({ id }) => id));
  const fresh = calls.filter(({ id }) => !known.has(id));
  if (fresh.length === 0) return;

  await trx
    .insertInto('analyticsReceipts')
    .values(fresh.map(({ id }) => ({ id, seenAt: now })))
    .execute();
  await storeEvents(trx, fresh);
}

/** It stops early, or a queue too long to list in one run would never get shorter. */
async function listLines(
  queue: Queue,
  until: number,
): Promise<{ lines: string[]; isWhole: boolean }> {
  const lines = new Set<string>();

  for await (const page of queue.pages()) {
    for (const line of page) lines.add(line);
    if (lines.size >= MOST_IN_A_RUN || Date.now() >= until) {
      return { lines: [...lines].sort(), isWhole: false };
    }
  }
  return { lines: [...lines].sort(), isWhole: true };
}

async function removeLines(queue: Queue, lines: string[], deadline: number): Promise<void> {
  const left = lines.values();

  async function work(): Promise<void> {
    for (const line of left) {
      if (Date.now() >= deadline) return;
      await queue.remove(line);
    }
  }
  await Promise.all(Array.from({ length: REMOVED_AT_ONCE }, work));
}

function halfwayTo(deadline: number): number {
  return (Date.now() + deadline) / 2;
}

/** The client of a queue that is down tries again for longer than a function may run. */
async function inTime<T>(work: Promise<T>, deadline: number): Promise<T> {
  const { promise: late, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(() => reject(new Error('Time ran out.')), deadline - Date.now());

  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
