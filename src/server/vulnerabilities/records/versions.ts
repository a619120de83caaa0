// What the site says of a product's versions. It calls one fixed or unaffected only where nothing in
// the record speaks against that: no other entry, no other list, and no sentence.
import type { AffectedProduct, VersionStatus } from '../../../contract/cve-record.ts';
import type { Span, VersionList } from './entries.ts';
import { between, covers, isInCommits, mayOverlap, only, type Range } from './ranges.ts';
import {
  compare,
  FIRST,
  isCommit,
  isSuccessor,
  LAST,
  readVersion,
  type Version,
} from './version-order.ts';

export type Versions = Omit<AffectedProduct, 'vendor' | 'product' | 'scope'>;

export interface Listed extends VersionList {
  defaultStatus: VersionStatus;
}

/** Another list of the same product. */
export interface Witness extends Listed {
  source: string;
}

export interface Evidence {
  witnesses: Witness[];
  /** What the record's texts call affected, and what they call fixed. */
  calledAffected: Range[];
  calledFixed: Version[];
  /** The texts hint at further versions. */
  isOpenEnded?: boolean;
}

/** A range that somebody does not clear. */
interface Objection {
  range: Range;
  /** Completes "…, but". Empty where the lists only overlap, as those of two branches do. */
  reason: string;
}

const MOST_DOUBTS = 4;

export function describeVersions(list: Listed, evidence: Evidence): Versions {
  const objections = objectionsTo(list, evidence);
  const doubts = new Set(list.flaws);

  function isClear(range: Range, claim: string): boolean {
    const objection =
      objections.find((one) => mayOverlap(one.range, range)) ??
      byDefault(evidence.witnesses, range);
    if (objection?.reason) doubts.add(`${claim}, but ${objection.reason}.`);
    return !objection;
  }
  const clearOf = (versions: Range[]): Range[] =>
    versions.filter((one) => isClear(one, `The list puts the flaw’s end at ${one.words}`));

  const { fixes, ends } = candidatesOf(list, evidence);
  const [fixed, ended] = [clearOf(fixes), clearOf(ends)];

  const [affected, unknown] = [having(list, 'affected'), having(list, 'unknown')];
  const unaffected = having(list, 'unaffected').filter((span) => {
    const clash = [...affected, ...unknown].find((other) => mayOverlap(other, span));
    if (clash)
      doubts.add(`The list clears ${span.words}, but also has ${clash.words} as ${clash.status}.`);
    return !clash && isClear(span, `The list clears ${span.words}`);
  });

  const others = othersOf(list, evidence, objections, doubts);
  const remedies = [...fixed, ...ended];
  return {
    versions: wordsOf(affected),
    isUnstated: list.hasUnstated,
    fixed: wordsOf(fixed),
    ends: wordsOf(ended).filter((words) => !wordsOf(fixed).includes(words)),
    hasOpenRange: affected.some(
      (span) => !isInCommits(span) && !remedies.some(({ to }) => compare(to, span.to) >= 0),
    ),
    unaffected: wordsOf(unaffected),
    unknown: wordsOf(unknown),
    others,
    doubts: [...doubts].slice(0, MOST_DOUBTS),
  };
}

/** Whether the list holds the range as affected, or as unknown. */
export function warnsOf(list: VersionList, range: Range): boolean {
  return list.spans.some(
    (span) =>
      span.status !== 'unaffected' &&
      (covers(span, range) ||
        span.words === range.words ||
        isSameByRelease(span, range) ||
        isSameEdition(span, range)),
  );
}

/** "7.4.0 through 7.4.4" and "from 7.4 before 7.4.5". */
function isSameByRelease(span: Range, range: Range): boolean {
  const endsAlike = span.includesEnd && !range.includesEnd && isSuccessor(range.to, span.to);
  return endsAlike && compare(span.from, range.from) <= 0;
}

/** "12.1-FIPS before 55.302" and "from 12.1 before 12.1-55.302", which has no word for the edition. */
function isSameEdition(span: Range, range: Range): boolean {
  const digitsOf = ({ from, to }: Range): string => `${`${from.text} ${to.text}`.match(/\d+/g)}`;
  return (
    span.edition !== undefined &&
    span.includesEnd === range.includesEnd &&
    digitsOf(span) === digitsOf(range)
  );
}

/** The list's own come first, so that another list which repeats them is no contradiction. */
function objectionsTo(list: Listed, evidence: Evidence): Objection[] {
  const suspects = ({ spans }: VersionList): Span[] =>
    spans.filter(({ status }) => status !== 'unaffected');
  const fixesOfText = evidence.calledFixed.filter((fix) => !endsARange(list, fix));

  return [
    ...suspects(list).map((range) => ({ range, reason: '' })),
    ...list.guessedEnds
      .filter((end) => !isEndElsewhere(end, evidence))
      .map((end) => ({ range: only(end), reason: 'its range also starts there' })),
    ...evidence.witnesses.flatMap((witness) =>
      suspects(witness)
        .filter(({ status }) => status === 'affected')
        .filter((range) => !suspects(list).some((span) => isSameEdition(span, range)))
        .map((range) => ({ range, reason: `${witness.source} calls ${range.words} affected` })),
    ),
    ...evidence.calledAffected
      .filter((range) => !isSummary(list, range))
      .map((range) => ({ range, reason: `the text calls ${range.words} affected` })),
    // A later fix on a range's branch means that the range goes on until there.
    ...fixesOfText.flatMap((fix) => {
      const branch = readVersion(fix.text.replace(/\.[^.]*$/, ''));
      const range = { ...between(branch, fix, false), except: evidence.calledFixed.map(only) };
      const isOnBranch = having(list, 'affected').some(({ to }) => covers(range, only(to)));
      return isOnBranch ? { range, reason: `the text names ${fix.text} as a fix` } : [];
    }),
  ];
}

/**
 * Whether a phrase without a start ends where the list does. "2.441 and earlier" then only sums the
 * list up, and says nothing against a fix on an older branch.
 */
function isSummary(list: Listed, { from, to, includesEnd }: Range): boolean {
  const starts = having(list, 'unaffected').map((span) => span.from);
  const agrees = includesEnd
    ? warnsOf(list, only(to)) || starts.some((start) => isSuccessor(start, to))
    : endsARange(list, to) || starts.some((start) => compare(start, to) === 0);
  return from === FIRST && agrees && !(includesEnd && clears(list, only(to)));
}

function clears(list: VersionList, range: Range): boolean {
  return (
    endsARange(list, range.from) ||
    having(list, 'unaffected').some((span) => mayOverlap(span, range))
  );
}

/** A list that is affected by default objects to whatever it neither clears nor ends a range at. */
function byDefault(witnesses: Witness[], range: Range): Objection | undefined {
  if (isInCommits(range)) return undefined;

  const witness = witnesses.find(({ source, defaultStatus, hasUnstated }) => {
    const lists = witnesses.filter((other) => other.source === source);
    return (
      (defaultStatus === 'affected' || hasUnstated) && !lists.some((list) => clears(list, range))
    );
  });
  return (
    witness && { range, reason: `${witness.source} calls the product affected without that limit` }
  );
}

/** `ends` are where affected ranges stop, without the record saying what comes after. */
function candidatesOf(list: Listed, evidence: Evidence): { fixes: Range[]; ends: Range[] } {
  const affected = having(list, 'affected');
  const isCalledFixed = ({ to }: Range): boolean =>
    evidence.calledFixed.some((fix) => compare(fix, to) === 0);
  const isSound = list.flaws.length === 0 && !list.hasUnstated;

  const bounds = affected
    .filter(
      ({ to, includesEnd }) =>
        !includesEnd && (to.key ? !to.text.endsWith('*') : isCommit(to.text)),
    )
    .filter(({ to }) => !/\.x$/i.test(to.text))
    .map(({ to, edition }) => ({ ...only(to), edition }));
  const isFix = (bound: Range): boolean =>
    isSound &&
    (list.defaultStatus === 'unaffected' ||
      (list.defaultStatus === 'unknown' && isCalledFixed(bound)));

  const stated = [
    ...list.turns,
    ...having(list, 'unaffected')
      .filter((span) => startsAfterTheFlaw(span, list, evidence))
      .map(({ from }) => from),
    ...affected
      .filter(({ includesEnd }) => includesEnd && list.defaultStatus !== 'affected')
      .flatMap(({ to }) => nextFix(to, evidence.calledFixed) ?? []),
  ];
  return {
    fixes: [...stated.map(only), ...bounds.filter(isFix)].sort((a, b) => compare(a.to, b.to) || 0),
    ends: bounds.filter((bound) => !isFix(bound)).sort((a, b) => compare(a.to, b.to) || 0),
  };
}

/** The first after the version. One that is two major releases on is likelier another product's. */
function nextFix(version: Version, fixes: Version[]): Version | undefined {
  const majorOf = ({ key }: Version): number => key?.numbers[0] ?? Number.NaN;
  return fixes
    .filter((fix) => compare(fix, version) > 0 && majorOf(fix) - majorOf(version) <= 1)
    .sort(compare)[0];
}

/** It starts where somebody's affected range ends, or it holds all later versions of a series. */
function startsAfterTheFlaw(span: Span, list: Listed, evidence: Evidence): boolean {
  const { from, to } = span;
  if (from === FIRST || !from.key) return false;

  // 1.0 through 1.x may be older than the flaw.
  const isWholeSeries =
    to !== LAST && compare(from, readVersion(to.text.replace(/\.?\*$/, ''))) === 0;
  return (
    (list.defaultStatus === 'affected' && to.text.endsWith('*') && !isWholeSeries) ||
    endsARange(list, from) ||
    isEndElsewhere(from, evidence)
  );
}

function isEndElsewhere(version: Version, { witnesses, calledAffected }: Evidence): boolean {
  return (
    witnesses.some((witness) => witness.guessedEnds.length === 0 && endsARange(witness, version)) ||
    calledAffected.some(({ to, includesEnd }) => !includesEnd && compare(to, version) === 0)
  );
}

function othersOf(
  list: Listed,
  { witnesses, calledAffected, calledFixed, isOpenEnded }: Evidence,
  objections: Objection[],
  doubts: Set<string>,
): VersionStatus {
  if (list.defaultStatus !== 'unaffected') return list.defaultStatus;

  const isVague = list.spans.some((span) => isInCommits(span) || !span.to.key);
  if (isVague || list.hasUnstated) return 'unknown';

  const wider = objections.find(({ range }) => !isInCommits(range) && !warnsOf(list, range));
  if (wider && ![...doubts].some((doubt) => doubt.includes(wider.reason))) {
    doubts.add(`The list clears all other versions, but ${wider.reason}.`);
  }
  const isOpen =
    isOpenEnded ||
    // Nothing is said of the versions between a range and such a fix.
    calledFixed.some((fix) => !endsARange(list, fix)) ||
    witnesses.some((one) => one.defaultStatus === 'affected' || one.hasUnstated) ||
    calledAffected.some((range) => !warnsOf(list, range));
  return isOpen || doubts.size > 0 ? 'unknown' : 'unaffected';
}

function endsARange(list: VersionList, version: Version): boolean {
  const endsThere = ({ to, includesEnd }: Span): boolean =>
    includesEnd ? isSuccessor(version, to) : compare(to, version) === 0;
  return (
    having(list, 'affected').some(endsThere) ||
    list.turns.some((turn) => compare(turn, version) === 0)
  );
}

function having({ spans }: VersionList, status: VersionStatus): Span[] {
  return spans.filter((span) => span.status === status);
}

function wordsOf(ranges: Range[]): string[] {
  return [...new Set(ranges.map(({ words }) => words))];
}
