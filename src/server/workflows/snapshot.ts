import type { Snapshot } from '../../document/snapshot.ts';
import { listPublished } from '../issues/published.ts';
import type { Services } from '../platform/services.ts';
import { feedOriginOf, pinFeedOrigin } from '../site/feed-origin.ts';
import { currentSite } from '../site/identity.ts';
import { listPublishedPages } from '../site/pages.ts';
import { readSiteState } from '../site/rebuilds.ts';

export async function takeSnapshot(
  { db, now, settings }: Pick<Services, 'db' | 'now' | 'settings'>,
  adminPath: string,
): Promise<Snapshot> {
  await pinFeedOrigin({ db, settings });

  // One view of the database, so that the version names exactly this content.
  const transaction = db.transaction().setIsolationLevel('repeatable read');

  return transaction.setAccessMode('read only').execute(async (trx) => ({
    contentVersion: (await readSiteState(trx)).contentVersion,
    takenAt: now().toISOString(),
    site: await currentSite({ db: trx, settings }),
    feedOrigin: await feedOriginOf({ db: trx, settings }),
    adminPath,
    tracking: settings.tracking,
    pages: await listPublishedPages(trx, adminPath),
    issues: await listPublished(trx),
  }));
}
