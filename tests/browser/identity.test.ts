import { TOTP } from 'otpauth';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { utcDay } from '../../src/lib/dates.ts';
import { readSettings } from '../../src/server/platform/settings.ts';
import { COLLEAGUE, insertColleague } from '../support/administrator.ts';
import { useBrowser } from '../support/browser.ts';
import { CREDENTIALS } from '../support/client.ts';
import { editorPage } from '../support/editor-page.ts';
import { createIssue } from '../support/issues.ts';
import { startMailService } from '../support/mail-services.ts';
import { pngOf } from '../support/pictures.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const { open, openPortal, expectAccessible } = useBrowser(site);

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="900">
  <circle cx="450" cy="450" r="450" fill="#0b6b6b"/><path d="M200 600 450 200l250 400Z" fill="#fff"/>
</svg>`;

const colourOf = (locator) => locator.evaluate((node) => getComputedStyle(node).backgroundColor);

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const see = (page, text) => page.getByText(text).first().waitFor();

async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) {
    await scope.getByLabel(label, { exact: true }).fill(value);
  }
}

test('an empty installation becomes a publication with a colleague, without a restart', async () => {
  const admin = await openPortal();

  await giveNameLogoColourAndPages(admin);
  await readTheSite();
  await inviteAnEditorWhoPublishes(admin);
}, 600_000);

async function giveNameLogoColourAndPages(admin) {
  const { page, field, press, expectToast } = editorPage(admin);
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

  await page.getByRole('main').getByRole('radio', { name: 'Dark' }).click();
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
  await field('Title').press('Enter');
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
}

async function readTheSite() {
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
}

/** With a second factor, and as far as the draft at the mail service. */
async function inviteAnEditorWhoPublishes(admin) {
  const service = await startMailService('buttondown');
  onTestFinished(service.stop);
  site.services.settings.mail = readSettings(service.settings).mail;
  const secrets = { Password: COLLEAGUE.password, 'Security Key': COLLEAGUE.secretKey };

  await admin.getByRole('tab', { name: 'Users' }).click();
  await press(admin, 'Invite a colleague');
  await fill(admin, { Name: 'A Colleague', Email: COLLEAGUE.email });
  await press(admin, 'Create link');
  const { pathname, hash } = new URL(await admin.getByLabel('Invitation link').inputValue());
  await press(admin, 'Done');
  await see(admin, 'Invited. The link expires');
  await expectAccessible(admin);

  const page = await open(pathname + hash);
  await fill(page, secrets);
  await press(page, 'Join');
  await page.getByRole('tab', { name: 'Security' }).click();
  expect(page.url()).not.toContain(hash);

  await press(page, 'Set up a second factor');
  await fill(page.getByRole('dialog'), secrets);
  await press(page, 'Continue');
  const secret = await page.getByRole('dialog').locator('code').textContent();
  const app = new TOTP({ secret: secret.replaceAll(' ', '') });
  await expectAccessible(page);
  await fill(page, { 'Code from the app': app.generate() });
  await press(page, 'Turn on');
  await see(page, 'Save your recovery codes');
  await page.keyboard.press('Escape');
  await see(page, 'Close without saving the codes?');
  await press(page, 'Cancel');
  await press(page, 'I have saved them');
  await see(page, '10 recovery codes left');
  expect(await page.getByRole('tab', { name: /Users|Settings/ }).count()).toBe(0);
  expect(await page.getByText('Security Event Log').count()).toBe(0);

  await press(page, 'Logout');
  await fill(page, { 'Administrator Email': COLLEAGUE.email, ...secrets });
  await press(page, 'Access Portal');
  // The present code was used up by turning it on.
  await fill(page, { 'Authentication Code': app.generate({ timestamp: Date.now() + 30_000 }) });
  await press(page, 'Access Portal');
  await see(page, 'Your Sessions');

  const picture = (await site.admin.post('/api/admin/media', await pngOf())).body.url;
  const content = `The payload was \`{{7*7}}\`.\n\n![A chart](${picture})\n\n| Product | Fixed in |\n| - | - |\n| Gateway | 7.2 |`;
  const issue = await createIssue(site.admin, { content, publicationDate: utcDay(new Date()) });
  await page.goto(`${site.portalUrl}?tab=editor&issue=${issue.id}`);
  await press(page, 'Publish Live');
  await press(page, 'Publish now');
  await see(page, 'Newsletter Published');
  await press(page, 'Back to Editor');
  await press(page, 'History');
  await see(page.getByRole('list', { name: 'Revisions' }), 'by A Colleague');
  await page.keyboard.press('Escape');

  await press(page, 'Send and share');
  await press(page, 'Create draft at Buttondown');
  await press(page, 'Update draft at Buttondown');
  await see(page, 'Draft updated at Buttondown');
  expect(service.mails).toMatchObject([{ status: 'draft', subject: issue.title }]);

  expect(service.mails[0].body).toContain('https://list.example/join');

  await press(page, 'Preview e-mail');
  const email = page.frameLocator('[title="The body of the e-mail"]');
  await see(email, '{{7*7}}');
  await see(email.getByRole('table'), 'Gateway');
  await expect
    .poll(() => email.getByAltText('A chart').evaluate((img: HTMLImageElement) => img.naturalWidth))
    .toBe(40);
  await page.getByRole('radio', { name: 'Narrow' }).click();
  expect((await page.getByTitle('The body of the e-mail').boundingBox()).width).toBeLessThan(400);

  await admin.getByRole('tab', { name: 'Security' }).click();
  const entry = admin.getByRole('listitem').filter({ hasText: 'NEWSLETTER PUBLISHED' });
  await see(entry, COLLEAGUE.email);
}

test('two users of one browser each find only their own unsaved work', async () => {
  const email = 'second@watch.example';
  await insertColleague(site.db, { email });
  const page = await openPortal('pages');
  const unsaved = page.getByRole('button', { name: 'Only in this browser' });

  async function changeUserTo(email) {
    const { password, secretKey } = CREDENTIALS;
    await press(page, 'Logout');
    await fill(page, {
      'Administrator Email': email,
      Password: password,
      'Security Key': secretKey,
    });
    await Promise.all([page.waitForEvent('load'), press(page, 'Access Portal')]);
    await see(page, 'Replace');
  }

  await page.route('**/api/admin/pages', (call) =>
    call.request().method() === 'POST' ? call.abort() : call.continue(),
  );
  await press(page, 'New page');
  await page.getByRole('textbox', { name: 'Text', exact: true }).fill('Half a thought');
  await press(page, 'All pages');
  await unsaved.waitFor();

  await changeUserTo(email);
  expect(await unsaved.count()).toBe(0);

  await changeUserTo(CREDENTIALS.email);
  await unsaved.click();
  await see(page, 'Half a thought');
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

  await page.getByRole('tab', { name: 'Checks' }).click();
  await page.getByRole('button', { name: 'a placeholder for the Subscribe address' }).click();
  await field('Subscribe address').fill('https://list.example/join');
  await press('Save settings');
  await expectToast('Settings saved');

  await page.getByRole('tab', { name: 'Newsletter Editor' }).click();
  await page.getByText('No warnings.').waitFor();
});
