import type { Services } from '../../server/platform/services.ts';

export interface CommandContext {
  services: Services;
  /** One for each of the command's `parameters`. */
  args: string[];
  /** True for each flag that was given, such as `flags['dry-run']`. */
  flags: Record<string, boolean>;
  /** The caller's folder. Inside a running host it is not the process's own. */
  cwd: string;
  print(line: string): void;
}

/** Work on the database that runs in its own process, or inside the host while one is running. */
export interface Command {
  /** Its words, such as `admin reset`. */
  name: string;
  /** Such as `FILE`. */
  parameters: string[];
  /** Without their dashes. */
  flags: string[];
  summary: string;
  /** It takes the database as it finds it: none is created, and none is migrated. */
  onlyReads?: boolean;
  /** Whether it replaces the database, which may then be missing or behind. */
  replaces?(flags: CommandContext['flags']): boolean;
  /** The message of what it throws is shown to the user. */
  run(context: CommandContext): Promise<void>;
}
