import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildSite } from '../../src/local/site/build-site.ts';
import type { Environment } from '../../src/server/platform/settings.ts';
import { bundleFunctions } from './bundle-functions.ts';
import { headersFile } from './headers-file.ts';
import { redirectsFile } from './redirects-file.ts';
import { previewSnapshot, productionSnapshot } from './snapshots.ts';

/** Writes the static site to `root`/dist and the functions to `root`/build/functions. */
export async function buildForNetlify(
  environment: Environment,
  root: string,
  log: (line: string) => void,
): Promise<void> {
  const isPreview = (environment.CONTEXT || 'production') !== 'production';
  const dist = join(root, 'dist');
  const workFolder = join(root, 'build', 'work');

  log(isPreview ? 'This is a preview, so it shows sample content.' : 'Reading the database…');
  const snapshot = await (isPreview ? previewSnapshot : productionSnapshot)(environment);

  log(`Building the site with ${snapshot.issues.length} issues…`);
  const output = await buildSite(snapshot, { workFolder });
  await rm(dist, { recursive: true, force: true });
  await rename(output, dist);
  await rm(workFolder, { recursive: true });
  await writeFile(join(dist, '_headers'), headersFile(snapshot.adminPath));
  await writeFile(join(dist, '_redirects'), redirectsFile(snapshot));

  log('Bundling the functions…');
  const shell = await readFile(join(dist, 'shell.html'), 'utf8');
  await rm(join(dist, 'shell.html'));

  const deploy = { contentVersion: snapshot.contentVersion, shell, isPreview };
  await bundleFunctions(deploy, join(root, 'build', 'functions'));
}
