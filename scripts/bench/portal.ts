import { chromium, type Page } from 'playwright-core';
import { startHost } from '../../src/local/host.ts';
import { startSession } from '../../src/server/auth/sessions.ts';
import { insertAdministrator } from '../../tests/support/administrator.ts';
import { TEST_ENVIRONMENT } from '../../tests/support/app-server.ts';
import { type ApiClient, apiClient, withCsrfToken } from '../../tests/support/client.ts';
import { findChromium } from '../../tests/support/programs.ts';
import { inTemporaryFolder } from './measure.ts';

export interface Portal {
  host: Awaited<ReturnType<typeof startHost>>;
  admin: ApiClient;
  /** Logged in, and still blank. */
  page: Page;
}

/** The whole product on the embedded database, and Chromium. */
export function withPortal(work: (portal: Portal) => Promise<void>): Promise<void> {
  return inTemporaryFolder(async (folder) => {
    const host = await startHost(
      { ...TEST_ENVIRONMENT, DATA_DIR: folder, PORT: '0', SCHEDULER: 'off' },
      { prepare: async ({ db }) => void (await insertAdministrator(db)) },
    );
    const browser = await chromium.launch({ executablePath: findChromium() });

    try {
      const { token, cookie } = await startSession(host.services, 1);
      const session = { 'X-Session-Token': token, Cookie: `watchdesk_session=${cookie}` };
      const headers = await withCsrfToken(
        apiClient(() => host.url),
        session,
      );
      const admin = apiClient(
        () => host.url,
        async () => headers,
      );

      const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
      await page
        .context()
        .addCookies([{ name: 'watchdesk_session', value: cookie, url: host.url }]);
      await page.addInitScript(`localStorage.admin_session = '${token}'`);
      await work({ host, admin, page });
    } finally {
      await browser.close();
      await host.stop();
    }
  });
}
