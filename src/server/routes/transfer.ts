import { transferApi } from '../../contract/transfer.ts';
import { implement } from '../platform/http/implement.ts';
import { importPosts } from '../transfer/import-posts.ts';
import { markdownPage } from '../transfer/markdown-export.ts';

export const transferRoutes = implement(transferApi, {
  'POST /api/admin/import/substack': ({ services, body }) => importPosts(services, body),

  'GET /api/admin/export/markdown': ({ services, query }) => markdownPage(services.db, query.after),
});
