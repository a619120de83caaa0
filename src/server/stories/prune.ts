import { sql } from 'kysely';
import { after, DAY } from '../../lib/dates.ts';
import type { Services } from '../platform/services.ts';
import { indexNews } from '../search/index-news.ts';
import { changeGroups } from './grouping/lock.ts';
import { IS_CITED, IS_UNUSED } from './unused.ts';

/** An open desk or an unsaved draft may still name a group that has lost its items. */
const EMPTY_GROUPS_KEPT = 90 * DAY;

/** Deletes old news that no issue cites, and the groups that nothing refers to any more. */
export async function pruneNews({ db, now, settings, purgeCache }: Services): Promise<void> {
  const deletedIds = await changeGroups(db, async (trx) => {
    const { rows } = await sql<{ id: number }>`
      delete from news using groups
      where groups.id = news.group_id
        and news.published_at < ${after(now(), -settings.newsRetentionDays * DAY)}
        and not ${IS_CITED}
        and not exists (select from passages, unnest(links) as link where link = news.source_url)
      returning news.id
    `.execute(trx);
    const ids = rows.map(({ id }) => id);
    await indexNews(trx, ids);

    await trx
      .deleteFrom('groups')
      .where(IS_UNUSED)
      .where('createdAt', '<', after(now(), -EMPTY_GROUPS_KEPT))
      .execute();
    return ids;
  });

  if (deletedIds.length > 0) await purgeCache(['news']);
}
