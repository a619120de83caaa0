import { counted } from '../../../lib/text.ts';

/** All else has been written, under a name of its own, so that no complete backup is replaced. */
export class IncompleteBackupError extends Error {
  constructor(
    readonly path: string,
    missing: string[],
  ) {
    super(`The backup is incomplete. ${describeMissing(missing)} The rest is in ${path}.`);
  }
}

/** `site.jsonl.gz` becomes `site.incomplete.jsonl.gz`. */
export function incompleteName(path: string): string {
  return path.replace(/(\.jsonl)?(\.gz)?$/, '.incomplete$&');
}

export function describeMissing(names: string[]): string {
  const some = names.slice(0, 5).join(', ') + (names.length > 5 ? ', …' : '');
  return `No file was found for ${counted(names.length, 'picture')}: ${some}.`;
}
