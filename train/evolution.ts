import type { Weights } from '../src/solver/judge.js';

/** Plays one game with each of two sets of weights, on the same deal, and says which of them won. */
export type Duel = (one: Weights, other: Weights) => [boolean, boolean];

const DUELS_PER_GENERATION = 50;
/** The step for a duel that only one side wins, as a share of the spread. It falls to nothing by the end. */
const FIRST_STEP = 0.012;
/** How far each side of a duel is from the present weights, as a share of the spread. */
const REACH = 0.6;
const REPORTS = 10;

/**
 * An evolution strategy with mirrored samples: each duel sets a random change of the weights against its opposite, and
 * the weights take a small step towards the one that wins where the other does not.
 */
export function evolveWeights(start: Weights, spreads: Weights, generations: number, duel: Duel): Weights {
  const toss = coin(40);
  let weights = start;
  let won = 0;
  let games = 0;
  for (let generation = 1; generation <= generations; generation++) {
    const step = FIRST_STEP * (1 - (generation - 1) / generations);
    for (let round = 0; round < DUELS_PER_GENERATION; round++) {
      const change = spreads.map((spread) => toss() * spread);
      const moved = (share: number): Weights => weights.map((weight, index) => weight + share * change[index]);
      const [forward, backward] = duel(moved(REACH), moved(-REACH));
      weights = moved(step * (+forward - +backward));
      won += +forward + +backward;
      games += 2;
    }
    if (generation % Math.ceil(generations / REPORTS) === 0) {
      console.log(`generation ${generation}: ${((100 * won) / games).toFixed(1)}% of games won`);
      won = games = 0;
    }
  }
  return weights;
}

/** Gives 1 or -1, the same way for the same seed. */
function coin(seed: number): () => number {
  return () => {
    seed ^= seed << 13;
    seed ^= seed >>> 17;
    seed ^= seed << 5;
    return seed < 0 ? -1 : 1;
  };
}
