import { describe, expect, test } from 'vitest';
import { expectAccessible, useBrowser } from '../support/browser.ts';
import { CREDENTIALS } from '../support/client.ts';
import { editorPage } from '../support/editor-page.ts';
import { createIssue, publishIssue } from '../support/issues.ts';
import { serveOnLoopback } from '../support/loopback.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const browser = useBrowser(site);

const ISSUES = '/api/admin/newsletters';
const stored = async (id: number) => (await site.admin.get(`${ISSUES}/${id}`)).body;

async function openEditor(id?: number, options = {}) {
  return editorPage(await browser.openPortal(id ? `editor&issue=${id}` : 'editor', options));
}

describe('the Newsletter Editor', () => {
  test('takes an issue from the empty form to the site, and off it again', async () => {
    const editor = await openEditor();
    const { page, field, button, press, inRow, expectToast, expectValue } = editor;
    await expectValue('Read Time (minutes)', '5');
    await press('Manage Drafts');
    await page.getByText('No newsletters found').waitFor();
    await expectAccessible(page);
    await press('Hide Drafts');

    await press('Save Newsletter');
    await expectToast('Validation Error', 'Please fill in the title and summary fields.');
    await field('Title').fill('First week');
    await field('Executive Summary').fill('One story.');
    await press('Save Newsletter');
    await expectToast('Please add at least one story for the stories template.');
    await field('Template').selectOption('FWU Template');
    expect(await button('Generate AI Topics').isDisabled()).toBe(true);
    await press('Save Newsletter');
    await expectToast('Please add custom content for the free-text template.');

    await field('Template').selectOption('Individual Stories');
    await press('Add Story');
    await editor.rewrite(field('Story Title'), 'A router flaw');
    await page.keyboard.type('\nPatch **now**.');
    await field('Severity').selectOption('critical');
    await editor.rewrite(editor.text.locator('> ul'), ' ');
    await expectValue('Read Time (minutes)', '1');
    await field('Read Time (minutes)').fill('7');
    await press('Use computed: 1 min');

    await press('Preview');
    expect(await page.locator('article.issue').innerText()).toMatch(/1 min read.*Patch now\./s);
    expect(await page.locator('article.issue').getByText('Key Takeaways').count()).toBe(0);
    await expectAccessible(page);
    await press('Save Newsletter');
    await expectToast('Newsletter Created', 'successfully created and saved as a draft.');
    await page.getByText('Newsletter Ready').waitFor();
    await expectValue('Title', 'First week');

    await editor.publish();
    await expectToast('Newsletter Published', 'The main page follows');
    await page.getByRole('link', { name: 'Open its page' }).waitFor();
    await button('Copy for Substack').waitFor();
    await site.untilLive();
    await expectToast('Newsletter Published', 'now live and visible on the main page!');
    expect(await page.getByText('Newsletter Ready').count()).toBe(0);
    expect((await site.visitor.get('/api/newsletters/latest')).body.title).toBe('First week');

    await press('Start the next issue');
    await expectValue('Title', '');
    await expectValue('Issue Number', '2');

    await press('Manage Drafts');
    await page.getByText('✓ Live').first().waitFor();
    await inRow('First week', 'Repair').click();
    await expectToast('Content Repaired', 'Newsletter content was already clean.');
    await inRow('First week', 'Edit').click();
    await press('Send and share');
    await press('Unpublish');
    await page.getByRole('alertdialog').getByRole('button', { name: 'Unpublish' }).click();
    await expectToast('Newsletter Unpublished');
    await page.getByRole('tab', { name: 'Issues' }).click();
    await page.getByText('still public').first().waitFor();

    await inRow('First week', 'Delete').click();
    const question = page.getByRole('alertdialog');
    expect(await question.innerText()).toContain('This action cannot be undone.');
    await question.getByRole('button', { name: 'Delete' }).click();
    await expectToast('Newsletter Deleted', 'The newsletter has been permanently removed.');
    await page.getByText('No newsletters found').waitFor();
  });

  test('writes free text, finds its topics, follows a check and goes back in history', async () => {
    const editor = await openEditor();
    const { page, field, press, text, expectToast, expectSaveState } = editor;
    await field('Template').selectOption('FWU Template');
    await field('Title').fill('Free text');
    await field('Executive Summary').fill('In prose.');
    await text.fill('LockBit ransomware exploits CVE-2025-5777. TODO name the victims.');
    await press('Generate AI Topics');
    await expectToast('Content Analyzed', 'No AI service is configured');
    expect(await field('Topics').inputValue()).toContain('CVE-2025-5777');

    await press('Save Newsletter');
    await editor.openPanel('Checks 1');
    await page.getByRole('button', { name: /TODO/ }).click();
    await page.getByRole('heading', { name: 'Editing: Free text' }).waitFor();
    await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe('TODO');

    await text.fill('Rewritten from scratch.');
    await page.keyboard.press('ControlOrMeta+s');
    await expectToast('Newsletter Updated', 'Your newsletter has been successfully updated.');
    await expectAccessible(page);

    await editor.openPanel('Details');
    await press('History');
    await page.getByRole('list', { name: 'Revisions' }).getByRole('button').last().click();
    await page.locator('del', { hasText: 'LockBit' }).waitFor();
    await expectAccessible(page);
    await press('Restore this revision');
    await expect.poll(() => text.innerText()).toContain('LockBit');
    await expectSaveState('Saved');
  });

  test('arranges stories from the keyboard on a phone', async () => {
    const excerpt = 'The words of the source.';
    const otherOutlets = [{ name: 'Second Wire', url: 'https://second.example/a' }];
    const stories = [
      { title: 'A' },
      { title: 'B' },
      { title: 'C', description: excerpt, excerpt, otherOutlets },
    ];
    const { id } = await createIssue(site.admin, { template: 'stories', stories });
    const editor = await openEditor(id, { width: 360 });
    const { page, field, button, press, expectSaveState } = editor;
    const titles = async () => (await stored(id)).stories.map(({ title }) => title).join();

    await editor.caretAfter(field('Story Title').last());
    await page.keyboard.press('Alt+ArrowUp');
    await editor.choose('Block', 'Move up');
    await expect.poll(titles).toBe('C,A,B');
    await button('Remove story 2').press('Enter');
    await expect.poll(titles).toBe('C,B');
    await page.keyboard.press('ControlOrMeta+z');
    await expect.poll(titles).toBe('C,A,B');

    await press('Sources');
    await page.getByRole('region', { name: 'Reports and CVEs' }).getByText(excerpt).waitFor();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await page.locator('summary', { hasText: 'No source · 1 more outlet' }).press('Enter');
    await page.getByRole('link', { name: 'Second Wire' }).waitFor();
    await page.getByText('Not yet rewritten', { exact: true }).waitFor();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThan(361);

    await press('1 to rewrite');
    await editor.rewrite(field('Description').first(), 'Our own words.');
    await page.getByText('Not yet rewritten', { exact: true }).waitFor({ state: 'detached' });

    const article = await serveOnLoopback((_request, response) => {
      response.setHeader('Content-Type', 'text/html');
      response.end('<meta property="og:title" content="D"><title>D</title>');
    });
    await page.evaluate((url) => navigator.clipboard.writeText(url), `${article.url}/d`);
    await field('Address of an article').press('ControlOrMeta+v');
    await expect.poll(titles).toBe('C,A,B,D').finally(article.stop);
    await expectSaveState('Saved');
  });

  test('finds one issue among 500, and says what it could not load', async () => {
    const { id } = await createIssue(site.admin);
    const { id: _, ...row } = await site.db
      .selectFrom('newsletters')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    const old = Array.from({ length: 500 }, (_, index) => ({
      ...row,
      ...{ slug: `old-${index}`, title: `Résumé ${index}`, topics: '[]', corrections: '[]' },
    }));
    await site.db.insertInto('newsletters').values(old).execute();

    const { page, field, button, press, inRow, expectToast, expectValue } = await openEditor(9999);
    await expectToast('Failed to load newsletter for editing', 'not found');
    await page.route('**/*view=brief', (list) => list.abort());
    await press('Manage Drafts');
    await page.getByText('Failed to fetch newsletters').waitFor();
    await page.unrouteAll();
    await press('Retry');

    await button('Show more').waitFor();
    expect(await button('Edit').count()).toBe(30);
    await field('Find a newsletter').fill('resume 321');
    await inRow('Résumé 321', 'Edit').click();
    await expectValue('Title', 'Résumé 321');
    await site.db.deleteFrom('newsletters').where('slug', 'like', 'old-%').execute();
  });

  test("schedules in the editor's zone, and corrects a live issue", async () => {
    const { id } = await createIssue(site.admin);
    const { page, field, press, expectToast, expectSaveState } = await openEditor(id, {
      timezoneId: 'Asia/Tokyo',
    });

    await press('Publish Live');
    await page.getByRole('radio', { name: 'Later' }).click();
    await field('Date and time (Asia/Tokyo)').fill('2099-03-02T08:00');
    await page.getByText(/on Monday between 08:00 and 08:\d\d/).waitFor();
    await press('Use that day');
    await expectAccessible(page);
    await press('Schedule');
    await page.getByText('Scheduled for Mar 2, 2099, 08:00').waitFor();
    expect(await stored(id)).toMatchObject({
      scheduledFor: '2099-03-01T23:00:00.000Z',
      publicationDate: '2099-03-02',
    });

    await press('Cancel schedule');
    await expectToast('Schedule Cancelled');
    await page.goBack();
    await field('Title').fill('Typed a moment ago TK');
    await press('Publish Live');
    await page.getByText('its date decides its place in the archive').waitFor();
    await press('Use that day');
    await press('Publish now');
    await page.getByRole('heading', { name: 'It’s published.' }).waitFor();
    await expectAccessible(page);
    await press('Back to Editor');

    await page.getByRole('tab', { name: 'Checks' }).click();
    await page.getByText(/warnings?\. The issue is live/).waitFor();
    await page.getByRole('tab', { name: 'Details' }).click();

    await field('Correction note (optional)').fill('We named the');
    await page.keyboard.press('ControlOrMeta+s');
    await expectToast('Newsletter Updated');
    await expectSaveState('Not saved The correction note');
    await press('Update Newsletter');
    await page.getByRole('button', { name: /^Edit the correction/ }).click();
    await page.getByLabel(/^Correction of/).fill('We named the wrong vendor.');
    await press('Update correction');
    await expectToast('Correction Updated');

    const date = new Date().toLocaleDateString('sv', { timeZone: 'Asia/Tokyo' });
    expect(await stored(id)).toMatchObject({ publicationDate: date, corrections: [{ date }] });

    const { text } = await site.visitor.get(`/newsletter/${(await stored(id)).slug}`);
    expect(text).toContain('Typed a moment ago');
    expect(text).toContain('We named the wrong vendor.');
  });

  test('shows what Repair would do before it does so', async () => {
    const content = 'It said <a href="https://evil.example/login">Sign in</a>.';
    const { id } = await publishIssue(site.admin, { title: 'Phishing', content });
    const { page, press, inRow, expectToast } = await openEditor();
    await press('Manage Drafts');

    await inRow('Phishing', 'Repair').click();
    await page.getByRole('alertdialog').locator('ins').first().waitFor();
    await press('Cancel');
    expect((await stored(id)).content).toBe(content);

    await inRow('Phishing', 'Repair').click();
    await press('Repair on the live site');
    await expectToast('Content Repaired', 'cleaned and optimized');
  });
});

describe('work is not lost', () => {
  test('by a switch of tab, a reload, Reset Form or a crash', async () => {
    const { page, field, press, expectValue } = await openEditor();
    await field('Title').fill('Never saved');

    await page.getByRole('tab', { name: 'Users' }).click();
    await page.getByRole('tab', { name: 'Newsletter Editor' }).click();
    await expectValue('Title', 'Never saved');

    await page.reload();
    await expectValue('Title', 'Never saved');

    await press('Reset Form');
    await expectValue('Title', '');
    await press('Continue editing');
    await expectValue('Title', 'Never saved');

    await page.route(`**${ISSUES}/*`, (request) => request.abort());
    await field('Executive Summary').fill('The last keystroke');
    const renderer = await page.context().newCDPSession(page);
    await Promise.race([page.waitForEvent('crash'), renderer.send('Page.crash')]);

    const next = editorPage(await page.context().newPage());
    await next.page.goto(`${site.portalUrl}?tab=editor`);
    await next.press('Restore');
    await next.expectValue('Executive Summary', 'The last keystroke');
  });

  test('by Cancel Edit or by opening another issue', async () => {
    const live = await publishIssue(site.admin, { title: 'Live' });
    const draft = await createIssue(site.admin, { title: 'Other' });
    const { field, press, inRow, offers, expectValue, expectSaveState } = await openEditor(live.id);

    await field('Executive Summary').fill('Not for readers yet');
    await expectSaveState('Not saved A live issue');
    await press('Cancel Edit');
    await press('Restore');
    await expectValue('Executive Summary', 'Not for readers yet');

    await press('Manage Drafts');
    await inRow('Other', 'Edit').click();
    await expectValue('Title', 'Other');
    await offers.getByText('Live').waitFor();
    await field('Executive Summary').fill('Typed on the way out');
    await press('Restore');

    await expectValue('Executive Summary', 'Not for readers yet');
    expect((await stored(draft.id)).summary).toBe('Typed on the way out');
    expect((await stored(live.id)).summary).toBe(live.summary);
  });

  test('by a failed save or an expired session', async () => {
    const { id } = await createIssue(site.admin);
    const { page, field, press, expectToast, expectSaveState } = await openEditor(id);
    const summary = async () => (await stored(id)).summary;
    await expectSaveState('Saved');

    await page.context().setOffline(true);
    await field('Executive Summary').fill('Written on a train');
    await press('Update Newsletter');
    await expectToast('Failed to update newsletter. Please try again.', 'Unable to');
    await expectSaveState('Not saved');
    await page.context().setOffline(false);
    await expect.poll(summary).toBe('Written on a train');

    /** The session ends just before the next such request arrives. Other methods get no answer. */
    async function expireAt(method: string, meanwhile: () => Promise<unknown>) {
      await expectSaveState('Saved');
      await page.route(`**${ISSUES}/${id}`, async (route) => {
        if (route.request().method() !== method) return route.abort();
        await site.db.deleteFrom('sessions').execute();
        await route.continue();
      });
      await meanwhile();
      await field('Administrator Email').fill(CREDENTIALS.email);
      await page.unrouteAll({ behavior: 'wait' });
      await field('Password').fill(CREDENTIALS.password);
      await field('Security Key').fill(CREDENTIALS.secretKey);
      await press('Access Portal');
    }

    await expireAt('PUT', () => field('Executive Summary').fill('Written after hours'));
    await expect.poll(summary).toBe('Written after hours');

    await expireAt('GET', async () => {
      await field('Executive Summary').fill('Written before a reload');
      await page.reload();
    });
    await expect.poll(summary).toBe('Written before a reload');
  });

  test('in silence when the storage is full', async () => {
    const { page, field } = await openEditor();
    await field('Title').waitFor();
    await page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
        } catch {}
      }
    });

    await page.route(`**${ISSUES}`, (request) => request.abort());
    await field('Title').click();
    await field('Title').fill('No room for this');
    await page.getByRole('alert').getByText('storage is full').waitFor();

    const questions: string[] = [];
    page.on('dialog', (question) => {
      questions.push(question.type());
      void question.accept();
    });
    await page.reload();
    expect(questions).toEqual(['beforeunload']);
  });
});
