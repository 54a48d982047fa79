import { FEATURES } from '../src/solver/search/features.js';
import type { Weights } from '../src/solver/search/judge.js';
import { RIVALS, type Lesson } from './lessons.js';
import type { Random } from './random.js';

/** A lead of this many points makes a position e times as likely to be the winner. */
const POINTS = 25;
const STEPS_PER_LESSON = 5;
/** The first step, which falls to nothing by the end. */
const FIRST_STEP = 0.003;
/** Keeps a rare feature from taking huge steps. */
const LEAST_VARIANCE = 0.15;

/**
 * Moves the weights so that the winner of each lesson is more likely to be picked from among its rivals, if each is
 * picked by its score: softmax regression, by stochastic gradient descent.
 */
export function fit(start: Weights, lessons: readonly Lesson[], random: Random): Weights {
  const early = [...start.early];
  const late = [...start.late];
  const variances = variancesOf(lessons);
  const weights = new Float64Array(FEATURES);
  const slopes = new Float64Array(FEATURES);
  const steps = STEPS_PER_LESSON * lessons.length;
  for (let step = 0; step < steps; step++) {
    const { early: share, leads } = lessons[random(lessons.length)];
    for (let feature = 0; feature < FEATURES; feature++) {
      weights[feature] = share * early[feature] + (1 - share) * late[feature];
    }
    findSlopes(weights, leads, slopes);
    const size = POINTS * FIRST_STEP * (1 - step / steps);
    for (let feature = 0; feature < FEATURES; feature++) {
      const change = (size * slopes[feature]) / (variances[feature] + LEAST_VARIANCE);
      early[feature] -= share * change;
      late[feature] -= (1 - share) * change;
    }
  }
  return { early: early.map(Math.round), late: late.map(Math.round) };
}

/** Writes out how fast each weight lowers the winner's chance: by the rivals' leads, each times its own chance. */
function findSlopes(weights: Float64Array, leads: Float32Array, slopes: Float64Array): void {
  let allOdds = 1;
  slopes.fill(0);
  for (let start = 0; start < leads.length; start += FEATURES) {
    let lead = 0;
    for (let feature = 0; feature < FEATURES; feature++) lead += weights[feature] * leads[start + feature];
    const odds = Math.exp(lead / POINTS);
    allOdds += odds;
    for (let feature = 0; feature < FEATURES; feature++) slopes[feature] += odds * leads[start + feature];
  }
  for (let feature = 0; feature < FEATURES; feature++) slopes[feature] /= allOdds;
}

function variancesOf(lessons: readonly Lesson[]): Float64Array {
  const variances = new Float64Array(FEATURES);
  for (const { leads } of lessons) {
    for (let index = 0; index < leads.length; index++) variances[index % FEATURES] += leads[index] * leads[index];
  }
  return variances.map((sum) => sum / (lessons.length * RIVALS));
}
