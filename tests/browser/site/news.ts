import { expect, it } from 'vitest';
import type { Site } from '../../support/site.ts';
import { type Browser, NEWS } from './content.ts';

export function newsTests({ open, newPage }: Browser, site: Site) {
  it('shows ten on the home page, and an outage as an outage', async () => {
    const page = await newPage();
    await page.route('**/api/news?*', (route) => route.abort(), { times: 1 });
    await page.goto('/');
    await page.mouse.wheel(0, 100);
    const section = page.locator('section', { hasText: 'Latest Cybersecurity News' });

    await section.getByRole('button', { name: 'Retry' }).click();

    await section.getByRole('link', { name: `View All News (${NEWS} stories)` }).waitFor();
    expect(await section.getByRole('article').count()).toBe(10);
    // Retry is gone, and the keyboard goes on from where it stood.
    expect(await section.locator(':focus').count()).toBe(1);
  });

  it('does not push the subscribe section out of sight when it arrives', async () => {
    const page = await open('/#subscribe', { reducedMotion: 'no-preference' });
    await page.getByRole('link', { name: 'View All News' }).waitFor();

    const top = async () => (await page.locator('#subscribe').boundingBox()).y;
    await expect.poll(top).toBeLessThan(600);
  });

  it('opens with the top stories, and filters all the news by what the address says', async () => {
    const page = await open('/news');
    const top = page.getByRole('region', { name: 'Top Stories' });
    await page.getByText(`Showing 40 of ${NEWS} news items`).waitFor();
    const lead = top.getByRole('article').first();
    expect(await lead.getByRole('list', { name: 'Other outlets' }).innerText()).toMatch(/: \w+/);

    const { body: all } = await site.visitor.get('/api/news?limit=100');
    const old = all.filter(({ title }) => title.startsWith('Old news')).length;
    const allOld = `Showing ${Math.min(old, 40)} of ${old} news items`;

    await page.getByLabel('Search news').fill('old news');
    await page.getByLabel('Category').selectOption('Policy');
    await page.getByLabel('Severity').selectOption('low');
    await page.getByText(allOld).waitFor();
    expect(new URL(page.url()).search).toBe('?q=old+news&category=Policy&severity=low');
    expect(await top.count()).toBe(0);

    await page.goto('/news?q=OLD+NEWS&category=policy&severity=LOW');
    await page.getByText(allOld).waitFor();
    await expect.poll(() => page.getByLabel('Category').inputValue()).toBe('Policy');

    await page.getByLabel('Severity').selectOption('critical');
    await page.getByRole('button', { name: 'Clear filters' }).click();
    await page.getByText(`Showing 40 of ${NEWS} news items`).waitFor();
    expect(new URL(page.url()).search).toBe('');
    expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Search news');
  });

  it('keeps the focus in the list when it grows, and refreshes all of it after Back', async () => {
    const page = await open('/news');
    const cards = page.getByRole('region', { name: 'Latest News' }).getByRole('article');
    await page.getByRole('button', { name: 'Load Older News' }).click();
    await page.getByText(`Showing ${NEWS} of ${NEWS} news items`).waitFor();
    await expect
      .poll(() => cards.nth(40).evaluate((card) => card.matches(':focus-within')))
      .toBe(true);

    await page.getByRole('link', { name: 'Privacy Policy' }).click();
    await page.waitForURL('/privacy');
    const { id } = (await site.visitor.get('/api/news?limit=100')).body.at(-1);
    await site.admin.put(`/api/admin/news/${id}`, { hidden: true });
    await page.goBack();

    await page.getByText(`Showing ${NEWS - 1} of ${NEWS - 1} news items`).waitFor();
    await site.admin.put(`/api/admin/news/${id}`, { hidden: false });
  });

  it('marks and filters by a watchlist that never leaves the browser', async () => {
    const page = await open('/news');
    const sent: string[] = [];
    page.on('request', (request) => sent.push(request.url() + request.postData()));

    await page.getByLabel('Add a product').fill('quillgate, Tessaly');
    await page.keyboard.press('Enter');
    await page.getByLabel('Only my watchlist').check();
    await page.reload();
    await page.getByText(`Showing 2 of ${NEWS} news items`).waitFor();

    await page.getByRole('button', { name: 'Remove Tessaly' }).click();
    await page.getByText(`Showing 1 of ${NEWS} news items`).waitFor();
    const card = page.getByRole('article');
    expect(await card.textContent()).toContain('On your watchlist: quillgate');
    expect(await card.textContent()).toContain('CVE-2099-10533 Known exploited');
    expect(sent.join()).not.toMatch(/quillgate|tessaly/i);
  });
}
