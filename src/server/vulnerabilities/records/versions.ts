// Puts a product's version entries into words. A version has the status of the entry that holds it,
// as that entry's `changes` alter it, and otherwise the product's `defaultStatus`.
import type { AffectedProduct, VersionStatus } from '../../../contract/cve-record.ts';
import type { ProductEntry, VersionEntry } from './schema.ts';

type Versions = Omit<AffectedProduct, 'vendor' | 'product' | 'scope'>;

const MOST_ENTRIES = 300;
const MOST_CHANGES = 50;
const COMMIT = /^[\da-f]{12,64}$/i;
const DOTTED = /^\d+(?:\.\d+)*$/;

const compare = new Intl.Collator('en', { numeric: true }).compare;

export function describeVersions({ versions: all, defaultStatus }: ProductEntry): Versions {
  const entries = all.slice(0, MOST_ENTRIES);
  const isWhole = entries.length === all.length;
  const spans = entries.flatMap(spansOf);

  const worded = (status: VersionStatus): string[] =>
    distinct(spans.filter((span) => span.status === status).map(inWords));
  const fixes = entries.flatMap((entry) => [
    ...fixesAmongChanges(entry),
    ...(startsAfterTheFlaw(entry, entries, defaultStatus) ? [entry.version] : []),
    ...(isWhole && defaultStatus === 'unaffected' && endsTheFlaw(entry, entries)
      ? [entry.lessThan]
      : []),
  ]);

  return {
    versions: worded('affected'),
    fixed: distinct(fixes.map(named)),
    unaffected: worded('unaffected'),
    unknown: [
      ...worded('unknown'),
      ...(isWhole ? [] : [`${all.length - entries.length} more entries in the record`]),
    ],
    others: isWhole ? defaultStatus : 'unknown',
  };
}

export function isInCommits({ versionType }: VersionEntry): boolean {
  return /^(?:git|hg)$/i.test(versionType);
}

/** The entry, cut at its changes into spans of one status. */
function spansOf(entry: VersionEntry): VersionEntry[] {
  const end = upperOf(entry);
  const changes = changesOf(entry).filter(
    ({ at }) => isInCommits(entry) || end.endsWith('*') || !end || compare(at, end) < 0,
  );
  if (changes.length === 0) return [entry];

  // Several fixes in a row are on branches of their own, so the first does not end the flaw.
  const steps = [{ at: entry.version, status: entry.status }, ...changes];
  if (steps.some(({ status }, index) => status === steps[index - 1]?.status)) {
    return steps
      .filter(({ status }, index) => status === 'affected' || (index === 0 && status === 'unknown'))
      .map(({ at, status }) => ({ ...entry, version: at, status, changes }));
  }

  return steps.map(({ at, status }, index) => {
    const next = steps[index + 1];
    const bound = next ? { lessThan: next.at, lessThanOrEqual: '' } : {};
    return { ...entry, version: at, status, changes: [], ...bound };
  });
}

/** Commits have no order but the record's own. */
function changesOf(entry: VersionEntry): VersionEntry['changes'] {
  const changes = entry.changes.filter(({ at }) => at).slice(0, MOST_CHANGES);
  return isInCommits(entry) ? changes : changes.sort((a, b) => compare(a.at, b.at));
}

function fixesAmongChanges(entry: VersionEntry): string[] {
  const steps = [{ at: '', status: entry.status }, ...changesOf(entry)];
  const firstAffected = steps.findIndex(({ status }) => status === 'affected');
  if (firstAffected < 0) return [];

  return steps
    .slice(firstAffected)
    .filter(({ status }) => status === 'unaffected')
    .map(({ at }) => at);
}

/** An unaffected entry that starts where an affected range ends, or holds all later versions. */
function startsAfterTheFlaw(
  entry: VersionEntry,
  entries: VersionEntry[],
  others: VersionStatus,
): boolean {
  if (entry.status !== 'unaffected' || isUnbounded(entry.version)) return false;

  return (
    (others === 'affected' && upperOf(entry).endsWith('*') && !isWholeSeries(entry)) ||
    entries.some(({ status, lessThan }) => status === 'affected' && lessThan === entry.version)
  );
}

/** As 1.0 through 1.x, which may be older than the flaw. */
function isWholeSeries(entry: VersionEntry): boolean {
  const series = upperOf(entry).replace(/\.?\*$/, '');
  return DOTTED.test(entry.version) && trimZeros(entry.version) === trimZeros(series);
}

/** Whether an affected range's `lessThan` is a version that provably no other entry holds. */
function endsTheFlaw(entry: VersionEntry, entries: VersionEntry[]): boolean {
  const { status, lessThan, versionType, changes } = entry;
  if (status !== 'affected' || changes.length > 0) return false;

  const suspects = entries.filter(
    (other) => other.status !== 'unaffected' && isInCommits(other) === isInCommits(entry),
  );
  if (isInCommits(entry)) {
    return COMMIT.test(lessThan) && suspects.every(({ version }) => version !== lessThan);
  }

  // Of the type `patch`, the bound is a build within `version`.
  if (!DOTTED.test(lessThan) || versionType === 'patch') return false;
  return suspects.every((other) => isSurelyOutside(lessThan, other));
}

function isSurelyOutside(candidate: string, entry: VersionEntry): boolean {
  const start = isUnbounded(entry.version) ? '0' : entry.version;
  const end = upperOf(entry) || start;
  if (!DOTTED.test(start) || !DOTTED.test(end)) return false;

  const order = (other: string): number => compare(trimZeros(candidate), trimZeros(other));
  if (entry.lessThan) return compare(start, end) < 0 && (order(start) < 0 || order(end) >= 0);
  return order(start) < 0 || order(end) > 0;
}

function inWords(span: VersionEntry): string {
  const hasFixesWithin = span.changes.some(
    ({ at, status }) => status === 'unaffected' && at !== span.lessThan,
  );
  const isPatched = span.status === 'affected' && span.changes.length > 1 && hasFixesWithin;
  return isPatched ? `${rangeInWords(span)}, unless fixed` : rangeInWords(span);
}

function rangeInWords(span: VersionEntry): string {
  const { version, lessThan } = span;
  const end = upperOf(span);
  const start = isUnbounded(version) ? '' : named(version);

  if (!end) return version === '0' ? 'version “0”' : version === '*' ? 'all versions' : start;
  if (end === '*') return start ? `${start} and later` : 'all versions';
  // A star is infinity: `2.*` bounds the whole 2 series, whichever field has it.
  if (end.endsWith('*')) return `${start ? `${start} ` : ''}through ${end.slice(0, -1)}x`;
  if (end === version) return lessThan ? `before ${start}` : start;
  if (lessThan && span.versionType === 'patch') return `${start} before ${end}`.trim();
  if (lessThan) return `${start ? `from ${start} ` : ''}before ${named(end)}`;
  return start ? `${start} through ${named(end)}` : `${named(end)} and earlier`;
}

function upperOf({ lessThan, lessThanOrEqual }: VersionEntry): string {
  return lessThan || lessThanOrEqual;
}

function isUnbounded(version: string): boolean {
  return ['', '0', '*'].includes(version);
}

function named(version: string): string {
  return COMMIT.test(version) && /[a-f]/i.test(version)
    ? `commit ${version.slice(0, 12)}`
    : version;
}

/** `2.0` and `2.0.0` are one version. */
function trimZeros(version: string): string {
  const parts = version.split('.');
  return parts.slice(0, parts.findLastIndex((part) => Number(part) > 0) + 1).join('.');
}

function distinct(texts: string[]): string[] {
  return [...new Set(texts)].filter(Boolean);
}
