import { gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/lib/dates.ts';
import { findPages } from '../../src/server/analytics/site-pages.ts';
import { logSecurityEvent } from '../../src/server/platform/security-log.ts';
import { expectAccessible, openTab, useBrowser } from '../support/browser.ts';
import { CREDENTIALS } from '../support/client.ts';
import { createIssue, publishIssue } from '../support/issues.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const { open, openPortal } = useBrowser(site);

const button = (page, name) => page.getByRole('button', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name, exact: true });
const see = (scope, text) => scope.getByText(text).first().waitFor();
const seeToast = (page, text) => see(page.getByRole('region', { name: /Notifications/ }), text);
const storedSession = (page) => page.evaluate(() => localStorage.getItem('admin_session'));
const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

async function logIn(page, changes = {}) {
  const { email, password, secretKey } = { ...CREDENTIALS, ...changes };
  await page.getByLabel('Administrator Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByLabel('Security Key', { exact: true }).fill(secretKey);
  await page.keyboard.press('Enter');
}

/** The status of each answer to a path that ends so, as they arrive. */
function watch(page, ending, method = 'POST') {
  const statuses = [];
  page.on('response', (answer) => {
    if (answer.url().endsWith(ending) && answer.request().method() === method)
      statuses.push(answer.status());
  });
  return statuses;
}

describe('the session', () => {
  test('login says what is wrong, lasts over a reload and ends with Logout', async () => {
    const page = await open(site.portalUrl, { width: 360 });
    await button(page, 'Access Portal').click();
    for (const text of ['Valid email required', 'Password required', 'Secret key required']) {
      await see(page, text);
    }
    await expectAccessible(page);

    await logIn(page, { secretKey: 'wrong' });
    await seeToast(page, 'Invalid credentials');
    await page.context().setOffline(true);
    await logIn(page);
    await seeToast(page, 'Unable to connect to admin service');
    await page.context().setOffline(false);

    await logIn(page);
    await seeToast(page, 'Welcome to the admin portal');
    await page.reload();
    await see(page, 'Total Users');

    await button(page, 'Menu').click();
    await button(page, 'Logout').click();
    await see(page, 'RESTRICTED ACCESS');
    expect(await storedSession(page)).toBeNull();
    expect(await site.db.selectFrom('sessions').select('id').execute()).toEqual([]);
  });

  test('a block is explained at the login, and shown after the next one', async () => {
    const wrong = { ...CREDENTIALS, password: 'wrong' };
    for (let count = 0; count < 5; count++) await site.visitor.post('/api/admin/auth', wrong);

    const page = await open(site.portalUrl);
    await logIn(page);
    await see(page.getByRole('main'), 'Try again in 15 minutes');

    await site.db.updateTable('loginAttempts').set({ blockedUntil: new Date() }).execute();
    await logIn(page);
    await see(page.getByRole('alert'), /127\.0\.0\.1.*Blocked for 15 minutes/);
    await button(page, 'Open the log').click();
    await see(page.getByRole('listitem').filter({ hasText: 'IP BLOCKED' }), 'critical');
    await see(page, 'LOGIN FAILED × 6');
    await expectAccessible(page);
  });

  test('expiry shows the login in place, which leads back to the same view in every tab', async () => {
    const page = await openPortal('analytics&range=7');
    await see(page, 'Traffic Overview');
    const second = await page.context().newPage();
    await second.goto(`${site.portalUrl}?tab=users`);
    await see(second, CREDENTIALS.email);
    const loadedAt = await page.evaluate(() => performance.timeOrigin);

    await site.db.deleteFrom('sessions').execute();
    await button(page, 'Refresh the dashboard').click();
    await seeToast(page, 'Session expired');
    await see(second, 'RESTRICTED ACCESS');
    expect(await storedSession(page)).toBeNull();

    await logIn(page);
    await see(page, 'Traffic Overview');
    await page.getByRole('radio', { name: '7 days', checked: true }).waitFor();
    await see(second, CREDENTIALS.email);
    expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
  });
});

test("the portal's path is in none of its scripts and in no referrer", async () => {
  const page = await open('about:blank');
  const requests = [];
  page.on('request', (request) => request.isNavigationRequest() || requests.push(request));
  await page.goto(site.portalUrl);
  await see(page, 'RESTRICTED ACCESS');

  const path = new URL(site.portalUrl).pathname.slice(1);
  expect(requests.some((request) => request.resourceType() === 'script')).toBe(true);
  for (const request of requests) {
    const { text } = await site.visitor.get(new URL(request.url()).pathname);
    expect(`${request.url()} ${request.headers().referer} ${text}`.includes(path)).toBe(false);
  }
  expect(await page.locator('meta[name=robots]').getAttribute('content')).toContain('noindex');
});

test('the Desk loads with at most 250 KB of script', async () => {
  const page = await openPortal('desk');
  await page.getByRole('heading', { name: 'Desk', exact: true }).waitFor();
  await page.waitForLoadState('networkidle');

  const files = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  let bytes = 0;
  for (const file of files.filter((name) => name.endsWith('.js'))) {
    bytes += gzipSync(await (await fetch(file)).bytes()).length;
  }
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(250_000);
});

test('analytics knows every page that the sitemap or the home page names', async () => {
  const named =
    (await site.visitor.get('/sitemap-0.xml')).text + (await site.visitor.get('/')).text;
  const paths = [...named.matchAll(/(?:href="|<loc>https:\/\/watch\.example)(\/[\w/-]*)["<#?]/g)];

  expect(paths.length).toBeGreaterThan(5);
  const found = await findPages(
    site.db,
    paths.map(([, path]) => path),
  );
  for (const [, path] of paths) expect(found.get(path), path).toEqual({ path });
});

describe('the tabs', () => {
  test('are in the address, work from the keyboard and fit a phone when empty', async () => {
    const page = await openPortal('no-such-tab', { width: 360 });
    const tracked = watch(page, '/page-view');
    await see(page, 'Add your sources');
    await expectAccessible(page);

    await tab(page, 'Overview').focus();
    for (const name of ['Desk', 'Newsletter Editor', 'Analytics']) {
      await page.keyboard.press('ArrowRight');
      await tab(page, name).and(page.locator(':focus')).waitFor();
    }
    await page.keyboard.press('Enter');
    await see(page, 'Traffic Overview');

    await button(page, 'Menu').press('Enter');
    await expectAccessible(page);
    await tab(page, 'Users').press('Enter');
    await see(page.getByRole('listitem'), 'admin');
    expect(page.url()).toBe(`${site.portalUrl}?tab=users`);
    await expectAccessible(page);

    for (const [name, text] of [
      ['Security', 'LOGIN SUCCESS'],
      ['Analytics', 'No referrers'],
    ]) {
      await openTab(page, name);
      await see(page, text);
      expect(await overflows(page)).toBe(false);
    }
    await logSecurityEvent(site.services, 'feed_deleted', '192.0.2.7', '<b>Meanwhile</b>');
    await page.goBack();
    await see(page, '<b>Meanwhile</b>');

    await button(page, 'Menu').click();
    await page.getByRole('radio', { name: 'Dark' }).click();
    await page.reload();
    await button(page, 'Menu').click();
    await page.getByRole('radio', { name: 'Dark', checked: true }).waitFor();
    expect(await page.locator('html.dark').count()).toBe(1);
    expect(tracked).toEqual([]);
  });

  test('a failed dashboard says why and can be retried', async () => {
    const page = await openPortal();
    await see(page, 'Total Users');
    const json = { message: 'The database is not answering.', code: 'DATABASE_UNAVAILABLE' };
    await page.route('**/dashboard', (route) => route.fulfill({ status: 503, json }), { times: 1 });

    await button(page, 'Refresh the dashboard').click();
    await seeToast(page, 'Dashboard load failed');
    await see(page.getByRole('main'), json.message);

    await button(page, 'Retry').click();
    await page.getByRole('main').getByRole('alert').waitFor({ state: 'detached' });
  });

  test("a reader's visit shows in Overview and Analytics", async () => {
    const stories = [{ title: 'A VPN flaw', source: 'Wire', sourceUrl: `${site.url}/robots.txt` }];
    const { slug } = await publishIssue(site.admin, { template: 'stories', stories });

    const reader = await open('about:blank');
    const views = watch(reader, '/page-view');
    await reader.goto(`/newsletter/${slug}`, { referer: 'http://forum.example/thread' });
    await expect.poll(() => views).toEqual([200]);
    await reader.getByRole('link', { name: 'Wire' }).click();
    await expect
      .poll(async () => (await site.admin.get('/api/admin/dashboard')).body.analytics.clickThroughs)
      .toBe(1);

    const page = await openPortal();
    await see(page.getByRole('group', { name: 'Page Views' }), '1 unique visitor');
    await see(page.getByRole('group', { name: 'Click Events' }), '0% bounce rate');

    await tab(page, 'Analytics').click();
    for (const name of ['forum.example 1', 'A VPN flaw 1']) {
      await page.getByRole('row', { name }).waitFor();
    }
    const day = page.getByRole('slider', { name: 'Day shown' });
    expect(await day.getAttribute('aria-valuetext')).toMatch(/1 view, 1 visitor$/);
    await day.press('ArrowLeft');
    expect(await day.getAttribute('aria-valuetext')).toMatch(/0 views, 0 visitors$/);

    await page.getByRole('radio', { name: '7 days' }).click();
    await page.locator('input[type=range][max="6"]').waitFor();
    await page.getByText('Show as a table').click();
    await page.getByRole('columnheader', { name: 'Visitors' }).waitFor();
    await expectAccessible(page);
  });
});

test('Overview leads with the draft, the schedule, the last issue and failing feeds', async () => {
  const at = new Date(Date.now() + 2 * DAY).toISOString();
  const due = await createIssue(site.admin, { title: 'Due soon' });
  await site.admin.put(`/api/admin/newsletters/${due.id}/schedule`, { at });
  const draft = await createIssue(site.admin, { title: 'Half done', content: 'See CVE-26-1.' });
  await site.admin.put(`/api/admin/newsletters/${draft.id}`, { summary: '', autosave: true });
  const feed = { name: 'Dead wire', url: `${site.url}/no-feed`, category: 'cybersecurity' };
  await site.admin.post('/api/admin/rss-feeds', feed);
  await site.admin.post('/api/admin/rss-feeds/fetch', {});

  const page = await openPortal('overview', { width: 360 });
  const lacks = page.getByRole('list', { name: 'What it lacks' });
  for (const text of ['It has no summary.', 'CVE-26-1']) await see(lacks, text);
  for (const text of [/#\d Due soon/, 'Most followed, with 1 click: A VPN flaw'])
    await see(page, text);
  expect(await overflows(page)).toBe(false);
  await expectAccessible(page);

  await button(page, 'Review the failing feeds').click();
  await page.getByRole('checkbox', { name: 'Only failing', checked: true }).waitFor();
  await page.goBack();
  await button(page, 'Continue writing').click();
  await page.waitForURL(`**issue=${draft.id}`);
});

test('Ctrl+K jumps to a place, an issue or an action, and leaves a text its own Ctrl+K', async () => {
  const { id } = await createIssue(site.admin, { title: 'Café under siege' });
  const page = await openPortal();
  const chosen = page.getByRole('option', { selected: true });

  async function jump(typed, expected, ...keys) {
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox', { name: 'Place, issue or action' }).waitFor();
    await page.keyboard.type(typed);
    for (const key of keys) await page.keyboard.press(key);
    await see(chosen, expected);
    await page.keyboard.press('Enter');
  }

  await button(page, 'Jump to…').press('Enter');
  await see(page.getByRole('listbox'), 'Café under siege');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.locator(':focus', { hasText: 'Jump to…' }).waitFor();

  await jump('theme', 'Dark theme', 'ArrowDown');
  await page.locator('html.dark').waitFor();
  await jump('feed add', 'Add a feed');
  await page.getByRole('dialog', { name: 'Add RSS Feed' }).getByLabel('URL').press('Escape');
  await jump('sett', 'Settings');
  await page.getByLabel('Tagline').press('Control+k');
  expect(await page.getByRole('dialog').count()).toBe(0);

  await page.getByLabel('Tagline').blur();
  await jump('siege cafe', 'Café under siege');
  await page.waitForURL(`**issue=${id}`);
});

test('two administrators keep each other’s links, and a cut network is called that', async () => {
  const page = await openPortal('settings');
  await button(page, 'Add a footer link').click();
  await page.getByLabel('Footer link 1: label').fill('Mine');
  await page.getByLabel('Footer link 1: address').fill('/mine');

  await site.admin.put('/api/admin/site', { footerLinks: [{ label: 'Theirs', url: '/theirs' }] });
  await openTab(page, 'Users');
  await openTab(page, 'Settings');
  await see(page, 'Unsaved changes');

  await page.context().setOffline(true);
  await button(page, 'Save settings').click();
  await seeToast(page, 'Unable to connect to admin service');
  await page.context().setOffline(false);

  await button(page, 'Save settings').click();
  await see(page, 'Everything is saved');
  expect(await page.getByLabel('Footer link 1: label').inputValue()).toBe('Theirs');
  expect(await page.getByLabel('Footer link 2: label').inputValue()).toBe('Mine');
});

test('the site status is polled while building and not otherwise, and offers Retry', async () => {
  await publishIssue(site.admin);
  const page = await openPortal();
  await button(page, 'Site building').waitFor();

  const failure = { failure: 'The disk is full.', requestedVersion: sql`content_version` };
  await site.db.updateTable('siteState').set(failure).execute();
  await button(page, 'Build failed').click();
  await see(page.getByRole('dialog'), 'The disk is full.');
  await see(page.getByRole('dialog'), /\d+ builds? this month/);
  await expectAccessible(page);

  await page.clock.install();
  await button(page, 'Retry').click();
  await button(page, 'Site building').waitFor();
  // Spares the suite a real build.
  const { contentVersion } = await site.db.selectFrom('siteState').selectAll().executeTakeFirst();
  site.services.site.deployedVersion = () => contentVersion;
  await button(page, 'Site live').waitFor();

  const requests = [];
  page.on('request', (request) => requests.push(new URL(request.url()).pathname));
  await page.clock.fastForward(HOUR);
  await page.evaluate(() => fetch('/api/health'));
  await expect.poll(() => requests).toEqual(['/api/health']);
});

test('changing credentials caches the CSRF token, and retries a refused one exactly once', async () => {
  const page = await openPortal('security');
  await see(page, 'Security Event Log');
  const [changes, tokens] = [watch(page, '/account', 'PUT'), watch(page, '/config', 'GET')];

  async function change(currentPassword, newPassword = 'a much longer phrase') {
    await page.getByLabel('Current Password').fill(currentPassword);
    await page.getByLabel('Current Security Key').fill(CREDENTIALS.secretKey);
    await page.getByLabel('New Password').fill(newPassword);
    await page.locator('button:not([aria-disabled])', { hasText: 'Change Credentials' }).waitFor();
    await page.keyboard.press('Enter');
  }

  await change('wrong', 'short');
  await see(page, 'Use at least 12 characters');
  await change('wrong');
  await seeToast(page, 'The current password or security key is wrong.');
  expect([changes.splice(0), tokens.length]).toEqual([[403], 1]);

  const json = { message: 'Refused again.', code: 'CSRF_TOKEN_INVALID' };
  await page.route('**/account', (route) => route.fulfill({ status: 403, json }));
  const [sent] = await Promise.all([
    page.waitForRequest('**/account'),
    change(CREDENTIALS.password),
  ]);
  expect(sent.postDataJSON()).toHaveProperty('_csrf', sent.headers()['x-csrf-token']);
  await seeToast(page, json.message);
  expect([changes.splice(0), tokens.length]).toEqual([[403, 403], 2]);
  await page.unrouteAll();

  await site.db.updateTable('sessions').set({ csrfKey: 'another key' }).execute();
  await change(CREDENTIALS.password);
  await seeToast(page, 'Credentials changed');
  expect([changes.splice(0), tokens.length]).toEqual([[403, 200], 3]);
  await see(page, 'CSRF TOKEN REFUSED');

  await page.clock.setSystemTime(Date.now() + 26 * MINUTE);
  await page.route('**/config', (route) => route.fulfill({ json: { csrfToken: '' } }));
  await change('a much longer phrase');
  await seeToast(page, 'Unable to obtain CSRF token');
  await page.route('**/config', (route) => route.fulfill({ status: 503, body: 'Back soon.' }));
  await change('a much longer phrase');
  await seeToast(page, 'Unable to obtain CSRF token: Back soon.');
  expect(changes).toEqual([]);
});
