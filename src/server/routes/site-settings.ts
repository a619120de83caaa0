import { type SiteRecord, siteSettingsApi } from '../../contract/site-settings.ts';
import { implement } from '../platform/http/implement.ts';
import { logSecurityEvent } from '../platform/security-log.ts';
import type { Services } from '../platform/services.ts';
import { currentSite, defaultSite, readSaved } from '../site/identity.ts';
import { saveSettings } from '../site/save-settings.ts';

export const siteSettingsRoutes = implement(siteSettingsApi, {
  'GET /api/admin/site': ({ services }) => siteRecord(services),

  async 'PUT /api/admin/site'({ services, body, clientAddress }) {
    const changed = (await saveSettings(services, body)).join(', ');
    if (changed) await logSecurityEvent(services, 'settings_changed', clientAddress, changed);
    return siteRecord(services);
  },

  'GET /api/admin/site-identity': ({ services }) => currentSite(services),
});

async function siteRecord(services: Services): Promise<SiteRecord> {
  const saved = await readSaved(services.db);
  const defaults = defaultSite(services.settings, saved);
  return { ...defaults, ...saved, defaults };
}
