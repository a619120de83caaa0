import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { type Browser, LATEST } from './content.ts';

const themeOf = (page: Page) =>
  page.evaluate(() => [localStorage.theme, document.documentElement.classList.contains('dark')]);

function recordTracking(page: Page) {
  const calls: object[] = [];
  page.on('request', (request) => {
    if (request.url().includes('/api/analytics/')) calls.push(request.postDataJSON());
  });
  return calls;
}

export function layoutTests({ open, newPage }: Browser) {
  it('toggles the theme once a press, before its island has loaded and after', async () => {
    const page = await open('/terms', { dark: true });
    const toggle = page.getByRole('button', { name: 'Toggle theme' });
    const network = Promise.withResolvers<void>();
    await page.route('**/_astro/*.js', (route) => network.promise.then(() => route.continue()));
    expect(await themeOf(page)).toEqual([undefined, true]);

    await toggle.click();
    expect(await themeOf(page)).toEqual(['light', false]);
    await toggle.press('Enter');
    expect(await themeOf(page)).toEqual(['dark', true]);

    network.resolve();
    await page.locator('astro-island:not([ssr])').waitFor({ state: 'attached' });
    await toggle.click();
    expect(await themeOf(page)).toEqual(['light', false]);
    expect(await page.getByRole('radio', { name: 'light' }).isChecked()).toBe(true);
  });

  it('follows the system in auto, which a stored "system" also means', async () => {
    const page = await open('/terms');
    await page.getByRole('radio', { name: 'dark' }).check();
    await page.reload();
    expect(await themeOf(page)).toEqual(['dark', true]);

    await page.evaluate(() => localStorage.setItem('theme', 'system'));
    await page.reload();
    expect(await page.getByRole('radio', { name: 'auto' }).isChecked()).toBe(true);
    expect(await themeOf(page)).toEqual(['system', false]);

    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(() => themeOf(page)).toEqual(['system', true]);
  });

  it('has a drawer on a phone', async () => {
    const page = await open('/archive', { width: 360, hasTouch: true });
    const drawer = page.getByRole('dialog', { name: 'Menu' });

    await page.getByRole('button', { name: 'Open menu' }).tap();
    expect((await drawer.boundingBox()).width).toBe(300);
    expect(await drawer.locator('[aria-current=page]').innerText()).toBe('Archive');
    await drawer.getByRole('button', { name: 'Light Mode' }).tap();
    await drawer.getByRole('button', { name: 'Dark Mode' }).tap();
    expect(await themeOf(page)).toEqual(['dark', true]);

    await page.touchscreen.tap(20, 400);
    await drawer.waitFor({ state: 'hidden' });
  });

  it('focuses a search box on "/", unless the reader is typing', async () => {
    const page = await open('/');
    await page.keyboard.type('/a/b');
    expect(await page.getByRole('main').getByRole('searchbox').inputValue()).toBe('a/b');

    await page.goto(LATEST);
    await page.keyboard.type('/quillgate\n');
    await page.waitForURL('/search?q=quillgate');
  });

  it('reports a page view, and a story’s link under the story’s anchor', async () => {
    const page = await newPage();
    const calls = recordTracking(page);
    await page.goto(`${LATEST}?utm_source=mail`);
    await expect.poll(() => calls).toHaveLength(1);

    const story = page.locator('[data-story]', { hasText: 'One help-desk call' });
    await story.getByRole('link', { name: 'Breach Ledger' }).click();

    const sessionId = await page.evaluate(() => localStorage.analytics_session_id);
    expect(sessionId).toMatch(/^session_\d{13}_\w+$/);
    await expect
      .poll(() => calls)
      .toEqual([
        { path: LATEST, sessionId, referrer: null, userAgent: expect.stringContaining('Chrome') },
        {
          ...{ path: LATEST, sessionId, elementType: 'link' },
          elementId: await story.getAttribute('id'),
          targetUrl: expect.stringContaining('https://breach-ledger.example/'),
        },
      ]);
  });

  it('makes no id and no call under Global Privacy Control', async () => {
    const page = await newPage();
    const calls = recordTracking(page);
    await page.addInitScript('navigator.globalPrivacyControl = true');

    await page.goto('/terms');
    await page.getByRole('link', { name: 'Privacy Policy' }).click();
    await page.waitForURL('/privacy', { waitUntil: 'networkidle' });

    expect(calls).toEqual([]);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
}
