import { migrations } from '../../../../migrations/index.ts';
import type { Database } from '../../platform/db/database.ts';
import { applyMigrations } from '../../platform/db/migrate.ts';
import type { Services } from '../../platform/services.ts';
import { noteSiteChange, requestRebuild } from '../../site/rebuilds.ts';
import { listTables } from './catalogue.ts';
import { countContent, describeCounts } from './content.ts';
import { dropSchema } from './drop-schema.ts';
import type { BackupHeader } from './format.ts';
import { type Loaded, load } from './load.ts';
import { restorePictures } from './pictures.ts';
import { readBackup, verifyBackup } from './read-backup.ts';

/** Seconds from here fit an integer column until 2093. */
const VERSION_CLOCK_START = Date.UTC(2025, 0, 1);

export interface Restored extends Loaded {
  createdAt: string;
  missingPictures: string[];
  /** The addresses of the users that the database had, and of those that it has now. */
  usersBefore: string[];
  users: string[];
}

/** Replaces an empty database with the backup, all or nothing, and asks for a rebuild. */
export async function restoreBackup(
  services: Services,
  path: string,
  { replace = false } = {},
): Promise<Restored> {
  const header = await verifyBackup(path);
  refuseNewerSchema(header, path);

  // Files go first. Without their rows they do no harm, and a restore that fails can be repeated.
  if (!replace) await refuseContent(services.db);
  const missingPictures = await restorePictures(services.files, path);

  const loaded = await services.db.transaction().execute(async (trx) => {
    await applyMigrations(trx);

    let usersBefore: string[] = [];
    await dropSchema(trx.withoutPlugins(), async () => {
      if (!replace) await refuseContent(trx);
      usersBefore = await listUsers(trx);
    });

    const loaded = await loadAll(trx.withoutPlugins(), header, path);
    await outdateSite(trx, services);
    return { ...loaded, usersBefore, users: await listUsers(trx) };
  });

  await services.purgeCache(['news', 'vulnerabilities']);
  await requestRebuild(services);
  return { ...loaded, createdAt: header.createdAt, missingPictures };
}

function refuseNewerSchema(header: BackupHeader, path: string): void {
  const unknown = header.migrations.find((name) => !Object.hasOwn(migrations, name));
  if (unknown) {
    throw new Error(
      `${path} was written by a newer Watchdesk (it has migration ${unknown}). Upgrade first.`,
    );
  }
}

async function refuseContent(db: Database): Promise<void> {
  const content = await countContent(db);
  if (content) {
    throw new Error(
      `The database is not empty: it has ${describeCounts(content)}. Restore into a new DATA_DIR or an empty DATABASE_URL, or add --replace, which first saves them to a file.`,
    );
  }
}

async function listUsers(db: Database): Promise<string[]> {
  const users = await db.selectFrom('administrators').select('email').orderBy('id').execute();
  return users.map(({ email }) => email);
}

/** The rows go into the schema that they came from. Later migrations then treat them as any others. */
async function loadAll(trx: Database, header: BackupHeader, path: string): Promise<Loaded> {
  const othersTables = await listTables(trx);

  await applyMigrations(trx, header.migrations.at(-1));
  const tables = (await listTables(trx)).filter((table) => !othersTables.includes(table));
  const loaded = await load(trx, tables, readBackup(path));

  await applyMigrations(trx);
  return loaded;
}

/** The site being served must count as behind, whichever version it was built from. */
async function outdateSite(trx: Database, { site, now }: Services): Promise<void> {
  const restored = await trx.deleteFrom('siteState').returningAll().executeTakeFirst();

  // A command on a laptop can't know the version on Netlify, but none has outrun the clock.
  const seconds = Math.floor((now().getTime() - VERSION_CLOCK_START) / 1000);
  const known = [restored?.contentVersion, site.deployedVersion()];
  const contentVersion = Math.max(seconds, ...known.map((version) => version ?? 0));

  // A build that was running or had failed at the time of the backup means nothing here.
  await trx.insertInto('siteState').values({ contentVersion }).execute();
  await noteSiteChange(trx);
}
