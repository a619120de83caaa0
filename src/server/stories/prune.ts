import { sql } from 'kysely';
import { after, DAY } from '../../lib/dates.ts';
import type { Services } from '../platform/services.ts';
import { IS_CITED, IS_UNUSED } from './unused.ts';
import { updateStories } from './update.ts';

/** An open desk or an unsaved draft may still name a story that has lost its reports. */
const EMPTY_STORIES_KEPT = 90 * DAY;

/** For so long a merge can be undone. */
const MERGES_KEPT = 7 * DAY;

/** Deletes old news that no issue cites, and the stories that nothing refers to any more. */
export async function pruneNews(services: Services): Promise<void> {
  const { now, settings } = services;

  await updateStories(services, async (trx) => {
    const { rows } = await sql<{ id: number }>`
      delete from news using groups
      where groups.id = news.group_id
        and news.published_at < ${after(now(), -settings.newsRetentionDays * DAY)}
        and not ${IS_CITED}
        and not exists (select from passages, unnest(links) as link where link = news.source_url)
      returning news.id
    `.execute(trx);

    await trx
      .deleteFrom('groups')
      .where(IS_UNUSED)
      .where('createdAt', '<', after(now(), -EMPTY_STORIES_KEPT))
      .execute();
    await trx.deleteFrom('merges').where('mergedAt', '<', after(now(), -MERGES_KEPT)).execute();
    return { droppedNews: rows.length > 0 };
  });
}
