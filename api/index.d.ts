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

/** The two ways in which games differ. Rules that are equal are the same rules, whatever they were called. */
interface Rules {
    /** A run moves together never (`single`), if empty columns could carry it (`supermove`), or always (`runs`). */
    readonly moves: 'single' | 'supermove' | 'runs';
    /** How many times the player may go through the stock. */
    readonly passes: number | 'unlimited';
}
/** The named rule sets. */
type RulesName = 'easy' | 'standard' | 'hard' | 'relaxed' | 'classic';
/** Rules, a name such as `'hard'`, or a mix written as `moves:passes`, such as `'runs:2'`. */
type RulesInput = Rules | RulesName | (string & {});
/** The rules behind each name. `relaxed` is another name for `hard`. */
declare const RULES: Readonly<Record<RulesName, Rules>>;
/**
 * Reads a name or a mix, or checks a {@link Rules} object.
 * @throws {FortyThievesError} `bad-rules`
 */
declare function parseRules(input: RulesInput): Rules;
/** Writes rules as their name, or as a mix if they have none. Equal rules give equal text. */
declare function formatRules({ moves, passes }: Rules): string;

/** A pile's name. Columns run from 1 to 10, and foundations from 1 to 8. */
type PileId = 'stock' | 'waste' | `column-${number}` | `foundation-${number}`;
/** The cards of one pile. The top card is last, in the stock too. */
type Pile = readonly Card[];
/** A position in a game. It is deeply frozen. */
interface State {
    readonly rules: Rules;
    readonly columns: readonly Pile[];
    readonly foundations: readonly Pile[];
    readonly stock: Pile;
    readonly waste: Pile;
    /** Which time through the stock this is, from 1. */
    readonly pass: number;
    /** Draws, redeals and moves so far, automatic ones too. */
    readonly moves: number;
    readonly status: 'playing' | 'won';
}
/** The cards in a pile, top card last. A pile that does not exist has none. */
declare function cardsIn(state: State, pile: PileId): Pile;
/**
 * The cards that a player may take hold of: the run on top of a column, or the waste's top card. The rules may let
 * fewer move at once. The stock and the foundations give none.
 */
declare function topRun(state: State, pile: PileId): Pile;

/** Each refusal code, with the facts that a translation needs. */
interface RefusalFacts {
    'wrong-card': {
        card: Card;
        onto: Card;
        needed: Face;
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
    'not-a-run': {
        card: Card;
    };
    /** `emptyColumns` leaves out the target; `intoEmpty` says whether the target is an empty column. */
    'run-too-long': {
        count: number;
        limit: number;
        moves: Rules['moves'];
        emptyColumns: number;
        intoEmpty: boolean;
    };
    'too-few-cards': {
        from: PileId;
        count: number;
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
    'nothing-to-collect': unknown;
    'nothing-to-undo': unknown;
    'nothing-to-redo': unknown;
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
/** A play, or a step through the game's history. */
type Command = Play | {
    readonly type: 'undo';
} | {
    readonly type: 'redo';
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
declare function legalMoves(state: State): Play[];

/** Why input could not be used. Codes never change their meaning; later versions may add more. */
type ErrorCode = 'bad-options' | 'bad-rules' | 'bad-deal' | 'bad-date' | 'bad-position' | 'bad-log' | 'bad-budget' | 'bad-save' | 'save-cut-short' | 'save-illegal' | 'save-too-new' | 'too-large';
/** Thrown for input that cannot be used. An illegal play is no error: it gets a {@link Refusal}. */
declare class FortyThievesError extends Error {
    readonly name = "FortyThievesError";
    readonly code: ErrorCode;
    constructor(code: ErrorCode, message: string);
}

/**
 * The state after an event. `state` is undefined only before `dealt`. Events are taken as facts: the rules are
 * checked by {@link decide}, so use {@link loadGame} for a game from someone you do not trust.
 * @throws {FortyThievesError} `bad-log`, if the event cannot follow this state
 */
declare function evolve(state: State | undefined, event: GameEvent): State;
/**
 * The state that a whole log leads to.
 * @throws {FortyThievesError} `bad-log`
 */
declare function replay(events: readonly GameEvent[]): State;

/**
 * Whether sending a card up can never cost the game: it is an ace, or both foundations of its suit have reached the
 * rank below it.
 */
declare function isSafe(state: State, card: Face): boolean;

/** How a game begins. Give a `deal` or a `position`; with neither, the deal is picked at random. */
interface GameOptions {
    /** From 1 to `Number.MAX_SAFE_INTEGER`. A number gives the same cards for ever. */
    readonly deal?: number;
    /** A position as text: see {@link parsePosition}. */
    readonly position?: string;
    /** Standard by default, unless the position names its own. */
    readonly rules?: RulesInput;
    /** Whether safe cards go up by themselves. False by default. */
    readonly autoCollect?: boolean;
}
/** A game in play. Its methods work unbound. */
interface Game {
    /** The same object until the game changes. */
    readonly state: State;
    /** `dealt` and the turns that stand. `replay(game.events)` always equals `game.state`. */
    readonly events: readonly GameEvent[];
    /** Undefined for a game that began from a position. */
    readonly deal: number | undefined;
    readonly canUndo: boolean;
    readonly canRedo: boolean;
    readonly autoCollect: boolean;
    /** Applies all of a command, or refuses it and changes nothing. Never throws. */
    send(command: Command): Result<Change>;
    /** Calls the listener once for each accepted command. Returns the function that unsubscribes. */
    subscribe(listener: (changes: Change[]) => void): () => void;
    /** Is no turn, and moves nothing until the next play. */
    setAutoCollect(on: boolean): void;
    /** The game as text for {@link loadGame}, with its undo and redo history. */
    save(): string;
}
/**
 * Deals a new game.
 * @throws {FortyThievesError} `bad-options`, `bad-deal`, `bad-rules`, `bad-position`, `too-large`
 */
declare function createGame(options?: GameOptions): Game;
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

export { FortyThievesError, RULES, cardName, cardsIn, createGame, dailyDeal, decide, evolve, formatPosition, formatRules, isSafe, legalMoves, loadGame, parsePosition, parseRules, replay, topRun };
export type { Card, Change, Command, ErrorCode, Face, Game, GameEvent, GameOptions, Move, Pile, PileId, Play, Rank, Refusal, Result, Rules, RulesInput, State, Suit };
