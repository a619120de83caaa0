import { cpSync, mkdtempSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, inject } from 'vitest';
import { type Host, startHost } from '../../src/local/host.ts';
import { startSession } from '../../src/server/auth/sessions.ts';
import type { Services } from '../../src/server/platform/services.ts';
import type { Environment } from '../../src/server/platform/settings.ts';
import { TEST_ENVIRONMENT } from './app-server.ts';
import { apiClient, withCsrfToken } from './client.ts';

/** A data folder with an administrator and a built, empty site. It is removed after the run. */
export function newDataFolder() {
  const template = inject('dataFolderTemplate');
  const folder = mkdtempSync(join(dirname(template), 'data-'));
  cpSync(template, folder, { recursive: true });
  return folder;
}

export function hostEnvironment(dataDir: string, overrides: Environment = {}) {
  return { ...TEST_ENVIRONMENT, DATA_DIR: dataDir, PORT: '0', SCHEDULER: 'off', ...overrides };
}

interface SiteOptions {
  /** Changing the site's identity costs a build. */
  environment?: Environment;
  /** Runs before the host builds. Publishing here costs one build. */
  prepare?: (services: Services) => Promise<void>;
}

/**
 * The whole one-machine host, shared by the tests of a file. Builds are slow, so those that the
 * server asks for are held back until a test calls `untilLive`.
 */
export function useSite({ environment, prepare }: SiteOptions = {}) {
  let host: Host;
  let session: Promise<Record<string, string>> | undefined;
  let startBuild: () => Promise<void>;
  let heldBuilds = 0;

  beforeAll(async () => {
    host = await startHost(hostEnvironment(newDataFolder(), environment), { prepare });
    startBuild = host.services.site.rebuild;
    host.services.site.rebuild = async () => void heldBuilds++;
  }, 600_000);

  afterAll(() => host?.stop());

  const visitor = apiClient(() => host.url);

  /** A session without the slow hashing of a login. */
  const newSession = () => startSession(host.services, 1);

  async function adminHeaders() {
    const { token, cookie } = await newSession();
    return withCsrfToken(visitor, {
      'X-Session-Token': token,
      Cookie: `watchdesk_session=${cookie}`,
    });
  }

  const admin = apiClient(
    () => host.url,
    async () => {
      // A test may have ended every session.
      const isOpen =
        session && (await visitor.get('/api/admin/none', await session)).status !== 401;
      if (!isOpen) session = adminHeaders();
      return session;
    },
  );

  /** Lets the held builds run, and returns the status once none is left. */
  async function untilBuilt() {
    for (;;) {
      const { body } = await admin.get('/api/admin/site-status');
      if (body.state !== 'building') return body;

      if (heldBuilds > 0) {
        heldBuilds = 0;
        await startBuild();
      }
      await sleep(250);
    }
  }

  return {
    visitor,
    /** Sends a valid session and CSRF token with every call. */
    admin,
    newSession,
    untilBuilt,
    async untilLive() {
      const { state, message } = await untilBuilt();
      if (state !== 'live') throw new Error(message);
    },
    get url() {
      return host.url;
    },
    get portalUrl() {
      return host.portalUrl;
    },
    get services() {
      return host.services;
    },
    get db() {
      return host.services.db;
    },
  };
}

export type Site = ReturnType<typeof useSite>;
