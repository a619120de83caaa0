import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  ASSET_HEADERS,
  FEED_HEADERS,
  PORTAL_HEADERS,
} from '../../server/platform/http/security-headers.ts';
import { filesIn } from '../files.ts';
import type { ServedSite } from '../http/site-listener.ts';
import type { StaticFile } from '../http/static-file.ts';

/** What is known of a finished build. */
export interface BuildRecord {
  /** Its folder's name. */
  id: string;
  contentVersion: number;
  adminPath: string;
  buildKey: string;
  /** By slug: when each of its issues had last changed. */
  issues?: Record<string, string>;
  /** The same for the editor's pages. */
  pages?: Record<string, string>;
}

export interface BuiltSite extends BuildRecord, ServedSite {
  shell: string;
}

export const ASSETS = '_astro';

const REVALIDATE = { 'Cache-Control': 'public, max-age=0, must-revalidate' };

export async function loadSite(
  record: BuildRecord,
  folder: string,
  retiredAssets: string,
): Promise<BuiltSite> {
  const files = new Map<string, StaticFile>();

  for (const name of await filesIn(retiredAssets)) {
    files.set(`/${ASSETS}/${name}`, { path: join(retiredAssets, name), headers: ASSET_HEADERS });
  }
  for (const name of await filesIn(folder)) {
    const path = `/${name}`.replace(/\.html$/, '').replace(/^\/index$/, '/');
    files.set(path, { path: join(folder, name), headers: headersFor(path, record.adminPath) });
  }
  files.delete('/shell');
  files.delete('/404');

  return {
    ...record,
    files,
    notFound: { path: join(folder, '404.html'), headers: REVALIDATE, status: 404 },
    shell: await readFile(join(folder, 'shell.html'), 'utf8'),
  };
}

function headersFor(path: string, adminPath: string): Record<string, string> {
  if (path === adminPath) return PORTAL_HEADERS;
  if (path.startsWith(`/${ASSETS}/`)) return ASSET_HEADERS;
  return { ...REVALIDATE, ...FEED_HEADERS[path] };
}
