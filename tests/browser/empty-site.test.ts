import { expect, it } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { useSite } from '../support/site.ts';

const site = useSite({ environment: { TRACKING: 'off' } });
const { newPage, expectAccessible } = useBrowser(site);

it('says that it is empty, and with tracking off neither counts nor claims to', async () => {
  const page = await newPage();
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));

  await page.goto('/');
  // The news is loaded when the reader stirs.
  await page.keyboard.press('End');
  for (const text of [
    'No newsletters available at the moment. Please check back later.',
    'No newsletters found. Please check back later.',
    'No news items available at the moment. Please check back later.',
  ]) {
    await page.getByText(text).waitFor();
  }
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Privacy Policy' }).click();
  await page.getByText('This site does not record page views or clicks.').waitFor();
  expect(requests.join()).not.toContain('/api/analytics/');
});
