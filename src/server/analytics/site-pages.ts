import { sql } from 'kysely';
import { parseCve } from '../../lib/cve.ts';
import { cvePath, issuePath } from '../../lib/urls.ts';
import type { Database } from '../platform/db/database.ts';
import { type Call, fingerprint } from './calls.ts';

const FIXED_PAGES = [
  '/',
  '/archive',
  '/archive/all',
  '/cve',
  '/news',
  '/search',
  '/stack',
  '/subject',
  '/terms',
  '/privacy',
];

const NAMED_PAGE = /^\/([a-z0-9-]{1,240}|(newsletter|subject)\/[\w-]{1,240})$/;

export interface SitePage {
  /** Where it is now. */
  path: string;
  issueId?: number;
  /** Of an issue that is no longer public. A call from before may still be parked. */
  withdrawnAt?: Date;
}

/** The path of an address as a browser reports it, if a public page could have it. */
export function pagePath(address: string): string | undefined {
  const path = address.replace(/[?#].*/s, '').replace(/(?<=.)(\/|\.html)$/, '');
  if (FIXED_PAGES.includes(path) || NAMED_PAGE.test(path)) return path;

  const cveId = parseCve(path.match(/^\/cve\/([\w-]{1,40})$/)?.[1] ?? '');
  return cveId ? cvePath(cveId) : undefined;
}

/** Those of the paths that the site has, in one query however many they are. */
export async function findPages(db: Database, paths: string[]): Promise<Map<string, SitePage>> {
  const pages = new Map<string, SitePage>(FIXED_PAGES.map((path) => [path, { path }]));
  const asked = [...new Set(paths)].filter((path) => path && !pages.has(path));
  if (asked.length === 0) return pages;

  const { rows } = await sql<{
    path: string;
    id?: number;
    slug?: string;
    pageSlug?: string;
    withdrawnAt?: Date;
  }>`
    select path, issue.id, issue.slug, page.slug as page_slug,
      case when issue.status <> 'published' then coalesce(issue.withdrawn_at, 'epoch') end as withdrawn_at
    from unnest(${asked}::text[]) as path
    cross join split_part(path, '/', 2) as section
    cross join split_part(path, '/', 3) as name
    left join newsletters as issue on section = 'newsletter' and issue.id = coalesce(
      (select id from newsletters where slug = name and status = 'published'),
      (select newsletter_id from former_addresses where slug = name)
    )
    left join lateral (
      select slug from pages where published and name = '' and (slug = section or section = any(former_slugs))
      order by slug = section desc, updated_at desc limit 1
    ) as page on true
    where case section
      when 'newsletter' then issue.id is not null
      when 'subject' then exists (select from passage_subjects where subject = name)
        or exists (select from news_subjects where subject = name)
      when 'cve' then exists (select from cve_mentions where cve_id = name)
        or exists (select from known_exploited where cve_id = name)
      else page.slug is not null
    end
  `.execute(db);

  for (const { path, id, slug, pageSlug, withdrawnAt } of rows) {
    if (slug) pages.set(path, { path: issuePath(slug), issueId: id, withdrawnAt });
    else pages.set(path, { path: pageSlug ? `/${pageSlug}` : path });
  }
  return pages;
}

/** Finds the story whose link was clicked: the one with that anchor, else the first that has the link. */
export function storyFinder(
  db: Database,
): (issueId: number, click: Call) => Promise<string | null> {
  const issues = new Map<number, Map<string, string>>();

  return async (issueId, { anchor, link }) => {
    if (!anchor && !link) return null;

    const anchors = issues.get(issueId) ?? (await anchorsByFingerprint(db, issueId));
    issues.set(issueId, anchors);

    const story = anchors.get(`#${anchor}`) ?? anchors.get(link);
    return story === undefined ? null : `${issueId}#${story}`;
  };
}

async function anchorsByFingerprint(db: Database, issueId: number): Promise<Map<string, string>> {
  const passages = await db
    .selectFrom('passages')
    .select(['anchor', 'links'])
    .where('newsletterId', '=', issueId)
    // Of two that have a link, the first is entered last.
    .orderBy('position', 'desc')
    .execute();

  const anchors = new Map<string, string>();
  for (const { anchor, links } of passages) {
    if (anchor) anchors.set(`#${fingerprint(anchor)}`, anchor);
    for (const link of links) anchors.set(fingerprint(link), anchor);
  }
  return anchors;
}
