import { DAY } from '../../../lib/dates.ts';
import type { Finding } from './findings.ts';

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');

/** `many` outlets within a day show that a story is a major one. */
export function attentionTo(
  reports: { source: string; publishedAt: Date }[],
  many = Number.POSITIVE_INFINITY,
): Finding[] {
  const firstReports = [...Map.groupBy(reports, ({ source }) => source).values()];
  const times = firstReports.map((own) => Math.min(...own.map(({ publishedAt }) => +publishedAt)));
  const inADay = Math.max(
    0,
    ...times.map((start) => times.filter((time) => time >= start && time <= start + DAY).length),
  );
  if (inADay < 3) return [];

  const reason = `${NUMBER_WORDS[inADay] ?? inADay} outlets in a day`;
  return [{ kind: 'attention', severity: inADay >= many ? 'high' : 'medium', reason }];
}
