import { stackFeedQuery } from '../../contract/stack.ts';
import { RSS_TYPE } from '../../document/feeds/rss.ts';
import { KIND_NAMES, subjectPath } from '../../lib/subjects.ts';
import { SubjectIndex } from '../../ui/subject/SubjectIndex.tsx';
import { SubjectPage } from '../../ui/subject/SubjectPage.tsx';
import { type CacheTag, cachePublicly } from '../platform/http/caching.ts';
import { readQuery } from '../platform/http/input.ts';
import { router } from '../platform/http/router.ts';
import { REFERENCE_TAGS } from '../reference/cve-reference.ts';
import { stackFeed, subjectFeed } from '../reference/feed-items.ts';
import { subjectReference } from '../reference/subject-reference.ts';
import { notFoundPage, renderPage } from '../site/render-page.tsx';
import { listCoveredSubjects, subjectCalled } from '../subjects/look-up.ts';
import { loadDirectory } from '../subjects/store.ts';

const UNKNOWN = 'No vendor, product, threat actor or malware goes by that name here.';

/** Not `news`, which each fetch purges: then every poll of every feed would wake the database. */
const FEED_TAGS: CacheTag[] = ['issues', 'digests'];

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

subjectPageRoutes.get('/stack.xml', async (c) => {
  const xml = await stackFeed(c.env.services, readQuery(c, stackFeedQuery).subjects);

  cachePublicly(c, FEED_TAGS, ['subjects']);
  return c.body(xml, 200, { 'Content-Type': RSS_TYPE });
});

// Under an alias too, and without a redirect, which some feed readers take for good.
subjectPageRoutes.get('/subject/:slug/feed.xml', async (c) => {
  const { services } = c.env;
  const subject = subjectCalled(await loadDirectory(services.db), c.req.param('slug'));
  if (!subject) return notFoundPage(c, 'Subject Not Found', UNKNOWN);
  const xml = await subjectFeed(services, subject);

  cachePublicly(c, FEED_TAGS);
  return c.body(xml, 200, { 'Content-Type': RSS_TYPE });
});

subjectPageRoutes.get('/subject/:slug{.+}', async (c) => {
  const { db } = c.env.services;
  const slug = c.req.param('slug');
  const directory = await loadDirectory(db);

  const subject = subjectCalled(directory, slug);
  if (!subject) return notFoundPage(c, 'Subject Not Found', UNKNOWN);
  if (subject.slug !== slug) {
    // The editor may yet give an alias to another, or undo a merge: no browser may keep this.
    c.header('Cache-Control', 'no-cache');
    return c.redirect(subjectPath(subject.slug), directory.find(slug) ? 301 : 302);
  }

  const reference = await subjectReference(db, directory, subject);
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
