import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { zipFunctions } from '@netlify/zip-it-and-ship-it';
import { unzipSync } from 'fflate';
import type { Environment } from '../../src/server/platform/settings.ts';

const RUNTIME = fileURLToPath(new URL('function-runtime.mjs', import.meta.url));

/** Packs `root`/build/functions as Netlify does, and unpacks each where no node_modules is near. */
export async function packFunctions(root: string) {
  const zips = await zipFunctions(join(root, 'build', 'functions'), join(root, 'zips'), {
    basePath: root,
  });

  return zips.map((zip) => {
    const folder = join(root, 'unpacked', zip.name);
    const files = Object.entries(unzipSync(readFileSync(zip.path)));
    for (const [name, bytes] of files) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes);
    }

    const entry = files.find(([name]) => `/${name}`.endsWith(`/${zip.name}.mjs`))?.[0];
    return { ...zip, entry: join(folder, String(entry)) };
  });
}

export async function runFunction(entry: string, bridgePort: number, environment: Environment) {
  const child = fork(RUNTIME, [entry, String(bridgePort)], {
    execArgv: ['--no-experimental-require-module'],
    env: environment,
  });
  const failed = once(child, 'exit').then(() =>
    Promise.reject(new Error(`${entry} did not load.`)),
  );
  const [port] = await Promise.race([once(child, 'message'), failed]);

  return { url: `http://127.0.0.1:${port}`, stop: () => child.kill() };
}
