import { map } from 'nanostores';

export interface Destination {
  kind: 'story' | 'brief';
  /** The title of a section of the draft. Empty for the one that fits. */
  section: string;
}

/** What Add makes of a row, and where that goes. */
export const $destination = map<Destination>({ kind: 'story', section: '' });
