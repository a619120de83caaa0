import type { Feed, FeedUpdate } from '../../contract/feeds.ts';
import { findFeed } from '../feeds/queries.ts';
import { dropFeed, storeFeedUpdate } from '../feeds/subscriptions.ts';
import { logSecurityEvent } from '../platform/security-log.ts';
import type { Services } from '../platform/services.ts';
import { rememberReports } from '../stories/former-reports.ts';
import { findStoriesOfFeeds } from '../stories/reports.ts';
import { updateStories } from '../stories/update.ts';

export async function updateFeed(
  services: Services,
  id: number,
  update: FeedUpdate,
): Promise<Feed> {
  await updateStories(services, async (trx) => ({
    feedIds: (await storeFeedUpdate(trx, id, update)) ? [id] : [],
  }));
  return findFeed(services, id);
}

/** Its stories go on with their other reports. News, and what issues cite, stay in any case. */
export async function deleteFeed(
  services: Services,
  id: number,
  clientAddress: string,
): Promise<void> {
  const { name } = await updateStories(services, async (trx) => {
    await rememberReports(trx, id);
    return { bereftIds: await findStoriesOfFeeds(trx, [id]), name: await dropFeed(trx, id) };
  });
  await logSecurityEvent(services, 'feed_deleted', clientAddress, name);
}
