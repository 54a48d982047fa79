import type { RulesInput, State } from 'forty-thieves';
import { run, runInSlices, type Abortable, type Budget } from './search/budget.js';
import { checkState } from './search/checks.js';
import type { HintedGame } from './coach/game.js';
import { findingGradedDeal, grading, type DealOptions, type Grade } from './coach/grade.js';
import { reviewing, type Review, type ReviewOptions, type ReviewWatcher } from './coach/review.js';
import type { Slip } from './coach/slip.js';
import { hinting, type Hint, type HintOptions } from './hint.js';
import { readPlan, wayToWin } from './search/plan.js';
import { solving, type Solution, type WinnableDeal } from './search/solve.js';

export type { Reason } from './coach/reason.js';
export { isDeadEnd } from './search/dead-end.js';
export type { Abortable, Budget, DealOptions, Grade, Hint, HintedGame, HintOptions, Solution, WinnableDeal };
export type { Review, ReviewOptions, ReviewWatcher, Slip };

/**
 * Looks for a way to win a position, seeing every card, or for proof that there is none.
 * @throws {FortyThievesError} `bad-budget`, `bad-position`
 */
export function solve(state: State, budget: Budget): Solution {
  return run(solving(state, budget));
}

/**
 * The next play towards a win, and why; or else the way back to a position that has one. A player who follows the
 * hints, and hands each one's plan to the next, wins. With `peek: false` it is instead the best play that can be told
 * from the cards seen so far, which may lose.
 * @throws {FortyThievesError} `bad-budget`, `bad-options`, `bad-position`
 */
export function hint(game: HintedGame, options: HintOptions): Hint {
  return run(hinting(game, options));
}

/**
 * Whether a plan already holds a win from this position. It does no search, so it is quick enough for every move.
 * @throws {FortyThievesError} `bad-position`
 */
export function planWins(state: State, plan: string | undefined): boolean {
  checkState(state);
  return wayToWin(state, readPlan(plan)) !== undefined;
}

/**
 * Finds the last turn after which a game could be won, and whether the next was a mistake or bad luck.
 * @throws {FortyThievesError} `bad-budget`, `bad-options`, `bad-position`
 */
export function review(game: HintedGame, options: ReviewOptions): Review {
  return run(reviewing(game, options));
}

/**
 * How hard a deal is for a player who cannot peek. Undefined if no win is found. It is the same on every machine.
 * @throws {FortyThievesError} `bad-deal`, `bad-rules`
 */
export function gradeDeal(deal: number | string, rules?: RulesInput): Grade | undefined {
  return run(grading(deal, rules));
}

/**
 * Tries one deal number after another until it wins one. Undefined if the budget runs out first.
 * @throws {FortyThievesError} `bad-budget`, `bad-options`, `bad-rules`, `bad-deal`
 */
export function findWinnableDeal(options?: DealOptions): WinnableDeal | undefined {
  return run(findingGradedDeal(options));
}

/** {@link solve}, in slices of a few milliseconds that leave the thread free in between. */
export function solveAsync(state: State, options: Budget & Abortable): Promise<Solution> {
  return runInSlices(solving(state, options), options?.signal);
}

/** {@link hint}, in slices of a few milliseconds. It answers for the game as it stood at the call. */
export function hintAsync(game: HintedGame, options: HintOptions & Abortable): Promise<Hint> {
  return runInSlices(hinting(game, options), options?.signal);
}

/** {@link review}, in slices of a few milliseconds. It answers for the game as it stood at the call. */
export function reviewAsync(game: HintedGame, options: ReviewOptions & ReviewWatcher & Abortable): Promise<Review> {
  return runInSlices(reviewing(game, options), options?.signal);
}

/** {@link gradeDeal}, in slices of a few milliseconds. */
export function gradeDealAsync(
  deal: number | string,
  rules?: RulesInput,
  options?: Abortable,
): Promise<Grade | undefined> {
  return runInSlices(grading(deal, rules), options?.signal);
}

/** {@link findWinnableDeal}, in slices of a few milliseconds. */
export function findWinnableDealAsync(options?: DealOptions & Abortable): Promise<WinnableDeal | undefined> {
  return runInSlices(findingGradedDeal(options), options?.signal);
}
