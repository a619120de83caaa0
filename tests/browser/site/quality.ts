import { expect, it } from 'vitest';
import type { Site } from '../../support/site.ts';
import { AWKWARD, type Browser, CORRECTED, FREETEXT, ISSUES, LONG } from './content.ts';

const PAGES = [
  ...['/', '/archive', '/archive/all', '/news', '/terms', '/privacy'],
  ...[CORRECTED, FREETEXT, AWKWARD, '/nowhere', '/newsletter/nowhere'],
  ...['/search?q=quillgate', '/cve', '/cve/CVE-2099-10417', '/subject', '/subject/quillgate'],
  '/stack?subjects=quillgate',
];

export function qualityTests({ open, newPage, expectAccessible }: Browser, site: Site) {
  it.each([
    [LONG, 30_000],
    ['/', 45_000],
  ])('%s transfers at most %i bytes, headers included', async (path, budget) => {
    // Gzip, because it is larger than Brotli and the budget must hold with either.
    const page = await newPage({ extraHTTPHeaders: { 'Accept-Encoding': 'gzip' } });
    const sizes: Promise<number>[] = [];
    page.on('request', (request) => {
      sizes.push(request.sizes().then((size) => size.responseBodySize + size.responseHeadersSize));
    });

    const pageView = page.waitForResponse('**/api/analytics/page-view');
    await page.goto(path);
    // A resting pointer, which Chromium reports only now and then.
    await page.dispatchEvent('body', 'pointermove');
    await pageView;
    await page.waitForLoadState('networkidle');

    const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
    console.info(`${path} transfers ${total} bytes in ${sizes.length} requests`);
    expect(total).toBeLessThanOrEqual(budget);
  });

  it.each(PAGES)('%s passes axe in both themes and fits 360 px', async (path) => {
    const page = await open(path);
    await page.mouse.move(9, 9, { steps: 3 });
    await expect.poll(() => page.locator('[data-skeleton], :disabled').count()).toBe(0);
    await expectAccessible(page);

    await page.setViewportSize({ width: 360, height: 800 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  it('passes axe on a phone, with a watchlist and with the drawer open', async () => {
    const page = await open('/news?severity=critical', { width: 360 });
    await page.getByLabel('Add a product').fill('Quillgate');
    await page.keyboard.press('Enter');
    await page.getByText('On your watchlist: Quillgate').waitFor();
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Open menu' }).click();
    await expectAccessible(page);
  });

  it('keeps words apart around links, and marks the current page, without JavaScript', async () => {
    const page = await open('/search', { javaScriptEnabled: false });
    expect(await page.getByRole('main').innerText()).toContain('browse every issue or the CVEs');

    await page.getByRole('link', { name: 'the CVEs covered' }).click();
    await page.waitForURL('/cve');
    expect(await page.locator('[aria-current="page"]:visible').innerText()).toBe('CVEs');
  });

  it('is in the sitemap if it is public, and names itself and the feeds', async () => {
    const get = async (path: string) => (await site.visitor.get(path)).text;
    const pathsIn = (xml: string) =>
      [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => new URL(url).pathname);

    expect(await get('/robots.txt')).toContain('Sitemap: https://watch.example/sitemap-index.xml');
    const paths = pathsIn(await get(pathsIn(await get('/sitemap-index.xml'))[0]));

    expect(paths.filter((path) => path.startsWith('/newsletter/'))).toHaveLength(ISSUES);
    expect(paths.filter((path) => !/^\/(newsletter|cve|subject)\//.test(path)).sort()).toEqual([
      ...['/', '/archive', '/archive/all', '/cve', '/news', '/privacy', '/search', '/stack'],
      ...['/subject', '/terms'],
    ]);
    expect(paths).toEqual(expect.arrayContaining(['/cve/CVE-2099-10533', '/subject/quillgate']));
    for (const path of paths) {
      const html = await get(path);
      expect(html).toContain(`<link rel="canonical" href="https://watch.example${path}"`);
      expect(html.match(/<link rel="alternate"/g).length).toBeGreaterThanOrEqual(3);
      expect(html).not.toContain('security-portal');
    }
  });

  it.each(['/nowhere', '/shell', '/shell.html', '/admin'])('%s is the 404 page', async (path) => {
    const { status, text } = await site.visitor.get(path);

    expect(status).toBe(404);
    expect(text).toContain('404 Page Not Found');
  });
}
