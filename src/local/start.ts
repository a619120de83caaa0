import { findAdministrator } from '../server/auth/administrator.ts';
import type { Services } from '../server/platform/services.ts';
import type { Environment } from '../server/platform/settings.ts';
import { describeCredentials, describeReset } from './credentials.ts';
import { demoEnvironment } from './demo/environment.ts';
import { seedDemo } from './demo/seed.ts';
import { seedDraft } from './demo/seed-draft.ts';
import { type Host, type HostOptions, startHost } from './host.ts';
import { untilAskedToStop } from './signals.ts';

export async function start(environment: Environment, options: HostOptions = {}): Promise<void> {
  const host = await startHost(environment, { log: console.log, ...options });
  const stopping = untilAskedToStop();
  announce(host);

  await stopping;
  await host.stop();
  console.log('Watchdesk has stopped.');
}

export function demo(environment: Environment): Promise<void> {
  return start(demoEnvironment(environment), { prepare: seedOnce });
}

/** The administrator is made last, so without one the first start has not yet got to its end. */
async function seedOnce(services: Services): Promise<void> {
  if (await findAdministrator(services.db)) return;

  await seedDemo(services);
  await seedDraft(services);
}

export function announce({
  url,
  portalUrl,
  newCredentials,
  services: { settings },
}: Omit<Host, 'stop'>): void {
  const login = newCredentials
    ? describeCredentials(newCredentials, settings)
    : describeReset(settings, process.env);

  console.log(`\nWatchdesk is running.\n  Site:    ${url}\n  Portal:  ${portalUrl}\n\n${login}\n`);
}
