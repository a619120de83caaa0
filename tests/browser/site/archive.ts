import { expect, it } from 'vitest';
import { AWKWARD_TITLE, type Browser, ISSUES, LONG } from './content.ts';

export function archiveTests({ open }: Browser) {
  it('loads nine more at a time, and keeps the cards when that fails', async () => {
    const page = await open('/archive');
    const cards = page.getByRole('article');
    const loadMore = page.getByRole('button', { name: 'Load More Issues' });
    expect(await cards.count()).toBe(9);

    await page.route('**/api/newsletters?*', (route) => route.fulfill({ status: 503 }), {
      times: 1,
    });
    await loadMore.click();
    await page.getByRole('alert').waitFor();
    expect(await cards.count()).toBe(9);

    await page.getByRole('button', { name: 'Retry' }).click();
    await expect.poll(() => cards.count()).toBe(ISSUES);
    expect(await loadMore.count()).toBe(0);
    expect(await page.locator('main :focus').count()).toBe(1);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it('is where the reader left it after Back, with the added cards', async () => {
    const page = await open('/', { width: 360 });
    const oldest = page.getByRole('link', { name: 'A long one' });
    await page.mouse.wheel(0, 100);
    await page.getByRole('button', { name: 'Load More Issues' }).click();
    await page.getByRole('link', { name: 'View All News' }).waitFor();
    await oldest.scrollIntoViewIfNeeded();
    const place = await oldest.boundingBox();

    await oldest.click();
    await page.waitForURL(LONG);
    await page.goBack();

    await expect.poll(() => oldest.boundingBox()).toEqual(place);
  });

  it('filters by a month that has issues, and keeps it in the address', async () => {
    const page = await open('/archive', { timezoneId: 'Pacific/Honolulu' });
    const titles = () => page.getByRole('article').getByRole('heading').allTextContents();

    await page.getByLabel('Filter by month').selectOption({ label: 'March 2020' });
    await expect.poll(titles).toEqual([AWKWARD_TITLE, 'A long one']);
    expect(await page.getByRole('article').first().textContent()).toContain('Mar 1, 2020');

    await page.reload();
    await expect.poll(titles).toEqual([AWKWARD_TITLE, 'A long one']);

    await page.goto('/archive?month=2019-01');
    await page.getByText('No newsletters found. Please check back later.').waitFor();
  });

  it('reaches every issue without JavaScript', async () => {
    const page = await open('/archive?month=2020-03', { javaScriptEnabled: false });
    expect(await page.getByRole('main').innerText()).toContain('the newest issues of all months');
    expect(await page.getByRole('button', { name: 'Load More Issues' }).count()).toBe(0);

    await page.getByRole('link', { name: 'Index of every issue' }).click();
    await page.waitForURL('/archive/all');
    const links = page.getByRole('main').getByRole('link');
    expect(await links.count()).toBe(ISSUES);

    await links.last().click();
    await page.getByRole('heading', { level: 1, name: 'A long one' }).waitFor();
  });
}
