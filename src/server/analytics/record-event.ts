import { randomBytes } from 'node:crypto';
import type { Database } from '../platform/db/database.ts';
import type { Services } from '../platform/services.ts';
import { type Call, keyedHash, writeCall } from './calls.ts';
import { OTHER } from './limits.ts';
import { BATCH_SIZE, rollUpEvents } from './roll-up.ts';
import { findPages, storyFinder } from './site-pages.ts';
import type { TrackedEvent } from './tables.ts';
import { monthOf } from './tally.ts';

export async function recordCall(
  { db, trackingQueue, settings }: Services,
  call: Call,
): Promise<void> {
  // The database's address holds its password, and is the one secret that every function has.
  if (trackingQueue) return trackingQueue.add(writeCall(call, settings.databaseUrl ?? ''));

  const [id] = await storeEvents(db, [call]);

  // So the backlog stays short in a flood, and with the scheduler off.
  if (id && id % BATCH_SIZE === 0) await rollUpEvents(db, Date.now() + 2000);
}

/** Makes an event of each call that came from a page of the site. Returns their ids. */
export async function storeEvents(db: Database, calls: Call[]): Promise<number[]> {
  const pages = await findPages(
    db,
    calls.map(({ path }) => path),
  );
  const storyOf = storyFinder(db);
  const salts = new Map<string, string>();
  const events: TrackedEvent[] = [];

  for (const call of calls) {
    const { at, kind, path } = call;
    const page = pages.get(path);
    if (path && (!page || (page.withdrawnAt && page.withdrawnAt < at))) continue;

    const month = monthOf(at);
    const salt = salts.get(month) ?? (await saltOf(db, month));
    salts.set(month, salt);

    events.push({
      at,
      kind: kind === 'subscribe' ? 'link' : kind,
      visitor: keyedHash(salt, call.reader),
      page: kind === 'view' && page ? page.path : null,
      referrer: call.referrer || null,
      story: page?.issueId ? await storyOf(page.issueId, call) : null,
      subscribe: kind === 'subscribe' ? (page?.path ?? OTHER) : null,
    });
  }
  if (events.length === 0) return [];

  const stored = await db.insertInto('analyticsEvents').values(events).returning('id').execute();
  return stored.map(({ id }) => id);
}

async function saltOf(db: Database, month: string): Promise<string> {
  const stored = await db
    .selectFrom('analyticsSalts')
    .select('salt')
    .where('month', '=', month)
    .executeTakeFirst();
  if (stored) return stored.salt;

  // Of two first requests at once, both get the salt of the one that won.
  const created = await db
    .insertInto('analyticsSalts')
    .values({ month, salt: randomBytes(32).toString('base64url') })
    .onConflict((conflict) => conflict.column('month').doUpdateSet({ month }))
    .returning('salt')
    .executeTakeFirstOrThrow();
  return created.salt;
}
