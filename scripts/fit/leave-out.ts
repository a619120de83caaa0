// Chooses how far a model may leave its expected weights, by how well it then does on a week that it has not seen.
import { chancesOf, type Scale } from '../../src/server/stories/rating/weights.ts';
import { type Example, type Problem, regress, scaleOf } from './regression.ts';

const PENALTIES = [1.5, 5];

export interface Fit<Verdict extends string, Given> {
  scales: Record<Verdict, Scale>;
  penalty: number;
  /** Each example with the chances that a model gave it which had not seen its week. */
  unseen: { example: Given; chances: Map<Verdict, number> }[];
}

/** `known` names features that keep their expected weight if no example has them. */
export function fit<Verdict extends string, Given extends Example<Verdict>>(
  problem: Problem<Verdict>,
  weeks: Given[][],
  known: string[] = [],
): Fit<Verdict, Given> {
  const trials = PENALTIES.map((penalty) => {
    const unseen = weeks.flatMap((week) => {
      const scales = regress(
        problem,
        weeks.filter((other) => other !== week).flat(),
        penalty,
        known,
      );
      return week.map((example) => ({ example, chances: chancesOf(scales, example.features) }));
    });
    const loss = unseen.reduce(
      (sum, { example, chances }) =>
        sum - example.weight * Math.log(chances.get(example.verdict) ?? 0),
      0,
    );
    return { penalty, unseen, loss };
  });

  const best = trials.reduce((a, b) => (b.loss < a.loss ? b : a));
  return { ...best, scales: regress(problem, weeks.flat(), best.penalty, known) };
}

export type YesOrNo = Example<'yes' | 'no'>;

/** The log-odds of yes against no. */
export function fitYesOrNo(weeks: YesOrNo[][], expected: Scale): Scale {
  // The two sides mirror each other.
  const { yes } = fit(
    {
      verdicts: ['yes', 'no'],
      expected: (verdict, feature) => (expected[feature] ?? 0) * (verdict === 'yes' ? 0.5 : -0.5),
    },
    weeks,
    Object.keys(expected),
  ).scales;
  return scaleOf(Object.entries(yes).map(([name, value]) => [name, 2 * value]));
}
