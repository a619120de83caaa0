import { createHmac, randomBytes } from 'node:crypto';
import type { Database } from '../platform/db/database.ts';
import type { Services } from '../platform/services.ts';
import { BATCH_SIZE, rollUpEvents } from './roll-up.ts';
import type { TrackedEvent } from './tables.ts';
import { monthOf } from './tally.ts';

type EventFacts = Pick<TrackedEvent, 'kind'> &
  Partial<Pick<TrackedEvent, 'page' | 'referrer' | 'story'>>;

export async function recordEvent(
  { db, now }: Pick<Services, 'db' | 'now'>,
  sessionId: string,
  facts: EventFacts,
): Promise<void> {
  const at = now();
  const salt = await saltOf(db, monthOf(at));
  const visitor = createHmac('sha256', salt).update(sessionId).digest('base64url').slice(0, 22);

  const { id } = await db
    .insertInto('analyticsEvents')
    .values({ at, visitor, ...facts })
    .returning('id')
    .executeTakeFirstOrThrow();

  // So the backlog stays short in a flood, and with the scheduler off.
  if (id % BATCH_SIZE === 0) await rollUpEvents(db, Date.now() + 2000);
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
