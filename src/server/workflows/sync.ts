import type {
  SourceStatus,
  VulnerabilitySource,
  VulnerabilityStatus,
} from '../../contract/vulnerabilities.ts';
import { FetchError } from '../platform/net/guarded-fetch.ts';
import type { Services } from '../platform/services.ts';
import { UnusableDownload } from '../vulnerabilities/download.ts';
import { syncEpss } from '../vulnerabilities/epss.ts';
import { syncKev } from '../vulnerabilities/kev.ts';

const SOURCES = {
  kev: { setting: 'kevUrl', table: 'knownExploited', sync: syncKev },
  epss: { setting: 'epssUrl', table: 'epssScores', sync: syncEpss },
} as const;

/** The daily job. It throws where a source failed, so that it is soon tried again. */
export async function syncVulnerabilities(services: Services, deadline: number): Promise<void> {
  const failures = await syncSources(services, deadline);

  const failure = failures.find(
    (error) => !(error instanceof FetchError && error.kind === 'offline'),
  );
  if (failure) throw failure;
}

/** A source that fails keeps its last good data, and stops no other. Returns the failures. */
export async function syncSources(services: Services, deadline: number): Promise<Error[]> {
  const failures: Error[] = [];

  for (const source of ['kev', 'epss'] as const) {
    const url = services.settings[SOURCES[source].setting];
    if (!url) continue;

    try {
      await SOURCES[source].sync(services, url, deadline);
      await record(services, source, { succeededAt: services.now(), error: null });
    } catch (error) {
      if (!(error instanceof FetchError || error instanceof UnusableDownload)) throw error;

      const outOfTime = Date.now() >= deadline;
      const message = outOfTime ? 'Time ran out. The next run goes on.' : error.message;
      await record(services, source, { error: message });
      failures.push(error);
    }
  }

  await services.purgeCache(['vulnerabilities', 'news']);
  return failures;
}

export async function vulnerabilityStatus(services: Services): Promise<VulnerabilityStatus> {
  return { kev: await statusOf(services, 'kev'), epss: await statusOf(services, 'epss') };
}

async function statusOf(services: Services, source: VulnerabilitySource): Promise<SourceStatus> {
  const { db, settings } = services;
  const { setting, table } = SOURCES[source];

  const sync = await db
    .selectFrom('vulnerabilitySyncs')
    .select(['succeededAt', 'error'])
    .where('source', '=', source)
    .executeTakeFirst();
  const { count } = await db
    .selectFrom(table)
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();

  return {
    enabled: settings[setting] !== null,
    count,
    syncedAt: sync?.succeededAt?.toISOString() ?? null,
    error: sync?.error ?? null,
  };
}

async function record(
  { db }: Services,
  source: VulnerabilitySource,
  outcome: { succeededAt?: Date; error: string | null },
): Promise<void> {
  await db
    .insertInto('vulnerabilitySyncs')
    .values({ source, ...outcome })
    .onConflict((conflict) => conflict.column('source').doUpdateSet(outcome))
    .execute();
}
