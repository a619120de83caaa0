import type { IssueRecord } from '../../contract/issues.ts';
import type { IssueBlock } from '../../document/blocks/block.ts';
import type { Database } from '../platform/db/database.ts';
import { HttpError, invalid } from '../platform/http/errors.ts';
import { NO_CLIENT } from '../platform/security-log.ts';
import type { Services } from '../platform/services.ts';
import { keepAddress } from './addresses.ts';
import { refuseUnfinished } from './draft.ts';
import { backToDraft, changeIssue, goLive } from './publish.ts';
import type { StoredIssue } from './queries.ts';

export function scheduleIssue(services: Services, id: number, at: Date): Promise<IssueRecord> {
  return changeIssue(services, id, async (trx, issue) => {
    refuseLive(issue);
    refuseUnfinished(issue);
    if (at <= services.now()) throw invalid('at: must be in the future.');

    await trx
      .updateTable('newsletters')
      .set({ status: 'scheduled', scheduledFor: at, onlyAutosaved: false })
      .where('id', '=', id)
      .execute();
  });
}

export function cancelSchedule(services: Services, id: number): Promise<IssueRecord> {
  return changeIssue(services, id, async (trx, issue) => {
    refuseLive(issue);
    // Its e-mail may be waiting at the mail service, and a draft's address follows its title.
    if (issue.status === 'scheduled') await keepAddress(trx, issue);
    await backToDraft(trx, id);
  });
}

/** Publishes every issue whose time has come, however long ago. */
export async function publishDueIssues(services: Services): Promise<void> {
  const now = services.now();
  const due = await services.db
    .selectFrom('newsletters')
    .select('id')
    .where('scheduledFor', '<=', now)
    .orderBy('scheduledFor')
    .execute();

  for (const { id } of due) {
    await changeIssue(services, id, async (trx, issue) => {
      // Another run or the editor may have got there first.
      const isStillDue = issue.scheduledFor !== null && issue.scheduledFor <= now;
      if (isStillDue) await goLive(trx, issue, now, NO_CLIENT);
    });
  }
}

export async function findScheduledBlocks(db: Database): Promise<IssueBlock[]> {
  const issues = await db
    .selectFrom('newsletters')
    .select('blocks')
    .where('status', '=', 'scheduled')
    .execute();
  return issues.flatMap(({ blocks }) => blocks);
}

function refuseLive({ status }: StoredIssue): void {
  if (status === 'published') {
    throw new HttpError(409, 'ISSUE_IS_LIVE', 'This issue is live already.');
  }
}
