import { describe, expect, it } from 'vitest';
import { findArticles } from '../../../src/server/articles/store.ts';
import { FILLER, useWebsite, webPage } from '../../support/articles.ts';
import { LAW, useNewsroom } from '../../support/newsroom.ts';

const { server, deliver, itemOf } = useNewsroom();
const site = useWebsite();
const { admin, visitor } = server;

const textPath = async (report = LAW) => `/api/admin/rss-items/${(await itemOf(report)).id}/text`;

const RICH = `${FILLER}
  <h2>Indicators</h2>
  <ul><li>The loader calls <a href="http://evil.example/x">evil[.]example</a></li></ul>
  <table><tr><th>Version</th><th>Fixed in</th></tr><tr><td>7.1</td><td>7.1.4</td></tr></table>
  <pre>dropwhisk0.aspx --now</pre>
  <p>See <a href="/advisory?utm_source=x">the <b>vendor’s</b> advisory</a>.<script>alert(1)</script></p>
  <p><img src="https://cdn.example/chart.png" alt="chart"></p>`;

describe('an article from its feed', () => {
  it('keeps headings, lists, tables, code and links, and nothing that runs or loads', async () => {
    await deliver({ ...LAW, html: RICH });
    const { body } = await admin.get(await textPath());

    expect(body).toMatchObject({ origin: 'feed', links: ['https://ledger.example/advisory'] });
    for (const part of ['## Indicators', '- The loader', '| 7.1', '```\ndropwhisk0.aspx']) {
      expect(body.markdown).toContain(part);
    }
    expect(body.markdown).not.toMatch(/alert|!\[|evil\.example/);

    const { id } = await itemOf(LAW);
    expect((await findArticles(server.db, [id])).get(id)?.links).toEqual([
      { url: 'https://ledger.example/advisory', text: 'the vendor’s advisory' },
    ]);
  });

  it('follows an edit that lies beyond the excerpt', async () => {
    const report = { ...LAW, date: new Date(), html: FILLER.repeat(8) };
    await deliver(report);
    await deliver({ ...report, html: `${report.html}<p>Update: the vote was put off.</p>` });

    expect((await admin.get(await textPath())).body.markdown).toContain('the vote was put off');
  });

  it('is not made of a teaser', async () => {
    await deliver({ ...LAW, html: `${FILLER}<p>The minister […]</p>` });
    expect(await admin.get(await textPath())).toMatchObject({ status: 404 });
  });

  it('is for the editor alone', async () => {
    const report = { ...LAW, outlet: 'Wire', html: RICH };
    await deliver(report);

    expect((await visitor.get(await textPath(report))).status).toBe(401);
    expect((await visitor.get('/api/news')).text).toContain(LAW.title);
    for (const path of ['/api/news', '/api/news?q=dropwhisk0', '/news.xml']) {
      expect((await visitor.get(path)).text).not.toContain('dropwhisk0');
    }
  });
});

describe('an article from its page', () => {
  it('is fetched when asked for, without the page around it', async () => {
    await deliver({ ...LAW, link: site.publish('/law', webPage(LAW.title, RICH)) });
    expect(site.asked).toEqual([]);

    const { body } = await admin.post(await textPath());
    expect(body.origin).toBe('page');
    expect(body.markdown).toContain('dropwhisk0.aspx');
    expect(body.markdown).not.toMatch(/Newsletter offers|rights reserved/);
    expect((await admin.get(await textPath())).body).toEqual(body);

    site.publish('/law', (_, response) => response.writeHead(500).end());
    expect((await admin.post(await textPath())).body).toEqual(body);
  });

  it.each([
    ['PAGE_REFUSED', (_, response) => response.writeHead(403).end()],
    ['NOT_A_PAGE', (_, response) => response.end('%PDF-1.7')],
    ['PAYWALL', webPage('Law', `${FILLER}<p>Subscribe to continue reading.</p>`)],
    ['NO_ARTICLE', webPage('Law', '<p>Nothing here.</p>')],
    ['PAGE_TOO_LARGE', webPage('Law', FILLER.repeat(14_000))],
    ['PAGE_TOO_LARGE', webPage('Law', `${'<div>'.repeat(5000)}${FILLER}`)],
    [
      'PAGE_TOO_LARGE',
      (_, response) => {
        const more = () => response.write(FILLER.repeat(200), (error) => error || more());
        more();
      },
    ],
  ])('says why there is none: %s', async (code, page) => {
    await deliver({ ...LAW, link: site.publish('/law', page) });

    expect(await admin.post(await textPath())).toMatchObject({ status: 422, body: { code } });
    expect(await admin.get(await textPath())).toMatchObject({ status: 404, body: { code } });
  });

  it('goes through the guard', async () => {
    await deliver({ ...LAW, link: site.publish('/law', webPage(LAW.title, RICH)) });
    server.configure({ FETCH_ALLOW_HOSTS: '' });

    expect((await admin.post(await textPath())).body.code).toBe('ADDRESS_REFUSED');
    expect(site.asked).toEqual([]);
  });

  it('can be one that no feed had', async () => {
    const url = site.publish('/advisory', webPage('Advisory 7', RICH));
    await admin.post('/api/admin/articles', { url });
    await admin.post('/api/admin/articles', { url });

    const { body } = await admin.get(`/api/admin/articles?url=${encodeURIComponent(url)}`);
    expect(body).toMatchObject({ title: 'Advisory 7', origin: 'page' });
  });
});
