import { Cron } from 'croner';
import type { Services } from '../server/platform/services.ts';
import { runScheduledWork } from '../server/workflows/jobs.ts';
import { backUpAndTidy } from './daily-backup.ts';
import { vacuumChangedTables } from './database/vacuum.ts';

const EVERY_MINUTE = '* * * * *';
const EVERY_HOUR = '0 * * * *';

/** Short enough that an issue which falls due meanwhile is not kept waiting. */
const RUN_MS = 45_000;

type Stop = () => Promise<unknown>;

export function startScheduler(services: Services): Stop {
  const stops = [
    repeat(EVERY_MINUTE, 'The scheduled work', () =>
      runScheduledWork(services, Date.now() + RUN_MS),
    ),
    // Hourly, for a machine that sleeps at night. It does nothing once the day has its backup.
    repeat(EVERY_HOUR, 'The daily backup', () => backUpAndTidy(services)),
  ];
  if (!services.settings.databaseUrl) {
    stops.push(repeat(EVERY_MINUTE, 'Vacuuming', () => vacuumChangedTables(services.db)));
  }

  return () => Promise.all(stops.map((stop) => stop()));
}

/** Runs the job now and then by the pattern, one run at a time. */
function repeat(pattern: string, name: string, job: () => Promise<unknown>): Stop {
  let running: Promise<unknown> = Promise.resolve();

  const cron = new Cron(pattern, { protect: true }, async () => {
    running = job().catch((error) => console.error(`${name} failed:`, error));
    await running;
  });
  void cron.trigger();

  return () => {
    cron.stop();
    return running;
  };
}
