import type { Scale } from '../../src/server/stories/rating/weights.ts';

export interface Example<Verdict> {
  features: Record<string, number>;
  verdict: Verdict;
  weight: number;
}

export interface Restraint<Verdict> {
  /** How strongly each weight is drawn to what `expected` says, or to zero. */
  penalty: number;
  expected?: (verdict: Verdict, feature: string) => number;
}

const ROUNDS = 300;
const STEP = 0.5;
const NEGLIGIBLE = 0.08;

/** Multinomial logistic regression by AdaGrad on the whole set, so the same data gives the same weights. */
export function regress<Verdict extends string>(
  verdicts: readonly Verdict[],
  examples: Example<Verdict>[],
  { penalty, expected = () => 0 }: Restraint<Verdict>,
): Record<Verdict, Scale> {
  const names = [...new Set(examples.flatMap(({ features }) => Object.keys(features)))].sort();
  const models = verdicts.map((verdict) => ({
    verdict,
    parameters: names.map((name) => {
      const prior = expected(verdict, name);
      return { name, prior, value: prior, slope: 0, squares: 1e-6 };
    }),
  }));
  const rows = examples.map(({ features, verdict, weight }) => ({
    weight,
    sides: models.map((model) => ({
      wanted: +(model.verdict === verdict),
      odds: 0,
      inputs: model.parameters.flatMap((parameter) => {
        const input = features[parameter.name];
        return input ? [{ parameter, input }] : [];
      }),
    })),
  }));

  for (let round = 0; round < ROUNDS; round++) {
    for (const { weight, sides } of rows) {
      let total = 0;
      for (const side of sides) {
        let sum = 0;
        for (const { parameter, input } of side.inputs) sum += parameter.value * input;
        side.odds = Math.exp(sum);
        total += side.odds;
      }
      for (const { inputs, odds, wanted } of sides) {
        const error = weight * (odds / total - wanted);
        for (const { parameter, input } of inputs) parameter.slope += error * input;
      }
    }

    for (const parameter of models.flatMap(({ parameters }) => parameters)) {
      const pull = parameter.name === 'always' ? 0 : penalty * (parameter.value - parameter.prior);
      const slope = parameter.slope + pull;
      parameter.squares += slope ** 2;
      parameter.value -= (STEP * slope) / Math.sqrt(parameter.squares);
      parameter.slope = 0;
    }
  }

  const scales = models.map(({ verdict, parameters }) => [
    verdict,
    scaleOf(parameters.map(({ name, value }) => [name, value])),
  ]);
  return Object.fromEntries(scales);
}

/** The log-odds of yes against no. */
export function regressYesOrNo(
  examples: Example<'yes' | 'no'>[],
  penalty: number,
  expected: (feature: string) => number = () => 0,
): Scale {
  const { yes } = regress(['yes', 'no'], examples, {
    penalty,
    expected: (verdict, feature) => expected(feature) * (verdict === 'yes' ? 0.5 : -0.5),
  });
  // The two sides mirror each other.
  return scaleOf(Object.entries(yes).map(([name, value]) => [name, 2 * value]));
}

/** The heaviest first. */
function scaleOf(weights: [string, number][]): Scale {
  return Object.fromEntries(
    weights
      .filter(([, value]) => Math.abs(value) >= NEGLIGIBLE)
      .sort(([, a], [, b]) => b - a)
      .map(([name, value]) => [name, Number(value.toFixed(2))]),
  );
}
