import type { NewsEdit } from '../../contract/news.ts';
import { api, refresh } from '../api/index.ts';

export async function saveNews(id: number, changes: NewsEdit): Promise<void> {
  await api('PUT /api/admin/news/:id', { params: { id }, body: changes });
  refresh('/api/admin/news');
}
