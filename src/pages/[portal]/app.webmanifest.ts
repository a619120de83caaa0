// Lets a phone install the portal, and offer it in its share sheet. The manifest stands below the
// portal's path and names it only as `./`, so it tells nobody where that is.
import type { GetStaticPathsResult } from 'astro';
import { readSnapshot } from '../../layouts/snapshot.ts';

export function getStaticPaths(): GetStaticPathsResult {
  return [{ params: { portal: readSnapshot().adminPath.slice(1) } }];
}

export function GET(): Response {
  const manifest = {
    name: `${readSnapshot().site.name} Desk`,
    short_name: 'Desk',
    start_url: './?tab=desk',
    scope: '/',
    display: 'standalone',
    icons: [{ src: '/icon.png', sizes: '512x512', type: 'image/png' }],
    share_target: {
      action: './',
      method: 'GET',
      enctype: 'application/x-www-form-urlencoded',
      params: { url: 'shared_url', text: 'shared_text', title: 'shared_title' },
    },
  };
  return Response.json(manifest, { headers: { 'Content-Type': 'application/manifest+json' } });
}
