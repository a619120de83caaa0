import type { Dismissal } from '../../contract/desk.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { resolveStories } from '../stories/editing.ts';
import { changeGroups } from '../stories/grouping/lock.ts';

// What the editor has chosen not to see.

export async function setDismissed(db: Database, dismissal: Dismissal): Promise<void> {
  const { groupIds, cveIds, dismissed } = dismissal;

  await changeGroups(db, async (trx) => {
    const ids = await resolveStories(trx, groupIds);
    await trx.updateTable('groups').set({ dismissed }).where('id', '=', anyOf(ids)).execute();

    await trx.deleteFrom('dismissedFollowUps').where('cveId', '=', anyOf(cveIds)).execute();
    if (dismissed && cveIds.length > 0) {
      const rows = [...new Set(cveIds)].map((cveId) => ({ cveId }));
      await trx.insertInto('dismissedFollowUps').values(rows).execute();
    }
  });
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
