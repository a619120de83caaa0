import { parseCve } from '../../lib/cve.ts';
import { queryNumber } from '../../lib/fields.ts';
import { cvePath } from '../../lib/urls.ts';
import { CveIndex } from '../../ui/cve/CveIndex.tsx';
import { CvePage } from '../../ui/cve/CvePage.tsx';
import { NotFound } from '../../ui/NotFound.tsx';
import { cachePublicly } from '../platform/http/caching.ts';
import { type RequestContext, router } from '../platform/http/router.ts';
import { CVES_PER_PAGE, listCovered } from '../reference/covered.ts';
import { catalogueCheckedAt, REFERENCE_TAGS, referenceFor } from '../reference/cve-reference.ts';
import { renderPage } from '../site/render-page.tsx';

const NOT_AN_ID = 'That is not a CVE id. One looks like CVE-2024-3400.';
const NO_SUCH_PAGE = 'The list of CVEs has no such page.';

const pageNumber = queryNumber(1, 100_000);

export const referencePageRoutes = router();

referencePageRoutes.get('/cve', async (c) => {
  const lookedUp = c.req.query('id');
  if (lookedUp) return redirectTo(c, lookedUp);

  const { db } = c.env.services;
  const page = pageNumber.safeParse(c.req.query('page') || '1').data;
  if (!page) return notFoundPage(c, 'Page Not Found', NO_SUCH_PAGE);

  const { cves, total } = await listCovered(db, page);
  if (page > 1 && total === 0) return notFoundPage(c, 'Page Not Found', NO_SUCH_PAGE);
  const checkedAt = await catalogueCheckedAt(db);

  cachePublicly(c, ['issues', 'vulnerabilities'], ['id', 'page']);
  return renderPage(c, {
    title: 'CVEs Covered',
    description: 'Every vulnerability that an issue has named, with its exploitation status.',
    path: page === 1 ? '/cve' : `/cve?page=${page}`,
    body: (
      <CveIndex
        cves={cves}
        total={total}
        page={page}
        pages={Math.ceil(total / CVES_PER_PAGE)}
        kevCheckedAt={checkedAt?.toISOString() ?? null}
      />
    ),
  });
});

referencePageRoutes.get('/cve/', (c) => c.redirect('/cve', 301));

referencePageRoutes.get('/cve/:id{.+}', async (c) => {
  const id = c.req.param('id');
  if (parseCve(id) !== id) return redirectTo(c, id);

  const reference = await referenceFor(c.env.services, id);
  const name = reference.kev ? `${id}: ${reference.kev.name}` : id;

  cachePublicly(c, REFERENCE_TAGS);
  return renderPage(c, {
    title: name,
    description: `Our coverage of ${name}, with its exploitation status and EPSS score.`,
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

function notFoundPage(c: RequestContext, title: string, hint: string): Promise<Response> {
  const body = <NotFound heading={title} hint={hint} />;
  return renderPage(c, { title, description: hint, status: 404, body });
}
