/** Words whose last `s` is no plural, where taking it off would leave another word. */
const UNCHANGED = new Set(['news', 'its', 'https', 'ics', 'redis', 'sans']);

const IRREGULAR_PLURALS = new Map([
  ['ais', 'ai'],
  ['analyses', 'analysis'],
  ['appendices', 'appendix'],
  ['buses', 'bus'],
  ['children', 'child'],
  ['crises', 'crisis'],
  ['criteria', 'criterion'],
  ['ddoses', 'ddos'],
  ['gases', 'gas'],
  ['indices', 'index'],
  ['lenses', 'lens'],
  ['matrices', 'matrix'],
  ['men', 'man'],
  ['mice', 'mouse'],
  ['oses', 'os'],
  ['quizzes', 'quiz'],
  ['thieves', 'thief'],
  ['uis', 'ui'],
  ['women', 'woman'],
]);

/** One short syllable, after which an `e` makes another word: `rat` and `rate`. */
const SHORT_SYLLABLE = /^[^aeiou]*[aeiouy][^aeiouwxy]$/;

const IRREGULAR_PLURAL_OF = new Map(
  [...IRREGULAR_PLURALS.keys()].map((word) => [stem(word), word]),
);

/**
 * What the inflections of an English word have in common. It goes no further than that, because
 * `authorization` and `author` are different things to look for.
 */
export function stem(word: string): string {
  const singular = IRREGULAR_PLURALS.get(word) ?? word;
  if (!/^[a-z]{2,}[sdgey]$/.test(singular) || UNCHANGED.has(word)) return singular;

  return evenEnding(withoutTense(withoutPlural(singular)));
}

/** Every word with this stem starts with one of these. */
export function beginningsOf(term: string): string[] {
  const regular = term.replace(/(?<=..)[ei]$/, '');
  const irregular = IRREGULAR_PLURAL_OF.get(term);
  return irregular ? [regular, irregular] : [regular];
}

function withoutPlural(word: string): string {
  // `VMs` is a plural, `iOS` and `DoS` are not.
  const plural = word.length === 3 ? /[^aeious]s$/ : /[^s]s$/;
  return plural.test(word) ? word.slice(0, -1) : word;
}

function withoutTense(word: string): string {
  const base = word.replace(/(?:(?<!e)ed|ing)$/, '');
  if (base === word || base.length < 3 || !/[aeiouy]/.test(base)) return word;

  if (/...([bdgmnprt])$/.test(base) && base.at(-1) === base.at(-2)) return base.slice(0, -1);
  return SHORT_SYLLABLE.test(base) ? `${base}e` : base;
}

/** Makes `patche` meet `patch`, `policie` meet `policy` and `viruse` meet `viru`. */
function evenEnding(word: string): string {
  const base = word.slice(0, -1);
  const hasIdleE = word.endsWith('e') && base.length > 2 && !SHORT_SYLLABLE.test(base);
  return (hasIdleE ? base : word).replace(/(?<=.[^aeiou])y$/, 'i').replace(/(?<=..[aiu])s$/, '');
}
