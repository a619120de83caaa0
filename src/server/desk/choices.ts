import type { Dismissal } from '../../contract/desk.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import type { Services } from '../platform/services.ts';
import { dismissStories } from '../stories/editing.ts';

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
