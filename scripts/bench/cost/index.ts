import { HOUR } from '../../../src/lib/dates.ts';
import { openPostgres } from '../../../src/local/database/postgres.ts';
import { migrate } from '../../../src/server/platform/db/migrate.ts';
import { startAppServer } from '../../../tests/support/app-server.ts';
import { startPostgres } from '../../../tests/support/postgres-cluster.ts';
import { inTemporaryFolder } from '../measure.ts';
import { COMPUTE_UNITS, startMeter, type Usage } from './meter.ts';
import { DAYS, DEPLOYS, replayMonth, type Scenario } from './month.ts';
import type { Platform } from './platform.ts';
import { BURST, FEEDS, REPORTS_A_WEEK, type Samples, takeSamples } from './samples.ts';

const GB = 1e9;

/** As the platforms stated them in autumn 2026. A function has 1 GB. */
const CREDITS = { deploy: 15, gigabyte: 20, request: 2 / 10_000, functionHour: 10 };
const NEON = { freeHours: 100, freeEgress: 5 * GB, freeStorage: 0.5 * GB, dollarsAnHour: 0.106 };

const SCENARIOS: Record<string, Scenario> = {
  '1,000 readers a week': { readersAWeek: 1000 },
  '10,000 (goal: free)': { readersAWeek: 10_000 },
  '10,000, TRACKING=off': { readersAWeek: 10_000, tracking: false },
  '10,000, baseline: the CDN is not refilled': { readersAWeek: 10_000, refills: false },
  '10,000, crawlers fetch 150 pages a day': { readersAWeek: 10_000, crawledADay: 150 },
  '10,000, 20 feeds of stacks are followed': { readersAWeek: 10_000, stackFeeds: 20 },
  '10,000, all with an empty browser cache': { readersAWeek: 10_000, newShare: 1 },
  '100,000': { readersAWeek: 100_000 },
  '1,000,000': { readersAWeek: 1_000_000 },
};

/** A month on Netlify and Neon: real handlers are sampled, and the samples replayed and priced. */
export async function run(): Promise<void> {
  const postgres = await startPostgres();
  const db = openPostgres(postgres.url);
  const app = await startAppServer(db);

  try {
    await migrate(db);
    const meter = await startMeter(app.services, postgres.port);
    await inTemporaryFolder(async (folder) =>
      report(await takeSamples(app.services, meter, folder).finally(meter.stop)),
    );
  } finally {
    await Promise.all([app.stop(), db.destroy()]);
    await postgres.stop();
  }
}

function report(samples: Samples): void {
  const { runs, answers, pages, tracking, burst, reading } = samples;
  const kb = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;
  const used = ({ ms, egress }: Usage): string =>
    `${ms.toFixed(0)} ms, ${kb(egress)} from Postgres`;
  const mean = (key: 'ms' | 'egress'): number =>
    runs.reduce((sum, run) => sum + run[key], 0) / runs.length;

  console.log(`Cost, ${FEEDS} feeds with ${REPORTS_A_WEEK} reports a week`);
  console.log('Sampled on the real handlers; times are CPU time and modelled waits');
  console.log(
    `  scheduled run, mean of ${runs.length}: ${used({ ms: mean('ms'), egress: mean('egress'), wakes: true })};`,
    `${runs.filter(({ purged }) => purged.length > 0).length} purged the CDN`,
  );
  console.log(`  taking in ${BURST} parked calls: ${used(burst)}`);
  console.log(`  reading a story: ${used(reading.story)}, ${kb(reading.story.bytes)} sent`);
  console.log(`  fetching an article's page: ${used(reading.page)}`);
  const mb = (bytes: number): string => `${(bytes / 1e6).toFixed(0)} MB`;
  console.log(
    `  storage: ${mb(reading.storage.all)} of the free ${mb(NEON.freeStorage)}; ${mb(reading.storage.articles)} are articles`,
  );
  for (const [name, answer] of Object.entries({ tracking, ...answers })) {
    console.log(`  ${name}: ${used(answer)}, ${kb(answer.bytes)} sent`);
  }
  for (const [name, { html, assets }] of Object.entries(pages)) {
    const bytes = [...assets.values()].reduce((sum, size) => sum + size, 0);
    console.log(`  ${name} page: ${kb(html)}, and ${kb(bytes)} in ${assets.size} files`);
  }

  console.log(`Replayed for ${DAYS} days through a model of the CDN and of Neon's sleep`);
  for (const [name, scenario] of Object.entries(SCENARIOS)) {
    console.log(`  ${name}\n${bill(replayMonth(samples, scenario))}`);
  }

  const pictures = ((10_000 * DAYS) / 7) * ((100_000 / GB) * CREDITS.gigabyte + CREDITS.request);
  console.log(`  A picture of 100 KB in each issue adds ${pictures.toFixed(0)} credits at 10,000`);
}

function bill({ bytes, requests, functionMs, awakeMs, egress }: Platform): string {
  const credits = {
    deploys: DEPLOYS * CREDITS.deploy,
    bandwidth: (bytes / GB) * CREDITS.gigabyte,
    requests: requests * CREDITS.request,
    functions: (functionMs / HOUR) * CREDITS.functionHour,
  };
  const total = Object.values(credits).reduce((sum, part) => sum + part);
  const parts = Object.entries(credits).map(([name, part]) => `${name} ${part.toFixed(0)}`);

  const hours = (awakeMs / HOUR) * COMPUTE_UNITS;
  const neon =
    hours <= NEON.freeHours && egress <= NEON.freeEgress ? 0 : hours * NEON.dollarsAnHour;

  return [
    `    Netlify $${netlifyDollars(total)}: ${total.toFixed(0)} credits (${parts.join(', ')})`,
    `    Neon $${neon.toFixed(0)}: ${hours.toFixed(0)} compute-unit hours, ${(egress / GB).toFixed(2)} GB of egress`,
  ].join('\n');
}

function netlifyDollars(credits: number): number {
  if (credits <= 300) return 0;
  if (credits <= 1000) return 9;
  return 20 + 10 * Math.ceil(Math.max(0, credits - 3000) / 1500);
}
