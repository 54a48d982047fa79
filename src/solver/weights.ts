// Written by `npm run train`.
import type { Weights } from './judge.js';

// prettier-ignore
export const WEIGHTS: Weights = [
  10, 4, 54, 2, -1, -16, 10, 6, 2, -17, 3, -5, 16, 11, -13, -8, -10, -37, 17, 20, -8, -1, -4, -5, 9, 13,
  11, 5, 78, 2, 4, -12, 9, 8, -11, -1, 1, 10, 2, -5, -14, 0, 19, -48, 7, 21, -9, -16, -4, -12, 3, 5,
];
