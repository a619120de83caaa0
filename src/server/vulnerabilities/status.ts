import { sql } from 'kysely';
import type {
  SourceStatus,
  VulnerabilitySource,
  VulnerabilityStatus,
} from '../../contract/vulnerabilities.ts';
import type { Services } from '../platform/services.ts';

const SOURCES = {
  kev: { setting: 'kevUrl', table: 'knownExploited' },
  epss: { setting: 'epssUrl', table: 'epssScores' },
  cve: { setting: 'cveUrl', table: 'cveRecords' },
} as const;

export async function vulnerabilityStatus(services: Services): Promise<VulnerabilityStatus> {
  return {
    kev: await statusOf(services, 'kev'),
    epss: await statusOf(services, 'epss'),
    cve: await statusOf(services, 'cve'),
  };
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
    .$if(source === 'cve', (query) => query.where(sql<boolean>`record is not null`))
    .executeTakeFirstOrThrow();

  return {
    enabled: settings[setting] !== null,
    count,
    syncedAt: sync?.succeededAt?.toISOString() ?? null,
    error: sync?.error ?? null,
  };
}

export async function recordSync(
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
