import { DEFAULT_SITE, type SiteIdentity, type SiteSettings } from '../../document/site.ts';
import { defaultSubscribeLabel, defaultSubscribeUrl } from '../../document/subscribing.ts';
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
  return siteWith(settings, await readSaved(db));
}

export function siteWith(settings: Settings, saved: Partial<SiteSettings>): SiteIdentity {
  return { ...defaultSite(settings, saved), ...saved };
}

/** The defaults of Subscribe depend on where readers subscribe, and so on what is `saved`. */
export function defaultSite(settings: Settings, saved: Partial<SiteSettings> = {}): SiteIdentity {
  const site = { ...DEFAULT_SITE, ...settings.site };
  const subscribeUrl = defaultSubscribeUrl(site.subscribeUrl, saved.subscribeFormUrl);
  return { ...site, subscribeUrl, subscribeLabel: defaultSubscribeLabel({ ...site, ...saved }) };
}

export async function readSaved(db: Database): Promise<Partial<SiteSettings>> {
  const row = await db.selectFrom('siteSettings').select('saved').executeTakeFirst();
  return row?.saved ?? {};
}
