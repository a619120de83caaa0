import type { Deploy, NetlifyFunction } from '@netlify/functions';
import { withServices } from '../src/netlify/host.ts';
import { PATIENCE } from '../src/server/platform/db/pool.ts';
import { noteBuildEnded } from '../src/server/site/rebuilds.ts';

async function buildEnded({ context }: Deploy, failure?: string): Promise<void> {
  if (context !== 'production') return;

  await withServices((services) => noteBuildEnded(services, failure), PATIENCE.schedule);
}

// Without these, a failure or a waiting change would be noticed only by the scheduled work.
export default {
  deploySucceeded: ({ deploy }) => buildEnded(deploy),
  deployFailed: ({ deploy }) => buildEnded(deploy, deploy.errorMessage || 'The deploy failed.'),
} satisfies NetlifyFunction;
