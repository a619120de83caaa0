import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { editorPage } from '../support/editor-page.ts';
import { startOutlets } from '../support/outlets.ts';
import { useSite } from '../support/site.ts';
import { insertVulnerability } from '../support/vulnerability-rows.ts';

const site = useSite();
const { open, openPortal, expectAccessible } = useBrowser(site);

const SECTIONS = ['Exploited now', 'Breaches', 'Malware', 'Research', 'Policy'];
const ESSAY = 'Attackers went for the edge again this week, and got in before the patches did.';
const KEV_DAYS = { From: '2024-04-08', To: '2024-04-14' };
const LEAD = 'Quillgate VPN flaw CVE-2024-3400 actively exploited in attacks';

/** 48 events that share no name, and one that two outlets report. */
function week() {
  const syllables = ['bar', 'cul', 'dov', 'fen', 'gix', 'hom', 'jat'];
  const names = syllables.flatMap((a) => syllables.map((b) => `Z${a}${b}`)).slice(0, 48);
  const events = ['hit by', 'patches flaw in', 'discloses breach of', 'warns of attacks on'];

  return [
    ...['Wire', 'Daily'].map((outlet) => ({
      outlet,
      title: LEAD,
      text: `${outlet} saw CVE-2024-3400 exploited.`,
    })),
    ...names.map((name, index) => ({
      outlet: `Outlet ${index % 8}`,
      title: `${name} ${events[index % 4]} ${name}ware ${name}tron`,
      text: `${name} says that ${name}ware reached ${name}tron.`,
    })),
  ];
}

let outlets: Awaited<ReturnType<typeof startOutlets>>;

beforeAll(async () => {
  await insertVulnerability(site.db, 'CVE-2024-3400');
  outlets = await startOutlets(site.admin);
  await outlets.deliver(week());
});

afterAll(() => outlets.stop());

async function newIssue(title: string) {
  const editor = editorPage(await openPortal('editor'));
  const { page, field, press } = editor;
  await field('Title').fill(title);
  await field('Executive Summary').fill('What deserves your morning, and what can wait.');

  const openTab = (name: string) => page.getByRole('tab', { name, exact: true }).click();
  return {
    ...editor,

    async addFromDesk(kind: string, counts: Record<string, number>) {
      await openTab('Desk');
      await page.getByRole('radio', { name: kind }).click();
      let added = 0;
      for (const [section, count] of Object.entries(counts)) {
        if (section) await field('Add to section').selectOption(section);
        for (const last = added + count; added < last; added++) {
          await page
            .getByRole('listitem')
            .getByRole('button', { name: 'Add', exact: true })
            .first()
            .click();
          await field('Stories in the draft').getByRole('listitem').nth(added).waitFor();
        }
      }
      await press('Open in the editor');
    },

    /** Returns what readers get: the page, the e-mail copy and the feed's entry. */
    async publish() {
      await page.keyboard.press('ControlOrMeta+s');
      await editor.publish();
      await editor.expectToast('Newsletter Published');
      await site.untilLive();

      const { id, slug } = (await site.visitor.get('/api/newsletters/latest')).body;
      const email = (await site.admin.get(`/api/admin/newsletters/${id}/email`)).body.html;
      const [entry] = (await site.visitor.get('/feed.json')).body.items;
      const reader = await open(`/newsletter/${slug}`, { width: 360 });
      await expectAccessible(reader);
      expect(await reader.evaluate(() => document.documentElement.scrollWidth)).toBeLessThan(361);
      return { reader, email, feed: entry.content_html };
    },
  };
}

test('an issue of an essay, five sections, 40 briefs, a chart and a sponsor', async () => {
  const editor = await newIssue('The edge gave way');
  const { page, field, text, slash } = editor;
  const { keyboard } = page;

  await field('Template').selectOption('FWU Template');
  await text.click();
  await keyboard.insertText(ESSAY);
  await keyboard.press('Enter');

  const create = { width: 1200, height: 500, channels: 3, background: 'teal' } as const;
  const buffer = await sharp({ create }).png().toBuffer();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), slash('pic')]);
  await chooser.setFiles({ name: 'chart.png', mimeType: 'image/png', buffer });
  await text.locator('figure img').waitFor();

  await slash('spon');
  await keyboard.type('Acme finds your forgotten gateways before others do.\n\n');
  for (const section of SECTIONS) await keyboard.type(`## ${section}\n`);
  await field('Alt text').fill('Bars of reports per day');
  await field('Caption').fill('Reports per day in our feeds.');
  await field('Sponsored by').fill('Acme');
  await field('Sponsor URL').fill('https://acme.example/');

  await editor.addFromDesk('Brief', Object.fromEntries(SECTIONS.map((section) => [section, 8])));
  await expect.poll(() => text.locator('.brief-block').count()).toBe(40);
  const { reader, email, feed } = await editor.publish();

  const lists = await reader.locator('.issue-briefs').all();
  expect(await Promise.all(lists.map((list) => list.locator('> li').count()))).toEqual([
    8, 8, 8, 8, 8,
  ]);
  await reader.getByRole('img', { name: 'Bars of reports per day' }).waitFor();
  expect(
    await reader.getByRole('link', { name: 'Acme', exact: true }).getAttribute('rel'),
  ).toContain('sponsored');
  for (const html of [email, feed]) {
    for (const part of [ESSAY.slice(0, 60), ...SECTIONS, '<img', 'Sponsor'])
      expect(html).toContain(part);
    expect(html.match(/<li/g)).toHaveLength(40);
  }
}, 300_000);

test("an issue of twelve stories with comments and a KEV table, in the last one's sections", async () => {
  const editor = await newIssue('Twelve to know');
  const { page, field, text, press } = editor;

  await press('Start from the sections of #1');
  await text.getByText('Policy').waitFor();
  await editor.addFromDesk('Story', {
    [SECTIONS[0]]: 4,
    ...Object.fromEntries(SECTIONS.slice(1).map((title) => [title, 2])),
  });

  for (let index = 0; index < 12; index++) {
    await editor.rewrite(field('Description').nth(index), `Our account of event ${index}.`);
    await editor.rewrite(field("Editor's comment").nth(index), `Our advice on event ${index}.`);
  }
  await editor.choose('Insert below', 'KEV table');
  for (const [label, day] of Object.entries(KEV_DAYS)) await field(label).fill(day);
  await field('KEV table').getByRole('table').waitFor();

  await press('Sources');
  await text.locator('.story-facts summary').first().click();
  const side = page.getByRole('region', { name: 'Reports and CVEs' });
  await side.getByText('Known exploited').first().waitFor();
  const former = await field('Source').first().inputValue();
  await side.getByRole('button', { name: 'Make lead source' }).first().click();
  await field('Story 1').getByRole('link', { name: former }).waitFor();
  expect(await field('Source').first().inputValue()).not.toBe(former);
  await expectAccessible(page);

  const { reader, email, feed } = await editor.publish();
  expect(await reader.locator('.story-comment').count()).toBe(12);
  await reader.getByRole('table').getByRole('link', { name: /^CVE-/ }).first().waitFor();
  expect(feed).toContain('<table');
  for (const html of [email, feed]) {
    expect(html).toContain('KEV catalog');
    expect(html.match(/Editor’s comment/g)).toHaveLength(12);
  }
}, 300_000);
