import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { appFor } from '../../src/local/app-for.ts';
import { answerForCdn } from '../../src/netlify/cdn-headers.ts';
import { startSession } from '../../src/server/auth/sessions.ts';
import type { Database } from '../../src/server/platform/db/database.ts';
import { folderStore } from '../../src/server/platform/files/folder-store.ts';
import type { Services } from '../../src/server/platform/services.ts';
import { type Environment, readSettings } from '../../src/server/platform/settings.ts';
import { apiClient, withCsrfToken } from './client.ts';
import { serveOnLoopback } from './loopback.ts';

export const TEST_ENVIRONMENT = {
  OFFLINE: '1',
  FETCH_ALLOW_HOSTS: '127.0.0.1',
  SITE_URL: 'https://watch.example',
  SUBSCRIBE_URL: 'https://mail.example/subscribe',
  NETWORK_URL: 'https://network.example/watch',
  CONTACT_EMAIL: 'editor@watch.example',
  ADMIN_PATH: '/security-portal-test',
  KEV_URL: 'off',
  CVE_URL: 'off',
  EPSS_URL: 'off',
};

const SHELL = '<html><head>%%head%%</head><body><main>%%body%%</main></body></html>';

/** The server's apps on loopback, with a host that records what is asked of it. */
export async function startAppServer(db: Database, environment: Environment = {}) {
  const host = { clockOffset: 0, rebuilds: 0, deployedVersion: 0, purged: [] as string[] };
  const mediaFolder = join(tmpdir(), `watchdesk-media-${randomUUID()}`);

  const services: Services = {
    db,
    files: folderStore(mediaFolder),
    backups: folderStore(`${mediaFolder}-backups`),
    settings: readSettings({ ...TEST_ENVIRONMENT, ...environment }),
    now: () => new Date(Date.now() + host.clockOffset),
    purgeCache: async (tags) => void host.purged.push(...tags),
    site: {
      shell: async () => SHELL,
      deployedVersion: () => host.deployedVersion,
      rebuild: async () => void host.rebuilds++,
      buildTimeoutMs: 20 * 60_000,
      scheduleMinutes: 30,
      platform: 'netlify',
    },
  };

  const server = await serveOnLoopback(
    getRequestListener(
      (request) => {
        const clientAddress = request.headers.get('X-Test-Address') ?? '192.0.2.1';
        const app = appFor(new URL(request.url).pathname);
        if (!app) return new Response('', { status: 404 });
        return answerForCdn(app, new Request(request.url, request), { services, clientAddress });
      },
      { overrideGlobalObjects: false },
    ),
  );
  const visitor = apiClient(() => server.url);

  /** The headers of a new session, without the slow hashing of a login. */
  async function newSession(administratorId = 1) {
    const { token, cookie } = await startSession(services, administratorId);
    return withCsrfToken(visitor, {
      'X-Session-Token': token,
      Cookie: `watchdesk_session=${cookie}`,
    });
  }

  async function stop() {
    await server.stop();
    for (const folder of [mediaFolder, `${mediaFolder}-backups`]) {
      await rm(folder, { recursive: true, force: true });
    }
  }

  return { ...server, stop, host, services, visitor, newSession };
}
