import { sql } from 'kysely';
import { findArticles } from '../../articles/store.ts';
import type { Database } from '../../platform/db/database.ts';
import { anyOf, rowsOf } from '../../platform/db/rows-of.ts';
import { findReports, type Report } from '../reports.ts';
import type { Citing } from './cited-source.ts';
import { primarySourceOf } from './primary-source.ts';

/** `VU#828543: …`, `ZDI-26-412: …`, `Security Bulletin 2031-04: …` */
const NUMBERED_TITLE =
  /^\[?([A-Z]{2,8}[-#]\d{2,}[-.:\d]*\d|(\S+ ){0,2}(Advisory|Bulletin) \S*\d\S*)[\]: ]/;

/** `…/icsa-26-225-01`, `…/cisco-sa-…` */
const NUMBERED_PAGE = /\/([a-z]{2,8}-\d{2,4}[-:]\d[-\d]*|[a-z]+-sa-[\w-]+)(\.html?)?\/?$/i;

const ADVISORY_FOLDER = /^.*\/[\w-]*(advisor(y|ies)|bulletins?|notices)\//i;

/** Notes on each story who is at its origin, which series it is of, and since when it has each CVE. */
export async function noteProvenance(
  trx: Database,
  stories: Map<number, Report[]>,
  now: Date,
): Promise<void> {
  if (stories.size === 0) return;

  const reportIds = [...stories.values()].flat().map(({ id }) => id);
  const articles = await findArticles(trx, reportIds);
  const citing = (report: Report): Citing | [] => {
    const article = articles.get(report.id);
    return article ? { report, article } : [];
  };

  const rows = [...stories].map(([id, reports]) => ({
    id,
    primarySource: primarySourceOf(reports, reports.flatMap(citing)),
    series: seriesOf(reports),
  }));

  await sql`
    update groups
    set primary_source = given.primary_source, series = given.series,
        cves_since = (
          select coalesce(jsonb_object_agg(cve, coalesce(cves_since -> cve, to_jsonb(${now}::timestamptz))), '{}')
          from unnest(cves) as cve
        )
    from ${rowsOf(rows, { id: 'integer', primarySource: 'jsonb', series: 'text' })}
    where groups.id = given.id
      and (cves <> '{}' or cves_since <> '{}'
        or (groups.primary_source, groups.series) is distinct from (given.primary_source, given.series))
  `.execute(trx);
}

/** For reports whose articles have arrived after them. */
export async function followArticles(db: Database, reportIds: number[], now: Date): Promise<void> {
  if (reportIds.length === 0) return;

  const reports = await db
    .selectFrom('feedItems')
    .select('groupId')
    .where('id', '=', anyOf(reportIds))
    .execute();
  const storyIds = reports.flatMap(({ groupId }) => groupId ?? []);
  await noteProvenance(db, await findReports(db, storyIds), now);
}

/** Equal for the templated advisories of one outlet. One that others have reported stands alone. */
function seriesOf([report, ...others]: Report[]): string | null {
  if (!report || others.some(({ source }) => source !== report.source)) return null;

  const path = URL.parse(report.link ?? '')?.pathname ?? '';
  if (NUMBERED_TITLE.test(report.title) || NUMBERED_PAGE.test(path)) return report.source;

  const [folder] = ADVISORY_FOLDER.exec(path) ?? [];
  return folder ? report.source + folder : null;
}
