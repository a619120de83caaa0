import type { Config } from '@netlify/functions';
import { serve } from '../src/netlify/host.ts';
import { mediaApp } from '../src/server/apps/media.ts';

export default serve(mediaApp);

export const config: Config = { path: '/media/:name' };
