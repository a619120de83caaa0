import { insertIssue } from '../../src/server/issues/create.ts';
import { draftOf } from '../../src/server/issues/draft.ts';
import { refreshPassages } from '../../src/server/issues/passages.ts';
import type { Services } from '../../src/server/platform/services.ts';
import { sampleIssue } from './sample-issue.ts';

/** Published issues, numbered from 1. */
export async function addSampleIssues({ db, now }: Services, count: number): Promise<void> {
  for (let number = 1; number <= count; number++) {
    const issue = sampleIssue(number);
    await db.transaction().execute(async (trx) => {
      const facts = { slug: issue.slug, status: 'published' as const };
      await refreshPassages(trx, await insertIssue(trx, draftOf(issue), facts, now()));
    });
  }
}
