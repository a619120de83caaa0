import sharp from 'sharp';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { editorPage } from '../support/editor-page.ts';
import { createIssue } from '../support/issues.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const { open, openPortal, expectAccessible } = useBrowser(site);

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="900">
  <circle cx="450" cy="450" r="450" fill="#0b6b6b"/><path d="M200 600 450 200l250 400Z" fill="#fff"/>
</svg>`;

const colourOf = (locator) => locator.evaluate((node) => getComputedStyle(node).backgroundColor);

test('an empty installation gets its name, logo, colour and About page without a restart', async () => {
  const { page, field, press, expectToast } = editorPage(await openPortal());
  const openTab = (name) => page.getByRole('tab', { name, exact: true }).click();
  const preview = page.getByRole('figure', { name: 'The home page' });

  await page.getByRole('button', { name: 'Make it yours' }).click();
  await field('Name').fill('Harbour Signal');
  await field('Tagline').fill('Security for ports and ships.');
  await field('Default author').fill('Kim');
  await field('Accent colour').fill('#0b6b6b');
  await field('Logo').setInputFiles({
    name: 'logo.png',
    mimeType: 'image/png',
    buffer: await sharp(Buffer.from(LOGO)).png().toBuffer(),
  });
  await preview.locator('img').first().waitFor();
  await field('Subscribe address').fill('list.example/join');
  await field('Professional network').fill('');
  await press('Add a header link');
  await field('Header link 1: label').fill('About');
  await field('Header link 1: address').fill('/about');

  await page.getByRole('radio', { name: 'Dark' }).first().click();
  expect(await colourOf(preview)).toBe('rgb(15, 18, 22)');
  expect(await preview.innerText()).toContain('Security for ports and ships.');

  await press('Save settings');
  await page.getByText('This must be a full http(s) address.').waitFor();
  await page.locator('[name=subscribeUrl]:focus').fill('https://list.example/join');
  await expectAccessible(page);

  await openTab('Pages');
  await openTab('Settings');
  await press('Save settings');
  await expectToast('Settings saved');
  await expect.poll(() => page.title()).toBe('Settings · Harbour Signal Admin Portal');

  await openTab('Pages');
  await press('About');
  await page.getByRole('textbox', { name: 'Text', exact: true }).click();
  await page.keyboard.type('Written **by** people who run <ports>.');
  await page.reload();
  await page.getByText('people who run').waitFor();
  await expectAccessible(page);
  await press('Publish page');
  await expectToast('Page published');

  await press('All pages');
  await press('Replace Privacy Policy');
  await page.getByText('What stays in your browser').waitFor();
  await field('Title').fill('Your privacy');
  await press('Publish page');
  await page.getByRole('button', { name: 'Update page' }).waitFor();
  await site.admin.post('/api/admin/pages', { slug: 'sponsor', title: 'Not ready' });
  await site.untilLive();

  const reader = await open('/');
  const subscribe = reader.getByRole('banner').getByRole('link', { name: 'Subscribe' });
  const logo = reader.getByRole('banner').locator('img').first();
  expect(await reader.title()).toMatch(/^Harbour Signal \|/);
  expect(await subscribe.getAttribute('href')).toBe('https://list.example/join');
  expect(await colourOf(subscribe)).toBe('rgb(11, 107, 107)');
  await expect.poll(() => logo.evaluate((image) => image.naturalWidth)).toBe(192);
  expect(await reader.locator('link[rel=icon]').getAttribute('href')).toBe(
    await logo.getAttribute('src'),
  );
  expect(await reader.content()).not.toMatch(/Watchdesk Weekly|example\.com/);

  await reader.getByRole('navigation', { name: 'Main' }).getByText('About').click();
  await reader.waitForURL('**/about');
  expect(await reader.locator('main .prose').innerText()).toBe(
    'Written by people who run <ports>.',
  );
  await expectAccessible(reader);

  await reader.getByRole('link', { name: 'Your privacy' }).click();
  await reader.getByRole('heading', { name: 'Your privacy' }).waitFor();
  await reader.getByRole('heading', { name: 'What stays in your browser' }).waitFor();

  const sitemap = (await site.visitor.get('/sitemap-0.xml')).text;
  expect(sitemap).toContain('<loc>https://watch.example/about</loc>');
  expect(sitemap).not.toMatch(/sponsor|portal/);
  expect((await site.visitor.get('/sponsor')).status).toBe(404);
});

test("a page's text outlasts a colleague's save, a failed save and the page's deletion", async () => {
  const { id } = (await site.admin.post('/api/admin/pages', { slug: 'team', title: 'Team' })).body;
  const address = `/api/admin/pages/${id}`;
  const { page, press, expectToast } = editorPage(await openPortal(`pages&page=${id}`));
  const text = page.getByRole('textbox', { name: 'Text', exact: true });

  await text.fill('Mine');
  await site.admin.put(address, { markdown: 'Theirs' });
  await press('Save draft');
  await expectToast('The page was not saved');
  expect((await site.admin.get(address)).body.markdown).toBe('Theirs');

  await press('Keep my text');
  await press('Save draft');
  await expectToast('Page saved as a draft');
  expect((await site.admin.get(address)).body.markdown).toBe('Mine');

  await text.fill('Mine, and more');
  await site.admin.delete(address);
  await page.goto(`${site.portalUrl}?tab=pages`);
  await page.getByRole('button', { name: 'Only in this browser' }).click();
  await press('Save draft');
  await expectToast('Page saved as a draft');
  expect((await site.admin.get('/api/admin/pages')).body.at(-1).markdown).toBe('Mine, and more');
});

test('a preview link shows the draft in the look of the site, and its address goes nowhere', async () => {
  const { id } = await createIssue(site.admin, { content: 'For the sponsor’s eyes.' });
  const { page, field, press, expectToast } = editorPage(await openPortal(`editor&issue=${id}`));

  await press('Share a preview');
  await press('Create link');
  await press('Copy');
  await expectToast('Preview link copied');
  const url = await page.evaluate(() => navigator.clipboard.readText());
  const path = new URL(url).pathname;
  expect(await field('Preview link').inputValue()).toBe(url);
  await expectAccessible(page);

  const reader = await open('about:blank');
  const requests = [];
  reader.on('request', (request) => requests.push(request));
  await reader.goto(path, { waitUntil: 'networkidle' });
  await reader.getByText('For the sponsor’s eyes.').waitFor();
  await expectAccessible(reader);
  await reader.getByRole('link', { name: 'Archive' }).first().click();

  // The archive is tracked, and the preview's call would have come before its call.
  await reader.waitForRequest('**/page-view');
  const sent = requests.map((request) => `${request.headers().referer} ${request.postData()}`);
  expect(sent.filter((text) => text.includes(path))).toEqual([]);

  await press('Revoke all links');
  await expectToast('Preview links revoked');
  expect((await site.visitor.get(path)).status).toBe(404);
});

test('a warning of placeholders leads to the settings, and the editor follows what is saved there', async () => {
  await site.admin.put('/api/admin/site', { subscribeUrl: 'https://example.com/subscribe' });
  const { id } = await createIssue(site.admin);
  const { page, field, press, expectToast } = editorPage(await openPortal(`editor&issue=${id}`));

  await page.getByRole('button', { name: 'a placeholder for the Subscribe address' }).click();
  await field('Subscribe address').fill('https://list.example/join');
  await press('Save settings');
  await expectToast('Settings saved');

  await page.getByRole('tab', { name: 'Newsletter Editor' }).click();
  await page.getByText('No warnings.').waitFor();
});
