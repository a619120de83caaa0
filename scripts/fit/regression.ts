// Multinomial logistic regression. Nothing is random, so the same data gives the same weights.

/** An example in numbers: where its features' weights begin, their values, and its verdict's place. */
export interface Row {
  at: Int32Array;
  inputs: Float64Array;
  wanted: number;
  weight: number;
}

const MAX_ROUNDS = 40;
const REMEMBERED_STEPS = 5;

/** A step that gains less than this share is the last. */
const SETTLED = 5e-4;

/** Each feature has `width` weights side by side. `pulls` says how strongly each is drawn to its `prior`. */
export function regress(
  rows: Row[],
  width: number,
  prior: Float64Array,
  pulls: Float64Array,
  start = prior,
): Float64Array {
  const chances = new Float64Array(width);

  function cost(weights: Float64Array): Point {
    const slope = new Float64Array(weights.length);
    let height = 0;
    for (let i = 0; i < slope.length; i++) {
      const drift = (weights[i] ?? 0) - (prior[i] ?? 0);
      slope[i] = drift * (pulls[i] ?? 0);
      height += (drift * (slope[i] ?? 0)) / 2;
    }

    for (const row of rows) {
      const { weight, wanted, at, inputs } = row;
      height -= weight * Math.log(predict(weights, row, chances)[wanted] ?? 0);

      for (let side = 0; side < width; side++) {
        const error = weight * ((chances[side] ?? 0) - +(side === wanted));
        for (let i = 0; i < at.length; i++) {
          const place = (at[i] ?? 0) + side;
          slope[place] = (slope[place] ?? 0) + error * (inputs[i] ?? 0);
        }
      }
    }
    return { weights, height, slope };
  }

  // The more examples have a feature, the less its weight can move.
  const holds = new Float64Array(prior.length);
  for (const { at, inputs, weight } of rows) {
    at.forEach((place, i) => {
      holds[place] = (holds[place] ?? 0) + 0.08 * weight * (inputs[i] ?? 0) ** 2;
    });
  }
  const ease = pulls.map((pull, place) => 1 / (pull + (holds[place - (place % width)] ?? 0)));
  return minimise(cost, start, ease);
}

/** Fills `chances` with that of each verdict. */
export function predict(
  weights: Float64Array,
  { at, inputs }: Row,
  chances: Float64Array,
): Float64Array {
  let total = 0;
  for (let side = 0; side < chances.length; side++) {
    let sum = 0;
    for (let i = 0; i < at.length; i++)
      sum += (weights[(at[i] ?? 0) + side] ?? 0) * (inputs[i] ?? 0);
    chances[side] = Math.exp(sum);
    total += chances[side] ?? 0;
  }
  for (let side = 0; side < chances.length; side++) chances[side] = (chances[side] ?? 0) / total;
  return chances;
}

interface Point {
  weights: Float64Array;
  height: number;
  slope: Float64Array;
}

/** L-BFGS, halving each step until it leads down. `ease` guesses how far each weight may move. */
function minimise(
  cost: (weights: Float64Array) => Point,
  start: Float64Array,
  ease: Float64Array,
): Float64Array {
  let here = cost(start);
  const steps: { move: Float64Array; turn: Float64Array; bend: number }[] = [];

  for (let round = 0; round < MAX_ROUNDS; round++) {
    const slope = here.slope.slice();
    const shares = steps.map(({ move, turn, bend }) => {
      const share = dot(move, slope) / bend;
      add(slope, -share, turn);
      return share;
    });
    const [last] = steps;
    const scale = last ? last.bend / dot(last.turn, times(last.turn.slice(), ease)) : 0.1;
    const up = add(times(slope, ease), scale - 1, slope);
    for (const [index, { move, turn, bend }] of [...steps.entries()].reverse()) {
      add(up, (shares[index] ?? 0) - dot(turn, up) / bend, move);
    }

    let next = here;
    for (let length = 1; !(next.height < here.height); length /= 2) {
      if (length < 1e-6) return here.weights;
      next = cost(add(here.weights.slice(), -length, up));
    }
    if (last && here.height - next.height < SETTLED * here.height) return next.weights;

    const move = add(next.weights.slice(), -1, here.weights);
    const turn = add(next.slope.slice(), -1, here.slope);
    steps.unshift({ move, turn, bend: dot(move, turn) });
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

function add(sum: Float64Array, factor: number, values: Float64Array): Float64Array {
  for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] ?? 0) + factor * (values[i] ?? 0);
  return sum;
}

function times(product: Float64Array, values: Float64Array): Float64Array {
  for (let i = 0; i < product.length; i++) product[i] = (product[i] ?? 0) * (values[i] ?? 0);
  return product;
}
