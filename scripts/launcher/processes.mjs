import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

const PACKAGE_OF_COMMAND = { biome: '@biomejs/biome', tsc: 'typescript' };

/** The environment in which `node` means the given executable. */
function environmentFor(node) {
  return {
    ...process.env,
    PATH: `${dirname(node)}${delimiter}${process.env.PATH}`,
    ASTRO_TELEMETRY_DISABLED: '1',
  };
}

/** The script behind a dependency's command. node_modules/.bin holds no scripts on Windows. */
export function commandFile(root, command) {
  const folder = join(root, 'node_modules', PACKAGE_OF_COMMAND[command] ?? command);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}

export function run(command, args, options = {}) {
  const result = spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options });
  if (result.status !== 0) {
    const cause = result.error?.message ?? `exit code ${result.status}`;
    throw new Error(`"${[command, ...args].join(' ')}" failed (${cause}).`);
  }
}

export function runNpm(args, { node = process.execPath, cwd }) {
  const script = process.env.npm_execpath;
  const options = { cwd, env: environmentFor(node) };

  if (script?.endsWith('npm-cli.js')) run(node, [script, ...args], options);
  else run('npm', args, { ...options, shell: process.platform === 'win32' });
}

/** Runs Node as if it had replaced this process: same signals, same exit code. */
export function handOver(node, args) {
  const env = { ...environmentFor(node), WATCHDESK_LAUNCHER_PID: String(process.pid) };
  const child = spawn(node, args, { stdio: 'inherit', env });

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => child.kill(signal));
  }
  child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
}
