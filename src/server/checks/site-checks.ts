import type { Check } from '../../contract/checks.ts';
import { sitePlaceholders } from '../../document/site-placeholders.ts';
import type { Services } from '../platform/services.ts';
import { currentSite } from '../site/identity.ts';

/** An issue's page and e-mail carry the site's addresses, whatever the issue itself says. */
export async function checkSite(services: Services): Promise<Check[]> {
  const found = sitePlaceholders(await currentSite(services));
  if (found.length === 0) return [];

  const list = new Intl.ListFormat('en').format(found.map(({ label, url }) => `${label} (${url})`));
  const message = `Readers would get a placeholder for ${list}. An administrator can change that in the Settings tab.`;
  return [{ code: 'PLACEHOLDER_LEFT', message, place: { field: 'settings' } }];
}
