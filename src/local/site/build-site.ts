import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdir, rm, symlink, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Snapshot } from '../../document/snapshot.ts';
import { PACKAGE_ROOT } from '../package-root.ts';

export interface BuildOptions {
  /** Emptied first. Astro's root can't be the package, because it writes there. */
  workFolder: string;
  signal?: AbortSignal;
}

/** Builds the static site in a process of its own, and returns the folder that holds it. */
export async function buildSite(
  snapshot: Snapshot,
  { workFolder, signal }: BuildOptions,
): Promise<string> {
  const snapshotFile = join(workFolder, 'snapshot.json');
  await rm(workFolder, { recursive: true, force: true });
  await mkdir(workFolder, { recursive: true });
  await symlink(folderThatHoldsAstro(), join(workFolder, 'node_modules'), 'junction');
  await copySources(join(workFolder, 'package'));
  await writeFile(snapshotFile, JSON.stringify(snapshot));

  const child = fork(join(PACKAGE_ROOT, 'bin', 'build-site.mjs'), [snapshot.site.url], {
    cwd: workFolder,
    env: buildEnvironment(snapshotFile),
    execArgv: [],
    silent: true,
    signal,
    killSignal: 'SIGKILL',
  });

  let output = '';
  let reason: unknown;
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text));
  child.on('message', (message) => (reason = message));

  const [code, killedBy] = await once(child, 'close');
  if (code === 0) return join(workFolder, 'dist');

  console.error(output);
  throw new Error(String(reason ?? `the build ended with ${killedBy ?? `exit code ${code}`}`));
}

/** Astro can't build sources that share only `/` with its root, such as /usr/lib/… from /srv/…. */
async function copySources(target: string): Promise<void> {
  const hostsOnly = ['local', 'netlify', 'server'].map((name) => join(PACKAGE_ROOT, 'src', name));

  for (const name of ['public', 'src', 'tsconfig.json']) {
    const filter = (path: string): boolean => !hostsOnly.includes(path);
    await cp(join(PACKAGE_ROOT, name), join(target, name), { recursive: true, filter });
  }
  // Packages that npm did not put beside Astro are here. The link may lead nowhere.
  await symlink(join(PACKAGE_ROOT, 'node_modules'), join(target, 'node_modules'), 'junction');
}

function folderThatHoldsAstro(): string {
  return dirname(dirname(createRequire(import.meta.url).resolve('astro/package.json')));
}

/** No secret is passed on, so none can reach a built file. */
function buildEnvironment(snapshotFile: string): NodeJS.ProcessEnv {
  const { PATH, HOME, TMPDIR, TZ } = process.env;
  return {
    ...{ PATH, HOME, TMPDIR, TZ },
    ASTRO_TELEMETRY_DISABLED: '1',
    NODE_ENV: 'production',
    NO_COLOR: '1',
    WATCHDESK_SNAPSHOT: snapshotFile,
  };
}
