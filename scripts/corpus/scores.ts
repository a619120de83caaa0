import { type Genre, SEVERITIES, type Severity } from '../../src/lib/rating.ts';
import { isHeldBack } from '../../src/server/stories/rating/genre.ts';
import type { Headline } from './weeks.ts';

/** A row of the desk, with the labelled reports that are in it. */
interface JudgedRow {
  genre: Genre;
  category: string;
  severity: Severity;
  headlines: Headline[];
}

export interface JudgedWeek {
  /** In the desk's order. A run is one row, with the reports of its first story. */
  rows: JudgedRow[];
  /** The reports of each story, the folded ones too. */
  stories: Headline[][];
}

export type Scores = ReturnType<typeof scoresOf>;

const TOP_ROWS = 25;
export const MUST_CARRY = 12;

export function scoresOf({ rows, stories }: JudgedWeek) {
  const judged = rows.map((row) => ({ ...row, truth: truthOf(row.headlines) }));
  const reports = judged.filter(({ truth }) => truth.genre === 'report');
  const others = judged.filter(({ truth }) => truth.genre !== 'report');
  const shown = judged.filter(({ genre }) => !isHeldBack(genre));
  const calledCritical = judged.filter(({ severity }) => severity === 'critical');
  const critical = judged.filter(({ truth }) => truth.severity === 'critical');

  const headlines = stories.flat();
  const right = sum(stories.map(pairsOfOneStory));
  const found = sum(stories.map(pairsAmong));

  const top = judged.slice(0, TOP_ROWS).map(({ truth }) => truth.story);
  const picks = headlines.filter(({ pick }) => pick && pick <= MUST_CARRY);

  return {
    groupingF1: (2 * right) / (found + pairsOfOneStory(headlines)),
    groupingPrecision: right / found,
    severity: share(judged, (row) => row.severity === row.truth.severity),
    criticalPrecision: share(calledCritical, ({ truth }) => truth.severity === 'critical'),
    criticalRecall: share(critical, ({ severity }) => severity === 'critical'),
    category: share(reports, (row) => row.category === row.truth.category),
    nonReportsFound: share(others, ({ genre }) => genre !== 'report'),
    reportsKept: share(reports, ({ genre }) => genre === 'report'),
    reportsHidden: share(reports, ({ genre }) => isHeldBack(genre)),
    junkShown: share(shown, ({ truth }) => isHeldBack(truth.genre)),
    mustCarry: picks.filter(({ story }) => top.includes(story)).length,
    repeats: top.length - new Set(top).size,
  };
}

export function truthOf(headlines: Omit<Headline, 'link'>[]) {
  return {
    story: commonest(headlines.map(({ story }) => story)),
    genre: commonest(headlines.map(({ genre }) => genre)) ?? 'report',
    category: commonest(headlines.map(({ category }) => category)),
    severity:
      SEVERITIES.findLast((level) => headlines.some(({ severity }) => severity === level)) ?? 'low',
  };
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function commonest<Value>(values: Value[]): Value | undefined {
  const alike = [...Map.groupBy(values, (value) => value).values()];
  return alike.sort((a, b) => b.length - a.length)[0]?.[0];
}

function share<Row>(rows: Row[], isRight: (row: Row) => boolean): number {
  return rows.filter(isRight).length / Math.max(1, rows.length);
}

function pairsOfOneStory(headlines: Headline[]): number {
  return sum([...Map.groupBy(headlines, ({ story }) => story).values()].map(pairsAmong));
}

function pairsAmong({ length }: unknown[]): number {
  return (length * (length - 1)) / 2;
}
