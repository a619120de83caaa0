import type { Config } from '@netlify/functions';
import { withServices } from '../src/netlify/host.ts';
import { PATIENCE } from '../src/server/platform/db/pool.ts';
import { backUpDaily } from '../src/server/transfer/backup/kept-backups.ts';

// A function of its own, so that it has the 30 seconds to itself.
export default async function backup(): Promise<void> {
  await withServices(backUpDaily, { patience: PATIENCE.schedule });
}

// On the hour, when the scheduled work has the database awake. Later runs make up for one that failed.
export const config: Config = { schedule: '0 */6 * * *' };
