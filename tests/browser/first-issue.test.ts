import { afterAll, beforeAll, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { CREDENTIALS } from '../support/client.ts';
import { editorPage } from '../support/editor-page.ts';
import { serveOnLoopback } from '../support/loopback.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const browser = useBrowser(site);

const HEADLINE = 'Quillgate routers exploited through a login flaw';
const TITLE = 'The week of the routers';

let outlet: Awaited<ReturnType<typeof serveOnLoopback>>;

beforeAll(async () => {
  outlet = await serveOnLoopback((_request, response) => {
    response.setHeader('Content-Type', 'application/rss+xml');
    response.end(`<rss version="2.0"><channel><title>Loopback Wire</title><item>
      <title>${HEADLINE}</title>
      <link>${outlet.url}/quillgate</link>
      <description>Attackers run code on unpatched routers without logging in.</description>
      <pubDate>${new Date().toUTCString()}</pubDate>
    </item></channel></rss>`);
  });
});

afterAll(() => outlet.stop());

test('a new editor goes from the login to an issue that readers find', async () => {
  const { page, field, press, rewrite, expectToast, expectValue } = editorPage(
    await browser.open(site.portalUrl),
  );
  const openTab = (name: string) => page.getByRole('tab', { name, exact: true }).click();

  await field('Administrator Email').fill(CREDENTIALS.email);
  await field('Password').fill(CREDENTIALS.password);
  await field('Security Key').fill(CREDENTIALS.secretKey);
  await press('Access Portal');

  await openTab('RSS Feeds');
  await press('Add Feed');
  await field('URL').fill(`${outlet.url}/feed.xml`);
  await field('Name').fill('Loopback Wire');
  await page.keyboard.press('Enter');
  await expectToast('RSS feed added successfully');
  await press('Fetch Now');
  await expectToast('RSS feeds fetched successfully');
  await press('Process Items');
  await press('Publish');
  await expectToast('RSS items processed successfully');

  const newOnDesk = page.locator('section', { hasText: 'New on the Desk' });
  await openTab('Overview');
  await newOnDesk.getByText(HEADLINE).waitFor();

  await openTab('Desk');
  await press('Add');
  await press('Open in the editor');

  await field('Story Title').getByText(HEADLINE).waitFor();
  await expectValue('Source', 'Loopback Wire');
  await field('Title').fill(TITLE);
  await field('Executive Summary').fill('One flaw that deserves your morning.');
  await rewrite(field('Description'), 'Update the firmware, then hunt for the Marmalade implant.');
  await press('Save Newsletter');
  await press('Publish Live');
  await page.getByText('1 warning. You can still publish.').waitFor();
  await page.getByRole('button', { name: /takeaways/i }).waitFor();
  await press('Publish now');
  await expectToast('Newsletter Published');
  await site.untilLive();

  await openTab('Overview');
  await newOnDesk.getByText('Nothing new since Issue #1.').waitFor();

  const reader = await browser.open('/');
  await reader.getByRole('heading', { name: TITLE }).first().waitFor();
  await reader.getByText('Latest Cybersecurity News').hover();
  await reader.getByText(HEADLINE).first().waitFor();

  await reader.getByRole('link', { name: 'Archive', exact: true }).first().click();
  await reader.waitForURL('**/archive');
  await reader.getByRole('link', { name: TITLE }).first().waitFor();

  await reader.goto('/');
  await reader.getByRole('searchbox').fill('marmalade');
  await reader.keyboard.press('Enter');
  await reader.waitForURL('**/search?*');
  await reader.getByRole('link', { name: HEADLINE }).first().click();
  await reader.waitForURL('**/newsletter/*');
  expect(await reader.locator('article.issue').innerText()).toContain('the Marmalade implant');
});
