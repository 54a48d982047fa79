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

/** How hard a deal is for a player who cannot peek, beside other deals of its rules: gentle, medium or tough. */
type Grade = 1 | 2 | 3;
/** Where to look for a winnable deal, and for how long: five seconds if no budget is given. */
interface DealOptions extends Budget {
    /** Standard by default. */
    readonly rules?: RulesInput;
    /** The first deal number to try, and a random one by default. */
    readonly from?: number;
    /** Takes only deals of this grade. */
    readonly grade?: Grade;
}
/** A deal number, a line that wins it, and a plan with which `hint` always has a move or a way back. */
interface WinnableDeal {
    readonly deal: number;
    readonly line: Play[];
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
/** What a play gives up. Like a reason, it names only cards that are on show. */
type Drawback = 
/** A draw buries this card of the waste. */
{
    readonly code: 'buries';
    readonly card: Face;
} | {
    readonly code: 'fills-column';
    readonly column: PileId;
}
/** A move takes the place on this card. */
 | {
    readonly code: 'covers';
    readonly card: Face;
}
/** The card goes to a foundation, where nothing can be built on it. */
 | {
    readonly code: 'goes-up-early';
    readonly card: Face;
}
/** A redeal spends a pass. */
 | {
    readonly code: 'spends-pass';
};

/** The sizes of error, from small to large. */
type Verdict = 'inaccuracy' | 'mistake' | 'blunder';
/** What was wrong with a choice. */
interface Fault {
    readonly verdict: Verdict;
    /** The plays to make instead, up to and with the next that shows a card, with automatic collection off. */
    readonly better: Play[];
    /** What the first of those gains. */
    readonly reason: Reason;
    /** What the player's own play gave up. */
    readonly drawback: Drawback;
}

/** Some plays to judge. */
interface Attempt {
    /** They are made with automatic collection off. Any after the first that shows a card are ignored. */
    readonly plays: readonly Play[];
    /** They begin at `game.stateAt(turn)`. By default that is the game's present position. */
    readonly turn?: number;
}
/**
 * `good` plays are about as good as the best. `unfinished` ones have lost nothing, but there is more to do before the
 * next draw, and `rest` does it. For both, `reason` is what the first play gains. `worse` ones are an error.
 */
type Judgement = {
    readonly kind: 'good';
    readonly cost: number;
    readonly reason: Reason;
} | {
    readonly kind: 'unfinished';
    readonly cost: number;
    readonly reason: Reason;
    readonly rest: Play[];
} | ({
    readonly kind: 'worse';
    readonly cost: number;
} & Fault);

/** One turn of a game. It has all of a fault's fields, or none. */
interface Turn extends Partial<Fault> {
    /** The chance that the choice gave away. It is below 0 where the player found more than the coach had seen. */
    readonly cost: number;
    /** What the card that the turn showed added to the chance, or took from it. 0 if it showed none. */
    readonly luck: number;
}

/** A budget, and what a review may build on. */
interface ReviewOptions extends Budget {
    /** The plan of a hint that peeks, of `findWinnableDeal`, or of an earlier review, which this one then goes on from. */
    readonly plan?: string;
}
/** Lets a caller show a review while it is being made. */
interface ReviewWatcher {
    /**
     * Called with what is known so far, and the share of the work that is done. The first call has every chance, cost and
     * luck. Verdicts follow one by one, until half is done, and then the wins that peeking finds.
     * `slip` comes only at the end.
     */
    readonly onProgress?: (review: Review, done: number) => void;
}
/**
 * Whether the player could have known better at the turn that lost the game. It is a `mistake` if that turn has a
 * verdict: `line` is its `better`, and `command` the first of those. If not it is `luck`, and `unsure` unless the turn
 * was judged and is proven to be the one.
 */
type Slip = {
    readonly cause: 'mistake';
    readonly command: Play;
    readonly line: Play[];
} | {
    readonly cause: 'luck';
    readonly unsure?: true;
};
/** What a game's choices and cards did to its chance, and where a player who saw every card could still have won. */
interface Review {
    /** The `winChance` after 0, 1, 2 … turns. */
    readonly chances: number[];
    /** `turns[t]` was played from `game.stateAt(t)`, and `chances[t + 1] = chances[t] - cost + luck`. */
    readonly turns: Turn[];
    /** The most turns after which a win is known. Undefined if none is found, even from the deal. */
    readonly lastWinnable: number | undefined;
    /** Wins from `game.stateAt(lastWinnable)`, with automatic collection off. It begins with `slip.line` if it can. */
    readonly line: Play[];
    /** Whether the turn after `lastWinnable` is proven to have lost the game, or else the deal proven to have no win. */
    readonly proven: boolean;
    /** The fewest turns after which the game is proven lost. Up to there from `lastWinnable`, no win was found. */
    readonly firstLost: number | undefined;
    /** What to think of the turn after `lastWinnable`, if there is one. */
    readonly slip?: Slip;
    /** For a won game, the moves that the solver needs from the deal, counted as `state.moves` counts them. */
    readonly solverMoves?: number;
    /** For a won game, the plays of that win, from `game.stateAt(0)` and with automatic collection off. */
    readonly solverLine?: Play[];
    /** Remembers the wins that were found, for a hint or a longer review. */
    readonly plan: string;
}

/** A budget, and what a hint may build on. */
interface HintOptions extends Budget {
    /** The plan of the last hint, of a review or of `findWinnableDeal`. One that does not fit is ignored. */
    readonly plan?: string;
    /** The plan of the last hint's `best`. */
    readonly fairPlan?: string;
    /** False skips the look at earlier positions, so the hint is never `undo` and has no `best`. */
    readonly back?: boolean;
    /** False uses only the cards that the player has seen. Such a hint is never `undo`, and has plans of its own. */
    readonly peek?: boolean;
    /** While a hint that peeks is searching, it is called with the share of the budget that is spent. */
    readonly onProgress?: (done: number) => void;
}
/** A play, and why. Keep `plan` for the next hint. */
interface Advice {
    readonly command: Play;
    readonly reason: Reason;
    readonly plan: string;
}
/**
 * The next play; or how many turns to undo to reach the latest position with a known win; or neither. `proven` says
 * that the present position is lost for certain. Where a hint that peeks knows no win, `best` is the play with the best
 * chance, if any play leads anywhere. Its plan is for the next hint's `fairPlan`.
 */
type Hint = ({
    readonly kind: 'move';
} & Advice) | {
    readonly kind: 'undo';
    readonly count: number;
    readonly proven: boolean;
    readonly plan: string;
    readonly best?: Advice;
} | {
    readonly kind: 'none';
    readonly proven: boolean;
    readonly best?: Advice;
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
 * From 0 to 1: how often the hints that do not peek win from here. Any order of the unseen cards gives the same.
 * @throws {FortyThievesError} `bad-options`, `bad-position`
 */
declare function winChance(game: HintedGame): number;
/**
 * Whether chances under these rules have been measured, and are near enough to show as percentages. Under others they
 * only tell a better position from a worse.
 * @throws {FortyThievesError} `bad-rules`
 */
declare function isCalibrated(rules: RulesInput): boolean;
/**
 * Whether some plays are about as good as the best, by the cards that the player has seen.
 * @throws {FortyThievesError} `bad-options`, `bad-position`
 */
declare function judgePlays(game: HintedGame, attempt: Attempt): Judgement;
/**
 * Follows the chance of a win through a game, names the errors, and finds the last turn after which it could be won.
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
/** {@link judgePlays}, in slices of a few milliseconds. It answers for the game as it stood at the call. */
declare function judgePlaysAsync(game: HintedGame, attempt: Attempt & Abortable): Promise<Judgement>;
/** {@link gradeDeal}, in slices of a few milliseconds. */
declare function gradeDealAsync(deal: number | string, rules?: RulesInput, options?: Abortable): Promise<Grade | undefined>;
/** {@link findWinnableDeal}, in slices of a few milliseconds. */
declare function findWinnableDealAsync(options?: DealOptions & Abortable): Promise<WinnableDeal | undefined>;

export { findWinnableDeal, findWinnableDealAsync, gradeDeal, gradeDealAsync, hint, hintAsync, isCalibrated, isDeadEnd, judgePlays, judgePlaysAsync, planWins, review, reviewAsync, solve, solveAsync, winChance };
export type { Abortable, Advice, Attempt, Budget, DealOptions, Drawback, Fault, Grade, Hint, HintOptions, HintedGame, Judgement, Reason, Review, ReviewOptions, ReviewWatcher, Slip, Solution, Turn, Verdict, WinnableDeal };
