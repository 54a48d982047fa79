// Fits each game's odds to how often the hints that do not peek really win, by logistic regression.
import { FULL_STOCK, calibrated } from '../../src/solver/coach/chance.js';
import { sampleOf, type Sample } from './careless.js';

/** Far from the deals that the benchmark plays, and from those that the players are trained on. */
const FIRST_DEAL = 3_500_000_000_000;
const UNCALIBRATED = [1, 0, 0];
/** Holds the fit near no change where the games say little. It weighs about as much as a few games do. */
const PULL = 6;
/** Where nearly every game is won, a better position must still have the better chance. */
const LEAST_SCALE = 0.2;
const SWEEPS = 300;

/** Newton's method, on one number at a time. */
export function fitted(samples: readonly Sample[]): number[] {
  const calibration = [...UNCALIBRATED];
  for (let step = 0; step < SWEEPS * calibration.length; step++) {
    const index = step % calibration.length;
    let slope = PULL * (calibration[index] - UNCALIBRATED[index]);
    let curvature = PULL;
    for (const { positions, isWon } of samples) {
      for (const { odds, stock } of positions) {
        const chance = calibrated(odds, stock, calibration);
        const amount = [odds, 1 - stock / FULL_STOCK, stock / FULL_STOCK][index];
        slope += (chance - Number(isWon)) * amount;
        // The floor keeps the steps short while the fit is far off.
        curvature += (chance * (1 - chance) + 0.01) * amount * amount;
      }
    }
    calibration[index] -= slope / curvature;
    calibration[0] = Math.max(calibration[0], LEAST_SCALE);
  }
  return calibration;
}

export function calibrate(rules: string, deals: number): number[] {
  const calibration = fitted(Array.from({ length: deals }, (_, index) => sampleOf(rules, FIRST_DEAL + index)));
  console.log(`${rules}: fitted to ${deals} games`);
  return calibration;
}
