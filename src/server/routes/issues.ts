import { issueApi } from '../../contract/issues.ts';
import { blocksOfKind } from '../../document/blocks/block.ts';
import { createIssue } from '../issues/create.ts';
import { findKevRows } from '../issues/kev-rows.ts';
import { deleteIssue, publishIssue, unpublishIssue } from '../issues/publish.ts';
import { findIssue } from '../issues/queries.ts';
import { findRecord, listIssues } from '../issues/record.ts';
import { previewRepair, repairIssue } from '../issues/repair.ts';
import { findRevision, listRevisions } from '../issues/revisions.ts';
import { cancelSchedule, scheduleIssue } from '../issues/schedule.ts';
import { contentHash, specifiedBody } from '../issues/specified-body.ts';
import { requestRevision, restoreRevision, updateIssue } from '../issues/update.ts';
import { implement } from '../platform/http/implement.ts';
import { currentSite } from '../site/identity.ts';
import { refuseUnknownInBlocks } from '../stories/beat/own-categories.ts';

export const issueRoutes = implement(issueApi, {
  'GET /api/admin/newsletters': ({ services, query: { view, page, limit } }) =>
    listIssues(services, { brief: view === 'brief', limit, offset: (page - 1) * limit }),

  async 'POST /api/admin/newsletters'({ services, body }) {
    await refuseUnknownInBlocks(services.db, body);
    return createIssue(services, body);
  },

  'GET /api/admin/newsletters/:id': ({ services, params }) => findRecord(services, params.id),

  async 'PUT /api/admin/newsletters/:id'({ services, params, body, c }) {
    await refuseUnknownInBlocks(services.db, body);

    const device = contentHash(c.req.header('X-Session-Token') ?? '').slice(0, 12);
    return updateIssue(services, params.id, body, device);
  },

  async 'DELETE /api/admin/newsletters/:id'({ services, params, clientAddress }) {
    await deleteIssue(services, params.id, clientAddress);
    return { success: true };
  },

  'PUT /api/admin/newsletters/:id/publish': ({ services, params, clientAddress }) =>
    publishIssue(services, params.id, clientAddress),

  'PUT /api/admin/newsletters/:id/unpublish': ({ services, params, clientAddress }) =>
    unpublishIssue(services, params.id, clientAddress),

  'PUT /api/admin/newsletters/:id/schedule': ({ services, params, body }) =>
    scheduleIssue(services, params.id, new Date(body.at)),

  'DELETE /api/admin/newsletters/:id/schedule': ({ services, params }) =>
    cancelSchedule(services, params.id),

  'GET /api/admin/newsletters/:id/repair-content': ({ services, params }) =>
    previewRepair(services.db, params.id),

  'POST /api/admin/newsletters/:id/repair-content': ({ services, params, query }) =>
    repairIssue(services, params.id, query.version),

  'GET /api/admin/kev-rows': ({ services, query }) =>
    findKevRows(services.db, query.from, query.to),

  'POST /api/admin/newsletters/:id/revisions': ({ services, params, body }) =>
    requestRevision(services, params.id, body),

  async 'GET /api/admin/newsletters/:id/revisions'({ services: { db }, params }) {
    const issue = await findIssue(db, params.id);
    return listRevisions(db, issue.id);
  },

  async 'GET /api/admin/newsletters/:id/revisions/:revisionId'({ services, params }) {
    const revision = await findRevision(services.db, params.id, params.revisionId);
    const body = specifiedBody(revision, await currentSite(services));
    return { ...revision, ...body, stories: blocksOfKind('story', revision.blocks) };
  },

  'POST /api/admin/newsletters/:id/revisions/:revisionId/restore': ({ services, params, body }) =>
    restoreRevision(services, params.id, params.revisionId, body.version),
});
