const DASH = '[-\\u00ad\\u2010-\\u2015\\u2212\\ufe58\\ufe63\\uff0d]';
const INVISIBLE = '[\\u200b-\\u200d\\u2060]*';
const GAP = `${INVISIBLE}(?: ?${DASH} ?|[ _\\u00a0])${INVISIBLE}`;
const YEAR = '((?:19|20)\\d\\d)';
const NUMBER = '(\\d{4,7})(?!\\d)';

const CVE_ID = new RegExp(`(?<![a-z0-9])CVE(?:${GAP}|: ?)?${YEAR}${GAP}${NUMBER}`, 'gi');

/** What follows an id in `CVE-2024-3400/3401`, `CVE-2024-3400/-3401` or `CVE-2023-4966/2024-3400`. */
const SHORTENED_ID = new RegExp(
  `(/(?:${DASH})?)(?:${YEAR}${DASH})?${NUMBER}(?![a-z]|${DASH}\\d|/\\d\\d?(?!\\d))`,
  'iy',
);

export interface CveMatch {
  /** As the CVE programme spells it. */
  id: string;
  start: number;
  end: number;
}

/** Every CVE id in the text, however it is typed. */
export function matchCves(text: string): CveMatch[] {
  return [...eachCve(text)];
}

/** The distinct ids, in order of appearance. It stops reading when it has `limit` of them. */
export function findCves(text: string, limit = Number.POSITIVE_INFINITY): string[] {
  const ids = new Set<string>();
  for (const { id } of eachCve(text)) if (ids.add(id).size >= limit) break;
  return [...ids];
}

function* eachCve(text: string): Generator<CveMatch> {
  for (const match of text.matchAll(CVE_ID)) {
    let year = match[1];
    let end = match.index + match[0].length;
    yield { id: `CVE-${year}-${match[2]}`, start: match.index, end };

    if (text[end] !== '/' || isInAddress(text, end)) continue;

    for (let next = shortenedIdAt(text, end); next; next = shortenedIdAt(text, end)) {
      const [whole, separator = '', otherYear = year, number] = next;
      year = otherYear;
      yield { id: `CVE-${year}-${number}`, start: end + separator.length, end: end + whole.length };
      end += whole.length;
    }
  }
}

/** There, what follows a slash is a folder. */
function isInAddress(text: string, index: number): boolean {
  const before = text.slice(Math.max(0, index - 300), index);
  const scheme = before.lastIndexOf('://');
  return scheme >= 0 && !/\s/.test(before.slice(scheme));
}

function shortenedIdAt(text: string, index: number): RegExpExecArray | null {
  SHORTENED_ID.lastIndex = index;
  return SHORTENED_ID.exec(text);
}

/** The id, if the text is one CVE id and nothing else. */
export function parseCve(text: string): string | undefined {
  const [match] = eachCve(text);
  return match?.start === 0 && match.end === text.length ? match.id : undefined;
}
