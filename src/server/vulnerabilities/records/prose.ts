// Reads the versions that a description, a solution or a wordy `version` field speaks of.
import { between, type Range } from './ranges.ts';
import { FIRST, LAST, readStart, readVersion, type Version } from './version-order.ts';

export interface Statement {
  range: Range;
  /** Where it stands in the text. */
  index: number;
}

const NUMBER = String.raw`[a-z]?\d+(?:\.(?:\d+|x\b|\*))+(?:[-_.]?[a-z\d]+)*|r\d+p\d+`;
const LABEL = String.raw`(?:(?:versions?|ver\.?|releases?|builds?) ?)?`;
/** A number without a dot is a version only where the words beside it say so. */
const WHOLE = String.raw`(?<=version |build )\d+\b|(?<=(?:through|including|<=) )\d{1,3}\b(?!-)|\b\d{1,3}(?=,? (?:and|or) (?:earlier|prior|older|below))`;
const VERSION = String.raw`${LABEL}(?<![\d.])(${NUMBER}|${WHOLE})`;
const START = String.raw`(?:(?:>=? ?)?${VERSION}(?: \(inclu\w+\))?,? (?:and |but |versions? )?)?`;
const LIST = `${VERSION}(?:(?:,? and|,? or|,) ${VERSION})*`;
const EXCLUSIVE = `(?:before|prior to|(?:earlier|older|lower|less) than|below|up to,? (?:but )?(?:not including|excluding)|<(?!=))`;
const INCLUSIVE = `(?:(?:up to|prior to|before|through),? (?:and|or) (?:including|equal to),?|through|thru|up to|until|<=|≤)`;

type Reader = (first: string, second: string) => Range;

const before: Reader = (from, to) => between(readStart(from), readVersion(to), false);
const through: Reader = (from, to) => between(readStart(from), readVersion(to), true);

/** Of two that overlap, the earlier counts. */
const PHRASES = (
  [
    [String.raw`${START}(?:to|${INCLUSIVE}) ${VERSION} \(exclu\w+\)`, before],
    [`${START}${INCLUSIVE} ?${VERSION}`, through],
    [`${START}${EXCLUSIVE} ?${VERSION}`, before],
    [
      String.raw`${VERSION},? \(?(?:and|or) (?:all )?(?:earlier|prior|older|below|before|lower|previous)\b(?! to)`,
      (to) => through('', to),
    ],
    [`${VERSION} (?:to|-|–) ${VERSION}`, through],
    [`between ${VERSION} and ${VERSION}`, through],
    [String.raw`(?<![\d.])(\d+\.\d+\.\d+)[-–](\d+\.\d+\.\d+)\b`, through],
  ] satisfies [string, Reader][]
).map(([source, read]) => ({ pattern: new RegExp(source, 'gi'), read }));

const CALLED_AFFECTED = new RegExp(
  [
    `(?:affects|affected (?:is|are)):? +${LIST}`,
    `${LIST} (?:is|are|remains?) (?:also |still )?(?:affected|vulnerable)`,
    `(?:fix|patch) in ${LIST} (?:is|was) (?:incomplete|insufficient)`,
  ].join('|'),
  'gi',
);
/** Versions that stand alone. "7.x" and "7.1 versions" are branches, of which a part is meant. */
const BARE_LIST = new RegExp(String.raw`${LIST}(?<![x*])(?![\w.]*\w| versions?)`, 'gi');
const ALL_VERSIONS = /^\D*\ball versions\b\D*$/i;
const LIMIT = /\b(?:before|prior|earlier|older|up to|until|since|from)\b/i;
const OPEN_END =
  /\b(?:possibly|probably|likely) (?:\w+ )?(?:earlier|prior|older|other|later)\b|\b(?:earlier|older|other|unsupported),? (?:\w+ )?(?:versions|releases) (?:\w+ ){1,3}(?:affected|vulnerable)|\d (?:and|or) (?:later|newer|above)\b/i;
const REMEDY = /\b(?:fix|patch|resolv|address|upgrad|updat)/i;
const FIXES_IT = new RegExp(
  `${LIST},? (?:which )?(?:(?:contains?|includes?) (?:a|the) (?:fix|patch)|(?:fix|patch|address|resolv)(?:es?)? (?:this|the) (?:issue|flaw|vulnerability))`,
  'gi',
);
const OR_LATER = new RegExp(`${VERSION} or (?:later|above|newer|higher)`, 'gi');
const CALLED_FIXED =
  /\b(?:(?:fixed|patched|resolved|addressed|remediated|(?:fix|patch)\b.{0,40}available) (?:in|with)|(?:upgrad|updat)\w+(?: \S+){0,4}? to)\b.*?(?=\b(?:before|prior|from|but|affect\w*|to (?:mitigate|fix))\b|$)/gi;
const HEDGE = /\b(?:not|will be|planned|expected|incomplete\w*|partial\w*|insufficient\w*)\b/i;
const DENIAL = /\b(?:not|never) (?:\w+ )?(?:affect|vulnerable|impact)|\bunaffected/i;
/** A sentence, a line, or a clause that turns against the one before. */
const CLAUSE = /(?:(?![.;]\s|, (?:but|while|whereas) (?!not incl|excl|before|prior)).)+/g;

/** The ranges that the text calls affected. `endsInProduct` tells whether a name ends some words. */
export function findAffected(text: string, endsInProduct: (words: string) => boolean): Statement[] {
  return [...text.matchAll(CLAUSE)].flatMap(({ 0: clause, index: offset }) => {
    if (DENIAL.test(clause)) return [];

    const { statements, rest } = takeRanges(clause);
    // "A flaw in Spoolwright 2.5 lets…", where the text opens.
    const bare = offset === 0 && !REMEDY.test(clause) ? [...rest.matchAll(BARE_LIST)] : [];
    const lists = [
      ...rest.matchAll(CALLED_AFFECTED),
      ...bare.filter(({ index }) => endsInProduct(clause.slice(0, index))),
    ];
    for (const { 0: list, index } of lists) {
      statements.push(...versionsIn(list).map((one) => ({ range: through(one, one), index })));
    }
    if (ALL_VERSIONS.test(clause) && !LIMIT.test(clause) && !REMEDY.test(text)) {
      statements.push({ range: between(FIRST, LAST, false), index: clause.length });
    }
    return statements.map(({ range, index }) => ({ range, index: offset + index }));
  });
}

/** The clauses of a solution or a workaround that say what is affected, and not what to do. */
export function warningsIn(text: string): string[] {
  return clausesOf(text).filter((clause) => /\b(?:affect|vulnerable)/i.test(clause));
}

/** Whether the text hints at versions that it does not name: "2.1 and possibly earlier". */
export function hasOpenEnd(text: string): boolean {
  return clausesOf(text).some(
    (clause) => OPEN_END.test(clause) && !DENIAL.test(clause) && !REMEDY.test(clause),
  );
}

/** The versions that the texts call fixed, or tell the reader to install, each with its clause. */
export function findFixes(
  description: string,
  solution: string,
): { version: Version; clause: string }[] {
  const fixesIn = (text: string, patterns: RegExp[]) =>
    clausesOf(text)
      .filter((clause) => !HEDGE.test(clause))
      .flatMap((clause) =>
        patterns
          .flatMap((pattern) => clause.match(pattern) ?? [])
          .flatMap(versionsIn)
          .map((fix) => ({ version: readVersion(fix), clause })),
      );

  return [
    ...fixesIn(description, [CALLED_FIXED, FIXES_IT]),
    ...fixesIn(solution, [CALLED_FIXED, FIXES_IT, OR_LATER]),
  ];
}

/** A `version` field such as ">= 2.24.0, < 2.24.4". Empty unless all of it is understood. */
export function readWordyField(field: string): Range[] {
  if (/^(?:all|any)(?: versions?)?$/i.test(field)) return [between(FIRST, LAST, false)];

  const [, start, sameStart] =
    /^>= ?(\S+)$|^(\S+) (?:and|or) (?:later|above|newer)$/i.exec(field) ?? [];
  if (start ?? sameStart) return [between(readStart(start ?? sameStart ?? ''), LAST, false)];

  const { statements, rest } = takeRanges(field);
  return /\d/.test(rest) ? [] : statements.map(({ range }) => range);
}

/** `rest` has spaces where the ranges stood. */
function takeRanges(text: string): { statements: Statement[]; rest: string } {
  const statements: Statement[] = [];
  let rest = text;

  for (const { pattern, read } of PHRASES) {
    for (const { 0: phrase, 1: first = '', 2: second = '', index } of rest.matchAll(pattern)) {
      statements.push({ range: read(first, second), index });
      rest = rest.slice(0, index) + ' '.repeat(phrase.length) + rest.slice(index + phrase.length);
    }
  }
  return { statements, rest };
}

function clausesOf(text: string): string[] {
  return text.match(CLAUSE) ?? [];
}

function versionsIn(text: string): string[] {
  return [...text.matchAll(new RegExp(VERSION, 'gi'))].flatMap(([, version]) => version ?? []);
}
