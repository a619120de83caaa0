// Fits a model. How far it may leave its expected weights is chosen by how well it then does on a
// week that it has not seen.
import { isSingleWord } from '../../src/server/stories/rating/cues.ts';
import {
  type Features,
  normalised,
  type Scale,
  type Table,
} from '../../src/server/stories/rating/weights.ts';
import { predict, type Row, regress } from './regression.ts';

export interface Example<Verdict> {
  features: Features;
  verdict: Verdict;
  weight: number;
}

interface Problem<Verdict> {
  verdicts: readonly Verdict[];
  /** The weight that a listed feature has before any data is seen. Fitting leaves it only for cause. */
  expected: (verdict: Verdict, feature: string) => number;
  /** These keep their expected weight if no example has them. */
  known: string[];
  /** How much harder than usual a feature is held to its expected weight. */
  stiffness?: (feature: string) => number;
}

const PENALTIES = [1.5, 4];

/** A word starts at a share of its naive Bayes weight, which makes better use of few examples. */
const WORD = { stiffness: 6, shareOfBayes: 0.2, assumedUses: 15 };

/** A feature that changes no log-odds by more is left out of the file. */
const NEGLIGIBLE = 0.1;

/** `unseen` has each example with the chances that a model gave it which had not seen its week. */
export function fit<Verdict, Given extends Example<Verdict>>(
  { verdicts, expected, known, stiffness }: Problem<Verdict>,
  weeks: Given[][],
): { table: Table; unseen: { example: Given; chances: Map<Verdict, number> }[] } {
  const width = verdicts.length;
  const used = weeks.flat().flatMap(({ features }) => [...features.keys()]);
  const names = [...new Set(['always', ...known, ...used])];
  const offsets = new Map(names.map((name, index) => [name, index * width]));
  const rows = weeks.flatMap((examples, week) =>
    examples.map((example) => ({
      week,
      example,
      weight: example.weight,
      wanted: verdicts.indexOf(example.verdict),
      at: Int32Array.from(['always', ...example.features.keys()], (name) => offsets.get(name) ?? 0),
      inputs: Float64Array.of(1, ...example.features.values()),
    })),
  );

  const perWeight = (value: (name: string, verdict: Verdict) => number): Float64Array =>
    Float64Array.from(names.flatMap((name) => verdicts.map((verdict) => value(name, verdict))));
  const isWord = perWeight((name) => +isSingleWord(name));
  const listed = perWeight((name, verdict) => expected(verdict, name));
  const stiffnesses = perWeight((name) => {
    if (name === 'always') return 0;
    if (name.startsWith('folder ')) return 1;
    return isSingleWord(name) ? WORD.stiffness : (stiffness?.(name) ?? 1);
  });

  function fitTo(given: Row[], penalty: number, start?: Float64Array): Float64Array {
    const bayes = bayesWeights(given, width, isWord);
    const prior = listed.map((weight, place) => (isWord[place] ? (bayes[place] ?? 0) : weight));
    const pulls = stiffnesses.map((value) => value * penalty);
    return regress(given, width, prior, pulls, start);
  }

  // A week's fit starts from its last one, which saves most of the steps.
  const last: Float64Array[] = [];
  const trials = PENALTIES.map((penalty) => {
    const unseen = weeks.flatMap((_, left) => {
      const weights = fitTo(
        rows.filter(({ week }) => week !== left),
        penalty,
        last[left],
      );
      last[left] = weights;
      return rows
        .filter(({ week }) => week === left)
        .map((row) => ({ ...row, chances: predict(weights, row, new Float64Array(width)) }));
    });
    const loss = unseen.reduce(
      (sum, { weight, wanted, chances }) => sum - weight * Math.log(chances[wanted] ?? 0),
      0,
    );
    return { penalty, unseen, loss };
  });
  const best = trials.reduce((a, b) => (b.loss < a.loss ? b : a));

  return {
    table: tableOf(names, fitTo(rows, best.penalty, last[0])),
    unseen: best.unseen.map(({ example, chances }) => ({
      example,
      chances: normalised(verdicts.map((verdict, side) => [verdict, chances[side] ?? 0])),
    })),
  };
}

/** The log of how much more often than usual the texts of a verdict use a word. */
function bayesWeights(rows: Row[], width: number, isWord: Float64Array): Float64Array {
  const uses = new Float64Array(isWord.length);
  const usesByAny = new Float64Array(isWord.length);
  const totals = new Float64Array(width);

  for (const { at, inputs, wanted, weight } of rows) {
    at.forEach((place, index) => {
      const use = weight * (inputs[index] ?? 0) * (isWord[place] ?? 0);
      uses[place + wanted] = (uses[place + wanted] ?? 0) + use;
      usesByAny[place] = (usesByAny[place] ?? 0) + use;
      totals[wanted] = (totals[wanted] ?? 0) + use;
    });
  }

  const total = totals.reduce((sum, value) => sum + value);
  return uses.map((count, place) => {
    const side = place % width;
    const asIfAll = (count * total) / (totals[side] || 1) + WORD.assumedUses;
    return (
      WORD.shareOfBayes * Math.log(asIfAll / ((usesByAny[place - side] ?? 0) + WORD.assumedUses))
    );
  });
}

/** Each row about its mean, so that a positive weight speaks for its verdict. */
function tableOf(names: string[], weights: Float64Array): Table {
  const width = weights.length / names.length;

  const rows = names.map((name, index): [string, number[]] => {
    const row = [...weights.subarray(index * width, (index + 1) * width)];
    const mean = row.reduce((sum, weight) => sum + weight) / width;
    return [name, row.map((weight) => Number((weight - mean).toFixed(2)))];
  });
  return Object.fromEntries(
    rows
      .filter(([, row]) => Math.max(...row) - Math.min(...row) >= NEGLIGIBLE)
      .sort(([a], [b]) => +isSingleWord(a) - +isSingleWord(b) || a.localeCompare(b, 'en')),
  );
}

export type YesOrNo = Example<boolean>;

/** Of what a model has no expectation of, such as a cue's bearing on severity, it takes more to convince it. */
const UNEXPECTED_STIFFNESS = 4;

/** The log-odds of yes against no. */
export function fitYesOrNo(
  weeks: YesOrNo[][],
  expected: Scale,
  unexpected = UNEXPECTED_STIFFNESS,
): Scale {
  const { table } = fit<boolean, YesOrNo>(
    {
      verdicts: [true, false],
      expected: (yes, feature) => (expected[feature] ?? 0) * (yes ? 0.5 : -0.5),
      known: Object.keys(expected),
      stiffness: (feature) => (feature in expected ? 1 : unexpected),
    },
    weeks,
  );
  return Object.fromEntries(Object.entries(table).map(([name, [yes = 0]]) => [name, 2 * yes]));
}
