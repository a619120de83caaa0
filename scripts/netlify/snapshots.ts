import type { Snapshot } from '../../src/document/snapshot.ts';
import { openEmbedded } from '../../src/local/database/embedded.ts';
import { openPostgres } from '../../src/local/database/postgres.ts';
import { seedDemo } from '../../src/local/demo/seed.ts';
import { ensureAdministrator } from '../../src/local/installation.ts';
import { servicesWithoutSite } from '../../src/local/services.ts';
import { readNetlifySettings } from '../../src/netlify/settings.ts';
import { findAdministrator } from '../../src/server/auth/administrator.ts';
import { type Database, ping } from '../../src/server/platform/db/database.ts';
import { DatabaseUnavailableError } from '../../src/server/platform/db/errors.ts';
import { applyMigrations, isOutdated, migrate } from '../../src/server/platform/db/migrate.ts';
import { PATIENCE } from '../../src/server/platform/db/pool.ts';
import { type Environment, SettingsError } from '../../src/server/platform/settings.ts';
import { takeSnapshot } from '../../src/server/workflows/snapshot.ts';
import { productionProblems } from './production-settings.ts';

/**
 * Sets up a new database, and reads what is published. That of an earlier release is read as the
 * upgrade will leave it, and is not changed: see src/netlify/upgrade.ts.
 */
export async function productionSnapshot(environment: Environment): Promise<Snapshot> {
  const db = openPostgres(environment.DATABASE_URL ?? '', PATIENCE.build);
  try {
    await refuseUnreachable(db, environment);

    const trx = await db.startTransaction().execute();
    let isKept = false;
    try {
      const isUpgrade = await isOutdated(trx);
      await applyMigrations(trx);
      const hasAdministrator = (await findAdministrator(trx)) !== undefined;

      const problems = productionProblems(environment, hasAdministrator);
      if (problems.length > 0) throw new SettingsError(problems);

      const services = servicesWithoutSite(trx, readNetlifySettings(environment));
      await ensureAdministrator(services);
      const snapshot = await takeSnapshot(services, String(services.settings.adminPath));

      isKept = !isUpgrade || !hasAdministrator;
      return snapshot;
    } finally {
      await (isKept ? trx.commit() : trx.rollback()).execute();
    }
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

async function refuseUnreachable(db: Database, environment: Environment): Promise<void> {
  const protocol = URL.parse(environment.DATABASE_URL ?? '')?.protocol ?? '';
  if (!/^postgres(ql)?:$/.test(protocol)) {
    throw new SettingsError(productionProblems(environment, false));
  }

  await ping(db).catch((error: unknown) => {
    if (!(error instanceof DatabaseUnavailableError)) throw error;
    // Whether the credentials are needed can't be known yet.
    throw new SettingsError([
      `DATABASE_URL does not work. ${error.message}`,
      ...productionProblems(environment, true),
    ]);
  });
}
