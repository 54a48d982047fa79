import type { State } from '../index.js';
import { run, runInSlices, type Abortable, type Budget } from './budget.js';
import { hinting, type Hint, type HintedGame, type HintOptions } from './hint.js';
import { findingDeal, solving, type DealOptions, type Solution, type WinnableDeal } from './solve.js';

export { isDeadEnd } from './dead-end.js';
export type { Abortable, Budget, DealOptions, Hint, HintedGame, HintOptions, Solution, WinnableDeal };

/**
 * Looks for a way to win a position, seeing the order of the stock, or for proof that there is none.
 * @throws {FortyThievesError} `bad-budget`
 */
export function solve(state: State, budget: Budget): Solution {
  return run(solving(state, budget));
}

/**
 * The next play towards a win, or else the way back to a position that has one. A player who follows the hints, and
 * hands each one's plan to the next, wins.
 * @throws {FortyThievesError} `bad-budget`
 */
export function hint(game: HintedGame, options: HintOptions): Hint {
  return run(hinting(game, options));
}

/**
 * Tries one deal number after another until it wins one. Undefined if the budget runs out first.
 * @throws {FortyThievesError} `bad-budget`, `bad-rules`, `bad-deal`
 */
export function findWinnableDeal(options?: DealOptions): WinnableDeal | undefined {
  return run(findingDeal(options));
}

/** {@link solve}, in slices of a few milliseconds that leave the thread free in between. */
export function solveAsync(state: State, options: Budget & Abortable): Promise<Solution> {
  return runInSlices(solving(state, options), options?.signal);
}

/** {@link hint}, in slices of a few milliseconds. It answers for the game as it stood at the call. */
export function hintAsync(game: HintedGame, options: HintOptions & Abortable): Promise<Hint> {
  return runInSlices(hinting(game, options), options?.signal);
}

/** {@link findWinnableDeal}, in slices of a few milliseconds. */
export function findWinnableDealAsync(options?: DealOptions & Abortable): Promise<WinnableDeal | undefined> {
  return runInSlices(findingDeal(options), options?.signal);
}
