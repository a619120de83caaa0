import { sql } from 'kysely';
import type { Database } from '../../platform/db/database.ts';
import { anyOf, rowsOf } from '../../platform/db/rows-of.ts';
import { findCveFacts } from '../../vulnerabilities/facts.ts';
import { rateAsChosen } from '../beat/rate-as-chosen.ts';
import { readEvidence } from './evidence.ts';

export async function findStoriesNaming(trx: Database, cveIds: string[]): Promise<number[]> {
  if (cveIds.length === 0) return [];

  const stories = await trx
    .selectFrom('groups')
    .select('id')
    .where('cves', '&&', sql<string[]>`${cveIds}::text[]`)
    .where('mergedInto', 'is', null)
    .execute();
  return stories.map(({ id }) => id);
}

/**
 * Rates stories from their stored evidence, and so needs none of their reports. Returns the ids of
 * the news items whose severity changed.
 */
export async function rateAgain(trx: Database, groupIds: number[]): Promise<number[]> {
  if (groupIds.length === 0) return [];

  const stories = await trx
    .selectFrom('groups')
    .select(['groups.id', 'evidence', 'groups.cves', 'groups.publishedAt'])
    .select(['chosenSeverity as editedSeverity', 'chosenGenre', 'boostedBy'])
    .select(sql<number>`jsonb_array_length(outlets)`.as('outletCount'))
    .where('groups.id', '=', anyOf(groupIds))
    .where('groups.publishedAt', 'is not', null)
    .$narrowType<{ publishedAt: Date }>()
    .execute();
  if (stories.length === 0) return [];

  const facts = await findCveFacts(
    trx,
    stories.flatMap(({ cves }) => cves),
  );
  const ratings = stories.map((story) => {
    const evidence = readEvidence(story.evidence);
    return { id: story.id, evidence, ...rateAsChosen({ ...story, evidence }, facts) };
  });

  const changedNews = await sql<{ id: number }>`
    with rated as (
      update groups
      set severity = given.severity, reasons = given.reasons, importance = given.importance,
          evidence = given.evidence
      from ${rowsOf(ratings, { id: 'integer', severity: 'text', reasons: 'jsonb', importance: 'real', evidence: 'jsonb' })}
      where groups.id = given.id
        and (groups.severity, groups.reasons, groups.importance, groups.evidence)
          <> (given.severity, given.reasons, given.importance, given.evidence)
      returning groups.id, groups.severity
    )
    update news set auto_severity = rated.severity
    from rated
    where news.group_id = rated.id and auto_severity <> rated.severity
    returning news.id
  `.execute(trx);

  return changedNews.rows.map(({ id }) => id);
}
