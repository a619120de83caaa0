// Reads a product's version entries as the CVE schema does: the first entry that holds a version gives
// its status, as that entry's `changes` alter it. Where that would clear a version which the same
// list calls affected, it stays affected.
import type { VersionStatus } from '../../../contract/cve-record.ts';
import { readWordyField } from './prose.ts';
import { between, covers, isEmpty, only, type Range } from './ranges.ts';
import type { VersionEntry } from './schema.ts';
import { compare, FIRST, LAST, readStart, readVersion, type Version } from './version-order.ts';

export interface Span extends Range {
  status: VersionStatus;
}

export interface VersionList {
  spans: Span[];
  /** Where `changes` turn a range from affected to unaffected. */
  turns: Version[];
  /** Of ranges such as "from 2.1 before 2.1", which are read as "before 2.1". */
  guessedEnds: Version[];
  /** Why the list may not be all that its publisher meant, each as a sentence. */
  flaws: string[];
  /** An entry says "affected", and not of what. */
  hasUnstated: boolean;
}

interface Step {
  at: Version;
  status: VersionStatus;
}

const MOST_ENTRIES = 300;
const MOST_CHANGES = 50;
const WORST_FIRST: VersionStatus[] = ['affected', 'unknown', 'unaffected'];

/** One version, such as `1.06B01` or `8.0 U2d`. */
const SINGLE = /^[a-z-]{0,10}\d[\w.:+~*()-]*(?: (?:(?:SP|U|R|P|Update |Patch |Build )\d\w*))*$/i;

export function readEntries(entries: VersionEntry[]): VersionList {
  const list: VersionList = {
    spans: [],
    turns: [],
    guessedEnds: [],
    flaws: [],
    hasUnstated: false,
  };
  for (const entry of entries.slice(0, MOST_ENTRIES)) addEntry(list, entry);

  const omitted = entries.length - MOST_ENTRIES;
  if (omitted > 0) {
    const words = `${omitted} more entries in the record`;
    list.spans.push({ ...only({ text: words }), status: 'unknown' });
  }
  return {
    ...list,
    spans: list.spans.map((span, index) => withExceptions(span, list.spans.slice(0, index))),
  };
}

function addEntry(list: VersionList, entry: VersionEntry): void {
  const { version, status, lessThan, lessThanOrEqual, changes } = entry;
  const end = lessThan || lessThanOrEqual;

  if (!end && changes.length === 0) {
    if (version === '' || version === '0') list.hasUnstated ||= status !== 'unaffected';
    else list.spans.push(...rangesOfField(version).map((range) => ({ ...range, status })));
    return;
  }

  // Forms that ask for a start get the end typed in again.
  const isRepeated = version === end && !['', '*'].includes(end);
  if (isRepeated && lessThan) list.guessedEnds.push(readVersion(end));
  if (isRepeated && !lessThan) {
    list.flaws.push(`A range starts and ends at ${end}, so earlier versions may be meant too.`);
  }

  const range = rangeOf(entry);
  if (isEmpty(range)) {
    list.flaws.push('A range that ends before it starts is left out.');
    list.hasUnstated ||= status !== 'unaffected';
  } else {
    addChanging(list, range, entry);
  }
}

function rangesOfField(field: string): Range[] {
  if (field === '*') return [between(FIRST, LAST, false)];

  const wordy = readWordyField(field).filter((range) => !isEmpty(range));
  const version = readVersion(field);
  if (wordy.length === 0 && !version.key) return [only(version)];

  const single = SINGLE.test(field)
    ? between(readStart(field), version, true)
    : only({ text: field });
  return (wordy.length > 0 ? wordy : [single]).map((range) => ({ ...range, words: field }));
}

function rangeOf({ version, lessThan, lessThanOrEqual, versionType }: VersionEntry): Range {
  const includesEnd = !lessThan;
  const [from, to] = [readStart(version), readVersion(lessThan || lessThanOrEqual || '*')];
  if (lessThan && version === lessThan) return between(FIRST, to, false);

  // The end is a build within `version`: 14.1 before 12.35 is 14.1-12.35.
  if (
    versionType === 'patch' &&
    lessThan &&
    from !== FIRST &&
    from.key?.numbers[0] !== to.key?.numbers[0]
  ) {
    const range = between(from, readVersion(`${version}-${lessThan}`), false);
    return { ...range, words: `${version} before ${lessThan}`, edition: version };
  }

  // The start is a product's name, as in "2019 (14.0)" before 14.0.0.12380.
  const isNamed = /^(?:19|20)\d\d\b(?!\.)/.test(version)
    ? compare(from, to) > 0
    : !/\d/.test(version);
  if (isNamed && from !== FIRST) {
    const range = between(FIRST, to, includesEnd);
    return { ...range, words: `${version}: ${range.words}`, edition: version };
  }
  return between(from, to, includesEnd);
}

function addChanging(list: VersionList, range: Range, entry: VersionEntry): void {
  const changes = entry.changes.map(({ at, status }) => ({ at: readStart(at), status }));
  const isOrdered =
    changes.length <= MOST_CHANGES &&
    changes.every(
      ({ at }) => at.key && !Number.isNaN(compare(at, range.from) + compare(at, range.to)),
    );
  if (isOrdered) changes.sort((a, b) => compare(a.at, b.at));

  const early = changes.filter(({ at }) => compare(at, range.from) <= 0);
  const status = worstOf([entry, ...early]);
  if (early.some((change) => change.status !== status)) {
    list.flaws.push('A change that does not lie after the start of its range is left out.');
  }

  const later = changes.filter((change) => !early.includes(change)).slice(0, MOST_CHANGES);
  const steps = [{ at: range.from, status }, ...later];
  const firstAffected = steps.findIndex((step) => step.status === 'affected');
  const turns = steps
    .filter(
      (step, index) => step.status === 'unaffected' && index > firstAffected && firstAffected >= 0,
    )
    .map(({ at }) => at);
  list.turns.push(...turns);

  // Several fixes in a row are hotfixes on branches of their own, so the first does not end the flaw.
  const hasHotfixes = steps.some(
    (step, index) => turns.includes(step.at) && steps[index - 1]?.status === 'unaffected',
  );
  if (isOrdered && !hasHotfixes) {
    list.spans.push(...cutAt(steps, range));
    return;
  }

  const words = turns.length > 0 ? `${range.words}, unless fixed` : range.words;
  const whole = { ...range, words, except: turns.map(only), status: worstOf([entry, ...changes]) };
  list.spans.push(
    whole,
    ...cutAt(steps, range).filter((span) => isOrdered && !covers(range, span)),
  );
}

/** A span for each step. A step beyond the range counts only if it warns of something. */
function cutAt(steps: Step[], range: Range): Span[] {
  const within = steps.filter(({ at }, index) => index === 0 || covers(range, only(at)));
  const beyond = steps.filter((step) => !within.includes(step));

  const spans = within.map(({ at, status }, index) => {
    const next = within[index + 1];
    const cut = next ? between(at, next.at, false) : between(at, range.to, range.includesEnd);
    return { ...range, ...(within.length > 1 && cut), status };
  });
  const warnings = beyond.flatMap(({ at, status }, index) =>
    status === 'unaffected' ? [] : { ...between(at, beyond[index + 1]?.at ?? LAST, false), status },
  );
  return [...spans, ...warnings].filter((span) => !isEmpty(span));
}

/** An unaffected entry wins over a later one of which it is only a part. */
function withExceptions(span: Span, earlier: Span[]): Span {
  const exceptions = earlier.filter(
    (other) => other.status === 'unaffected' && covers(span, other) && !covers(other, span),
  );
  if (span.status === 'unaffected' || exceptions.length === 0) return span;

  const words = `${span.words}, except ${exceptions.map(({ words }) => words).join(' and ')}`;
  return { ...span, words, except: [...(span.except ?? []), ...exceptions] };
}

function worstOf(steps: { status: VersionStatus }[]): VersionStatus {
  return WORST_FIRST.find((worst) => steps.some(({ status }) => status === worst)) ?? 'unknown';
}
