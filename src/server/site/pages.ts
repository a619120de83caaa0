import { type Selectable, sql } from 'kysely';
import { MAX_PAGES, type NewPage, type PageRecord, type PageUpdate } from '../../contract/pages.ts';
import type { PublishedPage } from '../../document/page.ts';
import { isSame } from '../../lib/merge.ts';
import { LEGAL_SLUGS } from '../../lib/site-paths.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import { HttpError, invalid, notFound } from '../platform/http/errors.ts';
import { currentAddress, logSecurityEvent } from '../platform/security-log.ts';
import type { Services } from '../platform/services.ts';
import { noteSiteChange, requestRebuild } from './rebuilds.ts';
import { removeLinksTo } from './save-settings.ts';
import type { SiteTables } from './tables.ts';

const FORMER_SLUGS_KEPT = 20;

/** Oldest first, which is their order in the footer. */
export async function listPages(db: Database): Promise<PageRecord[]> {
  const rows = await db.selectFrom('pages').selectAll().orderBy('id').execute();
  return rows.map(toRecord);
}

/** The portal may have been moved to a page's path, and then it wins. */
export async function listPublishedPages(
  db: Database,
  adminPath: string | undefined,
): Promise<PublishedPage[]> {
  return (await listPages(db))
    .filter(({ slug, published }) => published && !isPortal(slug, adminPath))
    .map(({ id, published, version, ...page }) => page);
}

/** The page that is at this address, or else one that was. */
export async function findPublishedPage(
  db: Database,
  slug: string,
): Promise<PublishedPage | undefined> {
  const row = await db
    .selectFrom('pages')
    .selectAll()
    .where('published', '=', true)
    .where(sql<boolean>`(slug = ${slug} or ${slug} = any(former_slugs))`)
    .orderBy(sql`slug = ${slug}`, 'desc')
    .orderBy('updatedAt', 'desc')
    .executeTakeFirst();
  return row && toRecord(row);
}

export async function findPage(db: Database, id: number): Promise<PageRecord> {
  const row = await db.selectFrom('pages').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('Page');
  return toRecord(row);
}

export function createPage(services: Services, page: NewPage): Promise<PageRecord> {
  return changePages(services, async (trx) => {
    const others = await listPages(trx);
    // A request whose answer was lost can be repeated.
    const twin = others.find((other) => changesNothing(page, other));
    if (twin) return { page: twin, shows: false };

    refuseUntitled(page);
    await refuseTakenSlug({ ...services, db: trx }, page.slug);
    if (others.length >= MAX_PAGES) {
      throw invalid(`A site has at most ${MAX_PAGES} pages. Delete one first.`);
    }

    const row = await trx
      .insertInto('pages')
      .values({ ...page, updatedAt: services.now() })
      .returningAll()
      .executeTakeFirstOrThrow();
    await logPublicChange({ ...services, db: trx }, false, row);
    return { page: toRecord(row), shows: row.published };
  });
}

export function updatePage(
  services: Services,
  id: number,
  { version, ...changes }: PageUpdate,
): Promise<PageRecord> {
  return changePages(services, async (trx) => {
    const before = await findPage(trx, id);

    // Before the version is compared, so that a save whose answer was lost can be repeated.
    if (changesNothing(changes, before)) return { page: before, shows: false };

    if (version !== undefined && version !== before.version) {
      throw new HttpError(409, 'VERSION_CONFLICT', 'The page was saved elsewhere in the meantime.');
    }
    refuseUntitled({ ...before, ...changes });
    if (changes.slug && changes.slug !== before.slug) {
      await refuseTakenSlug({ ...services, db: trx }, changes.slug);
    }

    const row = await trx
      .updateTable('pages')
      .set({
        ...changes,
        formerSlugs: formerSlugsOf(before, changes.slug),
        version: before.version + 1,
        updatedAt: services.now(),
      })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
    await logPublicChange({ ...services, db: trx }, before.published, row);
    return { page: toRecord(row), shows: before.published || row.published };
  });
}

export function deletePage(services: Services, id: number): Promise<PageRecord> {
  return changePages(services, async (trx) => {
    const page = await findPage(trx, id);
    await trx.deleteFrom('pages').where('id', '=', id).execute();
    await removeLinksTo(trx, page, await listPublishedPages(trx, services.settings.adminPath));
    return { page, shows: page.published };
  });
}

function changesNothing(changes: Partial<NewPage>, page: PageRecord): boolean {
  return isSame({ ...page, ...changes }, page);
}

function refuseUntitled({ title, published }: NewPage): void {
  if (published && !title) throw invalid('title: must not be empty.');
}

async function logPublicChange(
  services: Services,
  wasPublished: boolean,
  { slug, published }: Pick<PageRecord, 'slug' | 'published'>,
): Promise<void> {
  if (!wasPublished && !published) return;

  const change = wasPublished ? 'page_changed' : 'page_published';
  await logSecurityEvent(
    services,
    published ? change : 'page_unpublished',
    currentAddress(),
    `/${slug}`,
  );
}

function formerSlugsOf(before: PageRecord, slug = before.slug): string[] {
  // At a legal text's address, the built-in one comes back.
  const left = before.published && !LEGAL_SLUGS.includes(before.slug) ? [before.slug] : [];
  return [...before.formerSlugs, ...left].filter((old) => old !== slug).slice(-FORMER_SLUGS_KEPT);
}

/** One change at a time. The site is rebuilt if it `shows` to readers. */
async function changePages(
  services: Services,
  change: (trx: Database) => Promise<{ page: PageRecord; shows: boolean }>,
): Promise<PageRecord> {
  const { page, shows } = await services.db.transaction().execute(async (trx) => {
    await lockUntilCommit(trx, 'pages');

    const outcome = await change(trx);
    if (outcome.shows) await noteSiteChange(trx);
    return outcome;
  });

  if (shows) await requestRebuild(services);
  return page;
}

async function refuseTakenSlug({ db, settings }: Services, slug: string): Promise<void> {
  if (isPortal(slug, settings.adminPath)) throw invalid('slug: is used by the site itself.');

  const other = await db
    .selectFrom('pages')
    .select('title')
    .where('slug', '=', slug)
    .executeTakeFirst();
  if (other)
    throw new HttpError(409, 'SLUG_TAKEN', `The page “${other.title}” is at /${slug} already.`);
}

/** Netlify ignores the case of a path. */
function isPortal(slug: string, adminPath: string | undefined): boolean {
  return `/${slug}` === adminPath?.toLowerCase();
}

function toRecord(row: Selectable<SiteTables['pages']>): PageRecord {
  return { ...row, updatedAt: row.updatedAt.toISOString() };
}
