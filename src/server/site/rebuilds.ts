import { type Selectable, sql, type Updateable } from 'kysely';
import type { SiteStatus } from '../../contract/site.ts';
import { after, MINUTE, utcDay } from '../../lib/dates.ts';
import { messageOf } from '../../lib/errors.ts';
import type { Database } from '../platform/db/database.ts';
import type { Services } from '../platform/services.ts';
import { isImportRunning } from './import-running.ts';
import type { SiteTables } from './tables.ts';

export type SiteState = Selectable<SiteTables['siteState']>;

type Retry = 'none' | 'unstarted' | 'any';

/** Call it in the transaction that changes what is public. It returns the new content version. */
export async function noteSiteChange(trx: Database): Promise<number> {
  const { contentVersion } = await trx
    .insertInto('siteState')
    .values({ contentVersion: 1 })
    .onConflict((conflict) =>
      conflict
        .column('singleton')
        .doUpdateSet({ contentVersion: sql`site_state.content_version + 1` }),
    )
    .returning('contentVersion')
    .executeTakeFirstOrThrow();
  return contentVersion;
}

/** Call it after that transaction. Should it never run, the scheduled work sees the change. */
export async function requestRebuild(services: Services): Promise<void> {
  await overtakeDeployed(services, { hasChanged: true });
  await services.purgeCache(['issues']);
  await startBuild(services, 'none');
}

/** Builds the changes that are waiting, unless an import is bringing more: that asks at its end. */
export async function catchUp(services: Services, retry: Retry = 'none'): Promise<void> {
  await overtakeDeployed(services, { hasChanged: false });
  if (retry === 'any' || !(await isImportRunning(services))) await startBuild(services, retry);
}

/**
 * A database that was turned back in time counts from an earlier version than the site that is
 * served, which would then never seem behind. Right after a change, even the same version is one.
 */
async function overtakeDeployed(
  { db, site }: Services,
  { hasChanged }: { hasChanged: boolean },
): Promise<void> {
  const deployed = site.deployedVersion();
  if (!deployed) return;

  const { contentVersion, requestedVersion } = await readSiteState(db);
  const isTurnedBack = hasChanged ? contentVersion <= deployed : contentVersion < deployed;
  if (!isTurnedBack || requestedVersion >= deployed) return;

  await db
    .insertInto('siteState')
    .values({ contentVersion: deployed + 1 })
    .onConflict((conflict) =>
      conflict.column('singleton').doUpdateSet({
        contentVersion: sql`greatest(site_state.content_version, excluded.content_version)`,
      }),
    )
    .execute();
}

/**
 * Starts a build if the site is behind and none is running. A failure that has been seen is tried
 * again only as `retry` says, since every build on Netlify costs credits.
 */
async function startBuild(services: Services, retry: Retry): Promise<void> {
  const { db, site, now } = services;
  if (!site.rebuild) return;

  const state = await readSiteState(db);
  const isWanted =
    state.contentVersion > state.requestedVersion ||
    retry === 'any' ||
    (retry === 'unstarted' && state.retry);
  if (!isWanted || !isBehind(state, services) || isBuilding(state, services)) return;

  // Of requests that arrive together, only one still finds the state that it read.
  const claim = await markAsRequested(services)
    .where('requestedVersion', '=', state.requestedVersion)
    .where('requestedAt', 'is not distinct from', state.requestedAt)
    .executeTakeFirst();
  if (claim.numUpdatedRows === 0n) return;

  try {
    await site.rebuild();
  } catch (error) {
    const cause = messageOf(error);
    return setSiteState(db, { failure: `The build could not be started: ${cause}`, retry: true });
  }
  await db.insertInto('deploys').values({ requestedAt: now() }).execute();
}

/** For a host that builds without being asked, as one machine does when it starts. */
export async function noteBuildStarted(services: Services): Promise<void> {
  await markAsRequested(services).execute();
}

/** A host that learns how a build ended says so here. Changes made meanwhile are built next. */
export async function noteBuildEnded(services: Services, failure?: string): Promise<void> {
  if (failure) await setSiteState(services.db, { failure, retry: false });
  await catchUp(services);
}

export async function readSiteState(db: Database): Promise<SiteState> {
  const state = await db.selectFrom('siteState').selectAll().executeTakeFirst();
  const untouched = { contentVersion: 0, requestedVersion: 0, requestedAt: null, failure: null };
  return state ?? { ...untouched, singleton: true, retry: false };
}

function isBehind(state: SiteState, { site }: Services): boolean {
  return (site.deployedVersion() ?? -1) < state.contentVersion;
}

function isBuilding(state: SiteState, services: Services): boolean {
  const isAwaited = (services.site.deployedVersion() ?? -1) < state.requestedVersion;
  return isAwaited && failureOf(state, services) === undefined && state.requestedAt !== null;
}

/** Why the last build that was asked for did not arrive. */
function failureOf(state: SiteState, { site, now }: Services): string | undefined {
  if (state.failure) return state.failure;
  if (!state.requestedAt || now() < after(state.requestedAt, site.buildTimeoutMs)) return undefined;

  return `The build did not arrive within ${site.buildTimeoutMs / MINUTE} minutes. See its log.`;
}

function markAsRequested({ db, now }: Services) {
  return db.updateTable('siteState').set({
    requestedVersion: sql`content_version`,
    requestedAt: now(),
    failure: null,
    retry: false,
  });
}

async function setSiteState(
  db: Database,
  changes: Updateable<SiteTables['siteState']>,
): Promise<void> {
  await db.updateTable('siteState').set(changes).execute();
}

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
