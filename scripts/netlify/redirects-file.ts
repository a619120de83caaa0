import type { Snapshot } from '../../src/document/snapshot.ts';

/** Netlify takes the first rule that fits, and prefers a file to any that has no `!`. */
export function redirectsFile({ site, pages }: Pick<Snapshot, 'site' | 'pages'>): string {
  const moved = pages
    .toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt))
    .flatMap(({ slug, formerSlugs }) => formerSlugs.map((former) => `/${former} /${slug} 301\n`));

  return [site.logo && `/favicon.ico ${site.logo} 302!\n`, ...moved].join('');
}
