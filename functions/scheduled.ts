import type { Config } from '@netlify/functions';
import { withServices } from '../src/netlify/host.ts';
import { PATIENCE } from '../src/server/platform/db/pool.ts';
import { buildHook } from '../src/server/site/build-hook.ts';
import { runScheduledWork } from '../src/server/workflows/jobs.ts';

/** Netlify ends a scheduled function after 30 s. */
const RUN_MS = 24_000;

export default async function scheduled(): Promise<void> {
  const deadline = Date.now() + RUN_MS;
  const needs = { patience: PATIENCE.schedule, buildHook };
  await withServices((services) => runScheduledWork(services, deadline), needs);
}

export const config: Config = { schedule: '*/30 * * * *' };
