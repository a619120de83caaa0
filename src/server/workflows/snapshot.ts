import type { Snapshot } from '../../document/snapshot.ts';
import { listPublished } from '../issues/published.ts';
import type { Services } from '../platform/services.ts';
import { listCoveredPaths } from '../reference/covered.ts';
import { feedOriginOf, pinFeedOrigin } from '../site/feed-origin.ts';
import { currentSite } from '../site/identity.ts';
import { withoutLinksTo } from '../site/own-links.ts';
import { listPages, listPublishedPages } from '../site/pages.ts';
import { readSiteState } from '../site/rebuilds.ts';

export async function takeSnapshot(
  { db, now, settings }: Pick<Services, 'db' | 'now' | 'settings'>,
  adminPath: string,
): Promise<Snapshot> {
  await pinFeedOrigin({ db, settings });

  // One view of the database, so that the version names exactly this content.
  const transaction = db.transaction().setIsolationLevel('repeatable read');

  return transaction.setAccessMode('read only').execute(async (trx) => {
    const pages = await listPublishedPages(trx, adminPath);
    const site = await currentSite({ db: trx, settings });

    return {
      contentVersion: (await readSiteState(trx)).contentVersion,
      takenAt: now().toISOString(),
      // A link to an unpublished page comes back with the page.
      site: withoutLinksTo(site, await listPages(trx), pages),
      feedOrigin: await feedOriginOf({ db: trx, settings }),
      adminPath,
      tracking: settings.tracking,
      pages,
      referencePaths: await listCoveredPaths(trx),
      issues: await listPublished(trx),
    };
  });
}
