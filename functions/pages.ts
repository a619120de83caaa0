import type { Config } from '@netlify/functions';
import { serve } from '../src/netlify/host.ts';
import { pagesApp } from '../src/server/apps/pages.ts';

export default serve(pagesApp);

export const config: Config = {
  path: [
    '/newsletter/*',
    '/p/*',
    '/preview/*',
    '/cve',
    '/cve/*',
    '/subject',
    '/subject/*',
    '/news.xml',
    '/stack.xml',
  ],
  preferStatic: true,
};
