// Issues as the admin API answers them.
import { sql } from 'kysely';
import type { IssueBrief, IssueRecord } from '../../contract/issues.ts';
import type { Template } from '../../document/issue.ts';
import type { SiteIdentity } from '../../document/site.ts';
import type { Services } from '../platform/services.ts';
import { currentSite } from '../site/identity.ts';
import { BRIEF, type BriefRow, findIssue, type StoredIssue, WHOLE } from './queries.ts';
import { specifiedBody } from './specified-body.ts';

/** `templateOf`, without reading the blocks. */
const TEMPLATE = sql<Template>`
  case when exists (select from stories where newsletter_id = newsletters.id and kind = 'story')
  then 'stories' else 'freetext' end
`.as('template');

export async function findRecord(services: Services, id: number): Promise<IssueRecord> {
  return toRecord(services, await findIssue(services.db, id), await currentSite(services));
}

export async function findBriefs(services: Services, ids: number[]): Promise<IssueBrief[]> {
  const rows = await services.db
    .selectFrom('newsletters')
    .select([...BRIEF, TEMPLATE])
    .where('id', 'in', ids)
    .execute();
  return rows.map((row) => toBrief(services, row));
}

/** The most recently created first. */
export async function listIssues(
  services: Services,
  { brief, limit, offset }: { brief: boolean; limit: number; offset: number },
): Promise<IssueBrief[]> {
  const query = services.db
    .selectFrom('newsletters')
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .limit(limit)
    .offset(offset);

  if (brief) {
    return (await query.select([...BRIEF, TEMPLATE]).execute()).map((row) =>
      toBrief(services, row),
    );
  }
  const site = await currentSite(services);
  return (await query.select(WHOLE).execute()).map((issue) => toRecord(services, issue, site));
}

export function toRecord(services: Services, issue: StoredIssue, site: SiteIdentity): IssueRecord {
  const { submittedContentHash, ...shown } = issue;
  return { ...toBrief(services, shown), ...specifiedBody(issue, site) };
}

function toBrief<Row extends BriefRow>(
  { site }: Services,
  { withdrawnInVersion, scheduledFor, firstPublishedAt, createdAt, updatedAt, ...rest }: Row,
) {
  const deployedVersion = site.deployedVersion();
  return {
    ...rest,
    published: rest.status === 'published',
    stillPublic: deployedVersion !== null && deployedVersion < (withdrawnInVersion ?? 0),
    scheduledFor: scheduledFor?.toISOString() ?? null,
    firstPublishedAt: firstPublishedAt?.toISOString() ?? null,
    createdAt: createdAt.toISOString(),
    updatedAt: updatedAt.toISOString(),
  };
}
