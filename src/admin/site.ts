import { atom } from 'nanostores';
import { DEFAULT_SITE, type SiteIdentity } from '../document/site.ts';

/** The site's name, author and addresses. The page sets them before any tab is shown. */
export const $site = atom<SiteIdentity>({ ...DEFAULT_SITE, url: '' });
