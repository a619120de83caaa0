// Orders versions as publishers write them. A record's `versionType` is too often wrong to go by.

export interface Version {
  text: string;
  /** Undefined for a commit, and for whatever else has no order. */
  key?: { family: string; numbers: number[]; suffix: string[] };
}

const COMMIT = /^(?=.*[a-f])[\da-f]{7,64}$|^\d{40}$/i;
const SHAPE = /^(\D{0,40}?)(\d+(?:[.,](?:\d+|\*|x\b))*)(.{0,60})$/;

/** In their order. Any other suffix, such as `-h2` or ` SP1`, comes after its release. */
const PRE_RELEASES = [
  'dev',
  'snapshot',
  'nightly',
  'canary',
  'next',
  'alpha',
  'beta',
  'milestone',
  'pre',
  'preview',
  'rc',
];

/** As in Python's 3.13.0b1 and Tomcat's 11.0.0-M1. 1.06B01 is a build, and 1.1.1a a patch. */
const SHORT_PRE_RELEASE = /(?<=^\d+\.\d+\.\d+)[ab](?=\d$)|(?<=^\d+\.\d+\.\d+[-.])m(?=\d+$)/;

export const FIRST: Version = { text: '', key: { family: '', numbers: [], suffix: [] } };
export const LAST: Version = { text: '*', key: { family: '', numbers: [Infinity], suffix: [] } };

/** A star is infinity, so `2.*` comes after the whole 2 series. */
export function readVersion(text: string): Version {
  if (text === '*') return LAST;

  const plain = text
    .toLowerCase()
    .replace(/^(?:\d+:|v(?:er|ersion)?\.? ?)(?=\d)/, '')
    .replace(SHORT_PRE_RELEASE, (letter) => PRE_RELEASES.find(([first]) => first === letter) ?? '');
  const [, family = '', numbers, suffix = ''] = SHAPE.exec(plain) ?? [];
  if (!numbers || isCommit(text) || text.includes('://')) return { text };

  const key = {
    family: family.replace(/[^a-z]/g, ''),
    numbers: numbers.split(/[.,]/).map((part) => (/\d/.test(part) ? Number(part) : Infinity)),
    suffix: suffix.match(/\d+|[a-z]+|\*/g) ?? [],
  };
  return { text, key };
}

/** As the start of a range, `8.1.*` is 8.1.0. */
export function readStart(text: string): Version {
  if (['', '0', '*'].includes(text)) return FIRST;
  return { ...readVersion(text.replace(/(?:\.[*x])+$/i, '')), text };
}

export function isCommit(text: string): boolean {
  // "10b1234" is a build.
  return COMMIT.test(text) && (text.length >= 12 || /[a-f].*[a-f]/i.test(text));
}

/** NaN where there is no telling, so that every comparison with the result is false. */
export function compare(a: Version, b: Version): number {
  if (a.text === b.text) return 0;
  if (a === FIRST || b === LAST) return -1;
  if (a === LAST || b === FIRST) return 1;
  if (!a.key || !b.key || a.key.family !== b.key.family) return Number.NaN;

  return (
    firstDifference(a.key.numbers, b.key.numbers, (x = 0, y = 0) => (x === y ? 0 : x - y)) ||
    firstDifference(a.key.suffix, b.key.suffix, compareSuffixParts)
  );
}

/** Whether `next` is the release right after `version`, as 7.4.5 is after 7.4.4. */
export function isSuccessor(next: Version, version: Version): boolean {
  const following = version.text.replace(/\d+$/, (last) => String(Number(last) + 1));
  return following !== version.text && compare(readVersion(following), next) === 0;
}

function firstDifference<Part>(
  a: Part[],
  b: Part[],
  order: (x?: Part, y?: Part) => number,
): number {
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const difference = order(a[index], b[index]);
    if (difference !== 0) return difference;
  }
  return 0;
}

function compareSuffixParts(a = '', b = ''): number {
  return rankOf(a) - rankOf(b) || a.localeCompare(b, 'en', { numeric: true });
}

function rankOf(part: string): number {
  if (PRE_RELEASES.includes(part)) return PRE_RELEASES.indexOf(part) - PRE_RELEASES.length;
  return ['', 'a', '0', '*'].indexOf(part.replace(/^[a-z]+$/, 'a').replace(/^\d+$/, '0'));
}
