import { type RawBuilder, sql } from 'kysely';
import type { Coverage } from '../../contract/desk.ts';
import type { Outlet } from '../../document/story-block.ts';
import { cleanUrl } from '../../lib/clean-url.ts';
import { issuePath } from '../../lib/urls.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';

export interface Place {
  issueNumber: number;
  slug: string;
  anchor: string;
}

interface Subject {
  groupId: number;
  cves: string[];
  outlets: Outlet[];
}

/** A story about more CVEs than this has covered only those that it names. */
const MAX_UNNAMED_CVES = 3;

/** Whether a row of `stories` is still about the group it was made from, or was split off since. */
const HAS_ITS_GROUP = sql`groups.id = stories.group_id and source_url <> all(groups.split_off)`;

/**
 * A table of the CVEs that published issues covered: those that their text names, and those that
 * their stories were about on that day, whose ids an editor's own description often leaves out.
 */
export const COVERED_CVES = sql`(
  select cve_id, anchor, issue_number, slug, publication_date, first_published_at
  from (
    select cve_id, newsletter_id, anchor
    from cve_mentions join passages on passages.id = passage_id
    union
    select unnest(known.cves), newsletter_id, stories.id
    from stories
    join groups on ${HAS_ITS_GROUP}
    join newsletters on newsletters.id = newsletter_id
    cross join lateral (
      select array_agg(key) as cves from jsonb_each_text(cves_since)
      where value::timestamptz <= first_published_at
    ) as known
    where cardinality(known.cves) <= ${MAX_UNNAMED_CVES}
  ) as mention
  join newsletters on newsletters.id = newsletter_id and status = 'published'
) as covered`;

/** `pageOf`, but with any `www.`. A pattern would be slow on every link of the archive. */
const PAGE_OF_LINK = sql`
  rtrim(split_part(split_part(lower(substr(link, strpos(link, '://') + 3)), '#', 1), '?', 1), '/')
`;

const HEADLINE_DAYS = 14;
const SHORTEST_HEADLINE = 20;

/** By group id: the published issues that covered the same story, address or CVE, latest first. */
export async function findCoverage(
  db: Database,
  subjects: Subject[],
): Promise<Map<number, Coverage[]>> {
  if (subjects.length === 0) return new Map();

  const groupIds = subjects.map(({ groupId }) => groupId);
  const links = await findLinks(db, subjects);
  const byStory = Map.groupBy(await coveringStories(db, groupIds), ({ groupId }) => groupId);
  const byHeadline = Map.groupBy(await coveringHeadlines(db, groupIds), ({ groupId }) => groupId);
  const byAddress = Map.groupBy(await coveringLinks(db, [...links.values()].flat()), ({ link }) =>
    addressKey(link),
  );
  const byCve = Map.groupBy(await coveringCves(db, subjects), ({ cveId }) => cveId);

  return new Map(
    subjects.map(({ groupId, cves }) => [
      groupId,
      oncePerIssue([
        ...toCoverage(byStory.get(groupId), 'the same story'),
        ...(links.get(groupId) ?? []).flatMap((link) =>
          toCoverage(byAddress.get(addressKey(link)), 'the same address'),
        ),
        ...cves.flatMap((cveId) => toCoverage(byCve.get(cveId), cveId)),
        ...toCoverage(byHeadline.get(groupId), 'the same headline'),
      ]),
    ]),
  );
}

export function toCoverage(places: Place[] | undefined, through: string): Coverage[] {
  return (places ?? []).map(({ issueNumber, slug, anchor }) => ({
    issueNumber,
    url: issuePath(slug, anchor),
    through,
  }));
}

/** The first entry of each issue, the latest issue first. */
export function oncePerIssue(coverage: Coverage[]): Coverage[] {
  return [...Map.groupBy(coverage, ({ issueNumber }) => issueNumber).values()]
    .flatMap((entries) => entries.slice(0, 1))
    .sort((a, b) => b.issueNumber - a.issueNumber);
}

/** Equal for two spellings of one page's address. */
function addressKey(url: string): string {
  const [, query = ''] = /(\?[^#]+)/.exec(cleanUrl(url)) ?? [];
  return pageOf(url) + query;
}

/** Without the scheme and `www.`, and all from the query on: links that differ there may be equal. */
function pageOf(url: string): string {
  return url.toLowerCase().replace(/^https?:\/\/(www\.)?|\/*([?#].*)?$/g, '');
}

/** Every address of each story. A site's front page says nothing about one. */
async function findLinks(db: Database, subjects: Subject[]): Promise<Map<number, string[]>> {
  const items = await db
    .selectFrom('feedItems')
    .select(['groupId', 'link'])
    .where('groupId', '=', anyOf(subjects.map(({ groupId }) => groupId)))
    .execute();
  const itemsOf = Map.groupBy(items, ({ groupId }) => groupId);

  return new Map(
    subjects.map(({ groupId, outlets }) => {
      const own = itemsOf.get(groupId)?.flatMap(({ link }) => link ?? []) ?? [];
      const links = new Set([...outlets.map(({ url }) => url), ...own]);
      return [groupId, [...links].filter((link) => /[/?]/.test(addressKey(link)))];
    }),
  );
}

async function coveringStories(db: Database, groupIds: number[]) {
  const { rows } = await sql<Place & { groupId: number }>`
    select coalesce(merged_into, groups.id) as group_id, issue_number, slug, stories.id as anchor
    from stories
    join groups on ${HAS_ITS_GROUP}
    join newsletters on newsletters.id = newsletter_id and status = 'published'
    where coalesce(merged_into, groups.id) = ${anyOf(groupIds)}
  `.execute(db);
  return rows;
}

/**
 * A typed, freetext or imported story has no group, but may have kept an outlet's headline. Short
 * headlines and those of older issues are passed over: they recur.
 */
async function coveringHeadlines(db: Database, groupIds: number[]) {
  const { rows } = await sql<Place & { groupId: number }>`
    with reported as materialized (
      select id, published_at::date - ${HEADLINE_DAYS}::int as since, ${wordingOf('headline')} as wording
      from groups cross join string_to_table(headlines, chr(10)) as headline
      where id = ${anyOf(groupIds)}
    ),
    told as materialized (
      select issue_number, slug, anchor, publication_date, ${wordingOf('passages.title')} as wording
      from passages join newsletters on newsletters.id = newsletter_id
      where publication_date >= (select min(since) from reported)
    )
    select id as group_id, issue_number, slug, anchor
    from reported join told using (wording)
    where publication_date >= since and length(wording) >= ${SHORTEST_HEADLINE}
    order by anchor = ''
  `.execute(db);
  return rows;
}

/** A title without its case, spaces, punctuation and number in a list. */
function wordingOf(column: string): RawBuilder<string> {
  return sql`regexp_replace(lower(${sql.ref(column)}), ${'^\\d+[.)] |\\W'}, '', 'g')`;
}

async function coveringLinks(db: Database, links: string[]) {
  const pages = links.map(pageOf).flatMap((page) => [page, `www.${page}`]);
  const { rows } = await sql<Place & { link: string }>`
    select link, issue_number, slug, anchor
    from passages
    join newsletters on newsletters.id = newsletter_id
    cross join unnest(links) as link
    where ${PAGE_OF_LINK} = ${anyOf(pages)}
      -- An outlet that a story block merely lists is not covered once it has been split off.
      and not exists (
        select from stories join groups on groups.id = stories.group_id
        where stories.newsletter_id = passages.newsletter_id and stories.id = anchor
          and link <> source_url and other_outlets @> jsonb_build_array(jsonb_build_object('url', link))
      )
    order by anchor = '', position
  `.execute(db);
  return rows;
}

async function coveringCves(db: Database, subjects: Subject[]) {
  const { rows } = await sql<Place & { cveId: string }>`
    select cve_id, issue_number, slug, anchor from ${COVERED_CVES}
    where cve_id = ${anyOf(subjects.flatMap(({ cves }) => cves))}
    order by anchor = ''
  `.execute(db);
  return rows;
}
