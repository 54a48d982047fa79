// How hard a deal is, by trial: a few players who cannot peek, each a little careless in a way of its own, play it.
import { createGame, formatRules, type Rules, type State } from 'forty-thieves';
import type { Task } from '../search/budget.js';
import { TrainedAppraiser, weightsFor } from './appraiser.js';
import { MOST_PASSES, playOut } from './playout.js';
import { Table } from './table.js';

export const PLAYERS = 5;
/** The strain of a lost game. A won one has less. */
export const LOSS = 1;

const EFFORT = 80;
/** The most by which a player misjudges the logarithm of the odds. */
const CARELESSNESS = 0.08;
/** Odds of about 1 in 55, at which a player gives up. */
const HOPELESS = -4;
/** Far from the deals that the benchmark plays, and from the daily ones. */
const FIRST_SAMPLE = 3_000_000_000_000;

/** The least total strain of a medium deal, and of a tough one. */
export interface Scale {
  readonly medium: number;
  readonly tough: number;
}

/** The rules that a trial is played by. Those that let the same deals be won in the same ways get the same grades. */
export function trialRules({ moves, passes, variant }: Rules): string {
  return formatRules({
    moves: moves === 'single' ? 'supermove' : moves,
    passes: passes === 'unlimited' ? MOST_PASSES : Math.min(passes, MOST_PASSES),
    variant,
  });
}

/** What a deal takes from one player: the passes, and then how far the waste grows; or else the game. */
export function* strainOf(state: State, player: number): Task<number> {
  const table = new Table(state);
  const trained = new TrainedAppraiser(table, weightsFor(state.rules));
  let seed = player + 1;
  let odds = 0;
  let largestWaste = 0;
  const score = (): number => {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    return trained.score() + (CARELESSNESS * seed) / 2 ** 31;
  };
  const onChoice = (): void => {
    largestWaste = Math.max(largestWaste, table.wasteSize);
    odds = trained.score();
  };
  // The odds are those of a last pass.
  const givesUp = (): boolean => table.redeals === 0 && odds < HOPELESS;
  const appraiser = { prepare: () => trained.prepare(), score };
  const passes = yield* playOut(state, table, { appraiser, effort: EFFORT, onChoice, givesUp });
  return table.won ? (passes - 1 + largestWaste / (state.stock.length + 1)) / MOST_PASSES : LOSS;
}

/**
 * Finds the scale of some rules from a sample of their deals. Tough is the hardest third, or all that no player wins
 * where those are more. The others are split in half.
 */
export function* measureScale(rules: string, deals: number): Task<Scale> {
  const totals: number[] = [];
  for (let sample = 0; sample < deals; sample++) {
    const { state } = createGame({ deal: FIRST_SAMPLE + sample, rules });
    let total = 0;
    for (let player = 0; player < PLAYERS; player++) total += yield* strainOf(state, player);
    totals.push(total);
  }
  totals.sort((one, other) => one - other);
  const tough = totals[Math.floor((2 * deals) / 3)];
  const easier = totals.filter((total) => total < tough);
  // With too few wins to split, a deal is gentle if two players win it.
  return { medium: easier.length > 1 ? easier[easier.length >> 1] : (PLAYERS - 1) * LOSS, tough };
}
