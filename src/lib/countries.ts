import { nameKey } from './subjects.ts';

/** The countries that security news calls by more than one name, each with its usual names. */
const COUNTRIES = [
  'North Korea, North Korean, DPRK',
  'South Korea, South Korean',
  'China, Chinese, PRC',
  'Russia, Russian',
  'Iran, Iranian',
  'Ukraine, Ukrainian',
  'Belarus, Belarusian',
  'United States, USA, US, U.S.',
  'United Kingdom, UK, U.K., Britain, British',
  'United Arab Emirates, UAE, Emirati',
  'European Union, EU',
  'Netherlands, Dutch',
  'Czechia, Czech Republic, Czech',
  'Türkiye, Turkey, Turkish',
  'Germany, German',
  'France, French',
  'Spain, Spanish',
  'Italy, Italian',
  'Poland, Polish',
  'Switzerland, Swiss',
  'Sweden, Swedish',
  'Norway, Norwegian',
  'Denmark, Danish',
  'Finland, Finnish',
  'Ireland, Irish',
  'Belgium, Belgian',
  'Romania, Romanian',
  'Israel, Israeli',
  'Saudi Arabia, Saudi',
  'India, Indian',
  'Pakistan, Pakistani',
  'Japan, Japanese',
  'Taiwan, Taiwanese',
  'Vietnam, Vietnamese',
  'Australia, Australian',
  'Canada, Canadian',
  'Mexico, Mexican',
  'Brazil, Brazilian',
  'Nigeria, Nigerian',
].map((names) => names.split(', '));

const BY_KEY = new Map(COUNTRIES.flatMap((names) => names.map((name) => [nameKey(name), names])));

// Capitals count, since "us" and "polish" are other words. `US$` is a currency.
const ANY_NAME = new RegExp(
  `\\b(${COUNTRIES.flat().join('|').replaceAll('.', '\\.').replaceAll(' ', '[ -]')})(?:(?<=an)s)?(?![\\w$])`,
  'g',
);

export interface CountryMention {
  written: string;
  /** All of the country's names, the main one first. */
  names: string[];
}

export function findCountries(text: string): CountryMention[] {
  const written = new Set([...text.matchAll(ANY_NAME)].map(([, name = '']) => name));
  return [...written].map((name) => ({ written: name, names: namesOfCountry(name) }));
}

/** None, if it is no country's name. */
export function namesOfCountry(name: string): string[] {
  return BY_KEY.get(nameKey(name)) ?? [];
}
