import { cveFilterSchema } from '../../contract/reference.ts';
import { RSS_TYPE } from '../../document/feeds/rss.ts';
import { parseCve } from '../../lib/cve.ts';
import { utcDay } from '../../lib/dates.ts';
import { queryNumber } from '../../lib/fields.ts';
import { cvePath } from '../../lib/urls.ts';
import { CSV_PATH, FEED_PATH } from '../../ui/cve/addresses.ts';
import { CveIndex } from '../../ui/cve/CveIndex.tsx';
import { CvePage } from '../../ui/cve/CvePage.tsx';
import { type CacheTag, cachePublicly } from '../platform/http/caching.ts';
import { readQuery } from '../platform/http/input.ts';
import { type RequestContext, router } from '../platform/http/router.ts';
import { CVES_PER_PAGE, findWatchableNames, listCovered } from '../reference/covered.ts';
import { coveredCsv, exploitedFeed } from '../reference/covered-files.ts';
import { catalogueCheckedAt, REFERENCE_TAGS, referenceFor } from '../reference/cve-reference.ts';
import { currentSite } from '../site/identity.ts';
import { notFoundPage, renderPage } from '../site/render-page.tsx';
import { readExploitedFile } from '../vulnerabilities/exploited-file.ts';

const NOT_AN_ID = 'That is not a CVE id. One looks like CVE-2024-3400.';
const NO_SUCH_PAGE = 'The list of CVEs has no such page.';

const LIST_TAGS: CacheTag[] = ['issues', 'vulnerabilities'];
const FILTER_PARAMETERS = Object.keys(cveFilterSchema.shape);
const ITEMS_IN_FEED = 50;
/** Netlify sends at most 6 MB. */
const MOST_CSV_ROWS = 10_000;

const pageNumber = queryNumber(1, 100_000);

export const referencePageRoutes = router();

referencePageRoutes.get('/cve', async (c) => {
  const lookedUp = c.req.query('id');
  if (lookedUp) return redirectTo(c, lookedUp);

  const { db, now } = c.env.services;
  const page = pageNumber.safeParse(c.req.query('page') || '1').data;
  if (!page) return notFoundPage(c, 'Page Not Found', NO_SUCH_PAGE);

  const filter = readQuery(c, cveFilterSchema);
  const { cves, total } = await listCovered(db, filter, utcDay(now()), {
    limit: CVES_PER_PAGE,
    offset: (page - 1) * CVES_PER_PAGE,
  });
  if (page > 1 && total === 0) return notFoundPage(c, 'Page Not Found', NO_SUCH_PAGE);
  const checkedAt = await catalogueCheckedAt(db);

  cachePublicly(c, LIST_TAGS, ['id', 'page', ...FILTER_PARAMETERS]);
  return renderPage(c, {
    title: 'CVEs Covered',
    description: 'Every vulnerability that an issue has named, with its exploitation status.',
    path: page === 1 ? '/cve' : `/cve?page=${page}`,
    feed: FEED_PATH,
    body: (
      <CveIndex
        cves={cves}
        names={await findWatchableNames(db, cves)}
        total={total}
        filter={filter}
        page={page}
        pages={Math.ceil(total / CVES_PER_PAGE)}
        kevCheckedAt={checkedAt?.toISOString() ?? null}
      />
    ),
  });
});

referencePageRoutes.get(CSV_PATH, async (c) => {
  const { services } = c.env;
  const filter = readQuery(c, cveFilterSchema);
  const { cves } = await listCovered(services.db, filter, utcDay(services.now()), {
    limit: MOST_CSV_ROWS,
  });
  const csv = await coveredCsv(cves, await currentSite(services));

  cachePublicly(c, LIST_TAGS, FILTER_PARAMETERS);
  return c.body(csv, 200, {
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': 'attachment; filename="cves.csv"',
  });
});

referencePageRoutes.get(FEED_PATH, async (c) => {
  const { services } = c.env;
  const filter = { exploited: 'yes', sort: 'exploited' } as const;
  const { cves } = await listCovered(services.db, filter, utcDay(services.now()), {
    limit: ITEMS_IN_FEED,
  });
  const xml = await exploitedFeed(cves, await currentSite(services), services.now());

  cachePublicly(c, LIST_TAGS);
  return c.body(xml, 200, { 'Content-Type': RSS_TYPE });
});

// Every view of an issue asks this, so it must not touch the database.
referencePageRoutes.get('/cve/exploited.json', async (c) => {
  const listed = await readExploitedFile(c.env.services);
  const asked = c.req.query('ids')?.split(',') ?? [];

  cachePublicly(c, ['vulnerabilities'], ['ids']);
  return c.json(asked.filter((id) => listed.has(id)));
});

referencePageRoutes.get('/cve/', (c) => c.redirect('/cve', 301));

referencePageRoutes.get('/cve/:id{.+}', async (c) => {
  const id = c.req.param('id');
  if (parseCve(id) !== id) return redirectTo(c, id);

  const reference = await referenceFor(c.env.services, id);
  const name = [id, reference.kev?.name || reference.record?.title].filter(Boolean).join(': ');

  cachePublicly(c, REFERENCE_TAGS);
  return renderPage(c, {
    title: name,
    description: `Our coverage of ${name}, with its exploitation status, score and affected versions.`,
    // Every possible id has a page. Only those with coverage are worth a search engine's time.
    path: reference.coverage.length > 0 ? cvePath(id) : undefined,
    body: <CvePage reference={reference} />,
  });
});

/** From any way of typing an id to its one address. */
async function redirectTo(c: RequestContext, typed: string): Promise<Response> {
  const text = typed.replace(/\/$/, '').trim();
  const id = parseCve(text) ?? parseCve(`CVE-${text}`);
  return id ? c.redirect(cvePath(id), 301) : notFoundPage(c, 'CVE Not Found', NOT_AN_ID);
}
