import { transferApi } from '../../contract/transfer.ts';
import { listImportedWithPictureLinks } from '../issues/imported.ts';
import { implement } from '../platform/http/implement.ts';
import { copyImportedPictures } from '../transfer/import-pictures.ts';
import { importPosts } from '../transfer/import-posts.ts';
import { markdownPage } from '../transfer/markdown-export.ts';

export const transferRoutes = implement(transferApi, {
  'POST /api/admin/import/substack': ({ services, body }) => importPosts(services, body),

  'GET /api/admin/import/pictures': async ({ services }) => ({
    issues: (await listImportedWithPictureLinks(services.db)).length,
  }),

  'POST /api/admin/import/pictures': ({ services, body }) => copyImportedPictures(services, body),

  'GET /api/admin/export/markdown': ({ services, query }) => markdownPage(services.db, query.after),
});
