import type { Config } from '@netlify/functions';
import { withServices } from '../src/netlify/host.ts';
import { runOnSchedule } from '../src/netlify/scheduled-run.ts';
import { PATIENCE } from '../src/server/platform/db/pool.ts';
import { buildHook } from '../src/server/site/build-hook.ts';

export default async function scheduled(): Promise<void> {
  await withServices(runOnSchedule, { patience: PATIENCE.schedule, buildHook });
}

export const config: Config = { schedule: '*/30 * * * *' };
