import { Play, Game, RulesInput, State } from './index.js';

/** How long a search may go on. Give one of the two, as a positive finite number. */
interface Budget {
    /** Milliseconds by the clock. */
    readonly timeMs?: number;
    /** Positions to look at. The same `work` gives the same answer on every machine. */
    readonly work?: number;
}
/** Stops an asynchronous search, which then rejects with the signal's reason. */
interface Abortable {
    readonly signal?: AbortSignal;
}

/** All that a hint needs of a game. Its advice holds with automatic collection on or off. */
type HintedGame = Pick<Game, 'state' | 'events'> & Partial<Pick<Game, 'autoCollect'>>;
/** A budget, and what a hint may build on. */
interface HintOptions extends Budget {
    /** The plan of the last hint, or of `findWinnableDeal`. One that does not fit is ignored. */
    readonly plan?: string;
    /** False skips the look at earlier positions, so the hint is never `undo`. */
    readonly back?: boolean;
}
/**
 * The next play of a winning line; or how many turns to undo to reach the latest position with a known win; or
 * neither. `proven` says that the present position is lost for certain. Keep `plan` for the next hint.
 */
type Hint = {
    readonly kind: 'move';
    readonly command: Play;
    readonly plan: string;
} | {
    readonly kind: 'undo';
    readonly count: number;
    readonly proven: boolean;
    readonly plan: string;
} | {
    readonly kind: 'none';
    readonly proven: boolean;
};

/**
 * What is known of a position. A `line` wins with automatic collection off, and each of its moves names `from`, `to`
 * and `count`. `unwinnable` is said only with proof.
 */
type Solution = {
    readonly status: 'winnable';
    readonly line: Play[];
} | {
    readonly status: 'unwinnable';
} | {
    readonly status: 'unknown';
};
/** Where to look for a winnable deal, and for how long: five seconds if no budget is given. */
interface DealOptions extends Budget {
    /** Standard by default. */
    readonly rules?: RulesInput;
    /** The first deal number to try, and a random one by default. */
    readonly from?: number;
}
/** A deal number, a line that wins it, and a plan with which `hint` always has a move or a way back. */
interface WinnableDeal {
    readonly deal: number;
    readonly line: Play[];
    readonly plan: string;
}

/**
 * Whether nothing useful can be done any more: no draws, redeals and moves between columns can ever put another card
 * on a foundation or play one off the waste. Quick enough to call after every move. It is false when it cannot tell,
 * for a won game, and while the first pass has cards left, so that it gives nothing away about the stock.
 */
declare function isDeadEnd(state: State): boolean;

/**
 * Looks for a way to win a position, seeing the order of the stock, or for proof that there is none.
 * @throws {FortyThievesError} `bad-budget`
 */
declare function solve(state: State, budget: Budget): Solution;
/**
 * The next play towards a win, or else the way back to a position that has one. A player who follows the hints, and
 * hands each one's plan to the next, wins.
 * @throws {FortyThievesError} `bad-budget`
 */
declare function hint(game: HintedGame, options: HintOptions): Hint;
/**
 * Tries one deal number after another until it wins one. Undefined if the budget runs out first.
 * @throws {FortyThievesError} `bad-budget`, `bad-rules`, `bad-deal`
 */
declare function findWinnableDeal(options?: DealOptions): WinnableDeal | undefined;
/** {@link solve}, in slices of a few milliseconds that leave the thread free in between. */
declare function solveAsync(state: State, options: Budget & Abortable): Promise<Solution>;
/** {@link hint}, in slices of a few milliseconds. It answers for the game as it stood at the call. */
declare function hintAsync(game: HintedGame, options: HintOptions & Abortable): Promise<Hint>;
/** {@link findWinnableDeal}, in slices of a few milliseconds. */
declare function findWinnableDealAsync(options?: DealOptions & Abortable): Promise<WinnableDeal | undefined>;

export { findWinnableDeal, findWinnableDealAsync, hint, hintAsync, isDeadEnd, solve, solveAsync };
export type { Abortable, Budget, DealOptions, Hint, HintOptions, HintedGame, Solution, WinnableDeal };
