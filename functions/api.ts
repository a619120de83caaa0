import type { Config } from '@netlify/functions';
import { serve } from '../src/netlify/host.ts';
import { apiApp } from '../src/server/apps/api.ts';
import { buildHook } from '../src/server/site/build-hook.ts';

export default serve(apiApp, { buildHook });

export const config: Config = {
  path: '/api/*',
  excludedPath: ['/api/search', '/api/analytics/*'],
};
