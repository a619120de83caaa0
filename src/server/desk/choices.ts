import type { Dismissal } from '../../contract/desk.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import type { Services } from '../platform/services.ts';
import { dismissStories } from '../stories/editing.ts';

// What the editor has chosen not to see.

export async function setDismissed(services: Services, dismissal: Dismissal): Promise<void> {
  const { groupIds, cveIds, dismissed } = dismissal;
  await dismissStories(services, groupIds, dismissed);
  if (cveIds.length === 0) return;

  const { db } = services;
  const rows = cveIds.map((cveId) => ({ cveId }));
  await (dismissed
    ? db
        .insertInto('dismissedFollowUps')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
    : db.deleteFrom('dismissedFollowUps').where('cveId', '=', anyOf(cveIds))
  ).execute();
}

export async function listMutedWords(db: Database): Promise<string[]> {
  const rows = await db.selectFrom('mutedWords').select('word').orderBy('word').execute();
  return rows.map(({ word }) => word);
}

export async function replaceMutedWords(db: Database, words: string[]): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await lockUntilCommit(trx, 'muted words');
    await trx.deleteFrom('mutedWords').execute();
    if (words.length === 0) return;

    await trx
      .insertInto('mutedWords')
      .values(words.map((word) => ({ word })))
      .execute();
  });
}
