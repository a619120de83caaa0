import { afterEach, beforeAll, beforeEach } from 'vitest';
import type { Database } from '../../src/server/platform/db/database.ts';
import { type Environment, readSettings } from '../../src/server/platform/settings.ts';
import { insertAdministrator } from './administrator.ts';
import { startAppServer, TEST_ENVIRONMENT } from './app-server.ts';
import { apiClient } from './client.ts';
import { emptyAllTables, hasDatabase, workerDatabase } from './database.ts';

/**
 * Gives each test of a file the server on loopback, and a real database that holds only the
 * administrator. Every such file runs twice: on embedded Postgres and through Neon's driver.
 */
export function useServer(environment: Environment = {}) {
  let db: Database;
  let app: Awaited<ReturnType<typeof startAppServer>>;
  let session: Promise<Record<string, string>> | undefined;

  beforeAll(async () => {
    if (hasDatabase()) db = await workerDatabase();
  });

  beforeEach(async ({ skip }) => {
    if (!hasDatabase()) skip('PostgreSQL is not installed');

    await emptyAllTables(db);
    await insertAdministrator(db);
    app = await startAppServer(db, environment);
    session = undefined;
  });

  afterEach(() => app?.stop());

  function setTime(time: Date | string | number) {
    app.host.clockOffset = new Date(time).getTime() - Date.now();
    session = undefined;
  }

  return {
    visitor: apiClient(() => app.url),
    /** Sends a valid session and CSRF token with every call. */
    admin: apiClient(
      () => app.url,
      () => {
        session ??= app.newSession();
        return session;
      },
    ),
    get db() {
      return db;
    },
    get url() {
      return app.url;
    },
    get services() {
      return app.services;
    },
    /** What the server asked of its host, and the version that the host says it serves. */
    get host() {
      return app.host;
    },
    /** The clock keeps running from there. */
    setTime,
    advance: (milliseconds: number) => setTime(app.services.now().getTime() + milliseconds),
    /** Changes settings for the rest of this test. */
    configure(overrides: Environment) {
      app.services.settings = readSettings({ ...TEST_ENVIRONMENT, ...environment, ...overrides });
    },
  };
}
