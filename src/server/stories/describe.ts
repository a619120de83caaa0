import { max } from 'date-fns/max';
import { sql } from 'kysely';
import type { Database } from '../platform/db/database.ts';
import { anyOf, rowsOf } from '../platform/db/rows-of.ts';
import { STORY_RULES } from '../platform/rule-versions.ts';
import { findCveFacts } from '../vulnerabilities/facts.ts';
import { excerptOf } from './excerpt.ts';
import { findOutletLeans } from './outlet-record.ts';
import { evidenceIn } from './rating/evidence.ts';
import { rate } from './rating/rate.ts';
import { outletsOf, type Report } from './reports.ts';

/** Describes and rates stories from their reports. */
export async function describeStories(
  trx: Database,
  stories: Map<number, Report[]>,
): Promise<void> {
  if (stories.size === 0) return;

  const allCves = [...stories.values()].flat().flatMap(({ cves }) => cves);
  const facts = await findCveFacts(trx, allCves);
  const edits = await trx
    .selectFrom('news')
    .select(['groupId', 'editedSeverity'])
    .where('groupId', '=', anyOf([...stories.keys()]))
    .where('editedSeverity', 'is not', null)
    .execute();
  const editedSeverities = new Map(edits.map((edit) => [edit.groupId, edit.editedSeverity]));

  const feedIds = [...stories.values()].flatMap(([best]) => best?.feedId ?? []);
  const leans = await findOutletLeans(trx, [...new Set(feedIds)]);

  const rows = [...stories].flatMap(([id, reports]) => {
    const [best] = reports;
    if (!best) return [];

    const outlets = outletsOf(reports);
    const story = {
      ...evidenceIn(reports, outlets.length === 1 ? leans.get(best.feedId ?? 0) : 0),
      cves: [...new Set(reports.flatMap(({ cves }) => cves))],
      outletCount: outlets.length,
      publishedAt: best.publishedAt,
      editedSeverity: editedSeverities.get(id) ?? null,
    };
    return {
      ...story,
      ...rate(story, facts),
      id,
      outlets,
      title: best.title,
      excerpt: excerptOf(best.content),
      headlines: reports.map(({ title }) => title).join('\n'),
      latestAt: max(reports.map(({ publishedAt }) => publishedAt)),
      arrivedAt: max(reports.map(({ firstSeenAt }) => firstSeenAt)),
    };
  });

  await sql`
    update groups
    set title = given.title, excerpt = given.excerpt, headlines = given.headlines,
        outlets = given.outlets, cves = given.cves, evidence = given.evidence,
        severity = given.severity, reasons = given.reasons, importance = given.importance,
        category = given.category, category_reason = given.category_reason,
        published_at = given.published_at, latest_at = given.latest_at,
        arrived_at = given.arrived_at, rules = ${STORY_RULES}
    from ${rowsOf(rows, {
      id: 'integer',
      title: 'text',
      excerpt: 'text',
      headlines: 'text',
      outlets: 'jsonb',
      cves: 'text[]',
      evidence: 'jsonb',
      severity: 'text',
      reasons: 'jsonb',
      importance: 'real',
      category: 'text',
      categoryReason: 'text',
      publishedAt: 'timestamptz',
      latestAt: 'timestamptz',
      arrivedAt: 'timestamptz',
    })}
    where groups.id = given.id
  `.execute(trx);
}
