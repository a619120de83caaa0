import { isSingleWord } from '../../src/server/stories/rating/cues.ts';
import type { Features, Scale } from '../../src/server/stories/rating/weights.ts';

export interface Example<Verdict> {
  features: Features;
  verdict: Verdict;
  weight: number;
}

export interface Problem<Verdict> {
  verdicts: readonly Verdict[];
  /** The weight that a feature has before any data is seen. Fitting leaves it only for cause. */
  expected: (verdict: Verdict, feature: string) => number;
}

/** A single word says less than a group, and is held this much harder to its expected weight. */
const WORD_STIFFNESS = 4;

const ROUNDS = 20;
const REMEMBERED_STEPS = 6;
const NEGLIGIBLE = 0.07;

/**
 * Multinomial logistic regression. `penalty` says how strongly each weight is drawn to the expected
 * one. Nothing is random, so the same data gives the same weights.
 */
export function regress<Verdict extends string>(
  { verdicts, expected }: Problem<Verdict>,
  examples: Example<Verdict>[],
  penalty: number,
  known: Iterable<string> = [],
): Record<Verdict, Scale> {
  const used = examples.flatMap(({ features }) => [...features.keys()]);
  const names = [...new Set(['always', ...known, ...used])];
  const width = verdicts.length;
  const offsets = new Map(names.map((name, index) => [name, index * width]));
  const rows = examples.map(({ features, verdict, weight }) => ({
    weight,
    wanted: verdicts.indexOf(verdict),
    at: Int32Array.from(['always', ...features.keys()], (name) => offsets.get(name) ?? 0),
    inputs: Float64Array.of(1, ...features.values()),
  }));
  const prior = Float64Array.from(names.flatMap((name) => verdicts.map((v) => expected(v, name))));
  const pulls = Float64Array.from(
    names.flatMap((name) => verdicts.map(() => penalty * stiffnessOf(name))),
  );
  const odds = new Float64Array(width);

  function cost(weights: Float64Array): Point {
    const drift = plus(weights, -1, prior);
    const slope = drift.slice();
    for (let i = 0; i < slope.length; i++) slope[i] = (drift[i] ?? 0) * (pulls[i] ?? 0);
    let height = dot(slope, drift) / 2;

    for (const { weight, wanted, at, inputs } of rows) {
      let total = 0;
      for (let side = 0; side < width; side++) {
        let sum = 0;
        for (let i = 0; i < at.length; i++)
          sum += (weights[(at[i] ?? 0) + side] ?? 0) * (inputs[i] ?? 0);
        odds[side] = Math.exp(sum);
        total += odds[side] ?? 0;
      }
      height -= weight * Math.log((odds[wanted] ?? 0) / total);

      for (let side = 0; side < width; side++) {
        const error = weight * ((odds[side] ?? 0) / total - +(side === wanted));
        for (let i = 0; i < at.length; i++) {
          const place = (at[i] ?? 0) + side;
          slope[place] = (slope[place] ?? 0) + error * (inputs[i] ?? 0);
        }
      }
    }
    return { weights, height, slope };
  }

  const weights = minimise(cost, prior);
  const scales = verdicts.map((verdict, side) => [
    verdict,
    scaleOf(names.map((name, index) => [name, weights[index * width + side] ?? 0])),
  ]);
  return Object.fromEntries(scales);
}

function stiffnessOf(feature: string): number {
  if (feature === 'always') return 0;
  return isSingleWord(feature) ? WORD_STIFFNESS : 1;
}

interface Point {
  weights: Float64Array;
  height: number;
  slope: Float64Array;
}

/** L-BFGS, halving each step until it leads down. */
function minimise(cost: (weights: Float64Array) => Point, start: Float64Array): Float64Array {
  let here = cost(start);
  const steps: { move: Float64Array; turn: Float64Array }[] = [];

  for (let round = 0; round < ROUNDS && dot(here.slope, here.slope) > 1e-3; round++) {
    let up = here.slope;
    const shares = steps.map(({ move, turn }) => {
      const share = dot(move, up) / dot(move, turn);
      up = plus(up, -share, turn);
      return share;
    });
    const [last] = steps;
    const scale = last ? dot(last.move, last.turn) / dot(last.turn, last.turn) : 0.01;
    up = plus(up, scale - 1, up);
    for (const [index, { move, turn }] of [...steps.entries()].reverse()) {
      up = plus(up, (shares[index] ?? 0) - dot(turn, up) / dot(move, turn), move);
    }

    let next = cost(plus(here.weights, -1, up));
    for (let length = 0.5; !(next.height < here.height); length /= 2) {
      if (length < 1e-6) return here.weights;
      next = cost(plus(here.weights, -length, up));
    }
    steps.unshift({
      move: plus(next.weights, -1, here.weights),
      turn: plus(next.slope, -1, here.slope),
    });
    steps.splice(REMEMBERED_STEPS);
    here = next;
  }
  return here.weights;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] ?? 0) * (b[i] ?? 0);
  return sum;
}

function plus(a: Float64Array, factor: number, b: Float64Array): Float64Array {
  const sum = a.slice();
  for (let i = 0; i < a.length; i++) sum[i] = (a[i] ?? 0) + factor * (b[i] ?? 0);
  return sum;
}

/** The heaviest first. */
export function scaleOf(weights: [string, number][]): Scale {
  return Object.fromEntries(
    weights
      .filter(([, value]) => Math.abs(value) >= NEGLIGIBLE)
      .sort(([, a], [, b]) => b - a)
      .map(([name, value]) => [name, Number(value.toFixed(2))]),
  );
}
