import sharp from 'sharp';
import { expect, test } from 'vitest';
import { expectAccessible, openTab, useBrowser } from '../support/browser.ts';
import { editorPage } from '../support/editor-page.ts';
import { createIssue } from '../support/issues.ts';
import { BREACH, LAW, VPN } from '../support/newsroom.ts';
import { startOutlets } from '../support/outlets.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const browser = useBrowser(site);

const ISSUES = '/api/admin/newsletters';
const PAGES = '/api/admin/pages';
const stored = async (id: number) => (await site.admin.get(`${ISSUES}/${id}`)).body;
const openDevice = async (tab: string, options = {}) =>
  editorPage(await browser.openPortal(tab, options));

const PICTURE_BETWEEN = /Above\.\s+!\[A chart\]\(\/media\/\S+ "Per week"\)\s+Below/;

const MEDIA = '**/api/admin/media';

/** Returns what lets them arrive. */
async function holdUploads(page) {
  const gate = Promise.withResolvers<void>();
  await page.route(MEDIA, async (upload) => {
    await gate.promise;
    await upload.continue().catch(() => {});
  });
  return gate.resolve;
}

/** Adds a picture under the first paragraph, and returns what lets its file arrive. */
async function reloadDuringUpload({ page, field, slash, caretAfter }, text) {
  const arrive = await holdUploads(page);
  const create = { width: 300, height: 120, channels: 3, background: 'teal' } as const;
  const buffer = await sharp({ create }).png().toBuffer();
  await caretAfter(text.getByText('Above.'));
  await page.keyboard.press('Enter');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), slash('pic')]);
  await chooser.setFiles({ name: 'chart.png', mimeType: 'image/png', buffer });
  await field('Caption').fill('Per week');
  await field('Alt text').fill('A chart');
  await page.getByText(/^(Not saved|Unsaved changes)/).waitFor();

  await page.reload();
  await page.getByText('Uploading chart.png').waitFor();
  return arrive;
}

test('one issue goes from picks on two devices to publication, with no question and no lost word', async () => {
  const outlets = await startOutlets(site.admin);
  await outlets.deliver([...VPN, ...BREACH, LAW]).finally(outlets.stop);
  const [laptop, phone] = [await openDevice('desk'), await openDevice('desk', { width: 360 })];
  const inRow = ({ page }, words: string, name: string) =>
    page
      .getByRole('listitem')
      .filter({ hasText: words })
      .getByRole('button', { name, exact: true });
  const story = ({ page }, words: string) =>
    page.locator('.node-story').filter({ hasText: words }).getByLabel('Description');

  await Promise.all([
    inRow(laptop, 'Quillgate', 'Add').click(),
    inRow(phone, 'Aldermark', 'Add').click(),
  ]);
  await inRow(laptop, 'Aldermark', 'Added').waitFor();
  await inRow(phone, 'Quillgate', 'Added').waitFor();

  await openTab(laptop.page, 'Newsletter Editor');
  await laptop.field('Title').fill('From two devices');
  await laptop.rewrite(story(laptop, 'Quillgate'), 'Patch the gateway');

  // The pick and the other device's words arrive while the caret stays in the sentence.
  await inRow(phone, 'Parcelwick', 'Add').click();
  await story(laptop, 'Parcelwick').waitFor();
  await openTab(phone.page, 'Newsletter Editor');
  await phone.rewrite(story(phone, 'Aldermark'), 'Toys get');
  await Promise.all([
    laptop.page.keyboard.type(' today, and look at its logs', { delay: 60 }),
    phone.page.keyboard.type(' a best-before date.', { delay: 60 }),
  ]);
  await laptop.text.getByText('Toys get a best-before date.').waitFor();
  await laptop.page.keyboard.type('.');
  await phone.text.getByText('Patch the gateway today, and look at its logs.').waitFor();

  // Undo takes back one's own words only.
  await laptop.page.keyboard.press('ControlOrMeta+z');
  await laptop.text.getByText('Toys get a best-before date.').waitFor();
  await laptop.page.keyboard.press('ControlOrMeta+Shift+z');

  await phone.field('Executive Summary').fill('Three stories.');
  await laptop.expectValue('Executive Summary', 'Three stories.');
  await laptop.publish();
  await laptop.expectToast('Newsletter Published');

  const [issue, ...others] = (await site.admin.get(ISSUES)).body;
  const { text } = await site.visitor.get(`/newsletter/${issue.slug}`);
  expect([issue.slug, others]).toEqual([expect.stringMatching(/^from-two-devices-/), []]);
  for (const words of ['today, and look at its logs.', 'a best-before date.', 'Parcelwick']) {
    expect(text).toContain(words);
  }
  await phone.button('Publish Live').waitFor({ state: 'detached' });
});

test('the first keystroke is on the next device, and only a clash in one field asks', async () => {
  const first = await openDevice('editor');
  await first.field('Executive Summary').fill('A');
  await first.expectSaveState('Saved');
  const second = await openDevice('editor');
  await second.expectValue('Executive Summary', 'A');

  await second.page.context().setOffline(true);
  await second.field('Executive Summary').fill('Beta');
  await second.field('Title').fill('On a train');
  await first.field('Executive Summary').fill('Alpha');
  await first.expectSaveState('Saved');
  await second.page.context().setOffline(false);

  await second.page.locator('del', { hasText: 'Alpha' }).waitFor();
  await second.page.locator('ins', { hasText: 'Beta' }).waitFor();
  await first.expectValue('Title', 'On a train');
  await expectAccessible(second.page);

  await second.press('Keep mine');
  await first.expectValue('Executive Summary', 'Beta');
});

test('a picture on its way outlasts a reload and Cancel Edit, and a live issue waits for it', async () => {
  const { id } = await createIssue(site.admin, { content: 'Above.\n\nBelow.' });
  await site.admin.put(`${ISSUES}/${id}/publish`);
  const device = await openDevice(`editor&issue=${id}`);
  const { page, text, press, openPanel, expectToast } = device;
  const arriveUnseen = await reloadDuringUpload(device, text);
  await openPanel('Details');
  await press('Cancel Edit');
  await device.offers.waitFor();
  await Promise.all([page.waitForResponse(MEDIA), arriveUnseen()]);

  await page.reload();
  const arrive = await holdUploads(page);
  await press('Restore');
  await page.getByText('Uploading chart.png').waitFor();
  await press('Update Newsletter');
  await expectToast('Waiting for a picture');
  arrive();

  await expectToast('Newsletter Updated');
  expect((await stored(id)).content).toMatch(PICTURE_BETWEEN);
});

test('a page is saved like an issue, through lost answers, a colleague’s saves and its deletion', async () => {
  const device = await openDevice('pages');
  const { page, field, press, expectValue, expectToast } = device;
  const text = page.getByRole('textbox', { name: 'Text', exact: true });
  const pages = async () => (await site.admin.get(PAGES)).body;
  const expectStored = (fields) => expect.poll(pages, { timeout: 30_000 }).toMatchObject([fields]);

  const losing = new Set(['POST', 'PUT']);
  await page.route(`**${PAGES}{,/*}`, async (call) => {
    if (!losing.delete(call.request().method())) return call.continue();
    await call.fetch();
    await call.abort();
  });
  await press('New page');
  await text.fill('Mine');
  await expectStored({ title: '', markdown: 'Mine' });
  await text.fill('Above.');
  await field('Title').fill('Our team ');
  await expectStored({ title: 'Our team', slug: 'our-team', markdown: 'Above.' });
  await expectValue('Title', 'Our team ');

  const address = `${PAGES}/${(await pages())[0].id}`;
  await page.context().setOffline(true);
  await text.fill('Below.');
  await site.admin.put(address, { title: 'The team', markdown: 'Above.  ' });
  await page.context().setOffline(false);
  await expectValue('Title', 'The team');
  await expectAccessible(page);
  await press('Keep both');
  await expectStored({ title: 'The team', markdown: 'Above.  \n\nBelow.' });

  const arrive = await reloadDuringUpload(device, text);
  await site.admin.delete(address);
  await press('Publish page');
  await expectToast('Waiting for a picture');
  arrive();
  await expectStored({ published: true, markdown: expect.stringMatching(PICTURE_BETWEEN) });

  await field('Title').fill('Not yet');
  await press('All pages');
  await page.getByRole('button', { name: 'Unsaved changes' }).waitFor();
  await expectStored({ title: 'The team' });
});

test('an editor that is hidden or left alone asks the server nothing', async () => {
  const { id } = await createIssue(site.admin);
  const { page, expectSaveState } = await openDevice('overview');
  await page.clock.install();
  await page.goto(`${site.portalUrl}?tab=editor&issue=${id}`);
  await expectSaveState('Saved');
  const asked = () => page.waitForResponse('**/api/admin/desk/draft*');

  /** The questions in the next minute. Each waits for the answer to the last, so one or none. */
  async function questions() {
    await page.waitForTimeout(1000);
    let count = 0;
    const note = (request) => (count += Number(request.url().includes('/desk/draft')));
    page.on('request', note);
    await page.clock.runFor(60_000);
    await page.waitForTimeout(500);
    page.off('request', note);
    return count;
  }

  expect(await questions()).toBeGreaterThan(0);
  await Promise.all([asked(), page.clock.fastForward('04:00')]);
  expect(await questions()).toBe(0);

  await Promise.all([asked(), page.mouse.move(200, 200)]);
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  expect(await questions()).toBe(0);
});
