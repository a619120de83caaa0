import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../../src/lib/dates.ts';
import { pruneArticles } from '../../../src/server/desk/picked-articles.ts';
import { pruneReports } from '../../../src/server/feeds/prune.ts';
import { pruneNews } from '../../../src/server/stories/prune.ts';
import { FILLER, useWebsite, webPage } from '../../support/articles.ts';
import { BREACH, daysAgo, LAW, useNewsroom, VPN } from '../../support/newsroom.ts';
import { linkOf } from '../../support/outlets.ts';

const { server, deliver, desk, groupOf, itemOf, news } = useNewsroom();
const site = useWebsite();
const { admin, visitor } = server;

const reading = async (id) => (await admin.get(`/api/admin/desk/groups/${id}/reading`)).body;
const titles = async (query) => (await desk(query)).map(({ title }) => title);
const save = async (url, note?) => (await admin.post('/api/admin/inbox', { url, note })).body;
const hasArticle = async (id) =>
  (await admin.get(`/api/admin/rss-items/${id}/text`)).status === 200;

const WIPER = 'Notes on the Cinderwick wiper';
const wiperPage = webPage(WIPER, `<p>The wiper overwrites the boot record twice.</p>${FILLER}`);

describe('reading', () => {
  it('gives each outlet’s article, or its excerpt', async () => {
    await deliver(
      { ...BREACH[0], html: `${FILLER}<h2>Timeline</h2><p>&lt;script&gt;</p>` },
      BREACH[1],
    );
    const { sources } = await reading(await groupOf(BREACH[0]));

    expect(sources).toMatchObject([
      { name: 'Wire', origin: 'feed', html: expect.stringContaining('<h5>Timeline</h5>') },
      { name: 'Post', html: null, problem: null, excerpt: BREACH[1].text },
    ]);
    expect(sources[0].html).not.toContain('<script');
  });

  it('marks what is new since the last look, and a read story that has grown', async () => {
    const seen = async () => Object.fromEntries((await desk()).map((row) => [row.title, row.seen]));
    await deliver(BREACH[0], VPN[0]);
    await admin.post('/api/admin/desk/visits');
    await admin.post('/api/admin/desk/reads', { reportIds: [(await itemOf(BREACH[0])).id] });
    expect(await seen()).toEqual({ [BREACH[0].title]: 'read', [VPN[0].title]: 'unread' });

    server.advance(HOUR);
    await deliver(BREACH[1], LAW);
    await admin.post('/api/admin/desk/visits');
    expect(await seen()).toEqual({
      [BREACH[0].title]: 'grown',
      [VPN[0].title]: 'unread',
      [LAW.title]: 'new',
    });

    server.advance(HOUR);
    expect((await seen())[LAW.title]).toBe('unread');
  });

  it('filters by the words of the articles, together with those of the headlines', async () => {
    await deliver(
      { ...LAW, html: `${FILLER.repeat(9)}<pre>C:\\Temp\\Dropwhisk0.aspx</pre>` },
      ...VPN,
    );

    expect(await titles('?q=dropwhisk0')).toEqual([LAW.title]);
    expect(await titles('?q=ledger+DROPWHISK0.aspx')).toEqual([LAW.title]);
    expect(await titles('?q=quillgate+dropwhisk0')).toEqual([]);
  });

  it('keeps a passage once, and through a merge', async () => {
    await deliver(LAW, BREACH[0]);
    const groupIds = [await groupOf(LAW), await groupOf(BREACH[0])];
    for (const id of [...groupIds, ...groupIds]) {
      const clipping = { text: `Passage ${id}`, source: 'Ledger', url: linkOf(LAW) };
      await admin.post(`/api/admin/desk/groups/${id}/clippings`, clipping);
    }
    await admin.post('/api/admin/desk/merge', { groupIds });

    const { clippings } = await reading(groupIds[0]);
    expect(clippings).toHaveLength(2);
    await admin.delete(`/api/admin/desk/clippings/${clippings[0].id}`);
    expect((await reading(groupIds[1])).clippings).toEqual([clippings[1]]);
  });

  it('gives a passage to the half that has its report, after a split or an undone merge', async () => {
    await deliver(...BREACH, LAW);
    const [breach, law] = [await groupOf(BREACH[0]), await groupOf(LAW)];
    const merge = (await admin.post('/api/admin/desk/merge', { groupIds: [breach, law] })).body;
    for (const report of [BREACH[0], BREACH[1], LAW]) {
      const clipping = { text: report.title, source: report.outlet, url: linkOf(report) };
      await admin.post(`/api/admin/desk/groups/${merge.groupId}/clippings`, clipping);
    }
    await admin.post(`/api/admin/desk/merges/${merge.mergeId}/undo`);
    const itemIds = [(await itemOf(BREACH[1])).id];
    await admin.post(`/api/admin/desk/groups/${breach}/split`, { itemIds });

    for (const report of [BREACH[0], BREACH[1], LAW]) {
      expect((await reading(await groupOf(report))).clippings).toMatchObject([
        { text: report.title },
      ]);
    }
  });

  it('makes another outlet the lead source of the picked story', async () => {
    await deliver(...BREACH);
    const groupId = await groupOf(BREACH[0]);
    const { body: draft } = await admin.post('/api/admin/desk/picks', { groupId });
    await admin.put(`/api/admin/desk/groups/${groupId}/lead`, {
      name: 'Post',
      url: linkOf(BREACH[1]),
    });

    expect((await admin.get(`/api/admin/newsletters/${draft.id}`)).body.stories).toMatchObject([
      { source: 'Post', sourceUrl: linkOf(BREACH[1]), otherOutlets: [{ name: 'Wire' }] },
    ]);
  });

  it('fetches the pages of picked stories alone, and once', async () => {
    await deliver(
      { ...LAW, link: site.publish('/law', webPage(LAW.title, FILLER)) },
      { ...BREACH[0], link: site.publish('/breach', webPage('Breach', FILLER)) },
    );
    await admin.post('/api/admin/desk/picks', { groupId: await groupOf(LAW) });
    await admin.post('/api/admin/desk/draft/articles');
    await admin.post('/api/admin/desk/draft/articles');

    expect(site.asked).toEqual(['/law']);
    expect(await hasArticle((await itemOf(LAW)).id)).toBe(true);
  });

  it('keeps articles for 30 days, and longer where the story was picked, kept or saved', async () => {
    const other = { outlet: 'Post', title: 'Corvane abandons its routers' };
    const reports = [LAW, BREACH[0], VPN[0], other].map((one) => ({ ...one, html: FILLER }));
    await deliver(...reports);
    const ids = await Promise.all(reports.map(async (report) => (await itemOf(report)).id));
    await admin.post('/api/admin/desk/picks', { groupId: await groupOf(LAW) });
    await admin.put(`/api/admin/desk/groups/${await groupOf(BREACH[0])}`, { kept: true });
    await save(linkOf(VPN[0]));

    for (const [days, isKept] of [
      [29, true],
      [2, false],
    ] as const) {
      server.advance(days * DAY);
      await pruneArticles(server.services);
      await deliver({ outlet: 'Post', title: `After ${days} days` });
      expect(await Promise.all(ids.map(hasArticle))).toEqual([true, true, true, isKept]);
    }
  });

  it('keeps a passage beyond its reports, and the page of a story that no feed had', async () => {
    await deliver(LAW);
    const groupId = await groupOf(LAW);
    const clipping = { text: 'A passage', source: 'Ledger', url: '' };
    await admin.post(`/api/admin/desk/groups/${groupId}/clippings`, clipping);
    const url = site.publish('/wiper', wiperPage);
    const { body: block } = await admin.post('/api/admin/desk/story-from-url', { url });
    await admin.post('/api/admin/desk/draft/blocks', { block });

    server.advance(100 * DAY);
    await pruneReports(server.services, Date.now() + HOUR);
    await pruneArticles(server.services);
    await pruneNews(server.services);

    expect((await reading(groupId)).clippings).toMatchObject([clipping]);
    expect((await admin.get(`/api/admin/articles?url=${url}`)).body.title).toBe(WIPER);
  });
});

describe('the inbox', () => {
  it('reads a page with a private feed’s token, and keeps that out of the draft', async () => {
    const feed = {
      name: 'Paid',
      category: 'cybersecurity',
      url: site.publish('/feed?key=Sesame42', ''),
    };
    await admin.post('/api/admin/rss-feeds', feed);
    const url = site.publish('/post?id=3&key=Sesame42', wiperPage);
    const story = { title: WIPER, sourceUrl: url.replace('&key=Sesame42', '') };

    expect((await save(url)).groupId).toBe((await save(url)).groupId);
    expect((await admin.post('/api/admin/desk/draft', {})).body.stories).toMatchObject([story]);
    expect((await admin.post('/api/admin/desk/story-from-url', { url })).body).toMatchObject(story);
  });

  it('takes a page, and adds the note when it is saved again', async () => {
    const url = site.publish('/wiper', wiperPage);
    const saved = await save(`${url}?utm_source=chat`, 'From Ana');
    await admin.put('/api/admin/desk/dismissals', { groupIds: [saved.groupId], dismissed: true });

    for (const again of [`${url}/`, `${url}#:~:text=boot`]) {
      expect(await save(again, 'Ask for samples')).toMatchObject(saved);
    }
    expect(await desk('?view=inbox')).toMatchObject([
      { title: WIPER, saved: true, note: 'From Ana\nAsk for samples', outlets: [{ url }] },
    ]);
    expect(await titles('?q=overwrites')).toEqual([WIPER]);
    expect(site.asked).toEqual(['/wiper']);
  });

  it('makes one report of two saves at once', async () => {
    const url = site.publish('/wiper', wiperPage);
    const [one, other] = await Promise.all([save(url, 'One'), save(url, 'Other')]);

    expect(one.reportId).toBe(other.reportId);
    expect((await desk())[0].note.split('\n').sort()).toEqual(['One', 'Other']);
  });

  it('keeps a link whose page can’t be read, and names it once it can', async () => {
    const url = site.publish('/wiper', (_, response) => response.writeHead(403).end());
    const { groupId, reportId, problem } = await save(url);
    expect(problem.code).toBe('PAGE_REFUSED');
    expect(await desk('?view=inbox')).toMatchObject([{ groupId, outlets: [{ url }] }]);

    site.publish('/wiper', wiperPage);
    await admin.post(`/api/admin/rss-items/${reportId}/text`);
    await admin.post('/api/admin/rss-feeds/fetch');
    expect(await titles('?view=inbox')).toEqual([WIPER]);
  });

  it('joins the story that the feeds have, and changes nothing public', async () => {
    await deliver(VPN[0], VPN[1]);
    const before = await news();
    const text = `<p>${VPN[2].text} It is CVE-2031-10533, chained with CVE-2031-77777.</p>${FILLER}`;
    const url = site.publish('/vpn', webPage(VPN[2].title, text));

    expect((await save(url)).groupId).toBe(await groupOf(VPN[0]));
    expect((await desk())[0].outlets.at(-1).url).toBe(url);
    expect(await news()).toEqual(before);
  });

  it('does not rate public news whose feed was deleted', async () => {
    const report = {
      ...VPN[0],
      title: 'Quillgate VPN gateways have authentication bypass flaw',
      text: 'Quillgate fixed CVE-2031-10533 in its VPN gateways.',
    };
    await deliver(report);
    const before = await news();
    const page = webPage(VPN[2].title, `<p>${VPN[2].text} It is CVE-2031-10533.</p>${FILLER}`);
    expect((await save(site.publish('/vpn', page))).groupId).toBe(await groupOf(report));

    await admin.delete(`/api/admin/rss-feeds/${(await itemOf(report)).feedId}`);
    expect(await news()).toEqual(before);
  });

  it('becomes public only through an issue, which the one-click draft puts it in', async () => {
    await deliver({ ...LAW, date: daysAgo(60) });
    const dated = '<meta property="article:published_time" content="2019-01-05T10:00:00Z">';
    await save(site.publish('/wiper', wiperPage.replace('</head>', `${dated}</head>`)), 'Secret');
    await save(site.publish('/paper.pdf', (_, response) => response.end('%PDF-1.7')));
    expect(await titles('')).toEqual(expect.arrayContaining([LAW.title, WIPER]));

    expect((await admin.post('/api/admin/rss-feeds/process')).body).toMatchObject({ remaining: 0 });
    expect((await news()).map(({ title }) => title)).toEqual([LAW.title]);

    const { body: issue } = await admin.post('/api/admin/desk/draft', {});
    await admin.put(`/api/admin/newsletters/${issue.id}/publish`);
    const { text } = await visitor.get('/api/newsletters/latest');
    expect(text).toContain(WIPER);
    expect(text).toContain('/paper.pdf');
    expect(text).not.toContain('Secret');
    expect(await desk('?view=inbox')).toMatchObject([{ coveredIn: [1] }, { coveredIn: [1] }]);
  });

  it('keeps a feed’s report when the feed is deleted, or has long dropped it', async () => {
    await deliver(LAW);
    const { id, feedId } = await itemOf(LAW);
    expect((await save(linkOf(LAW).replace('https://', 'http://www.'))).reportId).toBe(id);

    await admin.delete(`/api/admin/rss-feeds/${feedId}`);
    server.advance(200 * DAY);
    await pruneReports(server.services, Date.now() + HOUR);
    expect(await desk('?view=inbox')).toMatchObject([{ title: LAW.title, sources: ['Ledger'] }]);
  });
});
