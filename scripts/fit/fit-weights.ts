import { CATEGORIES, type Category } from '../../src/lib/rating.ts';
import { cleanReports } from '../../src/server/feeds/clean-reports.ts';
import { matcherFor } from '../../src/server/stories/grouping/matches.ts';
import { NO_BACKGROUND } from '../../src/server/stories/grouping/vectors.ts';
import { readReport } from '../../src/server/stories/rating/reading.ts';
import { type OtherGenre, WEIGHTS } from '../../src/server/stories/rating/weights.ts';
import type { Week } from '../corpus/weeks.ts';
import { type Example, regress, regressYesOrNo } from './regression.ts';

/** The higher, the nearer the weights stay to what is expected. */
const PENALTY = { sameStory: 2, notAReport: 15, genre: 2, category: 3 };

const EXPECTED_WEIGHT = { decisive: 2.5, title: 1.2, text: 0.5, shareForNotAReport: 0.6 };

/** The category matters most where it is a report's. */
const WEIGHT_OF_NON_REPORTS = 0.1;

/** The cues that are expected to speak for each verdict. Fitting starts there, and leaves for cause. */
const EXPECTED: Record<Category | OtherGenre | 'report', string> = {
  Vulnerability: 'flaw bug flawKind fix couldBe technique able urged',
  Malware: 'malware ransomware phishing campaign malicious deeds',
  'Data Breach': 'breach personalData leak struck outage',
  Privacy: 'privacy',
  Policy: 'law justice police prosecution government',
  Security: 'study protection feature',
  opinion: 'advice essay musing i question essayOpening gerund article count noEventInTitle',
  promo: 'you we lesson management launch product praise event explainer',
  business: 'money',
  offtopic: 'consumer offTheBeat',
  report: `flaw flawKind fix couldBe malware ransomware phishing campaign deeds breach victim privacy
    law justice police prosecution struck able finding warning pastEvent dayNamed`,
};

/** An arrest for ransomware is about the arrest, and an attack on a company about the company. */
const DECISIVE = ['prosecution', 'struck'];

const OTHER_GENRES: OtherGenre[] = ['opinion', 'promo', 'business', 'offtopic'];

/** Fits all weights to these weeks, and puts them in the place of the product's. */
export function fitWeights(weeks: Week[]): void {
  const reportsByWeek = weeks.map(storedReports);
  const texts = reportsByWeek.flatMap((reports) => {
    const stories = Map.groupBy(reports, ({ story }) => story);

    return reports.map((report) => {
      const reading = readReport(report);
      const features = Object.fromEntries(
        ['always', ...reading.cues.keys()].map((cue) => [cue, 1]),
      );
      // The twenty reports of one event are not twenty lessons.
      const weight = (stories.get(report.story)?.length ?? 1) ** -0.5;
      return { ...report, ...reading, features, weight };
    });
  });

  WEIGHTS.notAReport = regressYesOrNo(
    texts
      .filter(({ genre }) => genre !== 'roundup')
      .map((text) => ({ ...text, verdict: text.genre === 'report' ? 'no' : 'yes' })),
    PENALTY.notAReport,
    (cue) =>
      EXPECTED_WEIGHT.shareForNotAReport *
      (Math.max(...OTHER_GENRES.map((genre) => expected(genre, cue))) - expected('report', cue)),
  );
  WEIGHTS.genre = regress(
    OTHER_GENRES,
    texts.flatMap(({ genre, ...text }) =>
      genre === 'report' || genre === 'roundup' ? [] : { ...text, verdict: genre },
    ),
    { penalty: PENALTY.genre, expected },
  );
  WEIGHTS.category = regress(
    CATEGORIES,
    texts.map((text) => ({
      ...text,
      verdict: text.category,
      weight: text.weight * (text.genre === 'report' ? 1 : WEIGHT_OF_NON_REPORTS),
    })),
    { penalty: PENALTY.category, expected },
  );
  // Last, because it compares the reports' categories and genres.
  WEIGHTS.sameStory = regressYesOrNo(reportsByWeek.flatMap(pairsIn), PENALTY.sameStory);
}

function expected(verdict: keyof typeof EXPECTED, cue: string): number {
  const [group = '', place] = cue.split(' ').reverse();
  if (!EXPECTED[verdict].split(/\s+/).includes(group)) return 0;
  if (DECISIVE.includes(group)) return EXPECTED_WEIGHT.decisive;
  return place === 'text' || place === 'more' ? EXPECTED_WEIGHT.text : EXPECTED_WEIGHT.title;
}

/** The week's headlines with their texts as a fetch stores them. */
export function storedReports({ headlines }: Week) {
  const sources = [...new Set(headlines.map(({ source }) => source))];

  return headlines.flatMap((headline) => {
    const { title, summary, link, published, source } = headline;
    const date = new Date(published);
    const item = { title, summary, link, date, content: '', guid: null, originalLink: null };

    return cleanReports([item], date).map((report) => ({
      ...headline,
      ...report,
      feedId: sources.indexOf(source),
    }));
  });
}

function pairsIn(reports: ReturnType<typeof storedReports>): Example<'yes' | 'no'>[] {
  const matchesOf = matcherFor(reports, NO_BACKGROUND);

  return reports.flatMap((report) =>
    matchesOf(report).flatMap(({ other, likeness }) =>
      likeness && report.title < other.title
        ? { features: likeness, verdict: other.story === report.story ? 'yes' : 'no', weight: 1 }
        : [],
    ),
  );
}
