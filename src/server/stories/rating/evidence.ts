import { DAY } from '../../../lib/dates.ts';
import { type Genre, SEVERITIES, type Severity } from '../../../lib/rating.ts';
import { type CategoryChoice, chooseCategory } from './category.ts';
import { type Finding, findingsIn } from './findings.ts';
import { GENRE_REASONS, genreOf } from './genre.ts';

/** What a story's items say. It is stored, so that a story can be rated again after they are gone. */
export interface Evidence {
  genre: Genre;
  /** For the editor, as in `reads like an advertisement`. */
  genreReason: string;
  findings: Finding[];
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

/** Further down, articles recall older attacks and flaws that are not their subject. */
const OPENING_LENGTH = 600;

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');

export function evidenceIn(items: Witness[]): { evidence: Evidence } & CategoryChoice {
  const read = items.map((item) => {
    const opening = item.content.slice(0, OPENING_LENGTH);
    return { ...item, opening, genre: genreOf(item.title, opening) };
  });
  const reports = read.filter(({ genre }) => genre === 'report');

  const said = corroborated(reports);
  const findings = [...said, ...attentionTo(reports, said.length > 0)];
  const genre = (reports[0] ?? read[0])?.genre ?? 'report';
  const evidence: Evidence = {
    genre,
    genreReason: GENRE_REASONS[genre],
    findings: strongestOfEachKind(findings),
    priority: Math.max(1, ...items.map(({ priority }) => priority)),
  };
  return { evidence, ...chooseCategory(read) };
}

export function readEvidence(stored: StoredEvidence): Evidence {
  const { genre: name } = stored;
  const genre = name === 'advertisement' ? 'promo' : name === 'round-up' ? 'roundup' : name;
  return { ...stored, genre, genreReason: stored.genreReason ?? GENRE_REASONS[genre] };
}

export function rankOf(severity: Severity): number {
  return SEVERITIES.indexOf(severity);
}

/** The most severe first; equals keep their order. */
export function strongestOfEachKind(findings: Finding[]): Finding[] {
  const sorted = findings.toSorted((a, b) => rankOf(b.severity) - rankOf(a.severity));
  return [...Map.groupBy(sorted, ({ kind }) => kind).values()].flatMap((same) => same.slice(0, 1));
}

/** Scores and exploitation are facts that one outlet may be alone to know. A phrase may be an aside. */
function corroborated(reports: (Witness & { opening: string })[]): Finding[] {
  const findings = reports.flatMap(({ title, opening, content }) =>
    findingsIn(title, opening, content),
  );

  const claimOf = ({ kind, reason }: Finding): string => (kind === 'subject' ? kind : reason);
  const claims = Map.groupBy(findings, claimOf);

  return findings.filter((finding) => {
    if (finding.kind === 'cvss' || finding.kind === 'exploitation') return true;
    return (claims.get(claimOf(finding))?.length ?? 0) >= reports.length / 3;
  });
}

/** Many outlets make a harmful event a serious one, but they report product launches too. */
function attentionTo(reports: Witness[], isHarmful: boolean): Finding[] {
  const firstReports = [...Map.groupBy(reports, ({ source }) => source).values()];
  const times = firstReports.map((own) => Math.min(...own.map(({ publishedAt }) => +publishedAt)));
  const inADay = Math.max(
    0,
    ...times.map((start) => times.filter((time) => time >= start && time <= start + DAY).length),
  );
  if (inADay < 3) return [];

  const reason = `${NUMBER_WORDS[inADay] ?? inADay} outlets in a day`;
  return [{ kind: 'attention', severity: inADay >= 5 && isHarmful ? 'high' : 'medium', reason }];
}
