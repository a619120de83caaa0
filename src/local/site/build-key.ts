import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Snapshot } from '../../document/snapshot.ts';
import { filesIn } from '../files.ts';
import { PACKAGE_ROOT } from '../package-root.ts';

/** Two builds with the same key are the same site, so a start can skip the second. */
export async function buildKey(snapshot: Snapshot): Promise<string> {
  const hash = createHash('sha256');
  // Of the time, a page shows only the year.
  hash.update(JSON.stringify({ ...snapshot, takenAt: snapshot.takenAt.slice(0, 4) }));

  const sources = ['astro.config.mjs', 'package.json'];
  for (const folder of ['public', 'src']) {
    for (const name of await filesIn(join(PACKAGE_ROOT, folder))) sources.push(join(folder, name));
  }
  for (const name of sources) hash.update(name).update(await readFile(join(PACKAGE_ROOT, name)));

  return hash.digest('hex');
}
