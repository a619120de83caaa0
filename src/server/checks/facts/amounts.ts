// Figures as people write them: 5.1M, 5,100,000, over five million, two dozen, 40%, £29m.
import { sum } from '../../../lib/lists.ts';

export interface Amount {
  value: number;
  /** What its last telling digit is worth: 100,000 in 5.1M. */
  step: number;
  unit: keyof typeof UNITS | 'plain';
  bound?: 'over' | 'under' | 'about';
}

const UNITS = {
  percent: /%|per ?cent/,
  dollars: /\$|usd|dollars/,
  euros: /€|eur/,
  pounds: /£|gbp|pounds/,
  yen: /¥/,
};

const ONES = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

const SCALES: Record<string, number> = {
  ...{ dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 },
  ...{ k: 1e3, m: 1e6, mn: 1e6, b: 1e9, bn: 1e9 },
};

const BOUNDS = {
  over: '(?:just )?over|more than|at least|upwards of|in excess of|exceed(?:s|ed|ing)?|above',
  under: '(?:just )?under|nearly|almost|up to|close to|less than|fewer than|as many as',
  about: 'about|around|roughly|approximately|some|an estimated',
};

const SCALE = '(?:dozen|hundred|thousand|[mb]illion|trillion)';
const DIGITS = '(?:\\d{1,3}(?:,\\d{3})+|\\d+)(?:\\.\\d+)?';
const WORD = `(?:(?:${TENS.join('|')})(?:[- ](?:${ONES.slice(1, 10).join('|')}))?|${ONES.join('|')})`;

/** It has no groups, so that a replacer gets the offset as its second argument. */
export const FIGURE = new RegExp(
  `(?:\\b(?:${Object.values(BOUNDS).join('|')}) )?(?:(?:US)?[$€£¥]|\\b(?:USD|EUR|GBP) ?|(?<![\\w.]))` +
    `(?:${DIGITS}(?:(?:k|mn?|bn?)\\b|(?=[kmgtp]b(?:ps)?\\b|x\\b)|\\b)|${WORD}\\b|(?:half )?a(?=[ -]${SCALE}\\b))` +
    `(?:[ -]${SCALE}\\b)*(?:\\+|-(?:odd|plus)\\b)?(?: ?%| per ?cent\\b| (?:dollars|euros|pounds)\\b)?`,
  'gi',
);

export function amountOf(figure: string): Amount | undefined {
  const text = figure.toLowerCase();
  const bound = (['over', 'under', 'about'] as const).find((name) =>
    new RegExp(`^(${BOUNDS[name]}) `).test(text),
  );
  const words = text.match(/[a-z]+/g) ?? [];
  const scale = words.reduce((product, word) => product * (SCALES[word] ?? 1), 1);

  const digits = new RegExp(DIGITS).exec(text)?.[0].replaceAll(',', '') ?? spelledNumber(words);
  if (!digits) return undefined;

  const decimals = digits.split('.')[1]?.length ?? 0;
  const zeros = decimals > 0 ? 0 : (/(?<=[1-9])0*$/.exec(digits)?.[0].length ?? 0);
  const units = Object.keys(UNITS) as (keyof typeof UNITS)[];

  return {
    value: Number((Number(digits) * scale).toPrecision(15)),
    step: 10 ** (zeros - decimals) * scale,
    unit: units.find((name) => UNITS[name].test(text)) ?? 'plain',
    bound: /\+|-(odd|plus)/.test(text) ? 'over' : bound,
  };
}

const FRACTIONS: Record<string, number> = { half: 2, third: 3, quarter: 4, fifth: 5, tenth: 10 };

/** `a quarter of`, `two-thirds`, `one in four` */
export const SHARE = new RegExp(
  `\\b(?:(?:an?|${WORD})[- ](?:third|quarter|fifth|tenth)s?(?![-\\w]| (?:party|time))|half(?= of\\b)|(?:${WORD}|\\d) in (?:${WORD}|\\d\\d?)\\b(?![,.]\\d))`,
  'gi',
);

export function shareOf(share: string): Amount {
  const [whole = '', ...rest] = share.toLowerCase().split(/[- ]/).reverse();
  const count = (word = 'a'): number => Number(spelledNumber([word]) ?? word) || 1;
  const parts = FRACTIONS[whole.replace(/s$/, '')] ?? count(whole);
  return { value: (100 * count(rest.at(-1))) / parts, step: 10, unit: 'percent', bound: 'about' };
}

function spelledNumber(words: string[]): string | undefined {
  if (words.includes('half')) return '0.5';

  const values = words.flatMap((word) => {
    if (TENS.includes(word)) return 20 + 10 * TENS.indexOf(word);
    return ONES.includes(word) ? ONES.indexOf(word) : [];
  });
  if (values.length > 0) return String(sum(values));
  return words.includes('a') ? '1' : undefined;
}

/** Whether `ours` is a fair way to put `theirs`. */
export function agrees(ours: Amount, theirs: Amount): boolean {
  // A sum may be written without its currency, but not in another.
  const units = [ours.unit, theirs.unit];
  if (ours.unit !== theirs.unit && (units.includes('percent') || !units.includes('plain')))
    return false;

  if (ours.value === theirs.value) return true;

  // Where they round, a figure of ours that is close may come from a better source.
  const isClose = Math.abs(ours.value - theirs.value) <= 0.05 * theirs.value;
  const isRound = !!theirs.bound && (theirs.value >= 1000 || theirs.unit === 'percent');
  return rounds(ours, theirs.value) || (isClose && isRound && rounds(theirs, ours.value));
}

function rounds({ value, step, unit, bound }: Amount, exact: number): boolean {
  const gap = exact - value;

  if (bound === 'over')
    return gap > 0 && gap <= Math.min(Math.max(step, 0.05 * value), 0.5 * value);
  if (bound === 'under') return gap < 0 && -gap <= Math.min(step, 0.15 * value);
  if (bound === 'about')
    return Math.abs(gap) <= Math.min(Math.max(step / 2, 0.02 * value), 0.15 * value);

  // Without such a word, only large figures and percentages are rounded. A year is neither.
  const isRounded = value >= 10_000 || unit === 'percent';
  const lastDigit = unit === 'percent' ? Math.min(step, 1) : step;
  return isRounded && Math.abs(gap) <= Math.min(lastDigit / 2, 0.05 * value);
}
