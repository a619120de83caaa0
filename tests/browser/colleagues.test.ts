import { TOTP } from 'otpauth';
import { expect, onTestFinished, test } from 'vitest';
import { utcDay } from '../../src/lib/dates.ts';
import { readSettings } from '../../src/server/platform/settings.ts';
import { COLLEAGUE } from '../support/administrator.ts';
import { useBrowser } from '../support/browser.ts';
import { createIssue } from '../support/issues.ts';
import { startMailService } from '../support/mail-services.ts';
import { pngOf } from '../support/pictures.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const { open, openPortal, expectAccessible } = useBrowser(site);

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const see = (page, text) => page.getByText(text).first().waitFor();

async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) {
    await scope.getByLabel(label, { exact: true }).fill(value);
  }
}

test('an invited editor sets up a second factor, publishes, and finds the draft at the mail service', async () => {
  const service = await startMailService('buttondown');
  onTestFinished(service.stop);
  site.services.settings.mail = readSettings(service.settings).mail;
  const secrets = { Password: COLLEAGUE.password, 'Security Key': COLLEAGUE.secretKey };

  const admin = await openPortal('users');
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
  await press(page, "Publish with today's date");
  await see(page, 'Newsletter Published');
  await press(page, 'History');
  await see(page.getByRole('list', { name: 'Revisions' }), 'by A Colleague');
  await page.keyboard.press('Escape');

  await press(page, 'Create draft at Buttondown');
  await press(page, 'Update draft at Buttondown');
  await see(page, 'Draft updated at Buttondown');
  expect(service.mails).toMatchObject([{ status: 'draft', subject: issue.title }]);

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
}, 300_000);
