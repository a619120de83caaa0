// The facts of a text that can be held against another: figures, dates, versions and ids.
import { matchCves } from '../../../lib/cve.ts';
import { after, DAY as DAY_MS, utcDay } from '../../../lib/dates.ts';
import { stem } from '../../../lib/stem.ts';
import { foldAccents } from '../../../lib/text.ts';
import { type Amount, amountOf, FIGURE, SHARE, shareOf } from './amounts.ts';

interface Written {
  /** As the text has it. */
  text: string;
  sentence: Sentence;
}

/**
 * It is either the same or another: a CVE id, a version, a day of the year, a code such as KB5034441
 * or a hash, a name with a digit such as SOCKS5.
 */
export interface Label extends Written {
  kind: 'cve' | 'version' | 'day' | 'code' | 'name';
  value: string;
}

export interface Figure extends Written, Amount {
  kind: 'figure';
  /** The stems of the words that say what it counts. */
  counts: string[];
  /** It is put as a share, in words that may mean something else: `a third`, `the first half of`. */
  isShare?: true;
}

export type Fact = Label | Figure;

export interface Sentence {
  text: string;
  stems: Set<string>;
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH =
  '(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t(?:ember)?)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)';
const DAY = '(?:[12]\\d|3[01]|0?[1-9])(?:st|nd|rd|th)?';
const DAYS = `${DAY}(?:(?: ?[-–] ?| and | to )${DAY})?`;
const DATE = new RegExp(
  `\\b(?:${MONTH}\\.? ${DAYS}(?![,.]?\\d)|${DAYS} (?:of )?${MONTH})\\b|\\b\\d{4}-[01]\\d-[0-3]\\d`,
  'g',
);

const VERSION =
  /(?<![\w.])(?:v\d+(?:\.\d+)*|\d+(?:\.\d+){2,}|\d+\.\d+(?=\.x\b|-?[a-z]+\d)|(?<=\b(?:versions?|release|build) )\d+(?:\.\d+)+|(?<=\bversion )\d+\b)(?:[-_.]?[a-z]+\d+)?/gi;
/** No measure is written so: 2.20, 24.04. */
const PADDED_VERSION =
  /(?<![\w.$€£])(?:\d+\.\d+0|\d\d\.0\d)\b(?! ?(?:%|per ?cent|[mb]illion|trillion))/g;
const INDICATOR = /\b(?:[\da-f]{32,}|(?=[\d.]+\[\.\])\d+(?:(?:\[\.\]|\.)\d+){3})\b/gi;
const NAME = /\b[a-z]{4,}\d{1,2}[a-z]*\b/gi;
const CODE = /\b[A-Z][A-Za-z]*(?:-[A-Z]+)*-?\d{3,}(?:-\d+)*\b/g;

/** Numbers that count nothing. */
const IDIOM =
  /\b(?:(?:zero|one|[01n])[- ](?:days?|click|trust|knowledge|time)\b|(?:two|2)[- ](?:factor|step)\b|24[/x]7|(?<=\d)(?: out of |\/)(?:10(?:\.0)?|ten)\b(?![,.]\d)|\d\d?:\d\d|\d+(?:st|nd|rd|th)\b|CVE-\S+)/gi;

const SMALL_WORDS = new Set(
  `a an the and or but of in on at to for from by with as is are was were be been has have had it its
   this that these those they their which who than then so not no more most over about after before
   into also said says can could will would other new all some any per up out`.split(/\s+/),
);

export function sentencesOf(text: string): Sentence[] {
  return text
    .split(/\n+|(?<=[^A-Z.]{2}[.!?]["”’]?)(?<!\b[A-Z][a-z]{1,3}\.(?= \d))\s+(?=["“]?[A-Z\d])/)
    .filter((sentence) => sentence.trim())
    .map((sentence) => ({ text: sentence.trim(), stems: new Set(stemsOf(sentence)) }));
}

function stemsOf(text: string): string[] {
  const words = foldAccents(text).match(/[a-z][a-z\d]+/g) ?? [];
  return words.filter((word) => !SMALL_WORDS.has(word)).map(stem);
}

export function factsOf(sentence: Sentence): Fact[] {
  // Each reader blanks what it takes, so that a version's digits are not figures too.
  let rest = sentence.text.replace(/[\u2010\u2011]/g, '-').replace(/\s/g, ' ');
  const facts: Fact[] = [];

  function take(pattern: RegExp, read: (text: string, start: number) => Fact | Fact[]): void {
    rest = rest.replace(pattern, (text: string, start: number) => {
      facts.push(...[read(sentence.text.slice(start, start + text.length), start)].flat());
      return '\0'.repeat(text.length);
    });
  }
  const label = (kind: Label['kind'], text: string, value: string): Label => ({
    kind,
    text,
    value,
    sentence,
  });
  const code = (text: string) => label('code', text, text.toLowerCase().replace(/[^a-z\d]/g, ''));
  const version = (text: string) => label('version', text, text.toLowerCase().replace(/^v/, ''));

  for (const { id, start, end } of matchCves(rest)) {
    facts.push(label('cve', sentence.text.slice(start, end), id));
    rest = rest.slice(0, start) + '\0'.repeat(end - start) + rest.slice(end);
  }
  take(DATE, (text) => daysIn(text).map((day) => label('day', text, day)));
  take(IDIOM, () => []);
  take(INDICATOR, code);
  take(VERSION, version);
  take(PADDED_VERSION, version);
  take(CODE, code);
  take(NAME, (text) => label('name', text, text.toLowerCase()));
  take(SHARE, (text) => ({
    ...{ kind: 'figure', text, sentence, counts: [], isShare: true },
    ...shareOf(text),
  }));
  take(FIGURE, (text, start) => {
    const amount = amountOf(text);
    const counts = countedBy(
      sentence.text.slice(0, start),
      sentence.text.slice(start + text.length),
    );
    return amount ? { kind: 'figure', text, sentence, counts, ...amount } : [];
  });
  return facts;
}

/** `6-16` for the 16th of June. */
function daysIn(date: string): string[] {
  const [, month, day] = /^\d{4}-(\d\d)-(\d\d)/.exec(date) ?? [];
  if (month && day) return [`${+month}-${+day}`];

  const number = 1 + MONTHS.findIndex((name) => date.toLowerCase().includes(name));
  return (date.match(/\d+/g) ?? []).map((digits) => `${number}-${+digits}`);
}

const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

/** The day of a report, and those that it calls `Tuesday` or `yesterday`. */
export function daysMeantBy(text: string, reportedAt: Date): string[] {
  return WEEKDAYS.flatMap((_, ago) => {
    const day = after(reportedAt, -ago * DAY_MS);
    const isNamed =
      text.includes(WEEKDAYS[day.getUTCDay()] ?? '') || (ago === 1 && /yesterday/i.test(text));
    return ago === 0 || isNamed ? utcDay(day) : [];
  });
}

/** The words after a figure up to the first small one, or else the last before it: `a score of 9.8`. */
function countedBy(before: string, behind: string): string[] {
  const following = stemsOf(nounsOpening(behind));
  return following.length > 0 ? following : stemsOf(before.slice(-40)).slice(-2);
}

export function nounsOpening(behind: string): string {
  const words = /^(?:[ -]+[\p{L}\d’']+){1,4}/u.exec(behind)?.[0].split(/[ -]+/).slice(1) ?? [];
  const end = words.findIndex(
    (word, at) => SMALL_WORDS.has(word) && (at > 0 || !/^(of|more|other|new)$/.test(word)),
  );
  return words.slice(0, end < 0 ? undefined : end).join(' ');
}

export function sharedStems(one: Iterable<string>, other: Set<string>): number {
  return [...one].filter((word) => other.has(word)).length;
}

export function countsTheSame(one: Figure, other: Figure): boolean {
  return one.counts.some((word) => other.counts.includes(word));
}
