import type { Services } from '../server/platform/services.ts';
import {
  type AdministratorCredentials,
  type Environment,
  localUrl,
  readSettings,
} from '../server/platform/settings.ts';
import { hostAppFor } from './app-for.ts';
import { appAnswers } from './http/app-answers.ts';
import { startFront } from './http/front.ts';
import { Cleanup, claimDataFolder, ensureAdministrator, openServices } from './installation.ts';
import { startScheduler } from './scheduler.ts';
import { SiteBuilder } from './site/site-builder.ts';

export interface HostOptions {
  /** Runs before the site is built. */
  prepare?(services: Services): Promise<void>;
  log?(line: string): void;
}

export interface Host {
  url: string;
  portalUrl: string;
  services: Services;
  /** Set when this start created the administrator. */
  newCredentials: AdministratorCredentials | undefined;
  stop(): Promise<void>;
}

/** The whole product in this process. It resolves once a current site is being served. */
export async function startHost(
  environment: Environment,
  options: HostOptions = {},
): Promise<Host> {
  const cleanup = new Cleanup();
  try {
    return { ...(await assemble(environment, options, cleanup)), stop: () => cleanup.run() };
  } catch (error) {
    await cleanup.run();
    throw error;
  }
}

async function assemble(
  environment: Environment,
  { prepare, log = () => {} }: HostOptions,
  cleanup: Cleanup,
): Promise<Omit<Host, 'stop'>> {
  const { dataDir, host, port } = readSettings(environment);
  const ready = Promise.withResolvers<Services>();
  await claimDataFolder(dataDir, ready.promise, cleanup);

  // First, so that a port in use is reported at once. Early requests wait for the site.
  const answer = ready.promise.then((services) => appAnswers(services, hostAppFor));
  const front = await startFront(host, port, answer);
  cleanup.add(() => front.drop());

  log('Opening the database…');
  const settings = readSettings({ ...environment, PORT: String(front.port) });
  const { services, adminPath } = await openServices(settings, cleanup);
  await prepare?.(services);

  const builder = new SiteBuilder(services, adminPath, front, log);
  cleanup.add(() => builder.stop());
  services.site = await builder.start();
  services.purgeCache = async (tags) =>
    tags.includes('issues') ? builder.withdrawChanged() : undefined;

  // Last, so that nothing can fail between making the credentials and showing them.
  const newCredentials = await ensureAdministrator(services);

  if (settings.scheduler) cleanup.add(startScheduler(services));
  cleanup.add(() => front.drain());
  ready.resolve(services);

  const url = localUrl(host, front.port);
  return { url, portalUrl: url + adminPath, services, newCredentials };
}
