import { parseRules, type RulesInput, type State } from 'forty-thieves';
import { run, runInSlices, type Abortable, type Budget } from './search/budget.js';
import { checkState } from './search/checks.js';
import { chanceAt, isMeasured } from './coach/chance.js';
import { checkGame, type HintedGame } from './coach/game.js';
import { findingDeal, grading, type DealOptions, type Grade, type WinnableDeal } from './coach/grade.js';
import { judging, type Attempt, type Judgement } from './coach/judgement.js';
import { reviewing, type Review, type ReviewOptions, type ReviewWatcher, type Slip } from './coach/review.js';
import { sightOf } from './coach/sight.js';
import { hinting, type Advice, type Hint, type HintOptions } from './hint.js';
import { readPlan, wayToWin } from './search/plan.js';
import { solving, type Solution } from './search/solve.js';

export type { Drawback, Reason } from './coach/reason.js';
export type { Turn } from './coach/turns.js';
export type { Fault, Verdict } from './coach/verdict.js';
export { isDeadEnd } from './search/dead-end.js';
export type { Abortable, Budget, DealOptions, Grade, Hint, HintedGame, HintOptions, Solution, WinnableDeal };
export type { Advice, Attempt, Judgement, Review, ReviewOptions, ReviewWatcher, Slip };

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
 * From 0 to 1: how often the hints that do not peek win from here. Any order of the unseen cards gives the same.
 * @throws {FortyThievesError} `bad-options`, `bad-position`
 */
export function winChance(game: HintedGame): number {
  return run(chanceAt(sightOf(checkGame(game))));
}

/**
 * Whether chances under these rules have been measured, and are near enough to show as percentages. Under others they
 * only tell a better position from a worse.
 * @throws {FortyThievesError} `bad-rules`
 */
export function isCalibrated(rules: RulesInput): boolean {
  return isMeasured(parseRules(rules));
}

/**
 * Whether some plays are about as good as the best, by the cards that the player has seen.
 * @throws {FortyThievesError} `bad-options`, `bad-position`
 */
export function judgePlays(game: HintedGame, attempt: Attempt): Judgement {
  return run(judging(game, attempt));
}

/**
 * Follows the chance of a win through a game, names the errors, and finds the last turn after which it could be won.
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

/** {@link review}, in slices of a few milliseconds. It answers for the game as it stood at the call. */
export function reviewAsync(game: HintedGame, options: ReviewOptions & ReviewWatcher & Abortable): Promise<Review> {
  return runInSlices(reviewing(game, options), options?.signal);
}

/** {@link judgePlays}, in slices of a few milliseconds. It answers for the game as it stood at the call. */
export function judgePlaysAsync(game: HintedGame, attempt: Attempt & Abortable): Promise<Judgement> {
  return runInSlices(judging(game, attempt), attempt?.signal);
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
  return runInSlices(findingDeal(options), options?.signal);
}
