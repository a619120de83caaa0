// The links that the editor puts into the header and the footer.

import { MAX_LINKS } from '../../contract/site-settings.ts';
import type { PublishedPage } from '../../document/page.ts';
import type { SiteLink, SiteSettings } from '../../document/site.ts';
import { LEGAL_SLUGS } from '../../lib/site-paths.ts';

export const LINK_LISTS = Object.keys(MAX_LINKS) as (keyof typeof MAX_LINKS)[];

/** Two lists that were both made from `base`, as one. An edited link counts as another link. */
export function mergeLinks(base: SiteLink[], mine: SiteLink[], theirs: SiteLink[]): SiteLink[] {
  // The order is of whoever has changed it, and else the later one's additions go last.
  const places = mine.map((link) => placeOf(link, base)).filter((place) => place >= 0);
  const isReordered = places.some((place, index) => place < (places[index - 1] ?? 0));
  const [leading, other] = isReordered ? [mine, theirs] : [theirs, mine];

  const merged = leading.filter((link) => has(other, link) || !has(base, link));
  for (const [index, link] of other.entries()) {
    if (has(base, link) || has(merged, link)) continue;

    const next = other.slice(index).find((later) => has(merged, later));
    merged.splice(next ? placeOf(next, merged) : merged.length, 0, link);
  }
  return merged;
}

type Addresses = Pick<PublishedPage, 'slug' | 'formerSlugs'>;

/** The settings without their links to `gone` pages, unless a `live` one answers there. */
export function withoutLinksTo<Site extends Partial<SiteSettings>>(
  site: Site,
  gone: Addresses[],
  live: Addresses[],
): Site {
  const slugsOf = (pages: Addresses[]): string[] =>
    pages.flatMap(({ slug, formerSlugs }) => [slug, ...formerSlugs]);
  const answered = [...slugsOf(live), ...LEGAL_SLUGS];
  const dead = slugsOf(gone).filter((slug) => !answered.includes(slug));
  const isAlive = ({ url }: SiteLink): boolean =>
    !dead.includes(url.match(/^\/([^/?#]+)\/?([?#]|$)/)?.[1] ?? '');

  const kept = { ...site };
  for (const name of LINK_LISTS) kept[name] &&= kept[name].filter(isAlive);
  return kept;
}

function placeOf({ label, url }: SiteLink, links: SiteLink[]): number {
  return links.findIndex((link) => link.label === label && link.url === url);
}

function has(links: SiteLink[], link: SiteLink): boolean {
  return placeOf(link, links) >= 0;
}
