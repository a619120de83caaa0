import { AxeBuilder } from '@axe-core/playwright';
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { BROWSER_USER_AGENT } from './client.ts';
import { findChromium } from './programs.ts';
import type { Site } from './site.ts';

interface ViewOptions extends BrowserContextOptions {
  width?: number;
  dark?: boolean;
}

function launchChromium() {
  // No name resolves, so nothing that a page links to can be reached.
  const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--disable-gpu'];
  return chromium.launch({ executablePath: findChromium(), args });
}

/** Chromium for the tests of a file. A CSP violation or an uncaught error fails the test. */
export function useBrowser(
  site: Pick<Site, 'url' | 'portalUrl' | 'newSession'> & Partial<Pick<Site, 'db'>>,
) {
  let browser: Browser | undefined;
  const contexts: BrowserContext[] = [];
  const problems: string[] = [];

  beforeAll(async () => {
    if (findChromium()) browser = await launchChromium();
  });

  beforeEach(({ skip }) => {
    if (!browser) skip('Chromium is not installed');
  });

  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    // The next test's editor would carry on with what this one has begun.
    await site.db?.deleteFrom('newsletters').where('onlyAutosaved', '=', true).execute();
    expect(problems.splice(0)).toEqual([]);
  });

  afterAll(() => browser?.close());

  /** A blank tab in a profile of its own. `page.context().newPage()` gives a second tab in it. */
  async function newPage({ width = 1280, dark = false, ...options }: ViewOptions = {}) {
    const context = await browser.newContext({
      baseURL: site.url,
      viewport: { width, height: 900 },
      colorScheme: dark ? 'dark' : 'light',
      reducedMotion: 'reduce',
      userAgent: BROWSER_USER_AGENT,
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    contexts.push(context);

    context.setDefaultTimeout(60_000);
    context.on('weberror', (failure) => problems.push(String(failure.error().stack)));
    context.on('console', (message) => {
      if (/Content Security Policy/i.test(message.text())) problems.push(message.text());
    });
    return context.newPage();
  }

  async function open(path: string, options?: ViewOptions) {
    const page = await newPage(options);
    await page.goto(path);
    return page;
  }

  /** The portal, logged in. `tab` may carry further parameters: `editor&issue=3`. */
  async function openPortal(tab = 'overview', options: ViewOptions = {}) {
    const { token, cookie } = await site.newSession();
    const sessionCookie = {
      ...{ name: 'watchdesk_session', value: cookie, domain: '127.0.0.1', path: '/api/admin' },
      ...{ expires: -1, httpOnly: true, secure: false, sameSite: 'Strict' as const },
    };
    const origins = [{ origin: site.url, localStorage: [{ name: 'admin_session', value: token }] }];

    const storageState = { cookies: [sessionCookie], origins };
    return open(`${site.portalUrl}?tab=${tab}`, { storageState, ...options });
  }

  return { newPage, open, openPortal, expectAccessible };
}

/** Goes to a tab of the portal, through the menu where a narrow window keeps it there. */
export async function openTab(page: Page, name: string) {
  const tab = page.getByRole('tab', { name, exact: true });
  const menu = page.getByRole('button', { name: 'Menu', exact: true });

  await page.getByRole('tab', { name: 'Overview' }).waitFor();
  if ((await menu.isVisible()) && !(await tab.isVisible())) await menu.click();
  await tab.click();
}

/** axe finds nothing on the page as it is now, in the light theme and in the dark. */
export async function expectAccessible(page: Page) {
  const setDark = (dark: boolean) =>
    page.evaluate(async (on) => {
      const was = document.documentElement.classList.contains('dark');
      document.documentElement.classList.toggle('dark', on);
      // Colours that are still fading would be measured half-way.
      for (const animation of document.getAnimations()) {
        if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
      }
      return was;
    }, dark);

  const wasDark = await setDark(false);
  const light = await new AxeBuilder({ page }).setLegacyMode().analyze();
  await setDark(true);
  // Only colours differ between the themes.
  const colourRules = ['color-contrast', 'link-in-text-block'];
  const dark = await new AxeBuilder({ page }).setLegacyMode().withRules(colourRules).analyze();
  await setDark(wasDark);

  const found = Object.entries({ light, dark }).flatMap(([theme, { violations }]) =>
    violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${theme} ${id}: ${node.html.slice(0, 200)}\n${node.failureSummary}`),
    ),
  );
  expect(found).toEqual([]);
}
