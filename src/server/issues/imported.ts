import { sql } from 'kysely';
import { mapMarkdown, textsOf } from '../../document/blocks/kinds/index.ts';
import { after } from '../../lib/dates.ts';
import type { Database } from '../platform/db/database.ts';
import type { Services } from '../platform/services.ts';
import { noteSiteChange } from '../site/rebuilds.ts';
import { refreshPassages } from './passages.ts';
import { findIssue, lockIssue } from './queries.ts';
import { keepRevision } from './revisions.ts';
import { writeDraft } from './write-draft.ts';

/** `[Image: …](https://…` or `![…](https://…` */
const PICTURE_LINK = String.raw`(\[Image(\]|: ([^]\\]|\\.)*\])|!\[([^]\\]|\\.)*\])\(<?https?:`;

export interface ImportedIssue {
  title: string;
  markdowns: string[];
  originalHtml: string;
}

/** The ids above `afterId`, in order. */
export async function listImportedWithPictureLinks(db: Database, afterId = 0): Promise<number[]> {
  const rows = await db
    .selectFrom('newsletters')
    .select('id')
    .where('id', '>', afterId)
    .where('importKey', 'is not', null)
    .where(
      sql<boolean>`exists (
        select from jsonb_array_elements(blocks) as block, jsonb_each_text(block) as field
        where field.value ~ ${PICTURE_LINK}
      )`,
    )
    .orderBy('id')
    .execute();
  return rows.map(({ id }) => id);
}

export async function findImported(db: Database, id: number): Promise<ImportedIssue | undefined> {
  const row = await db
    .selectFrom('newsletters')
    .select('originalHtml')
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) return undefined;

  const { title, blocks } = await findIssue(db, id);
  const markdowns = blocks
    .flatMap((block) => textsOf(block, 'markdownFields'))
    .map(([, text]) => text);
  return { title, markdowns, originalHtml: row.originalHtml ?? '' };
}

/** Completes an import: the issue doesn't count as changed today, and the caller asks for the build. */
export async function rewriteImported(
  services: Services,
  id: number,
  rewrite: (markdown: string) => string,
): Promise<void> {
  await services.db.transaction().execute(async (trx) => {
    const issue = await lockIssue(trx, id);
    const blocks = issue.blocks.map((block) => mapMarkdown(block, rewrite));

    await keepRevision(trx, issue, 'replaced', services.now());
    // A host tells by the time that its built page is behind.
    await writeDraft(trx, issue, { ...issue, blocks }, after(issue.updatedAt, 1));
    if (issue.status !== 'published') return;

    await refreshPassages(trx, id);
    await noteSiteChange(trx);
  });
}
