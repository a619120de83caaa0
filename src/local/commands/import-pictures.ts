import { copyImportedPictures } from '../../server/transfer/import-pictures.ts';
import { runPictureCopy, summariseCopy } from '../../substack/run-picture-copy.ts';
import type { Command, CommandContext } from './command.ts';
import { rebuildNote } from './rebuild-note.ts';

export const importPictures: Command = {
  name: 'import pictures',
  parameters: [],
  flags: [],
  summary: 'Copy the pictures that imported issues still link to',

  async run(context) {
    const copied = await copyAndReport(context);
    if (copied > 0) context.print(await rebuildNote(context.services));
  },
};

/** Returns how many were copied. */
export async function copyAndReport({ services, print }: CommandContext): Promise<number> {
  const result = await runPictureCopy((cursor) => copyImportedPictures(services, cursor), print);

  for (const { title, url, reason } of result.links) {
    const lines = reportLines('stays a link', title, [url, reason]);
    for (const line of lines) print(line);
  }
  print(summariseCopy(result));
  return result.copied;
}

export function reportLines(label: string, subject: string, notes: string[]): string[] {
  const lines = [label.padEnd(14) + subject, ...notes.map((note) => ' '.repeat(16) + note)];
  // A title or a file's name could hold what a terminal takes for a command.
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' '));
}
