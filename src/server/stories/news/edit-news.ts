import type { NewsEdit } from '../../../contract/news.ts';
import { notFound } from '../../platform/http/errors.ts';
import type { Services } from '../../platform/services.ts';
import { indexNews } from '../../search/index-news.ts';
import { changeGroups } from '../grouping/lock.ts';
import { rateAgain } from '../rating/rate-again.ts';

export async function editNews(services: Services, id: number, edit: NewsEdit): Promise<void> {
  await changeGroups(services.db, async (trx) => {
    const news = await trx
      .updateTable('news')
      .set((eb) => ({
        hidden: edit.hidden ?? eb.ref('hidden'),
        editedTitle: edit.title,
        editedSummary: edit.summary,
        editedSeverity: edit.severity,
        editedCategory: edit.category,
      }))
      .where('id', '=', id)
      .returning('groupId')
      .executeTakeFirst();
    if (!news) throw notFound('News item');

    await rateAgain(trx, [news.groupId]);
    await indexNews(trx, [id]);
  });
  await services.purgeCache(['news']);
}
