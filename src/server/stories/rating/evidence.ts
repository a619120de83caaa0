import { findCves } from '../../../lib/cve.ts';
import type { Genre } from '../../../lib/rating.ts';
import { isReleaseTitle } from '../../feeds/release-title.ts';
import { type CategoryChoice, chooseCategory } from './category.ts';
import { type Finding, strongestOfEachKind } from './findings.ts';
import { chooseGenre, GENRE_REASONS, type GenreChoice } from './genre.ts';
import { appealOf } from './importance.ts';
import { leadingCvesOf, OPENING_LENGTH, readReport } from './reading.ts';
import { type Account, findingsOf, signsOf } from './severity.ts';

/** What a story's reports say. It is stored, so that a story can be rated again after they are gone. */
export interface Evidence {
  genre: Genre;
  /** For the editor, as in `reads like an advertisement`. */
  genreReason: string;
  findings: Finding[];
  /** False where a CVE that it names is likely to be background. */
  aboutAFlaw?: boolean;
  /** Those that its reports open with. */
  leadingCves?: string[];
  /** What its words add to the log-odds that a weekly carries it. */
  appeal?: number;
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
  link?: string | null;
  /** The category or author by which its feed marks it as paid for. */
  paidLabel?: string | null;
}

const MAX_LEADING_CVES = 20;

/** "Sponsored: …", "[Webinar] …", "Sponsored by …" as a sentence, and a folder of that name. */
const PAID_LABEL =
  /(?<=^|[[(/])(sponsored|webinar|advertisement|advertorial)(?= ?[:|\])/])|(?<=^|[.!?] )sponsored (by|post|content)\b/im;

/** `outletLean` is as in `Standing`. */
export function evidenceIn(
  witnesses: Witness[],
  outletLean = 0,
): { evidence: Evidence } & CategoryChoice {
  const accounts = witnesses.map((witness) => ({ ...witness, ...readReport(witness) }));
  // An advertisement among the reports borrows their words without knowing anything.
  const unpaid = accounts.filter((account) => !paidLabelOf(account));
  const reports = unpaid.length > 0 ? unpaid : accounts;

  const choice = chooseCategory(reports);
  const signs = signsOf(reports, new Set(reports.map(({ source }) => source)).size);
  const findings = strongestOfEachKind(findingsOf(reports, signs, choice.category));

  const isNews =
    findings.some(({ kind, severity }) => kind === 'cvss' && severity === 'high') ||
    reports.some(({ title }) => isReleaseTitle(title)) ||
    reports.some(
      ({ exploited, title, content }) => exploited && findCves(`${title} ${content}`).length > 0,
    );
  const standing = { independentOutlets: countIndependent(reports), isNews, outletLean };

  const evidence: Evidence = {
    ...(unpaid.length > 0 ? chooseGenre(reports, standing) : paidFor(accounts)),
    findings,
    aboutAFlaw: choice.category === 'Vulnerability',
    leadingCves: [...new Set(reports.flatMap(leadingCvesOf))].slice(0, MAX_LEADING_CVES),
    appeal: appealOf(signs),
    priority: Math.max(1, ...witnesses.map(({ priority }) => priority)),
  };
  return { evidence, ...choice };
}

/** A press release, or one text under the same headline, is no second opinion. */
export function countIndependent(reports: Account[]): number {
  const own = reports.filter(({ cues }) => !cues.has('text pressRelease'));
  const distinct = (key: 'source' | 'title'): number =>
    new Set(own.map((report) => report[key])).size;
  return Math.min(distinct('source'), distinct('title'));
}

/** The publisher's own word for it, which is a fact and not a cue. */
function paidLabelOf({ paidLabel, title, content, link }: Witness): string | undefined {
  return (
    paidLabel ?? PAID_LABEL.exec([title, content.slice(0, OPENING_LENGTH), link].join('\n'))?.[0]
  );
}

function paidFor(accounts: Witness[]): GenreChoice {
  const [label] = accounts.map(paidLabelOf);
  return { genre: 'promo', genreReason: `${GENRE_REASONS.promo} (“${label}”, says its outlet)` };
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
