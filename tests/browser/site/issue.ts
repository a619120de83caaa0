import { expect, it } from 'vitest';
import { publishIssue } from '../../support/issues.ts';
import type { Site } from '../../support/site.ts';
import { AWKWARD, AWKWARD_TITLE, type Browser, CORRECTED, LATEST, LONG } from './content.ts';

export function issueTests({ open, expectAccessible }: Browser, site: Site) {
  it('copies a link that opens the very story, clear of the header', async () => {
    const page = await open(`${LATEST}?utm_source=mail`);
    const story = page.locator('[data-story]', { hasText: 'Larkspindle build plugin' });

    await story.getByRole('button', { name: 'Copy link' }).click();
    await story.getByText('Link copied').waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toBe(`${site.url}${LATEST}#${await story.getAttribute('id')}`);

    await page.goto(link);
    const { y } = await story.boundingBox();
    expect(y).toBeGreaterThan(64);
    expect(y).toBeLessThan(120);

    await story.getByRole('button', { name: 'Copy link' }).click();
    const header = await page.getByRole('banner').boundingBox();
    const notice = await story.getByText('Link copied').boundingBox();
    expect(notice.y).toBeGreaterThanOrEqual(header.y + header.height);
  });

  it('marks a CVE that CISA has listed since the build', async () => {
    const page = await open(LONG);
    const marks = page.locator('.exploited-mark');
    const built = await marks.count();
    const id = 'CVE-2099-30288';
    const link = page.locator('.cve-link', { hasText: id }).first();

    await site.services.files.write('known-exploited.txt', Buffer.from(`${id}\nCVE-2099-10417`));
    await page.reload();
    await expect.poll(() => marks.count()).toBeGreaterThan(built);
    await site.services.files.remove('known-exploited.txt');

    expect(await link.evaluate((node) => node.nextElementSibling.textContent)).toBe(
      'Known exploited',
    );
    expect(await page.locator('.exploited-mark + .exploited-mark').count()).toBe(0);
  });

  it('on a phone, scrolls a table, fits the chart, and leads to a footnote and back', async () => {
    const page = await open(LATEST, { width: 360 });
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    const table = page.getByRole('group', { name: 'Table' }).last();
    await table.focus();
    await page.keyboard.press('ArrowRight');
    await expect.poll(() => table.evaluate((node) => node.scrollLeft)).toBeGreaterThan(0);

    const chart = page.getByRole('img', { name: /^Bar chart/ });
    await chart.scrollIntoViewIfNeeded();
    await expect.poll(() => chart.evaluate((img: HTMLImageElement) => img.naturalWidth)).toBe(1240);
    expect((await chart.boundingBox()).width).toBeLessThan(360);

    await page.getByRole('link', { name: 'Footnote 2' }).click();
    expect(await page.locator(':target').textContent()).toContain('the directory account');
    await page.getByRole('link', { name: '2: back to the text' }).click();
    expect(await page.locator(':target').getAttribute('aria-label')).toBe('Footnote 2');
  });

  it('folds a long list of contents on a phone, and shows it whole beside the text', async () => {
    const page = await open(LATEST, { width: 360 });
    const contents = page.getByRole('navigation', { name: 'In this issue' });
    const height = async () => (await contents.boundingBox()).height;
    expect(await height()).toBeLessThan(60);

    await page.setViewportSize({ width: 1280, height: 900 });
    await expect.poll(height).toBeGreaterThan(300);

    await page.setViewportSize({ width: 360, height: 900 });
    await contents.locator('summary').click();
    await contents.getByRole('link', { name: 'Breaches' }).click();
    expect(await page.locator(':target').textContent()).toContain('Breaches');
  });

  it('shows a dated correction, an exploited CVE and its neighbours', async () => {
    const page = await open(CORRECTED);

    expect(await page.getByRole('note').textContent()).toMatch(/^Correction, \w+ \d+, \d{4}: We/);
    const mark = page.getByText('Known exploited');
    expect(await mark.evaluate((node) => getComputedStyle(node).display)).toBe('inline-block');
    expect(await page.getByRole('link', { name: 'Next issue' }).getAttribute('href')).toBe(LATEST);
    expect(await page.getByRole('link', { name: 'Previous issue' }).textContent()).toContain('#10');
  });

  it('prints dark on white, without navigation and with its links spelled out', async () => {
    const page = await open(LATEST, { dark: true });
    await page.emulateMedia({ media: 'print' });

    expect(await page.getByRole('navigation').count()).toBe(0);
    expect(await page.getByRole('button').count()).toBe(0);
    expect(await page.locator('h1').evaluate((h1) => getComputedStyle(h1).color)).toBe(
      'rgb(22, 25, 30)',
    );
    const source = page.locator('.story-source').first();
    const after = await source.evaluate((link) => getComputedStyle(link, '::after').content);
    expect(after).toContain('https://perimeter-post.example/');
  });

  it('keeps its title as text in the page, the head and the Article data', async () => {
    const page = await open(AWKWARD);
    const data = await page.locator('script[type="application/ld+json"]').textContent();

    expect(await page.locator('h1').textContent()).toBe(AWKWARD_TITLE);
    expect(await page.title()).toBe(`${AWKWARD_TITLE} | Watchdesk Weekly`);
    expect(await page.locator('[property="og:title"]').getAttribute('content')).toBe(AWKWARD_TITLE);
    expect(JSON.parse(data).headline).toBe(AWKWARD_TITLE);
  });

  // Last, because it adds an issue.
  it('works in the shell before the static site has caught up', async () => {
    const { slug } = await publishIssue(site.admin, { content: '## Fresh\n\nJust published.' });
    const page = await open(`/newsletter/${slug}`);

    expect(await page.title()).toBe('A quiet week | Watchdesk Weekly');
    await page.getByRole('button', { name: 'Copy link to Fresh' }).click();
    await page.getByText('Link copied').waitFor();
    await page.getByRole('button', { name: 'Toggle theme' }).hover();
    await page.locator('astro-island:not([ssr])').waitFor({ state: 'attached' });
  });
}
