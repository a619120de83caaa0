import type { Check } from '../../contract/checks.ts';
import { parseCve } from '../../lib/cve.ts';
import { type Field, warning } from './fields.ts';

const DASH = String.raw`[-_\u2010-\u2015\u2212]`;

// What was meant as an id: also with swapped letters, spaces, or letters among the digits.
const PREFIX = [
  String.raw`CVE${DASH}{1,2}(?=\d|[XY]{4}|[a-z]{2,4}${DASH}\d{4})`,
  String.raw`CVE(?=\d)`,
  String.raw`(?:CVE(?::|${DASH})? |(?:CEV|VCE|CV)${DASH})(?=\d{4}(?:${DASH}| )\d{3})`,
].join('|');
const YEAR = String.raw`[\da-z]+`;
const GAP = String.raw`${DASH}{1,2}|(?<=\D\d{4})(?:${DASH}? |\.)(?=\d{4})`;
const NUMBER = String.raw`[\da-z]+`;

const CVE_ATTEMPT = new RegExp(String.raw`\b(?:${PREFIX})${YEAR}(?:(?:${GAP})${NUMBER})?`, 'gi');
const WELL_FORMED = /^CVE-(\d{4})-(?:\d{4}|[1-9]\d{4,6})$/;
const FIRST_CVE_YEAR = 1999;

export function malformedCves(field: Field, latestYear: number): Check[] {
  return distinctMatches(field.prose, CVE_ATTEMPT).flatMap((typed) => {
    const fault = faultOf(typed, latestYear);
    return fault
      ? warning(
          'MALFORMED_CVE',
          `“${typed}” in ${field.name} is not a valid CVE id: ${fault}.`,
          field,
          typed,
        )
      : [];
  });
}

function faultOf(typed: string, latestYear: number): string | undefined {
  const year = Number(WELL_FORMED.exec(typed)?.[1]);
  if (year < FIRST_CVE_YEAR || year > latestYear) return `there are none of the year ${year}`;
  if (year) return undefined;

  const meant = parseCve(typed);
  if (meant && WELL_FORMED.test(meant)) return `write ${meant}`;
  return 'after CVE come the year and a number of 4 to 7 digits';
}

/** In capitals or brackets, and not `.TK` or `TK-421`. "To do" and code are left alone. */
const PLACEHOLDER =
  /(?<![\p{L}\p{N}_/]|\p{L}[.-]|\[\.\]| \.)(?:(?:TK)+|TODO|TBD|FIXME|ToDo|[Tt]odo(?=:)|tktk|(?<=\[)(?:tk|todo)(?=\]))(?![\p{L}\p{N}_]|-\d|\.[a-z])/gu;

export function placeholders(field: Field): Check[] {
  return distinctMatches(field.prose, PLACEHOLDER).map((word) =>
    warning('PLACEHOLDER_LEFT', `“${word}” is left in ${field.name}.`, field, word),
  );
}

function distinctMatches(text: string, pattern: RegExp): string[] {
  return [...new Set(text.match(pattern))];
}
