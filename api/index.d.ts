/** One of the four suits. */
type Suit = 'clubs' | 'diamonds' | 'hearts' | 'spades';
/** From ace (1) to king (13). */
type Rank = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13;
/** What a card shows. Each face is in the game twice, on two twins. */
interface Face {
    readonly rank: Rank;
    readonly suit: Suit;
}
/** One of the 104 cards. */
interface Card extends Face {
    /** From 0 to 103: its place in the unshuffled packs, which tells twins apart. */
    readonly id: number;
}
/** A card in English words, such as "8 of spades" or "queen of hearts". */
declare function cardName(card: Face): string;

/** The table that a game of the family is played on: how it is dealt, and how its columns build. */
interface Variant {
    /** From 8 to 13. */
    readonly columns: number;
    /** How many cards each column is dealt, from 1 to 5. */
    readonly depth: number;
    /** How many of them lie face down: fewer than `depth`. */
    readonly faceDown: number;
    /** Columns build down in one suit, in alternate colours, or in any suit but that of the card beneath. */
    readonly build: 'suit' | 'alternate' | 'other-suit';
    /** Whether the eight aces begin on the foundations. */
    readonly acesUp: boolean;
}
type Build = Variant['build'];

/** The ways in which games differ. Rules that are equal are the same rules, whatever they were called. */
interface Rules {
    /** A run moves together never (`single`), if empty columns could carry it (`supermove`), or always (`runs`). */
    readonly moves: 'single' | 'supermove' | 'runs';
    /** How many times the player may go through the stock. */
    readonly passes: number | 'unlimited';
    /** The table of another game of the family. Without one, the game is Forty Thieves. */
    readonly variant?: Variant;
}
/** The named rule sets of Forty Thieves. */
type RulesName = 'easy' | 'standard' | 'hard' | 'relaxed' | 'classic';
/** The names of the other games of the family. */
type FamilyName = keyof typeof KIN;
/** Rules, a name such as `'hard'` or `'streets'`, or a mix such as `'runs:2'` or `'streets:runs:2'`. */
type RulesInput = Rules | RulesName | FamilyName | (string & {});
/** The rules behind each name. `relaxed` is another name for `hard`. */
declare const RULES: Readonly<Record<RulesName, Rules>>;
/** Each game is given by how its table differs from that of Forty Thieves. */
declare const KIN: {
    josephine: Rules;
    lucas: Rules;
    limited: Rules;
    'forty-and-eight': Rules;
    'napoleons-square': Rules;
    'busy-aces': Rules;
    streets: Rules;
    maria: Rules;
    'number-ten': Rules;
    'rank-and-file': Rules;
    emperor: Rules;
    indian: Rules;
};
/** The rules of each other game of the family. */
declare const FAMILY: Readonly<Record<FamilyName, Rules>>;
/**
 * The table that these rules are played on: their variant, or that of Forty Thieves where they have none.
 * @throws {FortyThievesError} `bad-rules`
 */
declare function variantOf(rules: RulesInput): Variant;
/**
 * Reads a name or a mix, or checks a {@link Rules} object.
 * @throws {FortyThievesError} `bad-rules`
 */
declare function parseRules(input: RulesInput): Rules;
/**
 * Writes rules as their name, or as a mix if they have none. Equal rules give equal text.
 * @throws {FortyThievesError} `bad-rules`
 */
declare function formatRules(rules: Rules): string;

/** A pile's name. Columns are numbered from 1 (to 10 in Forty Thieves), and foundations from 1 to 8. */
type PileId = 'stock' | 'waste' | `column-${number}` | `foundation-${number}`;
/** The cards of one pile. The top card is last, in the stock too. */
type Pile = readonly Card[];
/** A position in a game. It is deeply frozen. */
interface State {
    readonly rules: Rules;
    readonly columns: readonly Pile[];
    /** For each column, how many of its lowest cards lie face down. Absent in games that deal none so. */
    readonly faceDown?: readonly number[];
    readonly foundations: readonly Pile[];
    readonly stock: Pile;
    readonly waste: Pile;
    /** Which time through the stock this is, from 1. */
    readonly pass: number;
    /** Draws, redeals and moves so far, automatic ones too. */
    readonly moves: number;
    readonly status: 'playing' | 'won';
}

/** Each refusal code, with the facts that a translation needs. */
interface RefusalFacts {
    /** Where columns do not build by suit, `accepted` has every face that would be taken, and `needed` is the first. */
    'wrong-card': {
        card: Card;
        onto: Card;
        needed: Face;
        build?: Build;
        accepted?: Face[];
    };
    'nothing-on-ace': {
        card: Card;
        onto: Card;
    };
    /** `needed` is what would be taken instead: two faces where two foundations were in question. */
    'foundation-needs': {
        card: Card;
        needed: Face[];
    };
    'foundation-empty': {
        card: Card;
    };
    'foundation-complete': {
        card: Card;
    };
    'foundation-one-card': {
        count: number;
    };
    'from-foundation': {
        from: PileId;
    };
    'from-stock': unknown;
    'waste-top-only': {
        count: number;
    };
    /** `build` is given where it is not `suit`. */
    'not-a-run': {
        card: Card;
        build?: Build;
    };
    /** `emptyColumns` leaves out the target; `intoEmpty` says whether the target is an empty column. */
    'run-too-long': {
        count: number;
        limit: number;
        moves: Rules['moves'];
        emptyColumns: number;
        intoEmpty: boolean;
    };
    /** `faceDown` is given where the column has that many cards, but not face up. */
    'too-few-cards': {
        from: PileId;
        count: number;
        faceDown?: true;
    };
    'empty-pile': {
        from: PileId;
    };
    'same-pile': {
        from: PileId;
    };
    'not-a-target': {
        to: 'stock' | 'waste';
    };
    'no-place': {
        card: Card;
    };
    'no-pass-left': {
        passes: number;
    };
    'nothing-to-draw': unknown;
    /** `build` is given where it is not `suit`. */
    'nothing-to-collect': {
        build?: Build;
    };
    /** The facts are given where there are some turns, but fewer than `count`. */
    'nothing-to-undo': {
        count?: number;
        available?: number;
    };
    'nothing-to-redo': {
        count?: number;
        available?: number;
    };
    'game-won': unknown;
    'game-too-long': {
        limit: number;
    };
    'bad-command': {
        field: 'type' | 'from' | 'to' | 'count';
    };
}
/** Why a command changed nothing: a lasting `code`, its facts, and an English `message` that teaches the rule. */
type Refusal = {
    [Code in keyof RefusalFacts]: {
        code: Code;
        message: string;
    } & RefusalFacts[Code];
}[keyof RefusalFacts];

/** Moves a card or a run. */
interface Move {
    readonly type: 'move';
    readonly from: PileId;
    /** `'foundation'` is whichever one takes the card. Left out, it is the best place. */
    readonly to?: PileId | 'foundation';
    /** Left out, it is the part of the run that fits, or for an empty column as much as the rules allow. */
    readonly count?: number;
}
/** What a player can do at the table. `collect` sends up every safe card, until none is left. */
type Play = {
    readonly type: 'draw';
} | Move | {
    readonly type: 'collect';
};
/** A draw, or a move with nothing left out. */
type LegalMove = {
    readonly type: 'draw';
} | {
    readonly type: 'move';
    readonly from: PileId;
    readonly to: PileId;
    readonly count: number;
};
/** A play, or a step through the game's history. `count` is a number of turns, 1 by default. */
type Command = Play | {
    readonly type: 'undo';
    readonly count?: number;
} | {
    readonly type: 'redo';
    readonly count?: number;
} | {
    readonly type: 'restart';
};
/** The events that a command caused, or why it changed nothing. */
type Result<E> = {
    readonly ok: true;
    readonly events: E[];
} | {
    readonly ok: false;
    readonly refusal: Refusal;
};

/**
 * The number of a date's daily deal, which is played under Standard rules: `'2026-12-25'` gives 20261225.
 * @throws {FortyThievesError} `bad-date`
 */
declare function dailyDeal(date: string): number;

/** The first event of every game. */
type Dealt = {
    readonly type: 'dealt';
    readonly rules: Rules;
} & ({
    readonly deal: number;
} | {
    readonly position: string;
    /** The digits of the deal that gave this position, if they are too many for `deal`. */
    readonly dealNumber?: string;
});
/** Cards went from one pile to another. */
interface Moved {
    readonly type: 'moved';
    /** Top card last. */
    readonly cards: readonly Card[];
    readonly from: PileId;
    readonly to: PileId;
    /** False if this move begins a turn, and true if the deal or an earlier event of the turn set it off. */
    readonly automatic: boolean;
    /** The face-down card that the move uncovered, and so turned up. */
    readonly revealed?: Card;
}
/** Something that happened, as plain JSON data. */
type GameEvent = Dealt | {
    readonly type: 'drew';
    readonly card: Card;
} | {
    readonly type: 'redealt';
    readonly pass: number;
} | Moved | {
    readonly type: 'won';
};
/** What a listener hears: an event, or that events were taken off the log (given in the order they had there). */
type Change = GameEvent | {
    readonly type: 'undone';
    readonly events: readonly GameEvent[];
};

/** The events that a play causes, or the reason why it is refused. Changes nothing, and never throws for any play. */
declare function decide(state: State, play: Play): Result<GameEvent>;
/** Every draw and move that the rules allow. Each move names its `from`, `to` and `count`. */
declare function legalMoves(state: State): LegalMove[];

/** Why input could not be used. Codes never change their meaning; later versions may add more. */
type ErrorCode = 'bad-options' | 'bad-rules' | 'bad-deal' | 'bad-date' | 'bad-position' | 'bad-log' | 'bad-budget' | 'bad-save' | 'save-cut-short' | 'save-illegal' | 'save-too-new' | 'unavailable' | 'cancelled' | 'too-large' | 'wrong-game' | 'not-won';
/** Thrown for input that cannot be used. An illegal play is no error: it gets a {@link Refusal}. */
declare class FortyThievesError extends Error {
    readonly name = "FortyThievesError";
    readonly code: ErrorCode;
    constructor(code: ErrorCode, message: string);
}

/**
 * The state after an event. `state` is undefined only before `dealt`. The event must fit the cards, but the rules of
 * play are left to {@link decide}, so use {@link loadGame} for a game from someone you do not trust.
 * @throws {FortyThievesError} `bad-log`, if the event cannot follow this state
 */
declare function evolve(state: State | undefined, event: GameEvent): State;
/**
 * The state that a whole log leads to.
 * @throws {FortyThievesError} `bad-log`
 */
declare function replay(events: readonly GameEvent[]): State;

/** How a game begins. Give a `deal` or a `position`; with neither, the deal is picked at random. */
interface GameOptions<Deal extends number | string = number> {
    /** From 1. One past `Number.MAX_SAFE_INTEGER` is given as its digits. A number gives the same cards for ever. */
    readonly deal?: Deal;
    /** A position as text: see {@link parsePosition}. */
    readonly position?: string;
    /** Standard by default, unless the position names its own. */
    readonly rules?: RulesInput;
    /** Whether safe cards go up by themselves. False by default. */
    readonly autoCollect?: boolean;
}
/** What became of one command. */
interface Report {
    /** As it was sent. If the refusal is `bad-command`, it may be any value. */
    readonly command: Command;
    readonly result: Result<Change>;
    /** The state just after the command, even if a listener has sent another since. */
    readonly state: State;
}
/** A game in play. Its methods work unbound. */
interface Game {
    /** The same object until the game changes. */
    readonly state: State;
    /** `dealt` and the turns that stand. `replay(game.events)` always equals `game.state`. */
    readonly events: readonly GameEvent[];
    /** The turns that stand, each a list of events: a play, and all that it set off. */
    readonly turns: readonly (readonly GameEvent[])[];
    /** Undefined for a game that began from a position, or whose number is past `Number.MAX_SAFE_INTEGER`. */
    readonly deal: number | undefined;
    /** The digits of the deal's number, however long it is. Undefined for a game that began from a position. */
    readonly dealNumber: string | undefined;
    readonly canUndo: boolean;
    readonly canRedo: boolean;
    readonly autoCollect: boolean;
    /**
     * The state after that many of the turns that stand. 0 is the deal, with any cards that were collected at once.
     * @throws {FortyThievesError} `bad-options`
     */
    stateAt(turn: number): State;
    /** Applies all of a command, or refuses it and changes nothing. Never throws. */
    send(command: Command): Result<Change>;
    /** Calls the listener once for each accepted command. Returns the function that unsubscribes. */
    subscribe(listener: (changes: Change[]) => void): () => void;
    /** Calls the listener once for each command, accepted or refused. Returns the function that unsubscribes. */
    watch(listener: (report: Report) => void): () => void;
    /** Is no turn, and moves nothing until the next play. */
    setAutoCollect(on: boolean): void;
    /** The game as text for {@link loadGame}, with its undo and redo history. */
    save(): string;
}
/**
 * Deals a new game.
 * @throws {FortyThievesError} `bad-options`, `bad-deal`, `bad-rules`, `bad-position`, `too-large`
 */
declare function createGame(options?: GameOptions<number | string>): Game;
/**
 * Opens what {@link Game.save} wrote, and checks every turn against the rules.
 * @throws {FortyThievesError} `bad-save`, `save-cut-short`, `save-illegal`, `save-too-new`, `too-large`
 */
declare function loadGame(save: string): Game;

/** Writes a position as text, which {@link parsePosition} reads back. The move count is not part of it. */
declare function formatPosition(state: State): string;
/**
 * Reads a position as people type it. `rules` wins over the text's own `rules:` line; with neither, they are Standard.
 * @throws {FortyThievesError} `bad-position`, which names the line and the card; `bad-rules`; `too-large`
 */
declare function parsePosition(text: string, rules?: RulesInput): State;

/** The names of a table's columns and foundations, in order. */
declare function pilesOf(state: State): {
    columns: PileId[];
    foundations: PileId[];
};
/** The cards in a pile, top card last, face-down ones too. A pile that does not exist has none. */
declare function cardsIn(state: State, pile: PileId): Pile;
/**
 * The cards that a player may take hold of: the run on top of a column, or the waste's top card. The rules may let
 * fewer move at once. The stock and the foundations give none.
 */
declare function topRun(state: State, pile: PileId): Pile;
/**
 * Whether sending a card up can never cost the game: it is an ace, or the rank below it has been reached by both
 * foundations of its own suit and, unless it is a two, of every suit that builds on it.
 */
declare function isSafe(state: State, card: Face): boolean;

/**
 * Checks that a save is a win of that deal under those rules, which are Standard by default. The save needs no trust,
 * since every turn is played again. `moves` is the count that the player saw, without the cards that the deal sent up.
 * @throws {FortyThievesError} `wrong-game`, `not-won`, the errors of {@link loadGame}, `bad-deal`, `bad-rules`
 */
declare function verifyWin(save: string, expected: {
    readonly deal: number | string;
    readonly rules?: RulesInput;
}): {
    moves: number;
};

export { FAMILY, FortyThievesError, RULES, cardName, cardsIn, createGame, dailyDeal, decide, evolve, formatPosition, formatRules, isSafe, legalMoves, loadGame, parsePosition, parseRules, pilesOf, replay, topRun, variantOf, verifyWin };
export type { Card, Change, Command, ErrorCode, Face, FamilyName, Game, GameEvent, GameOptions, LegalMove, Move, Pile, PileId, Play, Rank, Refusal, Report, Result, Rules, RulesInput, State, Suit, Variant };
