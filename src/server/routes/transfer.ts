import { transferApi } from '../../contract/transfer.ts';
import { listImportedWithPictureLinks } from '../issues/imported.ts';
import { implement } from '../platform/http/implement.ts';
import { logSecurityEvent } from '../platform/security-log.ts';
import { backUpNow, listBackups, readBackupPart } from '../transfer/backup/kept-backups.ts';
import { copyImportedPictures } from '../transfer/import-pictures.ts';
import { importPosts } from '../transfer/import-posts.ts';
import { markdownPage } from '../transfer/markdown-export.ts';

export const transferRoutes = implement(transferApi, {
  'GET /api/admin/backups': ({ services }) => listBackups(services),

  'POST /api/admin/backups': ({ services }) => backUpNow(services),

  'GET /api/admin/backups/:name': async ({ services, clientAddress, params, query, c }) => {
    const bytes = await readBackupPart(services, params.name, query.part);
    await logSecurityEvent(services, 'backup_downloaded', clientAddress, params.name);
    return c.body(bytes, 200, { 'Content-Type': 'application/octet-stream' });
  },

  'POST /api/admin/import/substack': ({ services, body }) => importPosts(services, body),

  'GET /api/admin/import/pictures': async ({ services }) => ({
    issues: (await listImportedWithPictureLinks(services.db)).length,
  }),

  'POST /api/admin/import/pictures': ({ services, body }) => copyImportedPictures(services, body),

  'GET /api/admin/export/markdown': ({ services, query }) => markdownPage(services.db, query.after),
});
