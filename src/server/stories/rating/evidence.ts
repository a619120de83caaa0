import { type Genre, SEVERITIES, type Severity } from '../../../lib/rating.ts';
import { type CategoryChoice, chooseCategory } from './category.ts';
import type { Finding } from './findings.ts';
import { chooseGenre, GENRE_REASONS } from './genre.ts';
import { readReport } from './reading.ts';
import { findingsOf } from './severity.ts';

/** What a story's reports say. It is stored, so that a story can be rated again after they are gone. */
export interface Evidence {
  genre: Genre;
  /** For the editor, as in `reads like an advertisement`. */
  genreReason: string;
  findings: Finding[];
  /** False where a CVE that it names is likely to be background. */
  aboutAFlaw?: boolean;
  /** The highest priority among the story's feeds. */
  priority: number;
}

/** The first release stored no reason, and had other names for two genres. */
export interface StoredEvidence extends Omit<Evidence, 'genre' | 'genreReason'> {
  genre: Genre | 'round-up' | 'advertisement';
  genreReason?: string;
}

export interface Witness {
  title: string;
  content: string;
  source: string;
  priority: number;
  publishedAt: Date;
}

export function evidenceIn(witnesses: Witness[]): { evidence: Evidence } & CategoryChoice {
  const accounts = witnesses.map((witness) => ({ ...witness, ...readReport(witness) }));
  // An advertisement among the reports borrows their words without knowing anything.
  const plain = accounts.filter(({ giveaway }) => !giveaway);
  const reports = plain.length > 0 ? plain : accounts;

  const choice = chooseCategory(reports);
  const evidence: Evidence = {
    ...chooseGenre(accounts),
    findings: strongestOfEachKind(findingsOf(reports, choice.category)),
    aboutAFlaw: choice.category === 'Vulnerability',
    priority: Math.max(1, ...witnesses.map(({ priority }) => priority)),
  };
  return { evidence, ...choice };
}

export function readEvidence(stored: StoredEvidence): Evidence {
  const { genre: name } = stored;
  const genre = name === 'advertisement' ? 'promo' : name === 'round-up' ? 'roundup' : name;
  // It also called a score critical.
  const findings = stored.findings.map(
    (finding): Finding =>
      finding.kind === 'cvss' && finding.severity === 'critical'
        ? { ...finding, severity: 'high' }
        : finding,
  );
  return { ...stored, findings, genre, genreReason: stored.genreReason ?? GENRE_REASONS[genre] };
}

export function rankOf(severity: Severity): number {
  return SEVERITIES.indexOf(severity);
}

/** The most severe first; equals keep their order. */
export function strongestOfEachKind(findings: Finding[]): Finding[] {
  const sorted = findings.toSorted((a, b) => rankOf(b.severity) - rankOf(a.severity));
  return [...Map.groupBy(sorted, ({ kind }) => kind).values()].flatMap((same) => same.slice(0, 1));
}
