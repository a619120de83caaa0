import { expect, it } from 'vitest';
import type { Browser } from './content.ts';

export function subjectTests({ open, openPortal, expectAccessible }: Browser) {
  it('leads from a card to a page whose Watch button tells nobody', async () => {
    const page = await open('/news');
    await page.getByRole('link', { name: 'Quillgate', exact: true }).first().click();
    await page.getByRole('heading', { level: 1, name: 'Quillgate' }).waitFor();
    const sent: string[] = [];
    page.on('request', (request) => sent.push(request.url()));

    await page.getByRole('button', { name: 'Watch', exact: true }).click();
    await page.getByRole('button', { name: 'Stop watching' }).waitFor();
    await page.goto('/news?watchlist=only');
    await page.getByText('On your watchlist: Quillgate').waitFor();
    expect(sent.filter((url) => url.includes('click-event'))).toEqual([]);
  });

  it('makes a stack that marks an issue and the CVEs, and leaves the browser only when it is shared', async () => {
    const page = await open('/stack');
    const sent: string[] = [];
    page.on('request', (request) => sent.push(request.url() + request.postData()));

    await page.getByLabel('Add a product to your watchlist').fill('Quillgate, Progress');
    await page.keyboard.press('Enter');
    await page
      .getByRole('region', { name: 'Exploited flaws' })
      .getByText(/Update VPN Gateway/)
      .waitFor();
    await expectAccessible(page);
    const link = new URL(
      await page.getByRole('textbox', { name: 'Link for your team' }).inputValue(),
    );

    await page.goto('/cve');
    await page.getByText('On your watchlist: Quillgate').first().waitFor();
    expect(sent.filter((request) => /quillgate/i.test(request))).toEqual([]);
    await page
      .getByRole('row', { name: /On your watchlist/ })
      .first()
      .locator('a[href^="/newsletter/"]')
      .click();
    await page.locator('[data-story]').getByText('On your watchlist: Quillgate').first().waitFor();

    const colleague = await open(link.pathname + link.search);
    await colleague.getByRole('button', { name: 'Add to my stack' }).click();
    await colleague.getByRole('button', { name: 'Remove Progress' }).waitFor();
    expect(await colleague.locator('[data-stack]:focus').count()).toBe(1);
  });

  it('is suggested from two characters on, and search offers the type that has results', async () => {
    const page = await open('/');
    await page.getByRole('main').getByRole('searchbox').pressSequentially('F5');
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'F5 Vendor' }).waitFor();

    await page.goto('/search?q=Folded+Crane+spreadsheets+cell&type=newsletter');
    await page.getByRole('button', { name: 'Show results in Breaking News' }).click();
    await page.getByText('Folded Crane is another name for Paper Heron.').first().waitFor();
    expect(await page.locator(':focus').getAttribute('name')).toBe('q');
  });

  it('is added, corrected and merged in the portal', async () => {
    const page = await openPortal('subjects');
    await page.getByRole('button', { name: 'Add Subject' }).click();
    await page.getByLabel('Name', { exact: true }).fill('Parcelwick');
    await page.getByRole('button', { name: 'Save' }).click();

    await page
      .getByRole('button', { name: /^Remove mention: .*Parcelwick/ })
      .last()
      .dblclick();
    await page.getByRole('button', { name: /^Restore mention/ }).waitFor();
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Merge' }).click();
    await page.getByLabel('Merge into').fill('corv');
    await page.getByRole('dialog').getByRole('button', { name: 'Corvane Vendor' }).click();
    await page.getByRole('button', { name: 'Merge into Corvane' }).click();
    await page.getByText('Also called Parcelwick.').waitFor();
    expect(await page.getByRole('button', { name: /^Restore mention/ }).count()).toBe(1);

    await page.getByRole('button', { name: 'Undo merge: Parcelwick' }).click();
    await page.getByRole('heading', { name: 'Parcelwick' }).waitFor();
    await page.getByRole('button', { name: 'Hide' }).click();
    await page.getByRole('heading', { name: 'Hidden' }).waitFor();
  });
}
