import { text as textOf } from 'node:stream/consumers';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { editorPage } from '../support/editor-page.ts';
import { publishIssue } from '../support/issues.ts';
import { serveOnLoopback } from '../support/loopback.ts';
import { plainPicture } from '../support/pictures.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const { open, openPortal, expectAccessible } = useBrowser(site);

const AD = 'https://vault.example/?utm_source=watch';
const LIST = '5f1c2a9e-8f0b-4c57-9a53-0d6f3f0f7a11';
const BLOCKS = [
  { kind: 'story', id: 'gate', title: 'Gate falls', description: 'Patch now.' },
  { kind: 'sponsor', id: 'ad', name: '=Vault', url: AD, markdown: 'We restore.' },
  { kind: 'brief', id: 'short', markdown: 'A file named `a\u202egnp.exe` is about.' },
];

const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

async function downloaded(page: Page, button: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    editorPage(page).press(button),
  ]);
  return textOf(await download.createReadStream());
}

test('a sponsored issue goes from the editor to an e-mail, posts and the sponsor’s report', async () => {
  const issue = await publishIssue(site.admin, { blocks: BLOCKS });
  const { page, field, press, expectToast } = editorPage(
    await openPortal(`editor&issue=${issue.id}`),
  );
  const openPart = (name: string) => page.getByRole('tab', { name, exact: true }).click();

  await page.locator('code [data-bidi-control="‹U+202E›"]').waitFor();
  await field('Headline').fill('Sleep again');
  await field('Button').fill('Book a drill');
  const buffer = await plainPicture(900, 300).png().toBuffer();
  await field('Logo file').setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
  // At once, while the logo is on its way.
  await press('Update Newsletter');
  await expectToast('Newsletter Updated');

  await press('Send and share');
  await field('Subject').fill('Open me');
  await field('In the inbox').getByText('Open me').waitFor();
  await press('Copy HTML');
  await expectToast('HTML copied');
  const html = await clipboard(page);
  expect(html).toMatch(/<title>Open me<.*600x200\.png.*Sleep again.*Book a drill/s);
  expect(await downloaded(page, 'Download HTML')).toBe(html);
  await expectAccessible(page);

  await openPart('Share');
  await field('About').selectOption('Gate falls');
  const share = await page.getByRole('link', { name: 'Open Bluesky' }).getAttribute('href');
  expect(new URL(share).searchParams.get('text')).toMatch(/^Gate falls\n\nPatch now\.\n\n.*#gate$/);

  await openPart('Results');
  await press('Type in figures');
  await field('Recipients').fill('1,250');
  await field('Clicks for =Vault').fill('31');
  await press('Save figures');
  await page.getByRole('row', { name: 'Sponsor: =Vault 31' }).waitFor();
  await expectAccessible(page);

  await page.goto(`${site.portalUrl}?tab=analytics`);
  await press('Report for =Vault');
  await page.getByRole('row', { name: 'Total 1,250 – 31 0 0' }).waitFor();
  expect(await downloaded(page, 'Download CSV')).toMatch(
    /\r\n"'=Vault",2025-06-09,1,A quiet week,1250,,31,0,0,"typed in, /,
  );
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('body').innerText()).toMatch(/^Watch[^\n]*\s+Report for =Vault/);
}, 300_000);

test('a reader subscribes without JavaScript, is counted with it, and links to a brief', async () => {
  const posts: string[] = [];
  const listmonk = await serveOnLoopback(async (request, response) => {
    if (request.method === 'POST') posts.push(await textOf(request));
    response.end('Subscribed');
  });
  onTestFinished(listmonk.stop);

  const subscribeFormUrl = `${listmonk.url}/subscription/form`;
  await site.admin.put('/api/admin/site', { subscribeFormUrl, subscribeFormList: LIST });
  const { id, slug } = await publishIssue(site.admin, {
    title: 'Gone \u202ewrong',
    blocks: [...BLOCKS, { kind: 'text', markdown: '## An entity: &#x202E;' }],
  });
  await site.untilLive();

  for (const javaScriptEnabled of [false, true]) {
    const page = await open(`/newsletter/${slug}`, { width: 360, javaScriptEnabled });
    const inHeader = await page
      .getByRole('banner')
      .getByRole('link', { name: 'Subscribe' })
      .boundingBox();
    expect(inHeader.x + inHeader.width).toBeLessThan(360);

    if (javaScriptEnabled) {
      await page.getByRole('button', { name: 'Copy link to A file named' }).click();
      await expect.poll(() => clipboard(page)).toBe(`${site.url}/newsletter/${slug}#short`);
      await expectAccessible(page);
      // An empty field sends nothing, and is no press.
      await page.getByRole('button', { name: 'Subscribe' }).click();
    }
    await page.getByLabel('Your e-mail address').fill('kim@reader.example');
    await page.keyboard.press('Enter');
    await page.getByText('Subscribed', { exact: true }).waitFor();
  }

  expect(posts).toEqual(Array(2).fill(`email=kim%40reader.example&l=${LIST}`));
  const results = async () => (await site.admin.get(`/api/admin/newsletters/${id}/results`)).body;
  await expect.poll(results).toMatchObject({ web: { subscribePresses: 1 } });
  expect((await site.visitor.get('/privacy')).text).toContain(
    `listmonk at 127.0.0.1:${listmonk.port}`,
  );

  for (const path of ['/', `/newsletter/${slug}`, '/rss.xml', '/feed.json']) {
    const { text } = await site.visitor.get(path);
    expect([text.includes('Gone ‹U+202E›wrong'), text.includes('\u202e')], path).toEqual([
      true,
      false,
    ]);
  }
}, 300_000);
