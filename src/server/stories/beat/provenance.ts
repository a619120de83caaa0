import { sql } from 'kysely';
import type { Database } from '../../platform/db/database.ts';
import { rowsOf } from '../../platform/db/rows-of.ts';
import type { Report } from '../reports.ts';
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

  const rows = [...stories].map(([id, reports]) => ({
    id,
    primarySource: primarySourceOf(reports),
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

/** Equal for the templated advisories of one outlet. One that others have reported stands alone. */
function seriesOf([report, ...others]: Report[]): string | null {
  if (!report || others.some(({ source }) => source !== report.source)) return null;

  const path = URL.parse(report.link ?? '')?.pathname ?? '';
  if (NUMBERED_TITLE.test(report.title) || NUMBERED_PAGE.test(path)) return report.source;

  const [folder] = ADVISORY_FOLDER.exec(path) ?? [];
  return folder ? report.source + folder : null;
}
