// Fits weights so that each position's chance of a win agrees with what came of it: temporal-difference learning, done
// on many games at once by Newton's method.
import { STAGES, shareOf } from '../../src/solver/coach/appraiser.js';
import { chanceFor } from '../../src/solver/coach/chance.js';
import { FEATURES, type Weights } from '../../src/solver/coach/features.js';

/** The positions that a player chose in one game. */
export interface Played {
  /** Their features, one position after another. */
  readonly amounts: Float32Array;
  /** The cards in the stock at each. */
  readonly stocks: readonly number[];
  /** From 1 for a win to 0 for a loss. */
  readonly result: number;
}

const SIZE = STAGES * FEATURES;
/** How far a position's target looks ahead: 0 is the next position's chance, and 1 the end of the game. */
const LAMBDA = 0.85;
const STEPS = 10;
/** Targets move with the weights, so plain steps fall short. Each keeps this share of the one before. */
const MOMENTUM = 0.3;
/** How strongly weights are held to the first guess, and to their like at the next stage. */
const PULL_TO_GUESS = 10;
const PULL_TO_NEIGHBOUR = 150;
/** The curvature only sets the size of the steps, so a sample of the positions is enough. */
const CURVATURE_SAMPLE = 12_000;

export function fit(start: Weights, guess: Weights, games: readonly Played[]): Weights {
  const weights = Float64Array.from(start.flat());
  const prior = guess.flat();
  const factor = factorise(curvature(weights, games));
  const stride = new Float64Array(SIZE);
  for (let step = 0; step < STEPS; step++) {
    const slope = weights.map((weight, index) => PULL_TO_GUESS * (weight - prior[index]));
    for (let index = FEATURES; index < SIZE; index++) {
      const gap = PULL_TO_NEIGHBOUR * (weights[index] - weights[index - FEATURES]);
      slope[index] += gap;
      slope[index - FEATURES] -= gap;
    }
    for (const game of games) addSlope(slope, weights, game);
    solve(factor, slope).forEach((change, index) => {
      stride[index] = MOMENTUM * stride[index] - change;
      weights[index] += stride[index];
    });
  }
  return start.map((_, stage) => [...weights.subarray(stage * FEATURES, (stage + 1) * FEATURES)]);
}

/** The first of the two stages that a position lies between. */
const stageAt = (stock: number): number => (shareOf(0, stock) > 0 ? 0 : 1);

function chanceAt(weights: Float64Array, { amounts, stocks }: Played, position: number): number {
  const stage = stageAt(stocks[position]);
  const row = position * FEATURES;
  const first = stage * FEATURES;
  let lower = 0;
  let upper = 0;
  for (let index = 0; index < FEATURES; index++) {
    const amount = amounts[row + index];
    lower += amount * weights[first + index];
    upper += amount * weights[first + FEATURES + index];
  }
  const share = shareOf(stage, stocks[position]);
  return chanceFor(share * lower + (1 - share) * upper);
}

function addSlope(slope: Float64Array, weights: Float64Array, game: Played): void {
  const { amounts, stocks } = game;
  let target = game.result;
  for (let position = stocks.length - 1; position >= 0; position--) {
    const chance = chanceAt(weights, game, position);
    const error = chance - target;
    const stage = stageAt(stocks[position]);
    const lower = error * shareOf(stage, stocks[position]);
    const upper = error - lower;
    const row = position * FEATURES;
    const first = stage * FEATURES;
    for (let index = 0; index < FEATURES; index++) {
      slope[first + index] += lower * amounts[row + index];
      slope[first + FEATURES + index] += upper * amounts[row + index];
    }
    target = LAMBDA * target + (1 - LAMBDA) * chance;
  }
}

/** The lower triangle of the second derivatives. */
function curvature(weights: Float64Array, games: readonly Played[]): Float64Array[] {
  const matrix = Array.from({ length: SIZE }, () => new Float64Array(SIZE));
  const every = Math.ceil(games.reduce((sum, game) => sum + game.stocks.length, 0) / CURVATURE_SAMPLE);
  const amounts = new Float64Array(SIZE);
  let seen = 0;
  for (const game of games) {
    game.stocks.forEach((stock, position) => {
      if (seen++ % every) return;
      const chance = chanceAt(weights, game, position);
      // A floor under the spread keeps the steps short where the weights are still far off.
      const spread = every * (chance * (1 - chance) + 0.04);
      for (let index = 0; index < SIZE; index++) {
        amounts[index] =
          shareOf(Math.floor(index / FEATURES), stock) * game.amounts[position * FEATURES + (index % FEATURES)];
      }
      const first = stageAt(stock) * FEATURES;
      for (let row = first; row < first + 2 * FEATURES; row++) {
        const scale = spread * amounts[row];
        const line = matrix[row];
        if (scale) for (let column = first; column <= row; column++) line[column] += scale * amounts[column];
      }
    });
  }
  for (let index = 0; index < SIZE; index++) {
    matrix[index][index] += PULL_TO_GUESS;
    if (index < FEATURES) continue;
    matrix[index][index] += PULL_TO_NEIGHBOUR;
    matrix[index - FEATURES][index - FEATURES] += PULL_TO_NEIGHBOUR;
    matrix[index][index - FEATURES] -= PULL_TO_NEIGHBOUR;
  }
  return matrix;
}

/** Cholesky's method, in place. */
function factorise(matrix: Float64Array[]): Float64Array[] {
  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = matrix[row][column];
      for (let index = 0; index < column; index++) rest -= matrix[row][index] * matrix[column][index];
      matrix[row][column] = row === column ? Math.sqrt(rest) : rest / matrix[column][column];
    }
  }
  return matrix;
}

function solve(factor: readonly Float64Array[], values: Float64Array): Float64Array {
  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column < row; column++) values[row] -= factor[row][column] * values[column];
    values[row] /= factor[row][row];
  }
  for (let row = SIZE - 1; row >= 0; row--) {
    for (let later = row + 1; later < SIZE; later++) values[row] -= factor[later][row] * values[later];
    values[row] /= factor[row][row];
  }
  return values;
}
