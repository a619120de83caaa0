import { readingApi } from '../../contract/reading.ts';
import { dropClipping, keepClipping } from '../desk/clippings.ts';
import { leadWith } from '../desk/draft/follow-desk.ts';
import { outlineOf } from '../desk/draft/sections.ts';
import { saveLink } from '../desk/inbox.ts';
import { fetchPickedArticles } from '../desk/picked-articles.ts';
import { readStory } from '../desk/reading.ts';
import { markRead, noteVisit } from '../desk/seen.ts';
import { findIssue } from '../issues/queries.ts';
import { implement } from '../platform/http/implement.ts';

const FETCH_BUDGET_MS = 25_000;

export const readingRoutes = implement(readingApi, {
  'GET /api/admin/desk/groups/:id/reading': ({ services, params, c }) =>
    readStory(services.db, c.var.session.user.id, params.id),

  async 'PUT /api/admin/desk/groups/:id/lead'({ services, params, body }) {
    await leadWith(services, params.id, body);
    return { success: true };
  },

  async 'POST /api/admin/desk/groups/:id/clippings'({ services, params, body }) {
    await keepClipping(services.db, params.id, body);
    return { success: true };
  },

  async 'DELETE /api/admin/desk/clippings/:id'({ services, params }) {
    await dropClipping(services.db, params.id);
    return { success: true };
  },

  async 'POST /api/admin/desk/reads'({ services, body, c }) {
    await markRead(services.db, c.var.session.user.id, body.reportIds);
    return { success: true };
  },

  async 'POST /api/admin/desk/visits'({ services, c }) {
    await noteVisit(services, c.var.session.user.id);
    return { success: true };
  },

  'POST /api/admin/desk/draft/articles': async ({ services }) => ({
    fetched: await fetchPickedArticles(services, Date.now() + FETCH_BUDGET_MS),
  }),

  'GET /api/admin/desk/outlines/:id': async ({ services, params }) =>
    outlineOf((await findIssue(services.db, params.id)).blocks),

  'POST /api/admin/inbox': ({ services, body }) => saveLink(services, body),
});
