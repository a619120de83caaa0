import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  chooseCredentials,
  createAdministrator,
  findAdministrator,
} from '../server/auth/administrator.ts';
import type { Services } from '../server/platform/services.ts';
import type { AdministratorCredentials, Settings } from '../server/platform/settings.ts';
import { lockDataFolder } from './control/lock.ts';
import { answerCommand } from './control/remote-commands.ts';
import { embeddedFolder, openDatabase } from './database/open.ts';
import { readStillCopy } from './database/still-copy.ts';
import { readIfPresent, writeWhole } from './files.ts';
import { servicesWithoutSite } from './services.ts';

/** How long requests and jobs that are under way get to finish when the host stops. */
const GRACE_MS = 4000;

/** Steps that undo a start, run last to first. */
export class Cleanup {
  private readonly steps: (() => unknown)[] = [];

  add(step: () => unknown): void {
    this.steps.unshift(step);
  }

  async run(): Promise<void> {
    for (const step of this.steps.splice(0)) {
      await Promise.race([step(), sleep(GRACE_MS, undefined, { ref: false })]);
    }
  }
}

/** Takes the data folder for this process. Commands that arrive wait until `ready`. */
export async function claimDataFolder(
  dataDir: string,
  ready: Promise<Services>,
  cleanup: Cleanup,
): Promise<void> {
  cleanup.add(await lockDataFolder(dataDir, (socket) => void answerCommand(socket, ready)));
}

export async function openServices(
  given: Settings,
  cleanup: Cleanup,
): Promise<{ services: Services; adminPath: string }> {
  const adminPath = await keptAdminPath(given);
  const settings = { ...given, adminPath };
  const db = await openDatabase(settings);
  cleanup.add(() => db.destroy());

  const services = servicesWithoutSite(db, settings);
  if (!settings.databaseUrl) {
    services.readAtLength = (read) => readStillCopy(db, embeddedFolder(settings.dataDir), read);
  }
  return { services, adminPath };
}

/** The credentials, if there was no administrator before. */
export async function ensureAdministrator(
  services: Services,
): Promise<AdministratorCredentials | undefined> {
  if (await findAdministrator(services.db)) return undefined;

  const credentials = chooseCredentials(services.settings);
  await createAdministrator(services, credentials);
  return credentials;
}

/** The portal's path: from the settings, or else generated once and kept. */
async function keptAdminPath({ adminPath, dataDir }: Settings): Promise<string> {
  const file = join(dataDir, 'admin-path');
  const known = adminPath ?? (await readIfPresent(file))?.trim();
  if (known) return known;

  const generated = `/security-portal-${randomBytes(12).toString('hex')}`;
  await writeWhole(file, `${generated}\n`);
  return generated;
}
