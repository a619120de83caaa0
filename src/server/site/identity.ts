import { DEFAULT_SITE, type SiteIdentity, type SiteSettings } from '../../document/site.ts';
import type { Database } from '../platform/db/database.ts';
import type { Services } from '../platform/services.ts';
import type { Settings } from '../platform/settings.ts';

/**
 * The site as it is now: what was saved, else the environment, else the default. It costs one
 * query. In a transaction, pass that as `db`.
 */
export async function currentSite({
  db,
  settings,
}: Pick<Services, 'db' | 'settings'>): Promise<SiteIdentity> {
  return { ...defaultSite(settings), ...(await readSaved(db)) };
}

export function defaultSite(settings: Settings): SiteIdentity {
  return { ...DEFAULT_SITE, ...settings.site };
}

export async function readSaved(db: Database): Promise<Partial<SiteSettings>> {
  const row = await db.selectFrom('siteSettings').select('saved').executeTakeFirst();
  return row?.saved ?? {};
}
