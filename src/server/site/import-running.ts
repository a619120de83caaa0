// An import arrives in batches and should cost one build, so no build starts by itself meanwhile.
import { after, MINUTE } from '../../lib/dates.ts';
import type { Database } from '../platform/db/database.ts';
import type { Services } from '../platform/services.ts';

const CHORE = 'rebuild after import';

/** An import that has sent nothing for this long was abandoned, and what it brought is built. */
const PATIENCE = 2 * MINUTE;

export async function noteImportRunning(trx: Database, now: Date, running: boolean): Promise<void> {
  await trx.deleteFrom('chores').where('name', '=', CHORE).execute();
  if (!running) return;

  await trx
    .insertInto('chores')
    .values({ name: CHORE, dueAt: after(now, PATIENCE) })
    .execute();
}

export async function isImportRunning({ db, now }: Services): Promise<boolean> {
  const chore = await db
    .selectFrom('chores')
    .select('name')
    .where('name', '=', CHORE)
    .where('dueAt', '>', now())
    .executeTakeFirst();
  return chore !== undefined;
}
