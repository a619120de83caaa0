import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/local/package-root.ts';
import type { Environment } from '../../src/server/platform/settings.ts';

/** The command line in a process of its own, with only these settings. */
export function spawnWatchdesk(
  args: string[],
  environment: Environment,
  cwd = environment.DATA_DIR,
) {
  const { PATH, HOME, TMPDIR } = process.env;
  const child = spawn(process.execPath, [join(PACKAGE_ROOT, 'bin', 'watchdesk.mjs'), ...args], {
    cwd,
    env: { PATH, HOME, TMPDIR, OFFLINE: '1', ...environment },
  });

  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const ended = once(child, 'close').then(([code]) => ({ code: code as number | null, output }));

  /** The site's address, once the host says that it is running. */
  function untilRunning() {
    return new Promise<string>((resolve, reject) => {
      child.stdout.on('data', () => {
        const url = output.match(/Site: +(\S+)\n/)?.[1];
        if (url) resolve(url);
      });
      void ended.then(() => reject(new Error(`The host ended:\n${output}`)));
    });
  }

  return { child, ended, untilRunning, output: () => output };
}

export const runWatchdesk = (...call: Parameters<typeof spawnWatchdesk>) =>
  spawnWatchdesk(...call).ended;

export function printedCredentials(output: string) {
  const printed = (label: string) => output.match(new RegExp(`${label}: +(\\S+)`))?.[1] ?? '';
  return {
    email: printed('Email'),
    password: printed('Password'),
    secretKey: printed('Security key'),
  };
}
