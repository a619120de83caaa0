import type { SubjectMention } from '../../contract/subjects.ts';
import { paragraphHtml, RSS_TYPE, writeRss } from '../../document/feeds/rss.ts';
import { KIND_NAMES, subjectPath } from '../../lib/subjects.ts';
import { NotFound } from '../../ui/NotFound.tsx';
import { SubjectIndex } from '../../ui/subject/SubjectIndex.tsx';
import { SubjectPage } from '../../ui/subject/SubjectPage.tsx';
import { cachePublicly } from '../platform/http/caching.ts';
import { type RequestContext, router } from '../platform/http/router.ts';
import { REFERENCE_TAGS } from '../reference/cve-reference.ts';
import { subjectReference } from '../reference/subject-reference.ts';
import { currentSite } from '../site/identity.ts';
import { renderPage } from '../site/render-page.tsx';
import { listCoveredSubjects, subjectCalled } from '../subjects/look-up.ts';
import { loadDirectory } from '../subjects/store.ts';

const UNKNOWN = 'No vendor, product, threat actor or malware goes by that name here.';

export const subjectPageRoutes = router();

subjectPageRoutes.get('/subject', async (c) => {
  const subjects = await listCoveredSubjects(c.env.services.db);

  cachePublicly(c, ['issues']);
  return renderPage(c, {
    title: 'Subjects Covered',
    description: 'Every vendor, product, threat actor and malware family that an issue has named.',
    path: '/subject',
    body: <SubjectIndex subjects={subjects} />,
  });
});

subjectPageRoutes.get('/subject/', (c) => c.redirect('/subject', 301));

subjectPageRoutes.get('/subject/:slug/feed.xml', async (c) => {
  const { services } = c.env;
  const reference = await subjectReference(services.db, c.req.param('slug'));
  if (!reference) return notFoundPage(c);

  const site = await currentSite(services);
  const pageUrl = site.url + subjectPath(reference.slug);
  const absolute = (url: string): string => (url.startsWith('/') ? site.url + url : url);
  // A news item keeps its id when a better source takes over its address.
  const idOf = ({ place, url }: SubjectMention): string =>
    'newsId' in place ? `${site.url}/news#${place.newsId}` : absolute(url);

  const xml = await writeRss({
    title: `${site.name}: ${reference.name}`,
    description: `Issues and news that mention ${reference.name}.`,
    pageUrl,
    feedUrl: `${pageUrl}/feed.xml`,
    items: reference.coverage
      .toSorted((a, b) => b.publishedAt.localeCompare(a.publishedAt))
      .map((mention) => ({
        id: idOf(mention),
        title: mention.title,
        url: absolute(mention.url),
        publishedAt: new Date(mention.publishedAt),
        author: mention.source ?? site.name,
        categories: mention.severity ? [mention.severity] : [],
        summaryHtml: paragraphHtml(mention.passage.map(({ text }) => text).join('')),
      })),
  });

  cachePublicly(c, ['issues', 'news']);
  return c.body(xml, 200, { 'Content-Type': RSS_TYPE });
});

subjectPageRoutes.get('/subject/:slug{.+}', async (c) => {
  const { db } = c.env.services;
  const slug = c.req.param('slug');

  const reference = await subjectReference(db, slug);
  if (reference?.slug !== slug) {
    // An alias, or a subject that was merged. The editor may yet give the name to another.
    const meant = subjectCalled(await loadDirectory(db), slug);
    return meant ? c.redirect(subjectPath(meant.slug), reference ? 301 : 302) : notFoundPage(c);
  }

  const { name, kind, coverage } = reference;
  const isCovered = coverage.some(({ contentType }) => contentType !== 'news_item');

  cachePublicly(c, REFERENCE_TAGS);
  return renderPage(c, {
    title: name,
    description: `${KIND_NAMES[kind]}: our coverage of ${name}, with its other names and exploited CVEs.`,
    // Only the editor's own writing is worth a search engine's time.
    path: isCovered ? subjectPath(slug) : undefined,
    feed: `${subjectPath(slug)}/feed.xml`,
    body: <SubjectPage reference={reference} />,
  });
});

function notFoundPage(c: RequestContext): Promise<Response> {
  const body = <NotFound heading="Subject Not Found" hint={UNKNOWN} />;
  return renderPage(c, { title: 'Subject Not Found', description: UNKNOWN, status: 404, body });
}
