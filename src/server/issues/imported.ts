import type { Database } from '../platform/db/database.ts';
import type { Services } from '../platform/services.ts';
import { currentSite } from '../site/identity.ts';
import { noteSiteChange } from '../site/rebuilds.ts';
import { applyChanges } from './draft.ts';
import { refreshPassages } from './passages.ts';
import { lockIssue } from './queries.ts';
import { keepRevision } from './revisions.ts';
import { writeDraft } from './write-draft.ts';

/** `[Image: …](https://…` or `![…](https://…` */
const PICTURE_LINK = String.raw`(\[Image(\]|: ([^]\\]|\\.)*\])|!\[([^]\\]|\\.)*\])\(<?https?:`;

export interface ImportedIssue {
  title: string;
  markdowns: string[];
  originalHtml: string;
}

/** The ids above `after`, in order. */
export async function listImportedWithPictureLinks(db: Database, after = 0): Promise<number[]> {
  const rows = await db
    .selectFrom('newsletters')
    .select('id')
    .where('id', '>', after)
    .where('importKey', 'is not', null)
    .where('content', '~', PICTURE_LINK)
    .orderBy('id')
    .execute();
  return rows.map(({ id }) => id);
}

export async function findImported(db: Database, id: number): Promise<ImportedIssue | undefined> {
  const row = await db
    .selectFrom('newsletters')
    .select(['title', 'content', 'originalHtml'])
    .where('id', '=', id)
    .executeTakeFirst();
  return (
    row && { title: row.title, markdowns: [row.content], originalHtml: row.originalHtml ?? '' }
  );
}

/** Completes an import: the issue doesn't count as changed today, and the caller asks for the build. */
export async function rewriteImported(
  services: Services,
  id: number,
  rewrite: (markdown: string) => string,
): Promise<void> {
  const site = await currentSite(services);

  await services.db.transaction().execute(async (trx) => {
    const issue = await lockIssue(trx, id);
    const draft = applyChanges(issue, { content: rewrite(issue.content) }, site);

    await keepRevision(trx, issue, 'replaced', services.now());
    await writeDraft(trx, issue, draft, issue.updatedAt);
    if (issue.status !== 'published') return;

    await refreshPassages(trx, id);
    await noteSiteChange(trx);
  });
}
