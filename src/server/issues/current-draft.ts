// The current draft is the one in the making, which follows the last finished issue.
import { sql } from 'kysely';
import type { IssueRecord } from '../../contract/issues.ts';
import type { DraftState } from '../../contract/picks.ts';
import { blockListSchema } from '../../document/blocks/block.ts';
import { takeawayBlocks } from '../../document/blocks/templates.ts';
import { withFollowing } from '../../document/followed.ts';
import { DEFAULT_TAKEAWAYS, type IssueContent } from '../../document/issue.ts';
import { newSlug } from '../../lib/slug.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import { HttpError, invalid } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { currentSite } from '../site/identity.ts';
import { followTitle } from './addresses.ts';
import { emptyDraft, insertIssue } from './create.ts';
import { changeIssue } from './publish.ts';
import { findBriefs, findRecord } from './record.ts';
import { keepRevision } from './revisions.ts';
import { writeDraft } from './write-draft.ts';

/** What to change in a draft. It runs while the draft is locked, so it sees every earlier save. */
export type DraftEdit = (draft: IssueContent) => Partial<IssueContent>;

export interface DraftChoice {
  /** The issue that the editor has open, which comes first if it is a draft. */
  openId?: number;
  /** Passes over any other draft that has no story or brief from the desk. */
  onlyWithNews?: boolean;
}

export async function findCurrentDraft(
  db: Database,
  { openId = 0, onlyWithNews = false }: DraftChoice,
): Promise<number | undefined> {
  const { rows } = await sql<{ id: number }>`
    select id from newsletters as draft
    where status = 'draft' and (
      id = ${openId}
      or first_published_at is null
        and issue_number > (select coalesce(max(issue_number), 0) from newsletters where status <> 'draft')
        and (not ${onlyWithNews} or exists (select from stories where newsletter_id = draft.id))
    )
    order by id = ${openId} desc, updated_at desc
    limit 1
  `.execute(db);
  return rows[0]?.id;
}

export async function findDraftState(services: Services, openId = 0): Promise<DraftState> {
  const currentId = (await findCurrentDraft(services.db, { openId })) ?? 0;
  const briefs = await findBriefs(services, [openId, currentId]);
  const briefOf = (wanted: number) => briefs.find(({ id }) => id === wanted) ?? null;
  return { open: briefOf(openId), current: briefOf(currentId) };
}

/** Edits the current draft, or starts one. */
export async function editCurrentDraft(
  services: Services,
  choice: DraftChoice,
  edit: DraftEdit,
): Promise<IssueRecord> {
  const site = await currentSite(services);
  const now = services.now();

  const { id, isNew } = await services.db.transaction().execute(async (trx) => {
    // Picks that come at the same moment start one draft.
    await lockUntilCommit(trx, 'new issue');
    const id = await findCurrentDraft(trx, choice);
    if (id) return { id, isNew: false };

    const empty = await emptyDraft(trx, site.author, now);
    const blank = { ...empty, blocks: takeawayBlocks(DEFAULT_TAKEAWAYS) };
    const draft = edited(blank, edit);
    const slug = newSlug(draft.title, draft.issueNumber, now);
    return { id: await insertIssue(trx, draft, { slug, onlyAutosaved: true }, now), isNew: true };
  });
  return isNew ? findRecord(services, id) : editDraft(services, id, edit);
}

export function editDraft(services: Services, id: number, edit: DraftEdit): Promise<IssueRecord> {
  const now = services.now();

  return changeIssue(services, id, async (trx, issue) => {
    if (issue.status !== 'draft') {
      throw new HttpError(409, 'ISSUE_IS_LIVE', 'The desk changes no live or scheduled issue.');
    }
    const draft = edited(issue, edit);
    if (draft.blocks.length < issue.blocks.length) await keepRevision(trx, issue, 'replaced', now);

    const slug = await followTitle(trx, issue, draft);
    await keepRevision(trx, await writeDraft(trx, issue, draft, now, { slug }), 'autosave', now);
  });
}

/** A draft that the editor could no longer save is not made. */
function edited(issue: IssueContent, edit: DraftEdit): IssueContent {
  const draft = withFollowing(issue, edit(issue));
  const refusal = blockListSchema.safeParse(draft.blocks).error?.issues[0];
  if (refusal) throw invalid(`${['blocks', ...refusal.path].join('.')}: ${refusal.message}.`);
  return draft;
}
