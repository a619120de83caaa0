import { isDeepStrictEqual } from 'node:util';
import { groupOf, type IssueBlock } from '../../document/blocks/block.ts';
import type { IssueContent } from '../../document/issue.ts';
import { parseMarkdown } from '../../document/markdown/parse.ts';
import { linksOf } from '../../document/markdown/render.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { HttpError } from '../platform/http/errors.ts';
import { draftColumns, draftOf } from './draft.ts';
import { withKevRows } from './kev-rows.ts';
import type { StoredIssue } from './queries.ts';

export function refuseStaleVersion(issue: StoredIssue, version: number | undefined): void {
  if (version === undefined || version === issue.version) return;

  throw new HttpError(
    409,
    'VERSION_CONFLICT',
    `This issue was changed elsewhere (it is at version ${issue.version}, not ${version}). ` +
      'Nothing was overwritten.',
  );
}

/** What can change beside the draft. A writer is noted only if something else has changed. */
type Extras = Partial<Pick<StoredIssue, 'corrections' | 'slug' | 'writers'>>;

/** Stores `changed` as the issue's next version, if it or one of the extras differs. */
export async function writeDraft(
  trx: Database,
  issue: StoredIssue,
  changed: IssueContent,
  now: Date,
  { corrections = issue.corrections, slug = issue.slug, writers = issue.writers }: Extras = {},
): Promise<StoredIssue> {
  const checked = await withKnownGroups(trx, changed);
  const draft = draftOf(issue.status === 'published' ? await withKevRows(trx, checked) : checked);

  // As it would come back from the database, without undefined fields.
  const next = JSON.parse(JSON.stringify([draft, corrections, slug]));
  if (isDeepStrictEqual(next, [draftOf(issue), issue.corrections, issue.slug])) return issue;

  const version = issue.version + 1;
  await trx
    .updateTable('newsletters')
    .set({
      ...draftColumns(draft),
      version,
      updatedAt: now,
      corrections: JSON.stringify(corrections),
      writers: JSON.stringify(writers),
    })
    .where('id', '=', issue.id)
    .execute();
  await indexStories(trx, issue.id, draft);

  return { ...issue, ...draft, version, updatedAt: now, corrections, slug, writers };
}

/** A story that is gone is no reason to refuse the editor's text: the block only forgets it. */
export async function withKnownGroups(db: Database, draft: IssueContent): Promise<IssueContent> {
  const cited = draft.blocks.flatMap((block) => groupOf(block) ?? []);
  if (cited.length === 0) return draft;

  const groups = await db
    .selectFrom('groups')
    .select('id')
    .where('id', '=', anyOf(cited))
    .execute();
  const known = new Set<number | null>([null, ...groups.map(({ id }) => id)]);
  const blocks = draft.blocks.map((block) =>
    known.has(groupOf(block)) ? block : { ...block, groupId: null },
  );
  return { ...draft, blocks };
}

/** A row for each story, and for each brief that was made from one, so that both count as coverage. */
export async function indexStories(
  trx: Database,
  newsletterId: number,
  { blocks }: IssueContent,
): Promise<void> {
  const rows = blocks.flatMap((block) => {
    const { id, kind } = block;
    const story = block.kind === 'story' ? block : undefined;
    const [groupId, sourceUrl] = [groupOf(block), sourceOf(block)];
    const otherOutlets = JSON.stringify(story?.otherOutlets ?? []);
    return story || groupId ? { newsletterId, id, kind, groupId, sourceUrl, otherOutlets } : [];
  });

  await trx.deleteFrom('stories').where('newsletterId', '=', newsletterId).execute();
  if (rows.length > 0) await trx.insertInto('stories').values(rows).execute();
}

/** A brief ends with its source. */
function sourceOf(block: IssueBlock): string {
  if (block.kind === 'story') return block.sourceUrl;
  return (block.kind === 'brief' && linksOf(parseMarkdown(block.markdown)).at(-1)) || '';
}
