// Checks chances against results, in each fifth of their range.
import { calibrated } from '../src/solver/coach/chance.js';
import type { Sample } from '../train/coach/careless.js';

/** For the positions in one fifth of the range: the share won less the chance given, and its margin, 19 times in 20. */
export interface Fifth {
  readonly games: number;
  readonly gap: number;
  readonly margin: number;
}

/** The positions of a game share one result, so the margin counts games. */
export function fifthsOf(samples: readonly Sample[], calibration?: readonly number[]): Fifth[] {
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
  return [0, 1, 2, 3, 4].map((fifth) => {
    const games = samples
      .map(({ positions, isWon }) =>
        positions
          .map(({ odds, stock }) => calibrated(odds, stock, calibration))
          .filter((chance) => Math.min(Math.floor(5 * chance), 4) === fifth)
          .map((chance) => Number(isWon) - chance),
      )
      .filter((gaps) => gaps.length);
    const count = games.flat().length;
    const gap = sum(games.flat()) / count;
    const margin = (1.96 * Math.sqrt(sum(games.map((gaps) => (sum(gaps) - gap * gaps.length) ** 2)))) / count;
    return { games: games.length, gap, margin };
  });
}
