import { findCountries } from '../../lib/countries.ts';
import { nameKey } from '../../lib/subjects.ts';
import { tellingNames } from '../subjects/directory.ts';
import type { Recognised } from '../subjects/recognise.ts';
import type { KnownName } from './pieces.ts';

/**
 * Every name of the subjects and countries that a document speaks of. They are indexed with it, so
 * that a query needs no look-up to find it by an alias.
 */
export function knownNames(title: string, body: string, mentions: Recognised[] = []): KnownName[] {
  const named = [
    ...mentions.map(({ subject, start }) => ({
      names: tellingNames(subject),
      isInTitle: start < title.length,
    })),
    ...findCountries(title).map(({ names }) => ({ names, isInTitle: true })),
    ...findCountries(body).map(({ names }) => ({ names, isInTitle: false })),
  ];
  return named.flatMap(({ names, isInTitle }) =>
    names.map((name) => ({ key: nameKey(name), isInTitle })),
  );
}
