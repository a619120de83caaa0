import type { Snapshot } from '../../document/snapshot.ts';
import { listPublished } from '../issues/published.ts';
import type { Database } from '../platform/db/database.ts';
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

  async function read(trx: Database): Promise<Snapshot> {
    // First, so that no change that is left out can count as built.
    const { contentVersion } = await readSiteState(trx);
    const pages = await listPublishedPages(trx, adminPath);
    const site = await currentSite({ db: trx, settings });

    return {
      contentVersion,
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
  }

  if (db.isTransaction) return read(db);
  // One view of the database, so that the version names exactly this content.
  return db
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
    .execute(read);
}
