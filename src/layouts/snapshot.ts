import { readFileSync } from 'node:fs';
import type { Snapshot } from '../document/snapshot.ts';
import { revealBidi } from '../lib/bidi.ts';

let loaded: Snapshot | undefined;

/** The published content. Without it the build fails, so an empty site never ships by accident. */
export function readSnapshot(): Snapshot {
  const file = process.env.WATCHDESK_SNAPSHOT;
  if (!file)
    throw new Error(
      'There is no snapshot. Use `npm start`, `npm run dev` or `npm run build:netlify`.',
    );

  // The dev server outlives many snapshots.
  if (!loaded || import.meta.env.DEV)
    loaded = JSON.parse(revealBidi(readFileSync(file, 'utf8'))) as Snapshot;
  return loaded;
}
