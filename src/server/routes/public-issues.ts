import { TOTAL_HEADER } from '../../contract/headers.ts';
import { type PublicIssue, publicIssueApi } from '../../contract/public-issues.ts';
import type { PublishedIssue } from '../../document/issue.ts';
import { formatDay, noonUtc } from '../../lib/dates.ts';
import { publicHtml } from '../issues/public-html.ts';
import { countPublished, findMovedSlug, listPublished } from '../issues/published.ts';
import { cachePublicly } from '../platform/http/caching.ts';
import { notFound } from '../platform/http/errors.ts';
import { implement } from '../platform/http/implement.ts';

export const publicIssueRoutes = implement(publicIssueApi, {
  async 'GET /api/newsletters'({ services: { db }, query: { filter, page, limit }, c }) {
    const month = filter === 'all' ? undefined : filter;

    const issues = await listPublished(db, { month, limit, offset: (page - 1) * limit });
    c.header(TOTAL_HEADER, String(await countPublished(db, { month })));

    cachePublicly(c, ['issues'], ['filter', 'page', 'limit']);
    const answers = await Promise.all(issues.map(toPublic));
    return answers.map((issue) => ({ ...issue, topics: issue.topics.map(({ title }) => title) }));
  },

  async 'GET /api/newsletters/:slug'({ services, params: { slug }, c }) {
    const present =
      slug === 'latest' ? undefined : ((await findMovedSlug(services.db, slug)) ?? slug);
    const [issue] = await listPublished(services.db, { slug: present, limit: 1 });
    if (!issue) throw notFound('Newsletter');

    cachePublicly(c, ['issues']);
    return toPublic(issue);
  },
});

async function toPublic(issue: PublishedIssue): Promise<PublicIssue> {
  const { id, slug, title, summary, issueNumber, updatedAt, author, readTime, topics } = issue;

  return {
    ...{ id, slug, title, summary, issueNumber, updatedAt, author, readTime, topics },
    content: await publicHtml(issue),
    publishedAt: noonUtc(issue.publicationDate),
    publicationDate: formatDay(issue.publicationDate, 'long'),
  };
}
