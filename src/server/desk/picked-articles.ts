// The articles of the stories that the editor has chosen: fetched ahead, and kept longer.
import { sql } from 'kysely';
import pLimit from 'p-limit';
import { ARTICLES_KEPT_DAYS } from '../../contract/articles.ts';
import { PAGES_PER_STORY } from '../../contract/reading.ts';
import { after, DAY } from '../../lib/dates.ts';
import { fetchArticle, fetchPage } from '../articles/fetch-article.ts';
import { PAGE_TIMEOUT_MS } from '../articles/read-page.ts';
import type { Services } from '../platform/services.ts';
import { followArticles } from '../stories/beat/provenance.ts';

const AT_ONCE = 4;

const IN_DRAFTS = sql`(
  select coalesce(merged_into, groups.id) from stories
  join groups on groups.id = group_id
  join newsletters on newsletters.id = newsletter_id and first_published_at is null
)`;

/** Fetches the pages that the stories of the drafts lack, and tells how many. */
export async function fetchPickedArticles(services: Services, deadline: number): Promise<number> {
  const { db } = services;
  let fetched = 0;

  async function fetchEach<Row>(rows: Row[], fetch: (row: Row) => Promise<unknown>): Promise<void> {
    await pLimit(AT_ONCE).map(rows, async (row) => {
      if (Date.now() + PAGE_TIMEOUT_MS > deadline) return;
      await fetch(row);
      fetched++;
    });
  }

  const { rows: reports } = await sql<{ id: number }>`
    select id from (
      select report.id,
        row_number() over (partition by group_id order by priority desc, report.id) as place
      from feed_items as report left join feeds on feeds.id = feed_id
      where group_id in ${IN_DRAFTS} and link is not null
    ) as picked
    where place <= ${PAGES_PER_STORY} and not exists (select from articles where report_id = picked.id)
    order by place
  `.execute(db);
  await fetchEach(reports, ({ id }) => fetchArticle(services, id));

  // Their links may name the primary source.
  if (fetched > 0)
    await followArticles(
      db,
      reports.map(({ id }) => id),
      services.now(),
    );

  const { rows: pages } = await sql<{ url: string }>`
    select primary_source ->> 'url' as url from groups
    where id in ${IN_DRAFTS} and primary_source is not null
    except select url from articles
  `.execute(db);
  await fetchEach(pages, ({ url }) => fetchPage(services, url));
  return fetched;
}

/** Deletes the old articles, but not those of a story that was picked, kept, saved or clipped. */
export async function pruneArticles({ db, now }: Services): Promise<void> {
  await sql`
    with chosen as (
      select coalesce(merged_into, id) as id from groups
      where kept_at is not null or id in (
        select group_id from stories
        union all select group_id from clippings
        union all select group_id from feed_items where saved_at is not null
      )
    ), reports as (
      select report.id, primary_source ->> 'url' as primary_url
      from chosen join groups using (id) join feed_items as report on group_id = chosen.id
    )
    delete from articles
    where stored_at < ${after(now(), -ARTICLES_KEPT_DAYS * DAY)}
      and not exists (select from reports where reports.id = report_id)
      and not exists (select from reports where report_id is null and primary_url = url)
      and not exists (select from stories where report_id is null and source_url = url)
  `.execute(db);
}
