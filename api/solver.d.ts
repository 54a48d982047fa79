import { Game, RulesInput, Play, Face, PileId, State } from './index.js';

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

/** All that a hint or a review needs of a game. Advice holds with automatic collection on or off. */
type HintedGame = Pick<Game, 'state' | 'events'> & Partial<Pick<Game, 'autoCollect'>>;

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
interface DealOptions$1 extends Budget {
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

/** How hard a deal is for a player who cannot peek, beside other deals of its rules: gentle, medium or tough. */
type Grade = 1 | 2 | 3;
/** Where to look for a winnable deal, and for how long: five seconds if no budget is given. */
interface DealOptions extends DealOptions$1 {
    /** Takes only deals of this grade. */
    readonly grade?: Grade;
}

/**
 * Whether the player could have known better. It is a `mistake` if a win is found after what the hint that does not
 * peek would have done: `command`, which is the first play of `line`. If not, it is `luck`, and `unsure` where the
 * search gave out before it could prove that the hint loses too.
 */
type Slip = {
    readonly cause: 'mistake';
    readonly command: Play;
    readonly line: Play[];
} | {
    readonly cause: 'luck';
    readonly unsure?: true;
};

/** A budget, and what a review may build on. */
interface ReviewOptions extends Budget {
    /** The plan of a hint that peeks, of `findWinnableDeal`, or of an earlier review, which this one then goes on from. */
    readonly plan?: string;
}
/** Lets a caller show a review while it is being made. */
interface ReviewWatcher {
    /** Called with what is known so far, and the share of the budget that is spent. `slip` comes only at the end. */
    readonly onProgress?: (review: Review, done: number) => void;
}
/** Where a game could still be won, and where it was lost. */
interface Review {
    /** The most turns after which a win is known. Undefined if none is found, even from the deal. */
    readonly lastWinnable: number | undefined;
    /** Wins from `game.stateAt(lastWinnable)`, with automatic collection off. After a mistake it begins with `slip.line`. */
    readonly line: Play[];
    /** Whether the turn after `lastWinnable` is proven to have lost the game, or else the deal proven to have no win. */
    readonly proven: boolean;
    /** The fewest turns after which the game is proven lost. Up to there from `lastWinnable`, no win was found. */
    readonly firstLost: number | undefined;
    /** What to think of the turn after `lastWinnable`, if there is one. */
    readonly slip?: Slip;
    /** For a won game, the moves that the solver needs from the deal, counted as `state.moves` counts them. */
    readonly solverMoves?: number;
    /** Remembers the wins that were found, for a hint or a longer review. */
    readonly plan: string;
}

/**
 * Why a hint gives its play. It never names a card that is face down or in the stock. `moves` says when it comes true:
 * within that many hints, counting this one, and with no draw among them.
 */
type Reason = 
/** The card goes to a foundation. If it is `safe`, nothing can need it on the table. */
{
    readonly code: 'goes-up';
    readonly card: Face;
    readonly safe: boolean;
}
/** A card that is covered now goes to a foundation. */
 | {
    readonly code: 'frees-card';
    readonly card: Face;
    readonly moves: number;
} | {
    readonly code: 'empties-column';
    readonly column: PileId;
    readonly moves: number;
}
/** A face-down card of that column turns up. */
 | {
    readonly code: 'turns-up';
    readonly column: PileId;
    readonly moves: number;
}
/** The card leaves the waste for a column. */
 | {
    readonly code: 'plays-waste';
    readonly card: Face;
    readonly moves: number;
}
/** The card, with any that lie on it, makes a longer run on `onto`. */
 | {
    readonly code: 'builds-run';
    readonly card: Face;
    readonly onto: Face;
}
/** The card is left on top of its column. */
 | {
    readonly code: 'uncovers';
    readonly card: Face;
}
/** A draw, though there are moves: the hint's line makes none of them first. */
 | {
    readonly code: 'nothing-better';
}
/** A draw, because no card can move. */
 | {
    readonly code: 'no-move';
};

/** A budget, and what a hint may build on. */
interface HintOptions extends Budget {
    /** The plan of the last hint, of a review or of `findWinnableDeal`. One that does not fit is ignored. */
    readonly plan?: string;
    /** False skips the look at earlier positions, so the hint is never `undo`. */
    readonly back?: boolean;
    /** False uses only the cards that the player has seen. Such a hint is never `undo`, and has plans of its own. */
    readonly peek?: boolean;
}
/**
 * The next play, and why; or how many turns to undo to reach the latest position with a known win; or neither.
 * `proven` says that the present position is lost for certain. Keep `plan` for the next hint.
 */
type Hint = {
    readonly kind: 'move';
    readonly command: Play;
    readonly reason: Reason;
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
 * Whether nothing useful can be done any more: no draws, redeals and moves between columns can ever put another card
 * on a foundation, play one off the waste or turn one face up. Quick enough to call after every move. It is false when
 * it cannot tell, for a won game, and while the first pass has cards left. It never depends on a card that the player
 * has not seen.
 * @throws {FortyThievesError} `bad-position`
 */
declare function isDeadEnd(state: State): boolean;

/**
 * Looks for a way to win a position, seeing every card, or for proof that there is none.
 * @throws {FortyThievesError} `bad-budget`, `bad-position`
 */
declare function solve(state: State, budget: Budget): Solution;
/**
 * The next play towards a win, and why; or else the way back to a position that has one. A player who follows the
 * hints, and hands each one's plan to the next, wins. With `peek: false` it is instead the best play that can be told
 * from the cards seen so far, which may lose.
 * @throws {FortyThievesError} `bad-budget`, `bad-options`, `bad-position`
 */
declare function hint(game: HintedGame, options: HintOptions): Hint;
/**
 * Whether a plan already holds a win from this position. It does no search, so it is quick enough for every move.
 * @throws {FortyThievesError} `bad-position`
 */
declare function planWins(state: State, plan: string | undefined): boolean;
/**
 * Finds the last turn after which a game could be won, and whether the next was a mistake or bad luck.
 * @throws {FortyThievesError} `bad-budget`, `bad-options`, `bad-position`
 */
declare function review(game: HintedGame, options: ReviewOptions): Review;
/**
 * How hard a deal is for a player who cannot peek. Undefined if no win is found. It is the same on every machine.
 * @throws {FortyThievesError} `bad-deal`, `bad-rules`
 */
declare function gradeDeal(deal: number | string, rules?: RulesInput): Grade | undefined;
/**
 * Tries one deal number after another until it wins one. Undefined if the budget runs out first.
 * @throws {FortyThievesError} `bad-budget`, `bad-options`, `bad-rules`, `bad-deal`
 */
declare function findWinnableDeal(options?: DealOptions): WinnableDeal | undefined;
/** {@link solve}, in slices of a few milliseconds that leave the thread free in between. */
declare function solveAsync(state: State, options: Budget & Abortable): Promise<Solution>;
/** {@link hint}, in slices of a few milliseconds. It answers for the game as it stood at the call. */
declare function hintAsync(game: HintedGame, options: HintOptions & Abortable): Promise<Hint>;
/** {@link review}, in slices of a few milliseconds. It answers for the game as it stood at the call. */
declare function reviewAsync(game: HintedGame, options: ReviewOptions & ReviewWatcher & Abortable): Promise<Review>;
/** {@link gradeDeal}, in slices of a few milliseconds. */
declare function gradeDealAsync(deal: number | string, rules?: RulesInput, options?: Abortable): Promise<Grade | undefined>;
/** {@link findWinnableDeal}, in slices of a few milliseconds. */
declare function findWinnableDealAsync(options?: DealOptions & Abortable): Promise<WinnableDeal | undefined>;

export { findWinnableDeal, findWinnableDealAsync, gradeDeal, gradeDealAsync, hint, hintAsync, isDeadEnd, planWins, review, reviewAsync, solve, solveAsync };
export type { Abortable, Budget, DealOptions, Grade, Hint, HintOptions, HintedGame, Reason, Review, ReviewOptions, ReviewWatcher, Slip, Solution, WinnableDeal };
