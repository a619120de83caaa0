import type { Config, Deploy, NetlifyFunction } from '@netlify/functions';
import { withServices } from '../src/netlify/host.ts';
import { PATIENCE } from '../src/server/platform/db/pool.ts';
import { buildHook } from '../src/server/site/build-hook.ts';
import { noteBuildEnded } from '../src/server/site/rebuilds.ts';

async function buildEnded({ context }: Deploy, failure?: string): Promise<void> {
  if (context !== 'production') return;

  const needs = { patience: PATIENCE.schedule, buildHook };
  await withServices((services) => noteBuildEnded(services, failure), needs);
}

// Without these, a failure or a waiting change would be noticed only by the scheduled work.
export default {
  deploySucceeded: ({ deploy }) => buildEnded(deploy),
  deployFailed: ({ deploy }) => buildEnded(deploy, deploy.errorMessage || 'The deploy failed.'),
} satisfies NetlifyFunction;

// It may be the first to use the database, and migrating a large one takes longer than a request may.
export const config: Config = { background: true };
