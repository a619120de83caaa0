import { CATEGORIES, type Category, GENRES } from '../../src/lib/rating.ts';
import { cleanReports } from '../../src/server/feeds/clean-reports.ts';
import { bodyToText, titleToText } from '../../src/server/feeds/parsing/plain-text.ts';
import { subjectsIn } from '../../src/server/stories/grouping/context.ts';
import { matcherFor } from '../../src/server/stories/grouping/matches.ts';
import { NO_BACKGROUND, weighTexts } from '../../src/server/stories/grouping/vectors.ts';
import { CUE_WORDS } from '../../src/server/stories/rating/cue-words.ts';
import { isSingleWord } from '../../src/server/stories/rating/cues.ts';
import { countIndependent } from '../../src/server/stories/rating/evidence.ts';
import { rankOf } from '../../src/server/stories/rating/findings.ts';
import { doubtsOf, genreFeatures } from '../../src/server/stories/rating/genre.ts';
import { standingFeatures } from '../../src/server/stories/rating/importance.ts';
import { readReport } from '../../src/server/stories/rating/reading.ts';
import { STEPS, severityOf, signsOf } from '../../src/server/stories/rating/severity.ts';
import {
  type Features,
  normalised,
  sharesOf,
  WEIGHTS,
} from '../../src/server/stories/rating/weights.ts';
import { Directory } from '../../src/server/subjects/directory.ts';
import { NAMES } from '../../src/server/subjects/names.generated.ts';
import { readNames } from '../../src/server/subjects/names-file.ts';
import { MUST_CARRY, truthOf } from '../corpus/scores.ts';
import type { Week } from '../corpus/weeks.ts';
import {
  EXPECTED_FOR_IMPORTANCE,
  EXPECTED_FOR_PAIRS,
  EXPECTED_FOR_SEVERITY,
  expectedForCategory,
  expectedForGenre,
} from './expectations.ts';
import { fit, fitYesOrNo, type YesOrNo } from './leave-out.ts';

/** The category matters most where it is a report's. */
const WEIGHT_OF_NON_REPORTS = 0.1;

/** Of the reports that one outlet has alone, these shares may be mistaken for something else. */
const MISTAKEN = { notAReport: 0.047, heldBack: 0.013 };

/** A story that a weekly could carry is this much of one that it must. */
const COULD_CARRY = 0.4;

const COMMON_WORD = { stories: 4, weeks: 2 };

const CUES = Object.keys(CUE_WORDS).flatMap((group) => [`title ${group}`, `text ${group}`]);

const DIRECTORY = new Directory(readNames(NAMES));

type Story = ReturnType<typeof storiesOf>[number];

/** Fits all weights to these weeks, and puts them in the place of the product's. Each model builds on those before it. */
export function fitWeights(weeks: Week[]): void {
  const stories = weeks.map(storiesOf);

  forgetRareWords(stories);
  fitGenre(stories);
  fitSeverityAndImportance(stories, fitCategory(stories));
  WEIGHTS.sameStory = fitYesOrNo(weeks.map(pairsIn), EXPECTED_FOR_PAIRS, 1);
}

/** The names of one week's news say nothing about the next. */
function forgetRareWords(weeks: Story[][]): void {
  const uses = weeks.flatMap((stories, week) =>
    stories.flatMap(({ reports }) =>
      [...sharesOf(reports).keys()].filter(isSingleWord).map((cue) => ({ cue, week })),
    ),
  );
  const common = new Set(
    [...Map.groupBy(uses, ({ cue }) => cue)]
      .filter(([, all]) => all.length >= COMMON_WORD.stories)
      .filter(([, all]) => new Set(all.map(({ week }) => week)).size >= COMMON_WORD.weeks)
      .map(([cue]) => cue),
  );

  for (const { cues } of weeks.flat().flatMap(({ reports }) => reports)) {
    for (const cue of cues.keys()) if (isSingleWord(cue) && !common.has(cue)) cues.delete(cue);
  }
}

function fitGenre(weeks: Story[][]): void {
  const examples = weeks.map((stories) =>
    stories.flatMap(({ reports, weight }) =>
      reports.map((report) => ({
        features: genreFeatures([report], countIndependent(reports)),
        verdict: report.genre,
        weight,
        isAlone: reports.length === 1,
      })),
    ),
  );
  const { table, unseen } = fit(
    { verdicts: GENRES, expected: expectedForGenre, known: CUES },
    examples,
  );

  const doubts = unseen
    .filter(({ example }) => example.isAlone && example.verdict === 'report')
    .map(({ chances }) => doubtsOf(chances));
  function threshold(name: keyof typeof MISTAKEN): number {
    const highestFirst = doubts.map((doubt) => doubt[name]).sort((a, b) => b - a);
    return Number(highestFirst[Math.floor(MISTAKEN[name] * doubts.length)]?.toFixed(2));
  }

  WEIGHTS.genre = table;
  WEIGHTS.doubt = { notAReport: threshold('notAReport'), heldBack: threshold('heldBack') };
}

/** Returns each story's chances by a model that had not seen its week, which is how later models will meet them. */
function fitCategory(weeks: Story[][]): Map<Story, Map<Category, number>> {
  const examples = weeks.map((stories) =>
    stories.flatMap((story) =>
      story.reports.map((report) => ({
        story,
        features: sharesOf([report]),
        verdict: report.category,
        weight: story.weight * (report.genre === 'report' ? 1 : WEIGHT_OF_NON_REPORTS),
      })),
    ),
  );
  const { table, unseen } = fit(
    { verdicts: CATEGORIES, expected: expectedForCategory, known: CUES },
    examples,
  );
  WEIGHTS.category = table;

  const byStory = [...Map.groupBy(unseen, ({ example }) => example.story)];
  return new Map(
    byStory.map(([story, all]) => {
      const meanOf = (category: Category): number =>
        all.reduce(
          (mean, { chances }) => mean * (chances.get(category) ?? 0) ** (1 / all.length),
          1,
        );
      return [story, normalised(CATEGORIES.map((category) => [category, meanOf(category)]))];
    }),
  );
}

function fitSeverityAndImportance(
  weeks: Story[][],
  categories: ReturnType<typeof fitCategory>,
): void {
  const signed = weeks.map((stories) =>
    stories
      .filter(({ genre }) => genre === 'report')
      .map((story) => ({
        ...story,
        signs: signsOf(story.reports, story.outlets, categories.get(story)),
      })),
  );

  for (const step of STEPS) {
    const expected = EXPECTED_FOR_SEVERITY[step];
    const examples = signed.map((stories) =>
      stories
        .filter(({ severity }) => rankOf(severity) >= rankOf(step) - 1)
        .flatMap(({ signs, severity }) =>
          // Critical stories are too few to learn words from.
          answer(
            step === 'critical' ? only(expected, signs) : signs,
            +(rankOf(severity) >= rankOf(step)),
          ),
        ),
    );
    WEIGHTS.severity[step] = fitYesOrNo(examples, expected);
  }

  const picks = signed.map((stories) =>
    stories.flatMap(({ signs, outlets, pick }) => {
      const features = new Map([...signs, ...standingFeatures(true, severityOf(signs), outlets)]);
      return answer(
        only(EXPECTED_FOR_IMPORTANCE, features),
        pick ? (pick <= MUST_CARRY ? 1 : COULD_CARRY) : 0,
      );
    }),
  );
  WEIGHTS.importance = fitYesOrNo(picks, EXPECTED_FOR_IMPORTANCE);
}

/** A model weighs the features that it has an expectation of, even if that is 0. */
function only(expected: object, features: Features): Features {
  return new Map([...features].filter(([name]) => name in expected));
}

function answer(features: Features, yes: number): YesOrNo[] {
  const sides: YesOrNo[] = [
    { features, verdict: true, weight: yes },
    { features, verdict: false, weight: 1 - yes },
  ];
  return sides.filter(({ weight }) => weight > 0);
}

function storiesOf(week: Week) {
  const read = storedReports(week).map((report) => ({ ...report, ...readReport(report) }));

  return [...Map.groupBy(read, ({ story }) => story).values()].map((reports) => ({
    ...truthOf(reports),
    reports,
    outlets: new Set(reports.map(({ source }) => source)).size,
    pick: reports.find(({ pick }) => pick)?.pick,
    // The twenty reports of one event are not twenty lessons.
    weight: reports.length ** -0.5,
  }));
}

const STORED = new WeakMap<Week, ReturnType<typeof readStored>>();

/** The corpus run fits to each week several times. */
function storedReports(week: Week): ReturnType<typeof readStored> {
  const reports = STORED.get(week) ?? readStored(week);
  STORED.set(week, reports);
  return reports;
}

/** The week's headlines with their texts as a fetch stores them. */
function readStored({ headlines }: Week) {
  const sources = [...new Set(headlines.map(({ source }) => source))];

  return headlines.flatMap((headline) => {
    const { title, summary, link, published, source } = headline;
    const date = new Date(published);
    const item = {
      title: titleToText(title),
      summary: bodyToText(summary),
      link,
      date,
      content: '',
      markup: '',
      labels: [],
      guid: null,
      originalLink: null,
    };

    return cleanReports([item], date).map((report) => ({
      ...headline,
      ...report,
      subjects: subjectsIn(DIRECTORY, report),
      feedId: sources.indexOf(source),
    }));
  });
}

function pairsIn(week: Week): YesOrNo[] {
  // Copies, since a report's traits are remembered and depend on the weights.
  const reports = storedReports(week).map((report) => ({ ...report }));
  const matchesOf = matcherFor(reports, weighTexts(reports, NO_BACKGROUND));

  return reports.flatMap((report) =>
    matchesOf(report).flatMap(({ other, likeness }) =>
      likeness && report.title < other.title
        ? answer(new Map(Object.entries(likeness)), +(other.story === report.story))
        : [],
    ),
  );
}
