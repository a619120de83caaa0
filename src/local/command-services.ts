import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { isOutdated, migrate } from '../server/platform/db/migrate.ts';
import type { Services } from '../server/platform/services.ts';
import type { Settings } from '../server/platform/settings.ts';
import { buildHook } from '../server/site/build-hook.ts';
import type { Command } from './commands/command.ts';
import { lockDataFolder } from './control/lock.ts';
import { embeddedFolder, type OpenOptions, openUnmigrated, receiptFile } from './database/open.ts';
import { isOnNetlify, storeForCommand } from './file-store.ts';
import { servicesWithoutSite } from './services.ts';

/** Opens the database for one command, where no host is there to carry it out. */
export async function withOwnServices(
  settings: Settings,
  work: (services: Services) => Promise<void>,
  { onlyReads, isReplaced }: Pick<Command, 'onlyReads'> & OpenOptions = {},
): Promise<void> {
  // The usual cause is a command that was typed in the wrong folder.
  const folder = embeddedFolder(settings.dataDir);
  const receipt = receiptFile(settings.dataDir);
  if (!settings.databaseUrl && !existsSync(folder) && !existsSync(receipt)) {
    const absence = `There is no database in ${folder}`;
    if (onlyReads) throw new Error(`${absence}. Check the folder, DATA_DIR and DATABASE_URL.`);
    console.log(`${absence}, so a new one is being created…`);
  }

  const unlock = settings.databaseUrl ? undefined : await lockDataFolder(settings.dataDir);
  try {
    const db = await openUnmigrated(settings, { isReplaced });
    const services = { ...servicesWithoutSite(db, settings), files: storeForCommand(settings) };
    // With both settings this is the database of a site on Netlify.
    if (settings.databaseUrl && settings.buildHookUrl) services.site.rebuild = buildHook(services);

    try {
      if (!onlyReads) await upgrade(services);
      await work(services);
    } finally {
      await db.destroy();
    }
    if (isReplaced && !settings.databaseUrl) await rm(receipt, { force: true });
  } finally {
    await unlock?.();
  }
}

async function upgrade({ db, settings }: Services): Promise<void> {
  if (isOnNetlify(settings) && (await isOutdated(db))) {
    throw new Error(
      'The site on Netlify runs an earlier release, which this command would break by upgrading its database. Deploy this release first.',
    );
  }
  await migrate(db);
}
