import type { Services } from '../../server/platform/services.ts';
import type { Settings } from '../../server/platform/settings.ts';
import { adminReset } from './admin-reset.ts';
import { backup } from './backup.ts';
import type { Command, CommandContext } from './command.ts';
import { importSubstack } from './import.ts';
import { importPictures } from './import-pictures.ts';
import { reindex } from './reindex.ts';
import { restore } from './restore.ts';

export const COMMANDS: Command[] = [
  importSubstack,
  importPictures,
  backup,
  restore,
  reindex,
  adminReset,
];

/** A command as it was typed, with those of the caller's settings that a host must respect. */
export type CommandCall = Pick<Command, 'name'> &
  Pick<CommandContext, 'args' | 'flags' | 'cwd'> &
  Pick<Settings, 'administrator' | 'databaseUrl'>;

export async function runCommand(
  services: Services,
  { name, args, flags, cwd, administrator }: CommandCall,
  print: CommandContext['print'],
): Promise<void> {
  const command = COMMANDS.find((candidate) => candidate.name === name);
  if (!command) throw new Error(`The running host does not know "${name}". Restart it first.`);

  const settings = { ...services.settings, administrator };
  await command.run({ services: { ...services, settings }, args, flags, cwd, print });
}
