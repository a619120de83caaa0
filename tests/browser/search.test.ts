import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newIssueSchema } from '../../src/contract/issues.ts';
import { ISSUES_IN_FEED, issuesAsRss } from '../../src/document/feeds/issue-feeds.ts';
import { createIssue } from '../../src/server/issues/create.ts';
import { publishIssue } from '../../src/server/issues/publish.ts';
import { listPublished } from '../../src/server/issues/published.ts';
import { currentSite } from '../../src/server/site/identity.ts';
import { useBrowser } from '../support/browser.ts';
import { insertNews } from '../support/news-rows.ts';
import { useSite } from '../support/site.ts';
import { insertVulnerability, noteCatalogueRead } from '../support/vulnerability-rows.ts';

const CVE = 'CVE-2024-3400';
const HOSTILE = `</title> ]]> <script>alert(1)</script> &amp; &nbsp; "it's" $& 🙂`;
const NOT_XML = '\u0008\uffff';
const HASH = '9f2c4e71ab03d588'.repeat(4);

const STORIES = [
  { title: 'Routers in a botnet', description: `Long ago.\n\n`.repeat(40) },
  {
    title: 'Ransomware gang breaks into gateways',
    description: `It used ${CVE} and dropped ${HASH}. See [the archive](/archive).`,
    severity: 'critical',
  },
];

const site = useSite({
  async prepare(services) {
    const issues = [
      { title: 'Gateways under fire', template: 'stories', stories: STORIES },
      { title: HOSTILE, summary: HOSTILE + NOT_XML, author: HOSTILE, content: HOSTILE + NOT_XML },
    ];
    for (const fields of issues) {
      const input = { summary: 'A busy week.', content: 'Text', publicationDate: '2025-06-09' };
      const { id } = await createIssue(services, newIssueSchema.parse({ ...input, ...fields }));
      await publishIssue(services, id, '127.0.0.1');
    }

    await insertNews(services.db, [
      ...Array.from({ length: 24 }, (_, n) => ({
        title: `Ransomware hits company ${n}`,
        summary: 'Its systems were down for a week.',
        severity: n % 2 ? 'medium' : 'low',
      })),
      { title: HOSTILE + NOT_XML, summary: `${HOSTILE} ${CVE}`, date: '2025-07-01' },
    ]);
    await insertVulnerability(services.db, CVE);
    await noteCatalogueRead(services.db, services.now());
  },
});
const { open, expectAccessible } = useBrowser(site);

const box = (page) => page.getByRole('main').getByRole('searchbox');
const titles = (page) => page.locator('main article h2').allTextContents();
const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

describe('the search page', () => {
  test('finds while typing, loads more, keeps its state in the address and opens the story', async () => {
    const page = await open('/search');
    await page.getByRole('heading', { name: 'Start Your Search' }).waitFor();
    await expectAccessible(page);

    await box(page).pressSequentially('ra');
    expect(await page.locator('search button').isDisabled()).toBe(true);
    await box(page).pressSequentially('nsomw');
    await page.getByText('The first 20 results for “ransomw”').waitFor();

    await page.getByRole('button', { name: 'Load More Results' }).click();
    await page.getByText('25 results for “ransomw”').waitFor();
    expect(new Set(await titles(page)).size).toBe(25);
    expect(await page.getByRole('button', { name: 'Load More Results' }).count()).toBe(0);

    await page.getByLabel('Content type').selectOption('Individual Stories');
    await page.waitForURL('/search?q=ransomw&type=topic');
    await page.reload();
    await expect.poll(() => page.locator('mark').allTextContents()).toEqual(['Ransomware']);

    await page.getByRole('link', { name: STORIES[1].title }).click();
    await page.waitForURL(/newsletter.*#/);
    expect(await page.locator(':target').textContent()).toContain(STORIES[1].title);
  });

  test('never lets an older answer replace a newer, and tells an outage from no results', async () => {
    const page = await open('/search?q=kestrel');
    await page.getByRole('heading', { name: 'No results found' }).waitFor();

    const held = Promise.withResolvers();
    await page.route('**/api/search?q=botnet', (route) => held.resolve(route));
    await box(page).fill('botnet');
    const slow = await held.promise;
    await page.getByText('Searching archive...').waitFor();
    await box(page).fill('gang');
    await expect.poll(() => titles(page)).toEqual([STORIES[1].title]);
    await Promise.all([page.waitForEvent('requestfinished'), slow.continue()]);

    await page.route('**/api/search?q=routers', (route) => route.abort(), { times: 1 });
    await box(page).fill('routers');
    await page.getByRole('alert').waitFor();
    expect(await titles(page)).toEqual([STORIES[1].title]);

    await page.getByRole('button', { name: 'Retry' }).click();
    await expect.poll(() => titles(page)).toEqual([STORIES[0].title]);
    expect(await page.locator('main :focus').count()).toBe(1);
  });

  test('labels near matches, shows markup as text and fits a phone', async () => {
    const page = await open('/search?q=ransomeware', { width: 360 });
    await page.getByText('Nothing matches “ransomeware” as typed.').waitFor();
    expect(await page.getByText('Near match', { exact: true }).count()).toBe(20);
    await expectAccessible(page);

    await box(page).fill(CVE);
    await expect.poll(() => titles(page)).toEqual([STORIES[1].title, HOSTILE + NOT_XML]);
    expect(await overflows(page)).toBe(false);
  });
});

test('the CVE pages are accessible and fit a phone', async () => {
  const page = await open('/cve', { width: 360 });
  await expectAccessible(page);
  expect(await overflows(page)).toBe(false);

  await page.getByLabel('CVE id').fill('cve 2024 3400');
  await page.keyboard.press('Enter');
  await page.waitForURL(`/cve/${CVE}`);
  expect(await page.locator('article h3').count()).toBe(2);
  await expectAccessible(page);
  expect(await overflows(page)).toBe(false);
});

describe('the feeds', () => {
  /** Reads RSS with Chromium's strict XML parser, and each item's HTML as a feed reader would. */
  function parseRss(page, xml: string) {
    return page.evaluate((source) => {
      const parse = (text, type) => new DOMParser().parseFromString(text, type);
      const feed = parse(source, 'application/xml');
      const error = feed.querySelector('parsererror');
      if (error) throw new Error(error.textContent);

      return [...feed.querySelectorAll('rss > channel > item')].map((item) => {
        const field = (name) => item.querySelector(name)?.textContent ?? '';
        const content = parse(field('encoded'), 'text/html');
        return {
          title: field('title'),
          link: field('link'),
          author: field('creator'),
          summary: parse(field('description'), 'text/html').body.textContent,
          html: field('encoded'),
          links: [...content.links].map((link) => link.getAttribute('href')),
          scripts: content.scripts.length,
        };
      });
    }, xml);
  }

  test('carry hostile text as text, and whole issues with absolute links', async () => {
    const page = await open('/robots.txt');
    const read = async (path) => parseRss(page, (await site.visitor.get(path)).text);

    const [hostile, stories] = await read('/rss.xml');
    expect(hostile).toMatchObject({
      title: HOSTILE,
      summary: HOSTILE,
      author: HOSTILE,
      scripts: 0,
    });
    expect(stories.html).toContain(HASH);
    expect(stories.links).toEqual([
      `https://watch.example/cve/${CVE}`,
      'https://watch.example/archive',
    ]);

    const { items } = JSON.parse((await site.visitor.get('/feed.json')).text);
    expect(items).toMatchObject([
      { title: HOSTILE },
      { url: stories.link, content_html: stories.html },
    ]);

    const [news] = await read('/news.xml');
    expect(news).toMatchObject({ title: HOSTILE, summary: `${HOSTILE} ${CVE}` });
  });

  test('stay well-formed whatever an issue holds, and keep to the newest issues', async () => {
    const page = await open('/robots.txt');
    const [base] = await listPublished(site.db);
    const fragment = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constantFrom(']]>', '<![CDATA[', '<!--', '<?x', '&#0;', '&#xFFFE;', '&x;', '\ud800', '\f'),
      fc.constantFrom(...'<>&"\'`\n\0\u001b'),
    );
    const text = fc.array(fragment, { maxLength: 12 }).map((fragments) => fragments.join(''));
    const issue = fc.record({ title: text, summary: text, author: text, content: text });
    const samples = await fc.sample(fc.array(issue, { minLength: 25 }), { seed: 6, numRuns: 10 });

    for (const sample of samples) {
      const issues = sample.map((fields) => ({
        ...base,
        ...fields,
        topics: [{ title: fields.title }],
      }));
      const identity = { ...(await currentSite(site.services)), name: sample[0].title };

      const xml = await issuesAsRss({ site: identity, issues });

      expect(await parseRss(page, xml)).toHaveLength(ISSUES_IN_FEED);
    }
  });
});
