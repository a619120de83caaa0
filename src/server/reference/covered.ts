import { type RawBuilder, sql } from 'kysely';
import {
  type CoveredCve,
  CVE_SORTS,
  type CveFilter,
  type CveSort,
} from '../../contract/reference.ts';
import { subjectPath } from '../../lib/subjects.ts';
import { cvePath } from '../../lib/urls.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { tellingNames } from '../subjects/directory.ts';
import { listCoveredSubjects } from '../subjects/look-up.ts';
import { loadDirectory } from '../subjects/store.ts';
import { SEVERAL_PRODUCTS, subjectsOfFlaw } from './flaw-subjects.ts';

export const CVES_PER_PAGE = 100;

const SCORE = sql`(cvss ->> 'score')::float8`;

const SORT_KEYS: Record<CveSort, RawBuilder<unknown>> = {
  covered: sql`last_covered`,
  vendor: sql`lower(coalesce(nullif(vendor, ''), nullif(product, '')))`,
  score: SCORE,
  exploited: sql`listed_on`,
  due: sql`due_date`,
  epss: sql`epss`,
};

/** The CVEs that published issues name. Those that lack the value sorted by come last. */
export async function listCovered(
  db: Database,
  filter: CveFilter,
  today: string,
  { limit, offset = 0 }: { limit: number; offset?: number },
): Promise<{ cves: CoveredCve[]; total: number }> {
  const { sort = 'covered', order = CVE_SORTS[sort] } = filter;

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
    ),
    covered as (
      select cve_id as id,
        left(coalesce(vendor, record #>> '{affected,0,vendor}', ''), 80) as vendor,
        left(coalesce(product, record #>> '{affected,0,product}', ''), 120) as product,
        coalesce(name, record ->> 'title', '') as name,
        state is not distinct from 'rejected' as rejected,
        case when state <> 'rejected' then record -> 'cvss' end as cvss,
        date_added as listed_on, due_date, score as epss, publication_date as last_covered,
        title, slug, anchor, issue_number, position, issue_count
      from latest
      join counts using (cve_id)
      left join known_exploited using (cve_id)
      left join epss_scores using (cve_id)
      left join cve_records using (cve_id)
      where ${filter.vendor ? namesVendor(filter.vendor) : sql`true`}
    )
    select *, count(*) over () as total from covered
    where ${sql.join([sql`true`, ...conditionsOf(filter, today)], sql` and `)}
    order by ${SORT_KEYS[sort]} ${order === 'asc' ? sql`asc` : sql`desc`} nulls last,
      last_covered desc, issue_number desc, position, id
    limit ${limit} offset ${offset}
  `.execute(db);

  return { cves: rows, total: rows[0]?.total ?? 0 };
}

/** By CVE id, all that a watchlist may call its vendors and products. */
export async function findWatchableNames(
  db: Database,
  cves: CoveredCve[],
): Promise<Map<string, string[]>> {
  const directory = await loadDirectory(db);
  const described = await db
    .selectFrom('knownExploited')
    .select(['cveId', 'description'])
    .where('cveId', '=', anyOf(cves.map(({ id }) => id)))
    .where('product', '^@', SEVERAL_PRODUCTS)
    .execute();

  return new Map(
    cves.map(({ id, vendor, product }) => {
      const description = described.find(({ cveId }) => cveId === id)?.description ?? '';
      const subjects = subjectsOfFlaw(directory, { vendor, product, description });
      return [id, [...new Set([vendor, product, ...subjects.flatMap(tellingNames)])]];
    }),
  );
}

/** The reference's pages that an issue gives something to say: those worth a search engine's time. */
export async function listCoveredPaths(db: Database): Promise<string[]> {
  const cves = await db
    .selectFrom('cveMentions')
    .select('cveId')
    .distinct()
    .where('passageId', 'is not', null)
    .orderBy('cveId')
    .execute();
  const subjects = await listCoveredSubjects(db);

  return [
    '/cve',
    ...cves.map(({ cveId }) => cvePath(cveId)),
    '/subject',
    ...subjects.map(({ slug }) => subjectPath(slug)),
  ];
}

/** In CISA's entry, or in any product of the record. */
function namesVendor(typed: string): RawBuilder<unknown> {
  return sql`(
    strpos(lower(vendor || ' ' || product), lower(${typed})) > 0
    or exists (
      select from jsonb_array_elements(record -> 'affected') as one
      where strpos(lower(concat(one ->> 'vendor', ' ', one ->> 'product')), lower(${typed})) > 0
    )
  )`;
}

function conditionsOf({ exploited, score, due }: CveFilter, today: string): RawBuilder<unknown>[] {
  return [
    exploited && sql`(listed_on is not null) = ${exploited === 'yes'}`,
    score !== undefined && sql`${SCORE} >= ${score}`,
    due && sql`(due_date >= ${today}::date) = ${due === 'upcoming'}`,
  ].flatMap((condition) => condition || []);
}
