import { checkApi } from '../../contract/checks.ts';
import { checkIssue, checkSite } from '../checks/check-issue.ts';
import { findIssue } from '../issues/queries.ts';
import { implement } from '../platform/http/implement.ts';
import { loadDirectory } from '../subjects/store.ts';
import { askForTopics } from '../topics/ask-service.ts';
import { extractTopics } from '../topics/extract.ts';

export const checkRoutes = implement(checkApi, {
  async 'GET /api/admin/newsletters/:id/checks'({ services, params, query }) {
    const issue = await findIssue(services.db, params.id);
    const checks = await checkIssue(services, issue, { fetchLinks: query.links === 'fetch' });
    return [...(await checkSite(services)), ...checks];
  },

  async 'POST /api/admin/analyze-content'({ services, body: { content } }) {
    const { ai } = services.settings;
    const topics = ai
      ? await askForTopics(services, ai, content)
      : extractTopics(await loadDirectory(services.db), content);
    return { topicsSummary: topics.join(', '), source: ai ? 'ai' : 'local' };
  },
});
