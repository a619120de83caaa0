import type { SiteStatus } from '../../contract/site.ts';
import { utcDay } from '../../lib/dates.ts';
import type { Services } from '../platform/services.ts';
import { failureOf, isBehind, readSiteState } from './rebuilds.ts';

export async function siteStatus(services: Services): Promise<SiteStatus> {
  const { platform, scheduleMinutes } = services.site;
  const host = { platform, scheduleMinutes, deploysThisMonth: await countDeploys(services) };

  const state = await readSiteState(services.db);
  if (!isBehind(state, services)) return { state: 'live', ...host };

  const message = failureOf(state, services);
  return message ? { state: 'failed', message, ...host } : { state: 'building', ...host };
}

async function countDeploys({ db, now }: Services): Promise<number> {
  const monthStart = new Date(`${utcDay(now()).slice(0, 7)}-01T00:00:00Z`);
  const { count } = await db
    .selectFrom('deploys')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('requestedAt', '>=', monthStart)
    .executeTakeFirstOrThrow();
  return count;
}
