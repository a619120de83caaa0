import { sql } from 'kysely';
import type { Database } from '../../platform/db/database.ts';
import { rowsOf } from '../../platform/db/rows-of.ts';
import { AUTOMATIC_CATEGORY } from '../beat/verdicts.ts';
import { latestEdit } from '../edits.ts';
import { excerptOf } from '../excerpt.ts';
import { findPublicStories, outletsOf, type Report } from '../reports.ts';

/** Those of `news` that its reports fill. */
export const NEWS_COLUMNS = sql`
  auto_title, auto_summary, auto_severity, auto_category, source, source_url, other_outlets, cves,
  published_at
`;

/**
 * Gives each story that has a promoted report its one news item, in the words of the best of those.
 * The editor's overrides are other columns, and stay. Returns the ids of the items written.
 */
export async function writeNews(trx: Database, stories: Map<number, Report[]>): Promise<number[]> {
  const isPublic = await findPublicStories(trx, [...stories.keys()]);

  const rows = [...stories].flatMap(([storyId, reports]) => {
    // Where the promoted reports went with their feed, the best of the others takes over.
    const heir = isPublic.has(storyId) ? reports[0] : undefined;
    const best = reports.find(({ processed }) => processed) ?? heir;
    if (!best?.isFromFeed) return [];

    const otherOutlets = outletsOf([best, ...reports])
      .slice(1)
      .flatMap((outlet) => {
        const report = reports.find(({ link }) => link === outlet.url);
        return report ? { ...outlet, headline: report.title } : [];
      });
    return { ...best, summary: excerptOf(best.content), otherOutlets };
  });
  if (rows.length === 0) return [];

  const written = await sql<{ id: number }>`
    insert into news (group_id, ${NEWS_COLUMNS}, edited_title, edited_summary)
    select groups.id, given.title, given.summary, groups.severity, ${AUTOMATIC_CATEGORY},
      given.source, given.link, given.other_outlets, groups.cves, given.published_at,
      ${latestEdit('title')}, ${latestEdit('summary')}
    from ${rowsOf(rows, {
      groupId: 'integer',
      title: 'text',
      summary: 'text',
      source: 'text',
      link: 'text',
      otherOutlets: 'jsonb',
      publishedAt: 'timestamptz',
    })}
    join groups on groups.id = given.group_id
    on conflict (group_id) do update
    set auto_title = excluded.auto_title, auto_summary = excluded.auto_summary,
        auto_severity = excluded.auto_severity, auto_category = excluded.auto_category,
        source = excluded.source, source_url = excluded.source_url,
        other_outlets = excluded.other_outlets, cves = excluded.cves,
        published_at = excluded.published_at
    returning id
  `.execute(trx);

  return written.rows.map(({ id }) => id);
}
