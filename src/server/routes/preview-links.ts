import { previewLinkApi } from '../../contract/preview-links.ts';
import { findIssue } from '../issues/queries.ts';
import { implement } from '../platform/http/implement.ts';
import { logSecurityEvent } from '../platform/security-log.ts';
import { createPreviewLink, listPreviewLinks, revokePreviewLinks } from '../site/preview-links.ts';

export const previewLinkRoutes = implement(previewLinkApi, {
  'GET /api/admin/newsletters/:id/preview-link': ({ services, params }) =>
    listPreviewLinks(services, params.id),

  async 'POST /api/admin/newsletters/:id/preview-link'({
    services,
    params,
    body,
    clientAddress,
    c,
  }) {
    const { id, title } = await findIssue(services.db, params.id);
    const link = await createPreviewLink(services, {
      newsletterId: id,
      createdBy: c.var.session.user.id,
      days: body.days,
    });
    await logSecurityEvent(services, 'preview_link_created', clientAddress, title);
    return link;
  },

  async 'DELETE /api/admin/newsletters/:id/preview-link'({ services, params, clientAddress }) {
    const { id, title } = await findIssue(services.db, params.id);
    await revokePreviewLinks(services, id);
    await logSecurityEvent(services, 'preview_links_revoked', clientAddress, title);
    return { success: true };
  },
});
