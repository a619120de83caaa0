import { sql } from 'kysely';
import type { CoveredCve } from '../../contract/reference.ts';
import type { Database } from '../platform/db/database.ts';

export const CVES_PER_PAGE = 100;

/** One page of the CVEs that published issues name, the last covered first. */
export async function listCovered(
  db: Database,
  page: number,
): Promise<{ cves: CoveredCve[]; total: number }> {
  const { rows } = await sql<CoveredCve & { total: number }>`
    with mentions as (
      select cve_id, newsletter_id, position, anchor, slug, issue_number, publication_date,
        coalesce(nullif(passages.title, ''), newsletters.title) as title
      from cve_mentions
      join passages on passages.id = passage_id
      join newsletters on newsletters.id = newsletter_id
      where status = 'published'
    ),
    latest as (
      select distinct on (cve_id) * from mentions
      order by cve_id, publication_date desc, issue_number desc, anchor = '', position
    ),
    counts as (
      select cve_id, count(distinct newsletter_id) as issue_count from mentions group by cve_id
    )
    select cve_id as id, name as kev_name, score as epss, publication_date as last_covered,
      title, slug, anchor, issue_number, issue_count, count(*) over () as total
    from latest
    join counts using (cve_id)
    left join known_exploited using (cve_id)
    left join epss_scores using (cve_id)
    order by publication_date desc, issue_number desc, position, cve_id
    limit ${CVES_PER_PAGE} offset ${(page - 1) * CVES_PER_PAGE}
  `.execute(db);

  return { cves: rows, total: rows[0]?.total ?? 0 };
}
