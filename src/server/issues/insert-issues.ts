import type { IssueDraft } from '../../document/issue.ts';
import type { Database } from '../platform/db/database.ts';
import type { IssueFacts } from './create.ts';
import { draftColumns, draftOf } from './draft.ts';
import { addPassages } from './passages.ts';

export interface FreetextIssue {
  draft: IssueDraft;
  /** Its slug must be free. */
  facts: IssueFacts;
}

/** `insertIssue` for many issues without stories, in a few statements. Published ones are indexed. */
export async function insertFreetextIssues(
  trx: Database,
  issues: FreetextIssue[],
  now: Date,
): Promise<void> {
  if (issues.length === 0) return;

  const drafts = issues.map(({ draft, facts }) => ({
    draft: draftOf(draft),
    facts: { createdAt: now, updatedAt: now, ...facts },
  }));
  const inserted = await trx
    .insertInto('newsletters')
    .values(drafts.map(({ draft, facts }) => ({ ...draftColumns(draft, 1), ...facts })))
    .returning(['id', 'slug', 'status'])
    .execute();

  const rowAt = new Map(inserted.map((row) => [row.slug, row]));
  const stored = drafts.flatMap(({ draft, facts }) => {
    const row = rowAt.get(facts.slug);
    return row ? { ...draft, ...row, corrections: [] } : [];
  });

  const revisions = stored.map((issue) => ({
    newsletterId: issue.id,
    reason: 'save' as const,
    published: issue.status === 'published',
    version: 1,
    draft: JSON.stringify(draftOf(issue)),
    createdAt: now,
  }));
  await trx.insertInto('revisions').values(revisions).execute();
  await addPassages(trx, stored);
}
