// The names in a text: the subjects that the site knows, and guesses at those that it doesn't.

import { isThreat, nameKey } from '../../lib/subjects.ts';
import { escapePattern } from '../../lib/text.ts';
import type { Directory, Subject } from '../subjects/directory.ts';
import { recognise } from '../subjects/recognise.ts';
import { NO_TOPICS, PLATFORMS } from './vocabulary.ts';

export type NameKind = 'threat' | 'product' | 'vendor' | 'other';

const WORD = String.raw`\p{Lu}[\p{L}\p{N}]*(?:-[\p{Lu}\p{N}][\p{L}\p{N}]*)*`;
const NAME = String.raw`${WORD}(?: ${WORD}){0,2}(?![ -]\p{Lu}|-\p{L}|\.\d)`;
const CAMEL_CASE = String.raw`(\p{Lu}\p{Ll}+\p{Lu}[\p{L}\p{N}]+)`;

/** How Microsoft, CrowdStrike, Mandiant and others name the groups that they track. */
const GROUP_NAMES = String.raw`APT[- ]?\d{1,2}|(?:UNC|TA|FIN)[1-9]\d{0,3}|(?:Storm|UAC|UAT|TAG)-\d{2,5}|\p{Lu}\p{Ll}+ (?:Typhoon|Blizzard|Sandstorm|Sleet|Tempest|Panda|Bear|Kitten|Spider|Chollima)`;
const THREAT_NOUNS =
  'ransomware|malware|botnet|backdoor|trojan|spyware|(?:info)?stealer|loader|rootkit|wiper|worm|gang|RAT';

/** What is said of a company or a product that a story is about. */
const SUBJECT_VERBS =
  '(?:has |have )?(?:confirm|disclos|patch|fix|suffer|notifi)(?:e?s|ed)|(?:was|were|has been) (?:hacked|breached|hit|compromised)';

/** Four capitalised words in a row, small ones aside, are a headline and no name. */
const HEADLINE =
  /(?<![\p{L}\p{N}])\p{Lu}\S*(?<![.,!?])(?:(?: (?:\p{Ll}{1,2}|the|and|for|with|\d\S*)){0,2} ["“'‘]?\p{Lu}[^\s.,]*){3,}/gu;

interface Pattern {
  kind: NameKind;
  /** Its first group is the name. */
  find: RegExp;
  /** A guess never takes an ordinary word. One that goes by capitals skips headlines. */
  guess?: 'anywhere' | 'in sentences';
}

/** For names that no list has yet. Of two patterns that overlap, the earlier one wins. */
const PATTERNS: Pattern[] = [
  { kind: 'threat', find: whole(`(${GROUP_NAMES})`) },
  {
    kind: 'threat',
    find: whole(`(?:dubbed|codenamed|tracked as) ["“'‘]?(${WORD}(?: ${WORD})?)`),
    guess: 'in sentences',
  },
  { kind: 'threat', find: whole(`(${WORD})["”'’]? (?:${THREAT_NOUNS})`), guess: 'anywhere' },
  {
    kind: 'vendor',
    find: whole(`(?<!\\p{Lu}\\S* )(${NAME}) (?:${SUBJECT_VERBS})`),
    guess: 'in sentences',
  },
  {
    kind: 'vendor',
    find: whole(`(?:breach|attack|cyberattack|intrusion|flaws?|bugs?) (?:at|on|in) (${NAME})`),
    guess: 'in sentences',
  },
  { kind: 'other', find: whole(CAMEL_CASE), guess: 'anywhere' },
  {
    kind: 'other',
    find: whole(`(?<=(?<![\\p{L}-])\\p{Ll}{2,} )(${NAME})`),
    guess: 'in sentences',
  },
];

export function findNames(directory: Directory, text: string): Map<string, NameKind> {
  const known = knownNames(directory, text);
  return new Map([...guessNames(text, [...known.keys()]), ...known]);
}

/** As the text calls them, in the list's capitals. A vendor that only its product implies is none. */
function knownNames(directory: Directory, text: string): Map<string, NameKind> {
  const recognised = recognise(directory, text);
  const found = new Map<string, NameKind>();

  for (const { subject, written } of recognised) {
    const name = subject.names.find(
      (one) =>
        nameKey(written).startsWith(nameKey(one.text)) && written.length <= one.text.length + 2,
    );
    if (!name) continue;

    const vendor = directory.vendorOf(subject);
    const full = vendor ? `${vendor.names[0].text} ${name.text}` : name.text;
    const kind = kindOf(subject);
    if (text.includes(full)) found.set(full, kind);
    found.set(name.text, kind);
  }
  return found;
}

function kindOf(subject: Subject): NameKind {
  if (isThreat(subject)) return 'threat';
  return subject.kind === 'product' && !PLATFORMS.includes(subject.names[0].text)
    ? 'product'
    : 'vendor';
}

function guessNames(text: string, known: string[]): Map<string, NameKind> {
  const lowerCase = new Set(text.match(/(?<![\p{L}./@-])\p{Ll}+(?![\p{L}/]|\.\p{L})/gu));
  const isOrdinary = (word: string): boolean =>
    NO_TOPICS.has(word) || lowerCase.has(word.toLowerCase());
  const isUnlikely = (name: string): boolean =>
    /^[A-Z\d]{1,4}s?$|^TA0|^\p{L}+(?:ing|tion)$|^[A-Z]{5,}$/u.test(name) ||
    name.split(/[ -]/).some(isOrdinary);

  const knownName = spellingOf(known);
  const found = new Map<string, NameKind>();
  for (const line of text.split('\n')) {
    const headlines = isTitleCase(line) ? [line] : (line.match(HEADLINE) ?? []);

    let rest = known.length > 0 ? line.replace(knownName, '_') : line;
    for (const { kind, find, guess } of PATTERNS) {
      rest = rest.replace(find, (match, name: string) => {
        if (guess && isUnlikely(name)) return match;
        if (guess === 'in sentences' && headlines.some((one) => one.includes(match))) return match;

        if ((found.get(name) ?? 'other') === 'other') found.set(name, kind);
        return '_';
      });
    }
  }
  return found;
}

function isTitleCase(line: string): boolean {
  const longWords = line.match(/(?<!\S)\p{L}{4,}/gu) ?? [];
  return longWords.filter((word) => /^\p{Lu}/u.test(word)).length > 0.55 * longWords.length + 1;
}

function whole(source: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}-])(?:${source})(?![\\p{L}\\p{N}])`, 'gu');
}

/** The longest first, so that `GitHub Actions` is not read as `GitHub`. */
export function spellingOf(names: string[]): RegExp {
  const patterns = names
    .toSorted((one, other) => other.length - one.length)
    .map((name) => {
      const pattern = escapePattern(name).replace(/(?<=\w)[ -](?=\w)/g, '[ -]?');
      // `lockbit` is LockBit, but `play` is not Play.
      return /\p{Ll}[\p{Lu}\d]/u.test(name) ? `${pattern}|${pattern.toLowerCase()}` : pattern;
    });
  return whole(`(?:${patterns.join('|')})s?`);
}
