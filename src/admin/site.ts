import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useEffect } from 'react';
import { accentProperties } from '../document/accent.ts';
import { DEFAULT_SITE, type SiteIdentity } from '../document/site.ts';
import { useQuery } from './api/index.ts';

/** The site's name, author and addresses. The page sets them before any tab is shown. */
export const $site = atom<SiteIdentity>({ ...DEFAULT_SITE, url: '' });

$site.listen(({ accent, logo }) => {
  for (const [name, value] of Object.entries(accentProperties(accent))) {
    document.documentElement.style.setProperty(name, value);
  }
  document.querySelector('link[rel=icon]')?.setAttribute('href', logo || '/favicon.svg');
});

/** The page knows the site as it was last built. This follows what has been saved since. */
export function useCurrentSite(): SiteIdentity {
  const { data } = useQuery('GET /api/admin/site-identity');

  useEffect(() => {
    if (data) $site.set(data);
  }, [data]);

  return useStore($site);
}
