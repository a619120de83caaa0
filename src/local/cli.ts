import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSettings } from '../server/platform/settings.ts';
import { parseCommandLine, usage } from './command-line.ts';
import { withOwnServices } from './command-services.ts';
import { COMMANDS, runCommand } from './commands/index.ts';
import { runInHost } from './control/remote-commands.ts';
import { PACKAGE_ROOT } from './package-root.ts';

async function main(words: string[]): Promise<void> {
  if (
    words.length === 0 ||
    words[0] === 'help' ||
    words.some((word) => /^(-h|--help)$/.test(word))
  ) {
    return console.log(usage());
  }
  if (words[0] === '--version') {
    return console.log(
      JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')).version,
    );
  }

  const typed = parseCommandLine(words);
  if (typed.name === 'start' || typed.name === 'demo') {
    // The other commands have no use for the whole server, which takes a while to load.
    const start = await import('./start.ts');
    return start[typed.name](process.env);
  }

  const settings = readSettings(process.env);
  const { administrator, databaseUrl, dataDir } = settings;
  // npm runs its scripts in the project's folder, and says here where the user was.
  const cwd = (process.env.npm_lifecycle_event === 'cli' && process.env.INIT_CWD) || process.cwd();
  const call = { ...typed, cwd, administrator, databaseUrl };

  if (await runInHost(dataDir, call, console.log)) return;

  const command = COMMANDS.find(({ name }) => name === call.name);
  await withOwnServices(settings, (services) => runCommand(services, call, console.log), {
    onlyReads: command?.onlyReads,
    isReplaced: command?.replaces?.(call.flags),
  });
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
