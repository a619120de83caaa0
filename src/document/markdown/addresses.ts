import { continuesDefanged } from '../../lib/defang.ts';
import { unwrapLink } from '../../lib/unwrap-link.ts';
import { linkRun } from './build.ts';
import { dialect } from './dialect.ts';
import { type Inline, textRun } from './tree.ts';

export interface Address {
  href: string;
  start: number;
  end: number;
}

/** The full web addresses in plain text that are not defanged. */
export function findAddresses(text: string): Address[] {
  return (dialect.linkify.match(text) ?? [])
    .filter(({ raw, lastIndex }) => !continuesDefanged(raw, text.slice(lastIndex)))
    .map(({ raw, index, lastIndex }) => ({ href: raw, start: index, end: lastIndex }));
}

export function withAddressesLinked(run: Inline): Inline[] {
  if (run.type !== 'text') return [run];

  const runs: Inline[] = [];
  let position = 0;
  for (const { href, start, end } of findAddresses(run.text)) {
    runs.push(
      textRun(run.text.slice(position, start)),
      linkRun(unwrapLink(href), unwrapLink(href)),
    );
    position = end;
  }
  return [...runs, textRun(run.text.slice(position))];
}
