import { LEGAL_SLUGS } from '../../lib/site-paths.ts';
import { issuePath } from '../../lib/urls.ts';
import { listChangeTimes } from '../../server/issues/published.ts';
import type { Services } from '../../server/platform/services.ts';
import { currentSite } from '../../server/site/identity.ts';
import { listPublishedPages } from '../../server/site/pages.ts';
import type { BuildRecord } from './built-site.ts';

/** The files of a build for which the server has a newer answer. */
export async function outdatedPaths(
  services: Services,
  { issues = {}, pages = {}, adminPath }: BuildRecord,
): Promise<string[]> {
  const issueTimes = await listChangeTimes(services.db);
  const pageTimes = changeTimesOf(await listPublishedPages(services.db, adminPath));
  const { logo } = await currentSite(services);

  const changedIssues = Object.keys(issues).filter((slug) => issueTimes.get(slug) !== issues[slug]);
  const changedPages = Object.keys({ ...pages, ...pageTimes })
    .filter((slug) => pageTimes[slug] !== pages[slug])
    // Only a build can bring a built-in legal text back.
    .filter((slug) => pageTimes[slug] || !LEGAL_SLUGS.includes(slug));

  return [
    ...changedIssues.map((slug) => issuePath(slug)),
    ...changedPages.map((slug) => `/${slug}`),
    ...(logo ? ['/favicon.ico'] : []),
  ];
}

export function changeTimesOf(
  texts: { slug: string; updatedAt: string }[],
): Record<string, string> {
  return Object.fromEntries(texts.map(({ slug, updatedAt }) => [slug, updatedAt]));
}
