import * as z from 'zod';
import type { PublicIssue } from '../../contract/issues.ts';
import type { PublishedIssue } from '../../document/issue.ts';
import { formatDay, noonUtc } from '../../lib/dates.ts';
import { queryNumber } from '../../lib/fields.ts';
import { cachePublicly } from '../platform/http/caching.ts';
import { notFound } from '../platform/http/errors.ts';
import { readQuery } from '../platform/http/input.ts';
import { router } from '../platform/http/router.ts';
import { countPublished, listPublished } from './published.ts';

const archiveQuery = z.object({
  filter: z
    .string()
    .regex(/^(all|\d{4}-(0[1-9]|1[0-2]))$/, 'must be "all" or a month (YYYY-MM)')
    .default('all'),
  page: queryNumber(1, 100_000).default(1),
  limit: queryNumber(1, 100).default(9),
});

export const newsletterPublicRoutes = router();

newsletterPublicRoutes.get('/api/newsletters', async (c) => {
  const { db } = c.env.services;
  const { filter, page, limit } = readQuery(c, archiveQuery);
  const month = filter === 'all' ? undefined : filter;

  const issues = await listPublished(db, { month, limit, offset: (page - 1) * limit });
  c.header('X-Total-Count', String(await countPublished(db, { month })));

  cachePublicly(c, ['issues'], ['filter', 'page', 'limit']);
  const answers = await Promise.all(issues.map(toPublic));
  return c.json(
    answers.map(
      (issue): PublicIssue<string> => ({
        ...issue,
        topics: issue.topics.map(({ title }) => title),
      }),
    ),
  );
});

newsletterPublicRoutes.get('/api/newsletters/:slug', async (c) => {
  const slug = c.req.param('slug');

  const [issue] = await listPublished(
    c.env.services.db,
    slug === 'latest' ? { limit: 1 } : { slug },
  );
  if (!issue) throw notFound('Newsletter');

  cachePublicly(c, ['issues']);
  return c.json(await toPublic(issue));
});

async function toPublic(issue: PublishedIssue): Promise<PublicIssue> {
  // The markdown renderer is large, and the other public routes have no use for it.
  const { issueHtml } = await import('../../document/to-html.ts');
  const { id, slug, title, summary, issueNumber, updatedAt, author, readTime, topics } = issue;

  return {
    ...{ id, slug, title, summary, issueNumber, updatedAt, author, readTime, topics },
    content: issueHtml(issue, { knownExploited: issue.knownExploited }),
    publishedAt: noonUtc(issue.publicationDate),
    publicationDate: formatDay(issue.publicationDate, 'long'),
  };
}
