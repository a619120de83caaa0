import { sql } from 'kysely';
import { parseCve } from '../../lib/cve.ts';
import { cvePath } from '../../lib/urls.ts';
import type { Database } from '../platform/db/database.ts';

const FIXED_PAGES = [
  '/',
  '/archive',
  '/archive/all',
  '/cve',
  '/news',
  '/search',
  '/subject',
  '/terms',
  '/privacy',
];

export interface SitePage {
  path: string;
  issueId?: number;
}

/** The public page at an address as a browser reports it, if the site has one. */
export async function findPage(db: Database, address: string): Promise<SitePage | undefined> {
  const path = address.replace(/[?#].*/s, '').replace(/(?<=.)(\/|\.html)$/, '');
  if (FIXED_PAGES.includes(path)) return { path };

  const slug = path.match(/^\/([a-z0-9-]+)$/)?.[1];
  if (slug) return (await isPublishedPage(db, slug)) ? { path } : undefined;

  const [, section, name = ''] = path.match(/^\/(\w+)\/([\w-]+)$/) ?? [];
  if (section === 'newsletter') {
    const issue = await db
      .selectFrom('newsletters')
      .select('id')
      .where('slug', '=', name)
      .where('status', '=', 'published')
      .executeTakeFirst();
    return issue && { path, issueId: issue.id };
  }

  if (section === 'subject') return (await isMentioned(db, name)) ? { path } : undefined;

  const cveId = section === 'cve' && parseCve(name);
  return cveId && (await isKnownCve(db, cveId)) ? { path: cvePath(cveId) } : undefined;
}

/** The story whose link was clicked: the one with that anchor, else the first that has the link. */
export async function findStory(
  db: Database,
  issueId: number,
  click: { elementId: string; targetUrl: string },
): Promise<string | undefined> {
  const hasAnchor = sql<boolean>`(anchor = ${click.elementId} and anchor <> '')`;

  const story = await db
    .selectFrom('passages')
    .select('anchor')
    .where('newsletterId', '=', issueId)
    .where(sql<boolean>`(${hasAnchor} or ${click.targetUrl} = any(links))`)
    .orderBy(hasAnchor, 'desc')
    .orderBy('position')
    .executeTakeFirst();
  return story && `${issueId}#${story.anchor}`;
}

async function isPublishedPage(db: Database, slug: string): Promise<boolean> {
  const page = await db
    .selectFrom('pages')
    .select('published')
    .where('slug', '=', slug)
    .executeTakeFirst();
  return page?.published ?? false;
}

async function isKnownCve(db: Database, cveId: string): Promise<boolean> {
  const { rows } = await sql`
    select 1 from cve_mentions where cve_id = ${cveId}
    union all
    select 1 from known_exploited where cve_id = ${cveId}
    limit 1
  `.execute(db);
  return rows.length > 0;
}

async function isMentioned(db: Database, slug: string): Promise<boolean> {
  const { rows } = await sql`
    select 1 from passage_subjects where subject = ${slug}
    union all
    select 1 from news_subjects where subject = ${slug}
    limit 1
  `.execute(db);
  return rows.length > 0;
}
