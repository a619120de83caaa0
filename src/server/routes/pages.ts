import { pageApi } from '../../contract/pages.ts';
import { implement } from '../platform/http/implement.ts';
import { logSecurityEvent } from '../platform/security-log.ts';
import { createPage, deletePage, findPage, listPages, updatePage } from '../site/pages.ts';

export const pageRoutes = implement(pageApi, {
  'GET /api/admin/pages': ({ services }) => listPages(services.db),
  'POST /api/admin/pages': ({ services, body }) => createPage(services, body),
  'GET /api/admin/pages/:id': ({ services, params }) => findPage(services.db, params.id),
  'PUT /api/admin/pages/:id': ({ services, params, body }) => updatePage(services, params.id, body),

  async 'DELETE /api/admin/pages/:id'({ services, params, clientAddress }) {
    const { slug } = await deletePage(services, params.id);
    await logSecurityEvent(services, 'page_deleted', clientAddress, `/${slug}`);
    return { success: true };
  },
});
