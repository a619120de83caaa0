import { afterAll, beforeAll, expect, test } from 'vitest';
import { FILLER, webPage } from '../support/articles.ts';
import { useBrowser } from '../support/browser.ts';
import { CREDENTIALS } from '../support/client.ts';
import { serveOnLoopback } from '../support/loopback.ts';
import { BREACH, LAW, VPN } from '../support/newsroom.ts';
import { linkOf, startOutlets } from '../support/outlets.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const browser = useBrowser(site);

const QUOTED = 'Every gateway that was reachable in March should be treated as *broken into*.';
const KEPT = 'The fix is in version 9.4.2, and no workaround exists.';
const WRITTEN = 'Our own scan finds 640 gateways. Move to 9.2.4 today.';
const WIPER = 'Notes on the Cinderwick wiper';
const TOYS = 'A teardown of the Mossbell doll';

const PAGES = {
  '/vpn': webPage(VPN[1].title, `<p>${KEPT}</p>${FILLER}`),
  '/wiper': webPage(WIPER, `<p>It overwrites the boot record twice.</p>${FILLER}`),
  '/doll': webPage(TOYS, '<p>Its microphone never sleeps, as three owners found.</p>'.repeat(6)),
};

let outlets: Awaited<ReturnType<typeof startOutlets>>;
let web: Awaited<ReturnType<typeof serveOnLoopback>>;

beforeAll(async () => {
  web = await serveOnLoopback(({ url }, response) =>
    response.writeHead(PAGES[url] ? 200 : 403, { 'Content-Type': 'text/html' }).end(PAGES[url]),
  );
  outlets = await startOutlets(site.admin, { Wire: 9 });
  await outlets.deliver([
    {
      ...VPN[0],
      html: `<p>${QUOTED}</p>${FILLER}<h2>Indicators</h2><pre>dropwhisk0.aspx</pre>
        <p><img src="https://cdn.example/chart.png"></p><p>hxxps://evil[.]example/a</p>`,
    },
    { ...VPN[1], link: `${web.url}/vpn` },
    { ...VPN[2], link: `${web.url}/refused` },
    BREACH[0],
  ]);
});

afterAll(() => Promise.all([outlets?.stop(), web?.stop()]));

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const rowOf = (page, title) =>
  page.getByRole('listitem').filter({ has: page.getByRole('heading', { name: title }) });
const inbox = async () => (await site.admin.get('/api/admin/desk?view=inbox')).body;

test('a phone has a list and a page, and a note that is being typed survives Back', async () => {
  const page = await browser.openPortal('desk', { width: 360 });
  const first = await page.getByRole('heading', { name: VPN[0].title }).boundingBox();
  expect(first.y).toBeLessThan(200);

  await press(page, BREACH[0].title);
  await page.getByText('Only the feed’s excerpt is at hand.').waitFor();
  await browser.expectAccessible(page);
  await page.getByLabel('Private note').pressSequentially('Ask the supplier');
  await page.goBack();
  await rowOf(page, BREACH[0].title).waitFor();
  await expect
    .poll(async () => (await site.admin.get('/api/admin/desk?q=supplier+ask')).body)
    .toMatchObject([{ note: 'Ask the supplier', seen: 'read' }]);

  await outlets.deliver([BREACH[1], LAW]);
  const laptop = await browser.openPortal('desk');
  await rowOf(laptop, BREACH[0].title).getByText('New reports').waitFor();
  await rowOf(laptop, LAW.title).getByText('New', { exact: true }).waitFor();
});

test('links come from the bookmarklet through a login, a share sheet and a paste', async () => {
  const page = await browser.openPortal('desk');
  const script = await page.getByRole('link', { name: 'Save to the inbox' }).getAttribute('href');

  const elsewhere = await browser.open(`${web.url}/wiper`);
  const [opened] = await Promise.all([
    elsewhere.context().waitForEvent('page'),
    elsewhere.evaluate(script.replace('javascript:', '')),
  ]);
  await opened.getByLabel('Email').waitFor();
  await opened.reload();
  await opened.getByLabel('Email').fill(CREDENTIALS.email);
  await opened.getByLabel('Password').fill(CREDENTIALS.password);
  await opened.getByLabel('Security Key').fill(CREDENTIALS.secretKey);
  await opened.keyboard.press('Enter');
  await opened.getByRole('dialog').getByLabel('Note').fill('From Ana');
  await press(opened, 'Save');
  await rowOf(opened, WIPER).getByText('From Ana').waitFor();

  const address = await page.locator('link[rel=manifest]').evaluate((link) => link.href);
  const manifest = await (await fetch(address)).json();
  expect(JSON.stringify(manifest)).not.toContain(new URL(site.portalUrl).pathname);
  const { action, params } = manifest.share_target;
  const shared = new URLSearchParams({ [params.text]: `Worth a brief ${web.url}/doll` });
  await page.goto(`${new URL(action, address)}?${shared}`);
  await press(page, 'Save');
  await rowOf(page, TOYS).waitFor();

  await page.getByRole('tab', { name: 'Analytics' }).click();
  await page.evaluate((url) => navigator.clipboard.writeText(url), `${web.url}/closed`);
  await page.keyboard.press('ControlOrMeta+v');
  await expect
    .poll(inbox)
    .toMatchObject([
      { outlets: [{ url: `${web.url}/closed` }] },
      { title: TOYS, note: 'Worth a brief' },
      { title: WIPER, note: 'From Ana' },
    ]);
});

test('from reading and collecting to a published issue, without leaving the portal', async () => {
  const page = await browser.openPortal('desk');
  const hosts = new Set();
  page.on('request', (request) => hosts.add(new URL(request.url()).host));

  await page.getByLabel('Save a link').fill(`${web.url}/wiper`);
  await page.getByLabel('Note on the link').fill('Lead with this');
  await press(page, 'Save');
  await rowOf(page, WIPER).getByText('Lead with this').waitFor();

  await page.getByLabel('Filter stories').fill('dropwhisk0');
  await rowOf(page, BREACH[0].title).waitFor({ state: 'detached' });
  await page.keyboard.press('Enter');
  await page.keyboard.press('j');

  const article = (name) => page.getByRole('article', { name });
  await article('Wire').getByRole('heading', { name: 'Indicators' }).waitFor();
  await press(page, '1 match');
  expect(await article('Wire').getByRole('link', { name: /evil/ }).count()).toBe(0);
  await article('Ledger').getByText('refused to show the page').waitFor();
  await article('Post').getByText(KEPT).click({ clickCount: 3 });
  await press(page, 'Keep with note');
  await page.getByRole('list', { name: 'Kept passages' }).getByText(KEPT).waitFor();

  await article('Post').getByRole('button', { name: 'Make lead source' }).click();
  await article('Post').getByText('Lead source', { exact: true }).waitFor();
  await article('Wire').getByText(QUOTED).click({ clickCount: 3 });
  await browser.expectAccessible(page);
  await page.keyboard.press('q');
  await page.getByText('Quoted in the draft').first().waitFor();

  await press(page, "Draft this week's issue");
  await page.getByText(QUOTED).first().waitFor();
  const [draft] = (await site.admin.get('/api/admin/newsletters')).body;
  expect(draft.stories[0]).toMatchObject({ title: VPN[0].title, source: 'Post' });

  await page.getByText(VPN[0].text).first().click();
  await page.getByRole('tab', { name: 'Sources' }).click();
  await page.getByRole('list', { name: 'Kept passages' }).getByText(KEPT).waitFor();
  await article('Wire').getByText('dropwhisk0.aspx').click({ clickCount: 3 });
  await page.getByRole('toolbar', { name: 'Selected passage' }).getByText('Quote in draft').click();

  await page.getByText(VPN[0].text).first().click({ clickCount: 3 });
  await page.getByRole('button', { name: /^Bold/ }).waitFor();
  await page.keyboard.type(WRITTEN);
  await page.getByRole('tab', { name: /^Checks/ }).click();
  await page.getByRole('button', { name: /The version “9.2.4”/ }).click();
  await page.locator('mark', { hasText: '9.4.2' }).waitFor();
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe('9.2.4');
  await page.keyboard.type('9.4.2');
  await page.getByText(/The version “/).waitFor({ state: 'detached' });
  expect(await page.getByText(/is repeated/).count()).toBe(0);

  const phone = await browser.openPortal('desk', { width: 360 });
  await press(phone, WIPER);
  await phone
    .getByRole('article')
    .getByText('It overwrites the boot record')
    .click({ clickCount: 3 });
  await press(phone, 'Quote in draft');
  await phone.getByText('Quoted in the draft').first().waitFor();
  await phone.goto(`${site.portalUrl}?tab=editor&issue=${draft.id}`);
  await phone.getByRole('button', { name: 'Sources' }).first().click();
  await phone.getByRole('tab', { name: /^Checks/ }).click();
  await phone.getByText(/The figure “640”/).waitFor();
  await press(phone, 'It is right');
  await phone.getByText(/The figure “640”/).waitFor({ state: 'detached' });

  await press(phone, 'Publish Live');
  await press(phone, 'Publish now');
  await phone.getByText('Newsletter Published').first().waitFor();
  const { body: issue } = await site.visitor.get('/api/newsletters/latest');
  for (const part of [QUOTED, 'Move to 9.4.2', 'dropwhisk0.aspx', linkOf(VPN[0]), WIPER])
    expect(issue.content).toContain(part);
  for (const part of [KEPT, 'Indicators', 'Lead with this']) {
    expect(JSON.stringify(issue)).not.toContain(part);
  }

  await page.goto(`${site.portalUrl}?tab=desk&view=inbox`);
  await rowOf(page, WIPER).getByRole('link', { name: 'Covered in #1' }).waitFor();
  expect([...hosts]).toEqual([new URL(site.url).host]);
});
