import { afterAll, beforeAll, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { BREACH, daysAgo, LAW, VPN } from '../support/newsroom.ts';
import { linkOf, startOutlets } from '../support/outlets.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const browser = useBrowser(site);

const OTHERS = [
  'Gloamstealer poses as a camera driver',
  'Fennwick Database fixes remote code execution flaw',
  'Ransomware halts Marrowby bakeries',
  'Tessaly Cloud blocks public buckets',
  'Chimewell fined over doorbell video',
  'Paper Heron backdoor reads spreadsheets',
  'Hollowmere Library leaked borrowing histories',
  'Malicious packages imitate Wrenkit',
  'Police close the Lanternfish service',
  'Kestrelmail retires old clients',
  'Corvane abandons its routers',
].map((title, index) => ({
  outlet: 'Ledger',
  title,
  text: `The company confirmed it in a statement of ${index + 2} lines.`,
}));

let outlets: Awaited<ReturnType<typeof startOutlets>>;

beforeAll(async () => {
  outlets = await startOutlets(site.admin, { Wire: 9 });
  await outlets.deliver([...VPN, ...BREACH, LAW, ...OTHERS]);
});

afterAll(() => outlets?.stop());

async function openDesk(options = {}) {
  const page = await browser.openPortal('desk', options);
  const rows = page.getByRole('list', { name: 'Stories', exact: true }).getByRole('listitem');
  await rows.first().waitFor();

  return {
    page,
    row: (title) => rows.filter({ has: page.getByRole('heading', { name: title }) }),
    headlines: () => rows.getByRole('heading').allTextContents(),
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    async type(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
  };
}

test('triage from the keyboard, with undo, and dismissals that another device sees', async () => {
  const { page, headlines, type, press } = await openDesk();
  const [first, second, third] = await headlines();
  const draft = page
    .getByRole('listitem')
    .filter({ has: page.getByRole('button', { name: 'Added' }) })
    .getByRole('heading');

  await type('j', 'j', 'k', 'a');
  await expect.poll(() => draft.allTextContents()).toEqual([first]);
  await type('j', 'd', 'd', 'u');
  await expect.poll(async () => (await headlines()).slice(0, 2)).toEqual([first, third]);
  await expect.poll(() => page.locator(':focus').textContent()).toBe(third);

  const phone = await openDesk({ width: 360 });
  expect(await phone.headlines()).not.toContain(second);
  expect(await phone.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    360,
  );

  await type('u', 'u');
  await expect.poll(async () => (await headlines()).slice(0, 3)).toEqual([first, second, third]);
  await expect.poll(() => draft.count()).toBe(0);

  await page.context().route(/\.example\//, (route) => route.fulfill({ body: 'The report' }));
  const [source] = await Promise.all([page.context().waitForEvent('page'), type('o')]);
  await source.waitForURL(linkOf(BREACH[0]));

  await type('?');
  await page.getByRole('dialog', { name: 'Keyboard shortcuts' }).waitFor();
  await browser.expectAccessible(page);
  await press('Close');

  await type('/', ...'aldermark', 'Escape');
  await expect.poll(headlines).toEqual([LAW.title]);
  await type('j', 'a');
  await expect.poll(() => draft.allTextContents()).toEqual([LAW.title]);
});

test('split, merge and mute', async () => {
  const { page, row, headlines, press } = await openDesk();

  await press(BREACH[0].title);
  await press('Rating and grouping');
  await page.getByLabel(`Select: ${BREACH[1].title}`).check();
  await browser.expectAccessible(page);
  await press('Split off selected');
  await expect.poll(() => page.locator(':focus').textContent()).toBe(BREACH[1].title);

  await press('Merge with another story');
  await row(BREACH[0].title).getByRole('button', { name: 'Merge with this' }).click();
  await row(BREACH[0].title).getByText('2 outlets').waitFor();
  await press('Undo the merge');
  await expect.poll(headlines).toContain(BREACH[1].title);

  await press('Merge with another story');
  await row(BREACH[1].title).getByRole('button', { name: 'Merge with this' }).click();
  await row(BREACH[0].title).getByText('2 outlets').waitFor();

  await site.admin.post('/api/admin/desk/muted-words', { add: ['elsewhere'] });
  await page.getByRole('button', { name: /^Draft and tools$|^\d+ in the draft$/ }).click();
  await page.getByLabel('Word to mute').fill(`kestrelmail, ${'x'.repeat(61)}`);
  await press('Mute');
  await page.getByText('Word 2 must have at most 60 characters.').first().waitFor();
  await page.getByLabel('Word to mute').fill('kestrelmail');
  await press('Mute');
  await expect.poll(headlines).toHaveLength(13);
  await page.getByRole('button', { name: 'Unmute elsewhere' }).waitFor();
});

test('a double click dismisses one story, and the list stays true when the server is away', async () => {
  const { page, row, headlines, press } = await openDesk();
  const all = await headlines();
  const dismissal = () => row(all[5]).getByRole('button', { name: 'Dismiss' });
  const failWhile = async (act, toast) => {
    await page.route('**/api/admin/desk**', (route) => route.abort());
    await page.route('**/api/admin/desk/**', (route) => route.abort());
    await act();
    await page.getByText(toast).first().waitFor();
    await page.unrouteAll();
  };

  await failWhile(() => dismissal().click(), 'Failed to dismiss');
  expect(await headlines()).toEqual(all);

  await Promise.all([page.waitForResponse(/dismissals/), dismissal().dblclick({ delay: 40 })]);
  await failWhile(() => press('Undo'), 'Failed to undo');
  expect(await headlines()).toEqual(all.toSpliced(5, 1));

  await Promise.all([page.waitForResponse(/dismissals/), press('Undo')]);
  expect(await headlines()).toEqual(all);
  expect((await site.admin.get('/api/admin/desk?view=dismissed')).body).toEqual([]);
});

test('boost a word, add a category, and correct and keep a story', async () => {
  const { page, row, headlines, press, type } = await openDesk();
  const { title } = OTHERS[3];

  await page.getByLabel('Word to boost').fill('bucket');
  await press('Boost');
  await row(title).getByText('Boosted: buckets').waitFor();

  await press('New category');
  await page.getByLabel('Name').fill('Cloud');
  await page.getByLabel('Keywords').fill('cloud, kubernetes');
  await press('Save');
  await press('More filters');
  await page.getByRole('combobox', { name: 'Category' }).selectOption('Cloud');
  await expect.poll(headlines).toEqual([title]);

  await row(title).getByRole('button', { name: title }).focus();
  await type('n', 'h', 'c');
  const pane = page.getByRole('region', { name: 'Story' });
  await pane.getByLabel('Severity').selectOption('high');
  await pane.getByLabel('Private note').fill('Ask for the numbers');
  await type('Tab');
  await expect
    .poll(async () => (await site.admin.get('/api/admin/desk?view=kept')).body)
    .toMatchObject([{ title, severity: 'high', hidden: true, note: 'Ask for the numbers' }]);
  await browser.expectAccessible(page);

  await press('Keep for next week');
  await row(title).getByText('Kept for next week').waitFor({ state: 'detached' });
});

test('from the feeds to a published issue and its copy for Substack, without typing', async () => {
  const { page, row, press } = await openDesk();

  await press("Draft this week's issue");
  await page.getByRole('button', { name: 'Publish Live' }).waitFor();
  const freshTab = await openDesk();
  await freshTab.row(VPN[0].title).getByRole('button', { name: 'Added' }).waitFor();

  await press('Publish Live');
  await press('Publish now');
  await page.getByText('Newsletter Published').first().waitFor();

  const { body: issue } = await site.visitor.get('/api/newsletters/latest');
  const reader = await browser.open(`/newsletter/${issue.slug}`);
  const { body: record } = await site.admin.get(`/api/admin/newsletters/${issue.id}`);
  expect(record.stories).toHaveLength(12);
  for (const { title, sourceUrl, source, publishedDate } of record.stories) {
    await reader.getByRole('heading', { name: title }).waitFor();
    await reader.locator(`a[href="${sourceUrl}"]`, { hasText: source }).first().waitFor();
    expect(publishedDate).not.toBe('');
  }

  await page.goto(`${site.portalUrl}?tab=editor&issue=${issue.id}`);
  await press('Send and share');
  await press('Copy for Substack');
  const copied = () =>
    page.evaluate(async () => {
      const [item] = await navigator.clipboard.read();
      return item?.types.includes('text/html') ? (await item.getType('text/html')).text() : '';
    });
  await expect.poll(copied).toContain(VPN[0].title);
  const html = await copied();
  for (const { sourceUrl } of record.stories) expect(html).toContain(`href="${sourceUrl}"`);

  await page.goto(`${site.portalUrl}?tab=desk`);
  const covered = row(VPN[0].title).getByRole('link', { name: `Covered in #${issue.issueNumber}` });
  expect(await covered.getAttribute('href')).toBe(
    `/newsletter/${issue.slug}#${record.stories[0].id}`,
  );
});

test('a news item is edited and hidden', async () => {
  const page = await browser.openPortal('feeds');
  const card = page.getByRole('article').filter({ hasText: BREACH[0].text });
  const publicTitles = async () =>
    (await site.visitor.get('/api/news')).body.map(({ title }) => title);

  await page.getByRole('tab', { name: 'News', exact: true }).click();
  await card.getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Title').fill('Door codes stolen');
  const { groupId } = (await site.admin.get('/api/admin/desk?q=parcelwick')).body[0];
  await site.admin.put(`/api/admin/desk/groups/${groupId}`, { severity: 'critical' });
  await browser.expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();
  await card.getByText('Edited').waitFor();
  expect((await site.visitor.get('/api/news')).body, 'with the desk’s correction').toContainEqual(
    expect.objectContaining({ title: 'Door codes stolen', severity: 'critical' }),
  );

  await card.getByRole('button', { name: 'Hide' }).click();
  await card.getByRole('button', { name: 'Unhide' }).waitFor();
  expect(await publicTitles()).toEqual([VPN[0].title]);
});

test('Process Items asks first, an advertisement is let through, and older news gets the focus', async () => {
  const advertisement = 'Webinar: how Glimmerlock stops zero-days';
  await outlets.deliver([
    { outlet: 'Ledger', title: advertisement, text: 'Register now and book a demo.' },
    ...Array.from({ length: 40 }, (_, day) => ({
      outlet: 'Ledger',
      title: `Corvane patches flaw number ${day}`,
      date: daysAgo(day + 30),
    })),
  ]);
  const page = await browser.openPortal('feeds&view=news');
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const publicNews = async () => (await site.visitor.get('/api/news?limit=100')).text;

  await press('Process Items');
  await page.getByRole('alertdialog', { name: /^Publish \d+ stories as news/ }).waitFor();
  expect(await publicNews()).not.toContain(LAW.title);
  await press('Publish');

  await press('Load older news');
  await expect
    .poll(() =>
      page.evaluate(() =>
        [...document.querySelectorAll('article')].indexOf(document.activeElement),
      ),
    )
    .toBe(40);

  await page.getByRole('radio', { name: 'Held back' }).click();
  await page
    .getByRole('article')
    .filter({ hasText: advertisement })
    .getByRole('button', { name: 'Let through' })
    .click();
  await expect.poll(publicNews).toContain(advertisement);
});
