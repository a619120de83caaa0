import type { Snapshot } from '../../src/document/snapshot.ts';
import { openEmbedded } from '../../src/local/database/embedded.ts';
import { openPostgres } from '../../src/local/database/postgres.ts';
import { seedDemo } from '../../src/local/demo/seed.ts';
import { ensureAdministrator } from '../../src/local/installation.ts';
import { servicesWithoutSite } from '../../src/local/services.ts';
import { readNetlifySettings } from '../../src/netlify/settings.ts';
import { findAdministrator } from '../../src/server/auth/administrator.ts';
import type { Database } from '../../src/server/platform/db/database.ts';
import { DatabaseUnavailableError } from '../../src/server/platform/db/errors.ts';
import { hasSchema, migrate } from '../../src/server/platform/db/migrate.ts';
import { PATIENCE } from '../../src/server/platform/db/pool.ts';
import { type Environment, SettingsError } from '../../src/server/platform/settings.ts';
import { takeSnapshot } from '../../src/server/workflows/snapshot.ts';
import { productionProblems } from './production-settings.ts';

/** Migrates the database, gives it an administrator if it has none, and reads what is published. */
export async function productionSnapshot(environment: Environment): Promise<Snapshot> {
  const db = openPostgres(environment.DATABASE_URL ?? '', PATIENCE.build);
  try {
    const problems = await findProblems(db, environment);
    if (problems.length > 0) throw new SettingsError(problems);

    const services = servicesWithoutSite(db, readNetlifySettings(environment));
    await migrate(db);
    await ensureAdministrator(services);
    return await takeSnapshot(services, String(services.settings.adminPath));
  } finally {
    await db.destroy();
  }
}

/** Anyone can open a preview, so it gets neither production's database nor its portal's path. */
export async function previewSnapshot(environment: Environment): Promise<Snapshot> {
  const settings = readNetlifySettings({
    ...environment,
    SITE_URL: environment.DEPLOY_PRIME_URL || environment.SITE_URL,
    TRACKING: 'off',
  });
  const services = servicesWithoutSite(await openEmbedded({}), settings);
  try {
    await migrate(services.db);
    await seedDemo(services);
    return await takeSnapshot(services, '/security-portal-preview');
  } finally {
    await services.db.destroy();
  }
}

async function findProblems(db: Database, environment: Environment): Promise<string[]> {
  const protocol = URL.parse(environment.DATABASE_URL ?? '')?.protocol ?? '';
  if (!/^postgres(ql)?:$/.test(protocol)) return productionProblems(environment, false);

  try {
    const hasAdministrator = (await hasSchema(db)) && (await findAdministrator(db)) !== undefined;
    return productionProblems(environment, hasAdministrator);
  } catch (error) {
    if (!(error instanceof DatabaseUnavailableError)) throw error;
    // Whether the credentials are needed can't be known yet.
    return [
      `DATABASE_URL does not work. ${error.message}`,
      ...productionProblems(environment, true),
    ];
  }
}
