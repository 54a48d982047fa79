// Written by `npm run train`.
import type { Weights } from './judge.js';

/** For each feature in the order of features.ts, its worth with a full stock; then each one's with none. */
export const WEIGHTS: Weights = [
  10, 3, 70, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -12, 0, 0, -40, 0, 0, 0, 0, 0, 0, 0, 0, 10, 3, 70, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, -12, 0, 0, -40, 0, 0, 0, 0, 0, 0, 0, 0,
];
