import { RulesInput, Game, Change, State, Command, Refusal, Rules, FortyThievesError, Face, PileId } from './index.js';
import { Hint } from './solver.js';

/** What a page can ask for. Each means the same as the attribute of that name. */
interface NewGameOptions {
    readonly deal?: number | 'random' | 'winnable' | 'daily' | (string & {});
    readonly rules?: RulesInput;
    readonly position?: string;
}

declare const Base: {
    new (): HTMLElement;
    prototype: HTMLElement;
};
/**
 * A game of Forty Thieves. Each property reflects its attribute: it reads as the attribute's text, and `null` removes it.
 *
 * @tagname forty-thieves
 * @fires {CustomEvent} gamestart - A game is on the table, newly dealt or resumed: `{ game }`.
 * @fires {CustomEvent} gamechange - A command was accepted: `{ changes, state }`.
 * @fires {CustomEvent} gamerefusal - A command was refused: `{ command, refusal }`.
 * @fires {CustomEvent} gamewin - The last card went up: `{ deal, rules, moves, timeMs, hints }`.
 * @fires {CustomEvent} gameerror - An attribute or an option was wrong: `{ error }`.
 */
declare class FortyThievesElement extends Base {
    #private;
    /** A name such as `hard`, or a mix such as `runs:2`. `standard` by default. */
    rules: RulesInput | null;
    /** A number, `random`, `winnable` (the default) or `daily`. */
    deal: number | string | null;
    /** A position as text. It wins over `deal`. */
    position: string | null;
    /** Whether a new player starts with safe cards going up by themselves. `on` by default. */
    autoCollect: 'on' | 'off' | boolean | null;
    /** Keeps this widget's saves, settings and records apart from others'. `off` stores nothing. */
    storageKey: string | null;
    /** `auto` (the default) follows the system. */
    theme: 'auto' | 'light' | 'dark' | 'high-contrast' | null;
    /** `off` hides the buttons, for a page that has its own. */
    controls: 'on' | 'off' | boolean | null;
    /** The address of a copy of the script on the page's own origin, for the solver to run in; or `off` for no worker. */
    worker: string | null;
    constructor();
    /** The live game: null until the first `gamestart`, and a new one at each. What is sent to it is shown and spoken. */
    get game(): Game | null;
    /**
     * Deals a new game at once, without asking the player. `rules` are the attribute's unless given.
     * Rejects with a `FortyThievesError` if an option is wrong, and the game in play goes on.
     */
    newGame(options?: NewGameOptions): Promise<Game>;
    /** Shows a hint, as the Hint button does. Gives `undefined` if the game is won, or changes before the answer comes. */
    hint(): Promise<Hint | undefined>;
}

/** The element's events, by name. All of them bubble and are composed. */
interface FortyThievesEventMap {
    /** A game is on the table, newly dealt or resumed. */
    gamestart: CustomEvent<{
        game: Game;
    }>;
    /** A command was accepted. */
    gamechange: CustomEvent<{
        changes: Change[];
        state: State;
    }>;
    /** A command was refused. */
    gamerefusal: CustomEvent<{
        command: Command;
        refusal: Refusal;
    }>;
    /** The last card went up. `deal` is undefined for a game that began from a position. */
    gamewin: CustomEvent<{
        deal: number | undefined;
        rules: Rules;
        moves: number;
        timeMs: number;
        hints: number;
    }>;
    /** An attribute or an option was wrong. */
    gameerror: CustomEvent<{
        error: FortyThievesError;
    }>;
}

/** A heading and its paragraphs. */
type Section = readonly [heading: string, ...paragraphs: string[]];
/** A label, and a line that explains it. */
type Labelled = readonly [label: string, detail: string];
/**
 * Every word that the widget shows or speaks. Each message is a whole sentence or label. An argument of type `string`
 * has been through this catalogue already: a `card` through `card` or `run`, a `place` through `place`, and so on.
 * Numbers arrive as numbers, so that each language can choose its plurals.
 */
interface Words {
    /** What a card's corner shows. */
    index(rank: number): string;
    card(card: Face): string;
    cardBrief(card: Face): string;
    /** `count` cards, of which `card` is the highest. */
    run(card: string, count: number): string;
    /** A run, from its top card to its highest. */
    span(top: string, highest: string): string;
    /** A pile at the start of a label: "Foundation 3". */
    pile(pile: PileId): string;
    /** A pile inside a sentence, where foundations need no number. */
    place(pile: PileId): string;
    emptyColumn(pile: PileId): string;
    empty: string;
    /** `date` is YYYY-MM-DD. */
    date(date: string, options: Intl.DateTimeFormatOptions): string;
    table: string;
    stockPile(count: number, canDraw: boolean): string;
    filledPile(pile: string, card: string, count: number): string;
    emptyPile(pile: string): string;
    runOf(count: number): string;
    deal(deal: number): string;
    dailyOf(date: string): string;
    setPosition: string;
    /** A game: its deal, then its rules. */
    title(deal: string, rules: string): string;
    pass(pass: number, passes: Rules['passes']): string;
    moveCount(count: number): string;
    time: string;
    outlook: Readonly<Record<'thinking' | 'winnable' | 'lost' | 'unknown', string>>;
    undo: string;
    redo: string;
    hint: string;
    collect: string;
    newGame: string;
    seeWaste: string;
    tableAsText: string;
    records: string;
    settings: string;
    help: string;
    sound(on: boolean): string;
    fullScreen: string;
    close: string;
    cancel: string;
    continue: string;
    greeting: string;
    dealing: string;
    dealt(title: string): string;
    resumed(title: string): string;
    welcomeBack: string;
    drew(card: string, left: number): string;
    drewBrief(card: string): string;
    redealt(pass: string, count: number): string;
    moved(card: string, place: string): string;
    movedBrief(card: string, place: string): string;
    wentUp(cards: readonly string[]): string;
    manyWentUp(count: number): string;
    shows(pile: PileId, card: string): string;
    showsBrief(pile: PileId, card: string): string;
    nowEmpty(pile: string): string;
    undid(card: string, place: string): string;
    undidRedeal(pass: string): string;
    cameDown(count: number): string;
    wentBack(count: number): string;
    redid: string;
    won(moves: number): string;
    picked(card: string, places: readonly string[]): string;
    pickedBrief(card: string, places: readonly string[]): string;
    /** Where only part of the held run can go. */
    partTo(card: string, places: readonly string[]): string;
    putBack: string;
    walked(card: string, under: number, movable: boolean): string;
    refusal(refusal: Refusal): string;
    isEmpty(pile: string): string;
    /** `cards` run from the top down. */
    pileContents(pile: string, count: number, cards: readonly string[]): string;
    possibleMove(card: string, from: string, to: string): string;
    anyCardTo(emptyColumns: readonly PileId[]): string;
    movesEnd(anyMove: boolean, canDraw: boolean): string;
    lies(place: string, under: number): string;
    needed(card: string, places: readonly string[]): string;
    neededInStock(cards: readonly string[]): string;
    stockText(count: number, pass: string): string;
    textHeadings: readonly [pile: string, cards: string, moves: string, needed: string];
    thinking: string;
    hintMove(card: string, from: string, to: string): string;
    hintDraw: string;
    hintRedeal: string;
    /** `proven`: the game is known to be lost, rather than that no win was found. */
    hintBack(count: number, proven: boolean): string;
    hintNone(proven: boolean): string;
    goBack(count: number): string;
    dealWinnable: string;
    deadEnd: string;
    findWayBack: string;
    /** Spoken after a message that has a button. */
    offer(label: string): string;
    cannotSave: string;
    damaged: string;
    tooNew: string;
    /** The error's own message is English. */
    badAttribute(name: string, error: FortyThievesError): string;
    rules: string;
    easy: string;
    standard: string;
    hard: string;
    custom: string;
    hardRelaxed: string;
    hardClassic: string;
    customRules(rules: Rules): string;
    /** How Easy, Standard, Hard and Custom play. */
    ruleLines: readonly [easy: string, standard: string, hard: string, custom: string];
    runs: string;
    runsTogether: string;
    oneAtATime: string;
    mode: string;
    relaxed: Labelled;
    classic: Labelled;
    passes: string;
    unlimited: string;
    randomDeal: string;
    winnableOnly: string;
    dealByNumber: string;
    dealIt: string;
    badNumber(text: string, highest: number): string;
    dailyDeal: string;
    restart: string;
    continueOther(title: string): string;
    leaveTitle: string;
    /** `lost` is the title of the game that is given up, if the one in progress is not simply kept. */
    leaveText(lost?: string): string;
    leave: string;
    playToday: string;
    dailyStreak(days: number): string;
    day(date: string, won: boolean): string;
    previousMonth: string;
    nextMonth: string;
    howMany: string;
    countChoice(count: number, card: string): string;
    wasteOrder(count: number): string;
    tally: readonly [
        played: string,
        won: string,
        wonWithHints: string,
        winRate: string,
        streak: string,
        bestStreak: string,
        bestTime: string,
        fewestMoves: string
    ];
    percent(share: number): string;
    withHints(best: string): string;
    reset: string;
    resetText: string;
    winTitle: string;
    moves: string;
    hints: string;
    newBest: Readonly<Record<'timeMs' | 'moves', string>>;
    result(title: string, moves: number, time: string, hints: number): string;
    copy: string;
    copied: string;
    copyByHand: string;
    switches: Readonly<Record<'autoCollect' | 'stockLeft' | 'fourColour' | 'largeIndices' | 'highContrast' | 'clock' | 'indicator' | 'shortcuts' | 'brief', string>>;
    howToPlay(rules: Rules): Section;
    helpSections: readonly Section[];
    keys: string;
    keyList: readonly Labelled[];
}

/**
 * Adds a language, or overrides some of its words. `language` is a tag such as `fr` or `es-MX`. What is left out comes
 * from the more general tag, and in the end from English. Widgets on the page change at once.
 */
declare function registerLocale(language: string, words: Partial<Words>): void;

declare global {
    interface HTMLElementTagNameMap {
        'forty-thieves': FortyThievesElement;
    }
    interface GlobalEventHandlersEventMap extends FortyThievesEventMap {
    }
}

export { FortyThievesElement, registerLocale };
export type { FortyThievesEventMap, NewGameOptions, Words };
