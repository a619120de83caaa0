import { text } from 'node:stream/consumers';
import * as fc from 'fast-check';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { editorPage } from '../support/editor-page.ts';
import { createIssue } from '../support/issues.ts';
import { SECURITY_PROSE, YARA_RULE } from '../support/prose.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const { openPortal, expectAccessible } = useBrowser(site);

async function edit(fields: object) {
  const issue = await createIssue(site.admin, fields);
  const page = await openPortal(`editor&issue=${issue.id}`);
  const area = page.getByRole('textbox', { name: 'Newsletter Content', exact: true });
  const stored = async () => (await site.admin.get(`/api/admin/newsletters/${issue.id}`)).body;

  async function save() {
    await Promise.all([
      page.waitForResponse(
        (response) =>
          response.request().method() === 'PUT' && !response.request().postDataJSON().autosave,
      ),
      page.getByRole('button', { name: 'Update Newsletter' }).click(),
    ]);
    return (await stored()).content;
  }
  async function blocks() {
    await save();
    return (await stored()).blocks;
  }

  return { ...editorPage(page), issue, area, save, blocks };
}

async function paste(page: Page, forms: Record<string, string>) {
  await page.evaluate((all) => {
    const blobs = Object.entries(all).map(([type, data]) => [type, new Blob([data], { type })]);
    return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  }, forms);
  await page.keyboard.press('Control+v');
}

function clipboard(page: Page, type: string) {
  return page.evaluate(async (wanted) => {
    const [item] = await navigator.clipboard.read();
    return item?.types.includes(wanted) ? (await item.getType(wanted)).text() : '';
  }, type);
}

test('security prose survives typing, pasting, saving and reloading', async () => {
  const { page, area, save } = await edit({ content: 'old' });
  const prose = SECURITY_PROSE.join(' ');

  await area.click();
  await page.keyboard.press('Control+a');
  await page.keyboard.type(`${prose}\n`);
  await paste(page, { 'text/plain': prose });
  await page.keyboard.type('\n```yara\n');
  await paste(page, { 'text/plain': YARA_RULE });
  const first = await save();

  await page.reload();
  await area.locator('pre').waitFor();
  expect(await area.locator('> *').allTextContents()).toEqual([prose, prose, YARA_RULE, '']);
  expect(await area.locator('p :is(a, strong, em, code)').count()).toBe(0);

  await area.locator('p').first().click();
  await page.keyboard.type('x');
  await page.keyboard.press('Backspace');
  expect(await save()).toBe(first);
});

test('toolbar, shortcuts and typed markup format the text, and untouched blocks stay', async () => {
  const untouched = 'Title\n-----\n\n* __one__\n\n| a | b |\n|:-|-:|\n| 1 | 2 |';
  const { page, area, blocks } = await edit({ content: `${untouched}\n\nEnd` });
  const { keyboard } = page;

  await area.getByText('End').click();
  await keyboard.press('End');
  await keyboard.type('\n## News\n**Bold** and `code` at https://a.example/x_y. ');
  await keyboard.press('Control+i');
  await keyboard.type('Slanted');
  await keyboard.press('Control+i');
  await keyboard.press('Shift+Enter');
  await keyboard.type('below\n');
  await keyboard.type('advisory');
  expect(await page.getByRole('toolbar', { name: 'Formatting' }).count()).toBe(0);
  await keyboard.press('Shift+Home');
  await page.getByRole('button', { name: 'Bulleted list' }).click();
  await area.getByRole('listitem').getByText('advisory').waitFor();
  await expectAccessible(page);

  await keyboard.press('Control+k');
  await page.getByLabel('Address', { exact: true }).fill('evil[.]com');
  await keyboard.press('Enter');
  await page.getByText('A defanged address stays text.').waitFor();
  await page.getByLabel('Address', { exact: true }).fill('b.example/1');
  await keyboard.press('Enter');

  const added =
    '**Bold** and `code` at <https://a.example/x_y>. *Slanted*\nbelow\n\n- [advisory](https://b.example/1)';
  expect(await blocks()).toMatchObject([
    { markdown: `${untouched}\n\nEnd` },
    { kind: 'heading', title: 'News' },
    { markdown: added },
  ]);
  expect((await area.boundingBox()).height).toBeGreaterThanOrEqual(400);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Markdown', exact: true }).click();
  await page.getByLabel('Text 2 as markdown').fill('> quoted');
  await page.getByRole('button', { name: 'Markdown', exact: true }).click();
  expect(await area.locator('blockquote').textContent()).toBe('quoted');
});

test('a paste lands at the caret, and at the end where there is none', async () => {
  const { page, area, save } = await edit({ content: 'Start\n\nEnd' });

  await area.getByText('Start').click();
  await page.keyboard.press('End');
  await paste(page, {
    'text/html':
      '<b style="font-weight:normal"><h2>Head</h2><ul><li>plain <span style="font-weight:700">bold</span> <a href="https://a.example/"><span style="font-style:italic">link</span></a></li></ul></b>',
  });

  await page.keyboard.press('Control+Home');
  await area.evaluate((element) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Last');
    element.blur();
    element.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  });

  expect(await save()).toBe(
    'Start\n\n## Head\n\n- plain **bold** [*link*](https://a.example/)\n\nEnd\n\nLast',
  );
});

test('a check leads to its place, and the issue can be copied and downloaded', async () => {
  const story = {
    title: 'Gate falls',
    description: 'Patch by TK.',
    sourceUrl: 'https://wire.example/a',
    severity: 'high',
  };
  const { issue, page, field, press, rewrite, openPanel } = await edit({
    template: 'stories',
    stories: [story],
    takeaways: '',
  });

  await openPanel('Checks');
  await page.getByRole('button', { name: '“TK” is left in story 1.' }).click();
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe('TK');
  await page.getByText('1 link not checked').click();
  await page.getByText(/OFFLINE is set/).waitFor();

  await rewrite(field('Description'), 'Patch by Friday.');
  await page.getByText('No warnings.').waitFor();

  await press('Publish Live');
  await press('prepare it now');
  await page.getByRole('button', { name: 'Copy for Substack', disabled: false }).click();
  await expect.poll(() => clipboard(page, 'text/html')).toContain('<h2>1. Gate falls</h2>');
  expect(await clipboard(page, 'text/plain')).toMatch(
    /High · .*\n\nPatch by Friday\.\n\nSource: .*https:\/\/wire.example\/a\)/,
  );

  await page.getByRole('button', { name: 'Copy subtitle' }).click();
  await expect.poll(() => clipboard(page, 'text/plain')).toBe(issue.summary);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download markdown' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe(`${issue.slug}.md`);
  expect(await text(await download.createReadStream())).toMatch(
    /^# A quiet week\n[\s\S]*Patch by Friday/,
  );
});

test('blocks are inserted, moved and converted, in one history', async () => {
  const editor = await edit({ content: 'Hello' });
  const { page, area, field, slash, choose, caretAfter, blocks } = editor;
  const { keyboard } = page;
  const outline = async () =>
    (await blocks()).map((block) => `${block.kind} ${block.title ?? block.markdown}`);

  await caretAfter(area.getByText('Hello'));
  await keyboard.type('\n/etc/passwd\n');
  await slash('sec');
  await keyboard.type('Crime\n');
  await slash('brief');
  await keyboard.type('One\nTwo\n\n## Flaws\n');
  await slash('story');
  await keyboard.type('Gate falls\nPatch *now*.\n\n');
  await field('Source').fill('Wire');
  const written = [
    ...['text Hello\n\n/etc/passwd', 'heading Crime', 'brief One', 'brief Two'],
    ...['heading Flaws', 'story Gate falls'],
  ];
  expect(await outline()).toEqual(written);

  await caretAfter(area.getByText('Flaws'));
  await keyboard.press('Alt+ArrowUp');
  await area
    .getByText('Flaws')
    .evaluate((heading) => scrollBy(0, heading.getBoundingClientRect().y - 200));
  await area.getByText('Two').hover();
  await editor.button('Drag to move, or press for more').hover();
  await page.mouse.down();
  const { x, y } = await area.getByText('Flaws').boundingBox();
  await page.mouse.move(x, y - 10, { steps: 3 });
  await page.mouse.up();
  await caretAfter(field('Story Title'));
  await choose('Block', 'Turn into a brief');
  expect(await outline()).toEqual([
    ...[written[0], 'brief Two', 'heading Flaws', 'brief **Gate falls.** Patch *now*. (Wire)'],
    ...['heading Crime', 'brief One'],
  ]);

  await page.getByRole('tab', { name: 'Desk' }).click();
  await page.getByRole('tab', { name: 'Newsletter Editor' }).click();
  for (let step = 0; step < 3; step++) await editor.press('Undo');
  expect(await outline()).toEqual(written);
  await area.locator('.story-facts summary').click();
  await field('Source').press('Control+z');
  await editor.expectValue('Source', '');

  await area.getByText('One').hover();
  await editor.press('Insert below');
  await page.getByRole('menuitem', { name: 'Sponsor' }).click();
  await field('Sponsored by').fill('Acme');
  await area.getByText('One').hover();
  await editor.press('Drag to move, or press for more');
  await page.getByRole('menuitem', { name: 'Move to “Flaws”' }).click();
  await area.locator('.node-story + .brief-block').waitFor();
  expect((await blocks()).slice(2)).toMatchObject([
    { kind: 'sponsor', name: 'Acme' },
    ...[{ markdown: 'Two' }, { title: 'Flaws' }, { kind: 'story' }, { markdown: 'One' }],
  ]);
  await expectAccessible(page);
});

test('several blocks are selected and moved at once, by mouse and by keyboard', async () => {
  const brief = (markdown) => ({ kind: 'brief', markdown });
  const editor = await edit({
    blocks: [...['Ay', 'Bee', 'Cee', 'Dee'].map(brief), { kind: 'heading', title: 'Crime' }],
  });
  const { page, area, field, choose, caretAfter, openPanel, blocks } = editor;
  const { keyboard } = page;
  const expectOrder = (order: string) =>
    expect.poll(async () => (await area.innerText()).trim().split(/\s+/).join(' ')).toBe(order);

  for (const word of ['Ay', 'Cee']) await area.getByText(word).click({ modifiers: ['Control'] });
  await page.getByText('2 selected').waitFor();
  await expectAccessible(page);
  await choose('Move or change', 'Move to “Crime”');
  await expectOrder('Bee Dee Crime Ay Cee');
  await keyboard.press('Control+z');
  await expectOrder('Ay Bee Cee Dee Crime');

  for (const word of ['Bee', 'Dee']) {
    await caretAfter(area.getByText(word));
    await keyboard.press('Alt+Enter');
  }
  for (let step = 0; step < 2; step++) await keyboard.press('Alt+ArrowUp');
  await expectOrder('Bee Dee Ay Cee Crime');

  await area.getByText('Dee').hover();
  await editor.button('Drag to move, or press for more').hover();
  await page.mouse.down();
  const { x, y, height } = await area.getByText('Crime').boundingBox();
  await page.mouse.move(x, y + height + 5, { steps: 3 });
  await page.mouse.up();
  await expectOrder('Ay Cee Crime Bee Dee');

  await openPanel('Outline');
  await field('Select Ay').press('Space');
  await field('Select Cee').click({ modifiers: ['Shift'] });
  await choose('Move or change', 'Move to a new section');
  await keyboard.type('Flaws');
  await expectOrder('Crime Bee Dee Flaws Ay Cee');

  for (const word of ['Bee', 'Cee']) await area.getByText(word).click({ modifiers: ['Control'] });
  await keyboard.press('Control+x');
  await expectOrder('Crime Dee Flaws Ay');
  await caretAfter(area.locator('> p').last());
  await keyboard.press('Control+v');
  await expectOrder('Crime Dee Flaws Ay Bee Cee');

  await caretAfter(area.getByText('Dee'));
  await paste(page, { 'text/plain': 'p\nSecond\nThird' });
  await keyboard.type('!');
  expect((await blocks()).filter(({ kind }) => kind === 'brief')).toMatchObject(
    ['Deep', 'Second', 'Third!', 'Ay', 'Bee', 'Cee'].map(brief),
  );
});

test('writing starts within 400 px, and a check opens the folded facts of its story', async () => {
  const sourceUrl = 'https://wire.example/a?utm_source=feed';
  const { page, area, field, choose, caretAfter, openPanel, blocks } = await edit({
    title: 'The edge gave way again, and the patches came late',
    blocks: [{ kind: 'story', title: 'Gate', severity: 'critical', source: 'Wire', sourceUrl }],
  });
  expect((await area.locator('> *').first().boundingBox()).y).toBeLessThan(400);
  expect(await field('Source URL').isVisible()).toBe(false);

  await openPanel('Checks');
  await page.getByRole('button', { name: /tracking/i }).click();
  await field('Source URL').and(page.locator(':focus')).waitFor();

  // In a narrower window the panel would lie over the text.
  await page.setViewportSize({ width: 900, height: 800 });
  await page.locator('.editor-panel').waitFor({ state: 'hidden' });

  await caretAfter(field('Story Title'));
  await choose('Block', 'Turn into a brief');
  await blocks();
  await page.reload();
  await caretAfter(area.locator('.brief-block'));
  await choose('Block', 'Turn into a story');
  expect(await field('Severity').inputValue()).toBe('critical');
});

test('a triple click takes a paragraph and never its story, also at the window’s edge', async () => {
  const story = (name) => ({ kind: 'story', title: name, description: `${name} a\n\n${name} b` });
  const { page, area, blocks } = await edit({
    content: undefined,
    blocks: ['One', 'Two'].map(story),
  });
  const boxOf = (words) => area.getByText(words).boundingBox();

  const last = await boxOf('One b');
  await page.setViewportSize({ width: 1280, height: Math.ceil(last.y + last.height + 10) });
  await page.mouse.click(last.x + 10, last.y + last.height / 2, { clickCount: 3 });
  expect(await boxOf('One b')).toEqual(last);
  await page.keyboard.type('Edge');

  await area.getByText('Two a').evaluate((line) => line.scrollIntoView({ block: 'center' }));
  const first = await boxOf('Two a');
  await page.mouse.click(first.x + 10, first.y + first.height + 3, { clickCount: 3 });
  await page.keyboard.type('Gap');

  expect(await blocks()).toMatchObject([
    { title: 'One', description: 'One a\n\nEdge' },
    { title: 'Two', description: expect.stringMatching(/^Gap\n\nTwo b$|^Two a\n\nGap$/) },
  ]);
});

test('the keys lead from the title to the text, and Tab goes on from the caret', async () => {
  const stories = ['One', 'Two', 'Three'].map((title) => ({ kind: 'story', title }));
  const { page, field, caretAfter, openPanel, blocks } = await edit({ blocks: stories });
  const second = page.getByRole('group', { name: 'Story 2' });

  await field('Title').press('Enter');
  await page.keyboard.press('Enter');
  await page.keyboard.type('Good morning.');

  await caretAfter(field('Story Title').nth(1));
  await page.keyboard.press('Tab');
  await second.locator('summary:focus').waitFor();
  await page.keyboard.press('Escape');
  await page.keyboard.type(' flaws');
  await page.keyboard.press('Shift+Tab');
  await second.locator('[aria-label="Remove story 2"]:focus').waitFor();
  expect(await blocks()).toMatchObject([
    { markdown: 'Good morning.' },
    {},
    { title: 'Two flaws' },
    {},
  ]);

  await openPanel('Checks');
  await page.getByText('3 stories are not written yet.').click();
  await page.getByRole('button', { name: /^Story 3/ }).waitFor();
});

test('tables, footnotes and pictures are pasted, edited and kept', async () => {
  const editor = await edit({ content: 'Start' });
  const { page, area, field, press, choose, caretAfter, save } = editor;
  const { keyboard } = page;

  await caretAfter(area.getByText('Start'));
  await keyboard.press('Control+Alt+f');
  await field('Footnote text').pressSequentially('See **this**.');
  await press('Done');
  await caretAfter(area.getByText('Start'));
  await keyboard.press('Enter');
  await paste(page, {
    'text/html':
      '<table><tr><th>CVE</th><th>Fix</th></tr><tr><td>One</td><td>a|b</td></tr></table>',
  });
  await caretAfter(area.getByText('a|b'));
  await keyboard.press('Tab');
  await paste(page, { 'text/plain': 'Two\n\nlines' });
  await choose('Table', 'Add column right');
  await caretAfter(area.locator('th').nth(1));
  await choose('Table', 'Align column right');
  await keyboard.type('Due\n\n\n');

  const create = { width: 300, height: 120, channels: 3, background: 'teal' } as const;
  const chart = await sharp({ create }).png().toBuffer();
  await page.route('**/api/admin/media', (upload) => upload.abort(), { times: 1 });
  await page.evaluate(
    (bytes) => {
      const png = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
      return navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]);
    },
    [...chart],
  );
  await keyboard.press('Control+v');
  await area.getByRole('alert').getByText('Unable to connect').waitFor();
  await press('Publish Live');
  await page.getByRole('alertdialog').getByText('1 picture not uploaded').waitFor();
  await press('Cancel');
  await press('Retry');
  await area.locator('figure img').waitFor();
  await field('Alt text').pressSequentially('A chart');
  await field('Caption').fill('Per "week"');

  const dataTransfer = await page.evaluateHandle(() => {
    const files = new DataTransfer();
    files.items.add(new File(['%PDF-1.7'], 'report.pdf'));
    return files;
  });
  await area.getByText('Start').scrollIntoViewIfNeeded();
  const { x, y } = await area.getByText('Start').boundingBox();
  await area.dispatchEvent('drop', { dataTransfer, clientX: x + 5, clientY: y + 5 });
  await area.getByRole('alert').getByText('not a PNG, JPEG, WebP or GIF').waitFor();
  await expectAccessible(page);

  const saved = await save();
  expect(saved.replace(/media\/\w+/, 'media/hash').replace(/\.(png|webp)/, '')).toBe(
    [
      'Start[^1]',
      '| CVE | Due | Fix |\n| --- | --: | --- |\n| One |  | a\\|b |\n| Two lines |  |  |',
      '![A chart](/media/hash-300x120 "Per \\"week\\"")',
      '[^1]: See **this**.',
    ].join('\n\n'),
  );

  await page.reload();
  await area.locator('figure img').click();
  for (const keys of ['Control+a', 'Control+x', 'Control+v']) await keyboard.press(keys);
  await area.locator('figure img').waitFor();
  expect(await save()).toBe(saved);
});

test('a picture that is on its way outlasts a new block and the first save', async () => {
  const page = await openPortal('editor');
  const { text, field, press, slash, expectToast } = editorPage(page);
  await field('Title').fill('With a chart');
  await field('Executive Summary').fill('It is slow to arrive.');
  await page.route('**/api/admin/media', (upload) => upload.abort(), { times: 1 });

  const create = { width: 300, height: 120, channels: 3, background: 'teal' } as const;
  const buffer = await sharp({ create }).png().toBuffer();
  await text.locator('p').first().click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), slash('pic')]);
  await chooser.setFiles({ name: 'chart.png', mimeType: 'image/png', buffer });
  await field('Caption').fill('Per week');

  await press('Add Story');
  await press('Save Newsletter');
  await expectToast('Newsletter Created');
  await press('Retry');
  await text.locator('figure img').waitFor();
  expect(await field('Caption').inputValue()).toBe('Per week');
});

test('after any keys, what is on the page is what was saved', async () => {
  const blocks = [
    { kind: 'text', markdown: 'Intro[^1]\n\n- item\n\n| a | b |\n|-|-|\n| c | d |\n\n[^1]: Note' },
    { kind: 'heading', title: 'News' },
    { kind: 'story', title: 'Title', description: 'Words', note: 'Comment' },
    { kind: 'brief', markdown: 'First' },
    { kind: 'brief', markdown: 'Second' },
    { kind: 'sponsor', name: 'Acme', markdown: 'Message' },
  ];
  const { page, area, field, caretAfter, save } = await edit({ blocks });
  await field('Template').selectOption('FWU Template');

  const key = fc.constantFrom(
    ...['Enter', 'Enter', 'Backspace', 'Backspace', 'Delete', 'Home', 'End', 'Shift+Enter'],
    ...['ArrowUp', 'ArrowDown', 'Shift+ArrowUp', 'Alt+ArrowUp', 'Alt+ArrowDown', 'Control+Alt+2'],
    ...['Control+Shift+8', 'Control+c', 'Control+v', 'Control+z', 'q', 'w'],
  );
  const scripts = await fc.sample(
    fc.tuple(fc.nat(), fc.array(key, { minLength: 8, maxLength: 8 })),
    {
      seed: 5,
      numRuns: 30,
    },
  );
  const lines = area.locator('p:not([contenteditable=false] *), .section-block, .story-part-title');

  for (const [line, keys] of scripts) {
    await caretAfter(lines.nth(line % (await lines.count())));
    for (const pressed of keys) await page.keyboard.press(pressed);
    if (await page.getByRole('dialog').count()) await page.keyboard.press('Escape');
  }
  await caretAfter(lines.last());
  await page.keyboard.type('End');

  const letters = async () => (await lines.allTextContents()).join('').replace(/\s/g, '');
  const written = await letters();
  await save();
  await page.reload();
  await expect.poll(letters).toBe(written);
});
