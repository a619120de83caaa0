// A project's release feed names its items by their version alone.

const VERSION = String.raw`(release |version )?v?\d+(\.\d+)+([-+.]?[a-z][\w.]*)?( \([^)]*\))?`;
const BARE_VERSION = new RegExp(`^${VERSION}$`, 'i');
const NAMED_VERSION = new RegExp(`^(\\S+ ){0,3}${VERSION}$`, 'i');

/** `/owner/project/releases/…` on GitHub and Gitea, `/owner/project/-/tags/…` on GitLab. */
const PROJECT_IN_PATH = /\/[^/]+\/([^/]+?)(\/-)?\/(releases?|tags?)\//;
const FEED_TITLE_PADDING =
  /^(release notes|releases|tags) (from|for|of) |[ :–-]+(releases|tags|changelog)$/gi;

/** "v2.1.0" becomes "gateway v2.1.0". Any other title stays. */
export function namedForProject(title: string, link: string | null, feedTitle: string): string {
  if (!BARE_VERSION.test(title)) return title;

  const { hostname = '', pathname = '' } = URL.parse(link ?? '') ?? {};
  const project =
    PROJECT_IN_PATH.exec(pathname)?.[1] ?? (feedTitle.replace(FEED_TITLE_PADDING, '') || hostname);
  return `${project} ${title}`.trim();
}

export function isReleaseTitle(title: string): boolean {
  return NAMED_VERSION.test(title);
}
