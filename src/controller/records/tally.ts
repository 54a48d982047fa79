import { isAmount, isFields, isOptional } from '../base/checks.js';

/** Wins of one kind, with the best among them. */
export interface Wins {
  readonly won: number;
  readonly timeMs?: number;
  readonly moves?: number;
}

/** The records of one rule set. */
export interface Tally {
  readonly played: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly unaided: Wins;
  /** With a hint, the indicator or a review. */
  readonly hinted: Wins;
}

/** By the rules, as `formatRules` writes them. */
export type Tallies = Readonly<Record<string, Tally>>;

/** A record that a win can set. */
export type Best = 'timeMs' | 'moves';

const BESTS: readonly Best[] = ['timeMs', 'moves'];

export const EMPTY_TALLY: Tally = { played: 0, streak: 0, bestStreak: 0, unaided: { won: 0 }, hinted: { won: 0 } };

const isWins = (value: unknown): value is Wins =>
  isFields(value) && isAmount(value.won) && BESTS.every((best) => isOptional(value[best], isAmount));

export const isTally = (value: unknown): value is Tally =>
  isFields(value) &&
  [value.played, value.streak, value.bestStreak].every(isAmount) &&
  [value.unaided, value.hinted].every(isWins);

export function addWins(one: Wins, other: Wins): Wins {
  const bests = BESTS.map((best) => [best, Math.min(one[best] ?? Infinity, other[best] ?? Infinity)] as const);
  return { won: one.won + other.won, ...Object.fromEntries(bests.filter(([, value]) => value < Infinity)) };
}

/** The streak is that of the later tally. */
export function addTallies(earlier: Tally, later: Tally): Tally {
  return {
    played: earlier.played + later.played,
    streak: later.streak,
    bestStreak: Math.max(earlier.bestStreak, later.bestStreak),
    unaided: addWins(earlier.unaided, later.unaided),
    hinted: addWins(earlier.hinted, later.hinted),
  };
}

/** The bests that a win sets. One with help must also beat those without. */
export function bestsSet(before: Tally, win: Wins, aided: boolean): Best[] {
  const toBeat = aided ? addWins(before.unaided, before.hinted) : before.unaided;
  return BESTS.filter((best) => (win[best] ?? Infinity) < (toBeat[best] ?? Infinity));
}
