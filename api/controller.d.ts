import { PileId, RulesInput, Game, Change, State, Command, Refusal, Rules, FortyThievesError, Face, Suit, Rank, FamilyName, Variant, Play, Result } from './index.js';
import { Hint } from './solver.js';

/** Where games are kept. `localStorage`, localForage and a small client of a site's own server all fit. */
interface StoragePort {
    getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
    setItem(key: string, value: string): unknown;
    removeItem(key: string): unknown;
}
/** The part of a `Worker` that the controller uses. The worker's own code calls {@link serveSolver}. */
interface SolverWorker {
    postMessage(message: unknown): void;
    terminate(): void;
    onmessage: ((event: never) => void) | null;
    onerror: ((event: never) => void) | null;
}

/** The four kinds of pile. */
type PileKind = 'stock' | 'waste' | 'foundation' | 'column';
/** The kind of a pile: `column-3` is a `column`. */
declare const kindOf: (pile: PileId | "foundation") => PileKind;
/** Cards in the player's hand. With no `count`, as much of the top run as fits where it is put down. */
interface Held {
    readonly from: PileId;
    readonly count?: number;
}

/** Which game to deal. `deal`, `rules` and `position` mean the same as the element's attributes. */
interface NewGameOptions {
    readonly deal?: number | 'random' | 'winnable' | 'daily' | (string & {});
    readonly rules?: RulesInput;
    readonly position?: string;
    /** An engine save, or a shared link. It wins over all the others. */
    readonly save?: string;
    /** How hard a winnable deal should be: 1 is gentle, 2 medium and 3 tough. */
    readonly grade?: 1 | 2 | 3;
}

/** What the player can switch on and off. */
interface Settings {
    /** Safe cards go up by themselves. */
    readonly autoCollect: boolean;
    /** One tap plays a card to its best place. */
    readonly oneTap: boolean;
    readonly stockLeft: boolean;
    /** The foundations lie in pairs, by suit. */
    readonly pairedFoundations: boolean;
    readonly fourColour: boolean;
    readonly largeIndices: boolean;
    readonly highContrast: boolean;
    readonly clock: boolean;
    /** Hints use only the cards that the player has seen. */
    readonly fairHints: boolean;
    /** After each move, the solver says whether the game can still be won. */
    readonly indicator: boolean;
    readonly shortcuts: boolean;
    /** Announcements use fewer words. */
    readonly brief: boolean;
    readonly sound: boolean;
    readonly winnableOnly: boolean;
    /** Whether the player has been told how to get the keys. */
    readonly greeted: boolean;
}
/** The settings of a player who has changed none. */
declare const DEFAULT_SETTINGS: Settings;

/** What can happen, with its details. The element passes each on as an event whose name begins with `game`. */
interface Happenings {
    /** A game is on the table. `date` is that of a daily deal. `resumed` is false if it is newly dealt. */
    start: {
        game: Game;
        id: string;
        date: string | undefined;
        resumed: boolean;
    };
    /** A command was accepted. */
    change: {
        changes: Change[];
        state: State;
    };
    /** A command was refused. */
    refusal: {
        command: Command;
        refusal: Refusal;
    };
    /** The last card went up. `deal` is undefined for a position, and for a number that is too long to be one. */
    win: {
        id: string;
        deal: number | undefined;
        date: string | undefined;
        rules: Rules;
        moves: number;
        timeMs: number;
        hints: number;
        undos: number;
        /** True if the game counts for no record. */
        practice?: true;
    };
    /** The player was given a hint. */
    hint: {
        hint: Hint;
    };
    /** An option was wrong. */
    error: {
        error: FortyThievesError;
    };
}
/** One thing that happened. */
type Happening = {
    [Type in keyof Happenings]: {
        type: Type;
        detail: Happenings[Type];
    };
}[keyof Happenings];
/** What a listener hears after each step: why the snapshot changed, and what to say about it. */
interface News {
    /** In order. It is empty if, for instance, only the clock has moved on. */
    readonly happenings: readonly Happening[];
    /** The words for a screen reader, or ''. */
    readonly speech: string;
    /** Whether the speech only adds to what was last said, and so should not cut that short. */
    readonly aside: boolean;
}

/** What it takes to name a game. */
interface GameName {
    /** The digits of its number. A game from a position has none. */
    readonly deal?: string;
    /** For a daily deal, its date. */
    readonly date?: string;
    readonly rules: Rules;
}

/** One card, or a run by its highest card. */
interface NamedCards {
    readonly card: Face;
    /** How many cards lie on it, and move with it. */
    readonly above: number;
}
/** Where cards can go. Columns are given by their numbers. */
interface Places {
    readonly foundation: boolean;
    /** Those that have a card to build on. */
    readonly columns: readonly number[];
    /** The first empty column, since all are alike. */
    readonly empty: number | undefined;
}
/** Where one copy of a card is. `hidden` is in the stock or face down in a column: the player cannot know which. */
type Whereabouts = {
    readonly pile: PileId;
    readonly under: number;
} | 'foundation' | 'stock' | 'hidden';
type Key = readonly [keys: string, action: string];
/**
 * Messages for playing by keys and by ear. Those of a turn are heard hundreds of times in a game, so every word counts.
 * A message whose name ends in `Brief` is for brief speech. A message need not use all its arguments.
 */
interface EarWords {
    /** Follows a draw. There is at least one place. */
    drawnFits(places: Places, card: Face): string;
    drawnFitsBrief(places: Places, card: Face): string;
    /** Follows a draw: that card went to a foundation by itself. */
    drawnWentUp(card: Face): string;
    drawnWentUpBrief(card: Face): string;
    /** There may be no place at all. */
    pickedUp(cards: NamedCards, places: Places): string;
    pickedUpBrief(cards: NamedCards, places: Places): string;
    /** Follows `pickedUp`: where only a part of the held run can go. */
    partFits(cards: NamedCards, places: Places): string;
    /** The held cards were put down. They have just been named, so this need not name them again. */
    putDown(to: PileId, cards: NamedCards): string;
    putDownBrief(to: PileId, cards: NamedCards): string;
    /** The card that now shows on the pile that was played from. */
    uncovered(card: Face, pile: PileId): string;
    uncoveredBrief(card: Face, pile: PileId): string;
    emptiedBrief(pile: PileId): string;
    wentUpBrief(cards: readonly Face[]): string;
    manyWentUpBrief(count: number): string;
    /** Follows a refusal: the held cards are no longer held. */
    returned(cards: NamedCards, from: PileId): string;
    suits: Readonly<Record<Suit, string>>;
    /** The top ranks of a suit's foundations, the higher first: none, one or two. */
    foundationsOf(suit: Suit, ranks: readonly Rank[]): string;
    /** How many of the 104 cards are on the foundations. */
    cardsUp(count: number): string;
    stockAndWaste(stock: number, waste: number): string;
    /** `passes` is undefined where they are unlimited. */
    passAndMoves(pass: number, passes: number | undefined, moves: number): string;
    timePlayed(hours: number, minutes: number, seconds: number): string;
    /** Makes a sentence of a label, such as a game's title, so that the voice pauses after it. */
    asSentence(label: string): string;
    /** The nearer copy comes first. */
    copiesOf(card: Face, first: Whereabouts, second: Whereabouts): string;
    emptyColumns(columns: readonly number[]): string;
    /** The top `run` of its cards move together: 1 if there is no such run. */
    shortColumn(column: number, count: number, run: number): string;
    /** A message that is no longer on show. */
    earlierMessage(message: string): string;
    noMessage: string;
    /** The headings of these answers in Table as text. */
    answerHeadings: Readonly<Record<'foundations' | 'nearlyEmpty' | 'progress' | 'message' | 'copies', string>>;
    whichRank: string;
    whichSuit: string;
    whichPile: string;
    questionDropped: string;
    moreKeys: readonly Key[];
    /** Listed in a game of more than ten columns. */
    wideKeys: readonly Key[];
    reviewKeys: readonly Key[];
    /** One line of the list of keys, as it is spoken. */
    keyLine(keys: string, action: string): string;
    /** Spoken after `greeting`. */
    focusModeTip: string;
    /** Follows the list of keys. */
    focusModeText: string;
    /** `label` is that of the button that has the focus. */
    enterPresses(label: string): string;
    /** A dialog has closed, and the pile or button with this label has the focus. */
    backAt(label: string): string;
}

/** A move, with all that a sentence may say of it. */
interface NamedMove {
    /** The highest of the cards that move. */
    readonly card: Face;
    /** How many cards lie on it, and move with it. */
    readonly above: number;
    readonly from: PileId;
    readonly to: PileId;
}
/** A move, a card drawn from the stock, or the waste turned over. */
type NamedPlay = NamedMove | 'draw' | 'redeal';
/** Messages about hints, the review, graded deals and past games. */
interface CoachWords {
    /** A `safe` card is one that no card on the table can need. */
    whyGoesUp(safe: boolean): string;
    whyFrees(card: Face, moves: number): string;
    whyEmpties(column: PileId, moves: number): string;
    whyTurnsUp(column: PileId, moves: number): string;
    whyPlaysWaste(card: Face, moves: number): string;
    whyBuilds(onto: Face): string;
    whyUncovers(card: Face): string;
    whyNothingBetter: string;
    whyNoMove: string;
    whyFreesBrief(card: Face): string;
    whyEmptiesBrief(column: PileId): string;
    whyTurnsUpBrief(column: PileId): string;
    whyPlaysWasteBrief: string;
    whyBuildsBrief: string;
    whyUncoversBrief(card: Face): string;
    /** A hint that does not peek has no move to give. `proven`: the game is known to be lost. */
    fairHintNone(proven: boolean): string;
    /** A button, and the name of the review's panel. */
    review: string;
    /** Shown with the next game. */
    gaveUp: string;
    reviewLast: string;
    nothingToReview: string;
    noReviewYet: string;
    /** A past game whose moves were too many to keep, or are damaged. */
    movesNotKept: string;
    reviewTitle(title: string): string;
    /** Spoken when a review opens. */
    reviewOpened(title: string): string;
    reviewClosed: string;
    /** Answers an attempt to move a card. */
    reviewOnly: string;
    reviewLooking: string;
    reviewLookingAtWin: string;
    /** The first finding, while the search goes on. */
    winnableAfter(moves: number): string;
    stillWinnable: string;
    /** `proven`: that move is known to have lost the game, rather than that no win was found after it. */
    slipped(move: number, proven: boolean): string;
    neverWinnable(proven: boolean): string;
    stoppedEarly: string;
    youPlayed(play: NamedPlay): string;
    betterPlay(play: NamedPlay): string;
    /** The play that wins, where the player could not have known it. */
    winningPlay(play: NamedPlay): string;
    mistake(proven: boolean): string;
    badLuck: string;
    /** No win was found after the hint that does not peek, but there is no proof that it loses. */
    perhapsBadLuck: string;
    solverMoves(moves: number): string;
    /** Shown while the solver's win is on the table. It begins after `moves` of the player's own. */
    winningLine(moves: number): string;
    timeline: string;
    /** Where the timeline stands. */
    movesOf(moves: number, all: number): string;
    /** The same as a sentence, to be spoken. */
    afterMoves(moves: number, all: number): string;
    /** Spoken at the last position from which a win is known. */
    lastChance: string;
    /** Spoken before a move that is stepped through. */
    moveNumber(move: number): string;
    stepBack: string;
    stepForward: string;
    playThrough: string;
    pausePlaying: string;
    closeReview: string;
    searchProgress: string;
    stopLooking: string;
    showBetter: string;
    playOut: string;
    backToPlayed: string;
    playFromHere: string;
    /** Follows `practiceNote`, when a game in progress has made way for practice. */
    gameKept: string;
    backToGame: string;
    gradedDeal: string;
    grades: Readonly<Record<'gentle' | 'medium' | 'tough', string>>;
    gradesText: string;
    recentGames: string;
    pastResult(won: boolean, moves: number, time: string): string;
    pastHelp(hints: number, undos: number): string;
    earlierGames(games: number): string;
    tryAgain: string;
}

type OtherBuild = Exclude<Variant['build'], 'suit'>;
/** Messages about the other games of the family. */
interface FamilyWords {
    games: Readonly<Record<FamilyName | 'forty-thieves', string>>;
    /** The name of a table that is none of those games. */
    customTable(variant: Variant): string;
    /** A game with other moves or passes than its own. */
    gameWithRules(game: string, rules: Rules): string;
    game: string;
    otherGames: string;
    /** A game's rules in a line. */
    gameLine(variant: Variant, rules: Rules): string;
    difficulty: readonly [easy: string, medium: string, hard: string];
    /** The paragraphs of Help that differ from game to game. */
    howToPlayVariant(variant: Variant): readonly [table: string, building: string];
    /** The paragraph of Help on moving runs, where they need not keep to one suit. */
    howRunsMove(moves: Rules['moves']): string;
    /** The rest of Help, each section a heading and its paragraphs. */
    variantHelpSections: readonly (readonly [heading: string, ...paragraphs: string[]])[];
    faceDown(count: number): string;
    faceDownCard: string;
    /** A column's name, with how many of its cards lie face down. */
    withFaceDown(label: string, count: number): string;
    turnedUp(pile: PileId, card: string): string;
    neededUnseen(cards: readonly string[]): string;
    faceDownRefusal: string;
    wrongBuild(onto: Face, build: OtherBuild): string;
    coveredInBuild(card: Face, build: OtherBuild): string;
    nothingSafeInBuild: string;
}

/** Messages about stored games. */
interface KeepingWords {
    loading: string;
    cannotLoad: string;
    /** A short sign that stays for as long as storage fails. */
    notSaved: string;
    /** The game was played on in another tab or on another device. */
    caughtUp(title: string): string;
    /** Two tabs or devices have each played a game in one slot. */
    keptBoth: string;
    continueKept: string;
    yourData: string;
    yourDataText: string;
    exportGames: string;
    importGames: string;
    /** `games` are those in progress that the file added. */
    imported(games: number): string;
    badBackup: Readonly<Record<'damaged' | 'tooNew' | 'tooLarge', string>>;
    cannotExport: string;
}

/** Messages about the game on the table. */
interface PlayWords {
    /** A deal whose number is too long for `deal`. */
    longDeal(digits: string): string;
    /** The title of a game that counts for no record. */
    practiceTitle(title: string): string;
    practiceNote: string;
    emptyFoundation: string;
    /** `above` cards lie on `card`, and move with it. */
    hintRun(card: string, above: number, from: string, to: string): string;
    lookLonger: string;
    canFinish: string;
    finish: string;
    /** Shown on returning to a daily deal or a position that has been won. */
    alreadyWon: string;
    showResult: string;
    playAgain: string;
    undos: string;
    restartTitle: string;
    restartText: string;
    paused: string;
    /** The button that opens the list of those that the bar has no room for. One short word. */
    menu: string;
    unfinishedDay(date: string): string;
}

/** Messages about shared games. */
interface SharingWords {
    share: string;
    shareDeal: string;
    shareDealText: string;
    shareGame: string;
    shareGameText: string;
    /** Goes with a link to a deal. */
    invitation(title: string): string;
    linkCopied: string;
    tooLongToShare: string;
    pasteText: string;
    /** Why a link or a pasted save could not be opened. */
    badShared: Readonly<Record<'damaged' | 'tooNew' | 'tooLarge', string>>;
}

/** A heading and its paragraphs. */
type Section = readonly [heading: string, ...paragraphs: string[]];
/** A label, and a line that explains it. */
type Labelled = readonly [label: string, detail: string];
/** The messages that a catalogue may leave out, since they came after the first release. */
interface LaterWords extends CoachWords, EarWords, FamilyWords, KeepingWords, PlayWords, SharingWords {
}
type Switch = 'autoCollect' | 'stockLeft' | 'fourColour' | 'largeIndices' | 'highContrast' | 'clock' | 'indicator' | 'shortcuts' | 'brief';
type LaterSwitch = 'oneTap' | 'pairedFoundations' | 'fairHints';
/** A catalogue with nothing left out, as a snapshot has it. */
interface AllWords extends Required<Words> {
    switches: Readonly<Record<Switch | LaterSwitch, string>>;
}
/** Any part of a catalogue, down to one entry of a group such as `switches`. */
type SomeWords = {
    [Name in keyof AllWords]?: AllWords[Name] extends Readonly<Record<string, string | object>> ? Partial<AllWords[Name]> : AllWords[Name];
};
/**
 * Every word that is shown or spoken. Each message is a whole sentence or label. An argument of type `string` has been
 * through this catalogue already: a `card` through `card` or `run`, a `place` through `place`, and so on. Numbers arrive
 * as numbers, so that each language can choose its plurals.
 */
interface Words extends Partial<LaterWords> {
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
    /** English says how many are `left` only at each ten and for the last three, since a key asks for that. */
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
    switches: Readonly<Record<Switch, string> & Partial<Record<LaterSwitch, string>>>;
    howToPlay(rules: Rules): Section;
    helpSections: readonly Section[];
    keys: string;
    keyList: readonly Labelled[];
}

/** The accessible name of a pile's button. */
declare function pileLabel(words: AllWords, state: State, pile: PileId): string;
/** The name of a set of rules, such as "Standard" or "Streets (Relaxed, 2 passes)". */
declare function rulesName(words: AllWords, rules: Rules): string;
/** A time as on a clock: 4:07 or 1:04:07. */
declare function clockTime(timeMs: number): string;
/** Which game this is: "Deal 24, Standard". */
declare function gameTitle(words: AllWords, { deal, date, rules }: GameName): string;

/** What a button beside a message does. The view itself shows the `result`. */
type OfferKind = 'go-back' | 'find-way-back' | 'look-longer' | 'deal-winnable' | 'finish' | 'continue-other' | 'play-again' | 'review' | 'result';
/** Text to show beside the table, with the buttons that go with it. */
interface Message {
    readonly text: string;
    readonly offers: readonly {
        readonly kind: OfferKind;
        readonly label: string;
    }[];
}
/** Something that the player must answer before the controller goes on. */
interface Question {
    readonly kind: 'leave' | 'restart' | 'count';
    readonly title: string;
    readonly text: string;
    /** The answers, besides cancelling. */
    readonly choices: readonly string[];
}

/** What a controller is made with. A wrong `deal`, `rules` or `position` is passed over, with a message and an `error`. */
interface ControllerOptions extends Pick<NewGameOptions, 'deal' | 'rules' | 'position'> {
    /** Where games, records and settings are kept. With none, they last as long as the controller. */
    readonly storage?: StoragePort | null;
    /** Keeps this game's data apart from others' in the same storage. `off` stores nothing. */
    readonly storageKey?: string;
    /** Tells apart the tables of one page that ask for the same game, so that each keeps its own. 1 by default. */
    readonly seat?: number;
    /** A seat at which to look for a game in progress, if this one has none. */
    readonly formerSeat?: number;
    /** Whether safe cards go up by themselves, until the player chooses. True by default. */
    readonly autoCollect?: boolean;
    /** False allows no hint, indicator or way back, and no review until the game is over. */
    readonly assists?: boolean;
    /** True stops the clock and the player's input. */
    readonly paused?: boolean;
    /** False stops the clock, for a table that nobody can be looking at. */
    readonly attended?: boolean;
    /** A catalogue to lay over English, or several, each over the one before. */
    readonly words?: SomeWords | readonly SomeWords[];
    /** Starts a worker that calls {@link serveSolver}. With none, the solver works in short slices on this thread. */
    readonly worker?: () => SolverWorker | undefined;
    /** The time, in milliseconds since 1970. */
    readonly now?: () => number;
    /** Chance, from 0 up to 1. */
    readonly random?: () => number;
}

/** A game that has been won or given up. */
interface PastGame {
    readonly id: string;
    /** When it ended, in milliseconds since 1970. */
    readonly at: number;
    readonly won: boolean;
    /** The digits of its number. A game from a position has none. */
    readonly deal?: string;
    readonly date?: string;
    /** As `formatRules` writes them. */
    readonly rules: string;
    readonly moves: number;
    readonly timeMs: number;
    readonly hints: number;
    readonly undos: number;
    /** An engine save. A game of many thousands of turns keeps only its deal. */
    readonly save: string;
}

/** Wins of one kind, with the best among them. */
interface Wins {
    readonly won: number;
    readonly timeMs?: number;
    readonly moves?: number;
}
/** The records of one rule set. */
interface Tally {
    readonly played: number;
    readonly streak: number;
    readonly bestStreak: number;
    readonly unaided: Wins;
    /** With a hint, the indicator or a review. */
    readonly hinted: Wins;
}
/** By the rules, as `formatRules` writes them. */
type Tallies = Readonly<Record<string, Tally>>;
/** A record that a win can set. */
type Best = 'timeMs' | 'moves';

/** How a pile was chosen. */
interface SelectOptions {
    /** The depth of the card that was tapped: 1 is the top card. Without it, the hand takes what fits. */
    readonly count?: number;
    /** For a click that cannot choose part of a run, as a screen reader's. The player is asked when it matters. */
    readonly askCount?: boolean;
}
/** What is marked on the table besides the position. */
interface Hand {
    /** The cards in the player's hand. */
    readonly held: Required<Held> | undefined;
    /** Every place where they can go. */
    readonly targets: readonly PileId[];
    /** The id of the held card's twin, if that can be seen in a column or the waste. */
    readonly twin: number | undefined;
    /** The card that the player has walked to. */
    readonly cursor: Required<Held> | undefined;
}

/** What the indicator shows. */
type Outlook = 'thinking' | 'winnable' | 'lost' | 'unknown';

/** What a player can pass on of a game. */
interface Shared {
    /** The result, for a game that is won, or else the game's name. */
    readonly text: string;
    /** A link to the same cards and rules, from the start. */
    readonly dealLink: string | undefined;
    /** A link to the game with its moves. Undefined if none has been made, or if they are too many for a link. */
    readonly gameLink: string | undefined;
    readonly hasMoves: boolean;
}

/** What one of a review's buttons does. */
type ReviewAction = 'show-better' | 'play-out' | 'back-to-played' | 'play-from-here' | 'stop-looking' | 'look-longer';
/** A review as a view needs it. While there is one, the table shows its `state` and its hand, and not the game's. */
interface ShownReview extends Hand {
    /** Which game this is, in words. */
    readonly title: string;
    /** The time that the game took. */
    readonly timeMs: number;
    /** Whether the timeline holds the player's own turns, or those up to the last chance and then the solver's win. */
    readonly line: 'played' | 'winning';
    /** Where the timeline stands, from 0 to `turns`. A turn is a play, with any cards that went up after it. */
    readonly turn: number;
    readonly turns: number;
    /** The cards after that turn. */
    readonly state: State;
    /** How they came from the position that was on show before, if that is one turn away. */
    readonly changes: readonly Change[];
    /** The moves up to that turn, and in the whole line. They are counted as the snapshot's `moves` are. */
    readonly moves: number;
    readonly allMoves: number;
    /** What is known of the position on show. Undefined if it is won. */
    readonly outlook: Outlook | undefined;
    /** The last turn after which a win is known, and the first after which there is proven to be none. */
    readonly lastWinnable: number | undefined;
    readonly firstLost: number | undefined;
    /** At the turn where the win slipped away, the play that would have kept it. */
    readonly better: Play | undefined;
    /** What has been found: one sentence, and any that explain it. */
    readonly finding: string;
    readonly detail: string;
    /** How far the search has got, from 0 to 1. Undefined when it has ended. */
    readonly progress: number | undefined;
    /** Whether the timeline is moving on by itself. */
    readonly playing: boolean;
    readonly actions: readonly {
        readonly kind: ReviewAction;
        readonly label: string;
    }[];
}

/** Until the first game is on the table it is `dealing`. A `resumable` game waits for the player to continue it. */
type Phase = 'dealing' | 'resumable' | 'playing' | 'won';
/** What the player has achieved. */
interface Records {
    readonly tallies: Tallies;
    /** The dates whose daily deal has been won. */
    readonly days: readonly string[];
    /** The last fifty games that were won or given up, the latest first. */
    readonly recent: readonly PastGame[];
}
/** Another game in progress, which `continueGame` brings to the table. */
interface WaitingGame {
    readonly slot: string;
    readonly title: string;
    /** For a daily deal, its date. */
    readonly date: string | undefined;
}
/** All that a view needs. It is frozen, and each part of it is the same object until that part changes. */
interface Snapshot extends Hand {
    readonly phase: Phase;
    /** The cards. While the phase is `dealing`, every pile is empty. */
    readonly state: State;
    /** Tells this game from every other, and stays the same when it is resumed. It is '' while the phase is `dealing`. */
    readonly id: string;
    /** Which game this is, in words: "Deal 24, Standard". */
    readonly title: string;
    /** For a daily deal, its date. */
    readonly date: string | undefined;
    /** Whether the game counts for no record. */
    readonly practice: boolean;
    /** The moves to show: `state.moves`, less the cards that the deal itself sent up. */
    readonly moves: number;
    readonly timeMs: number;
    readonly hints: number;
    readonly undos: number;
    /** Which buttons would do something now. */
    readonly can: Readonly<Record<'undo' | 'redo' | 'collect' | 'hint' | 'review', boolean>>;
    /** The hint that is on show. */
    readonly hint: Hint | undefined;
    /** Undefined unless the indicator is on. */
    readonly outlook: Outlook | undefined;
    /** The review that is open. The rest of the snapshot goes on describing the game, which waits. */
    readonly review: ShownReview | undefined;
    /** The records that the win has just set. */
    readonly bests: readonly Best[];
    readonly message: Message | undefined;
    readonly question: Question | undefined;
    readonly waiting: readonly WaitingGame[];
    readonly records: Records;
    /** The player's own date, as YYYY-MM-DD. */
    readonly today: string;
    /** Daily deals won in a row, up to today or yesterday. */
    readonly dailyStreak: number;
    readonly settings: Settings;
    readonly words: AllWords;
    /** True for as long as storage fails or does not answer. */
    readonly unsaved: boolean;
    readonly paused: boolean;
    readonly assists: boolean;
}

/** Something that a player can ask about the table. `progress` is the stock, the pass, the moves and the time. */
type Topic = {
    readonly about: 'pile';
    readonly pile: PileId;
} | {
    readonly about: 'card';
    readonly card: Face;
} | {
    readonly about: 'top-cards' | 'moves' | 'needed' | 'foundations' | 'nearly-empty' | 'progress' | 'last-message';
};

/**
 * A game of Forty Thieves with no view: one snapshot comes out, and intents go in. Its methods work unbound. What the
 * player does at the table is ignored until there is a game, and while it is paused.
 */
interface Controller {
    /** Resolves when the stored game, or a new one, is on the table. After `configure`, it waits for that game. */
    readonly ready: Promise<void>;
    /** The live engine game: undefined until `ready`, and a new one at each `start`. */
    readonly game: Game | undefined;
    readonly snapshot: Snapshot;
    /** Calls the listener after each step. Returns the function that unsubscribes. */
    subscribe(listener: (news: News) => void): () => void;
    /** One tap on a pile: picks up, puts down, puts back or draws. */
    select(pile: PileId, options?: SelectOptions): void;
    /** Takes cards in hand, as a drag does. */
    pickUp(cards: Held): void;
    /** Puts exactly the held cards on a pile. */
    putDown(to: PileId): void;
    putBack(): void;
    /** Plays cards to their best place. */
    playBest(cards: Held): void;
    /** Sends the held card, or else the top card of the pile, to a foundation. */
    sendUp(pile: PileId): void;
    /** Moves `step` cards deeper into the held run, or else into the pile, and says which card that is. */
    walk(pile: PileId, step: number): void;
    endWalk(): void;
    /** Gives the engine's result, or undefined if the command is ignored. */
    send(command: Command): Result<Change> | undefined;
    /** Shows a hint. Gives `undefined` if there are no assists, or if the game is won or changes before the answer. */
    hint(): Promise<Hint | undefined>;
    /** Continues a game whose phase is `resumable`. Any play does so too. */
    resume(): void;
    /** Presses one of the message's buttons. */
    accept(offer: OfferKind): void;
    /** Answers the question with the index of one of its choices, or with none cancels it. */
    answer(choice?: number): void;
    /** Shows and speaks the answer to a player's question. */
    ask(topic: Topic): void;
    /** The same answer as lines of text, with nothing shown or spoken. */
    describe(topic: Topic): string[];
    /** Shows and speaks a question of the view's own, such as which card is meant, in place of the message. */
    prompt(text: (words: AllWords) => string): void;
    /** Shows and speaks a notice of the view's own. It stays until the player acts. */
    notify(text: (words: AllWords) => string): void;
    /**
     * Opens a review of a past game, or of the one on the table, or until that is begun of the last that was played.
     * If there can be none, a message says why. Until it closes, the game and its clock wait, and no card can be moved.
     */
    review(past?: PastGame): void;
    /** Shows the position after that many of the review's turns, or the nearest that there is. */
    goToTurn(turn: number): void;
    /** Starts or stops going through the review's turns, one after another. */
    playThrough(on: boolean): void;
    /** Presses one of the review's `actions`. */
    actInReview(action: ReviewAction): void;
    closeReview(): void;
    /** Deals without asking. Rejects with a `FortyThievesError` if an option is wrong, and the game in play goes on. */
    newGame(options?: NewGameOptions): Promise<Game>;
    /** Deals as a player would: if a game in progress would be left, a `question` comes first. Rejects likewise. */
    requestGame(options?: NewGameOptions): Promise<void>;
    /** Asks whether to go back to the deal. */
    requestRestart(): void;
    /** Asks for the cards and rules of a past game, as `requestGame` does. */
    tryAgain(past: PastGame): Promise<void>;
    /** Brings one of the snapshot's `waiting` games to the table. The one that was there is kept. */
    continueGame(slot: string): Promise<void>;
    /** The text and links that share the game on the table, or a past one. Links begin with `address`. */
    share(address: string, past?: PastGame): Shared | undefined;
    changeSettings(change: Partial<Settings>): void;
    resetRecords(): void;
    /** All games, records and settings as text, for a file. Rejects if storage cannot be read. */
    exportGames(): Promise<string>;
    /** Adds an export to what is here, with nothing counted twice. Resolves to the number of games in progress added. */
    importGames(text: string): Promise<number>;
    /** Takes in what another tab or device has stored. With `game: false`, the game on the table is left as it is. */
    refresh(options?: {
        readonly game?: boolean;
    }): Promise<void>;
    /** Resolves to true when all is written, or to false if storage fails. The controller then goes on trying. */
    flush(): Promise<boolean>;
    /** Changes options. A new game, rules, seat or storage opens the game that is stored for it. */
    configure(options: Omit<ControllerOptions, 'now' | 'random'>): void;
    /** Stops the clock, and leaves no timer or worker. Writes that are under way still finish. */
    close(): void;
    /** Brings a closed controller back to life, with the game that it had. */
    reopen(): void;
}

/**
 * Makes a controller, which begins to open its game at once.
 * @throws {FortyThievesError} `bad-options`
 */
declare function createController(options?: ControllerOptions): Controller;

/** Whether a text, such as a page's address, holds a link to a shared game. */
declare const hasSharedLink: (text: string) => boolean;

/** The part of a worker's global scope that {@link serveSolver} uses. */
interface SolverScope {
    postMessage(message: unknown): void;
    onmessage: ((event: never) => void) | null;
}
/** Answers a controller's questions to the solver. A worker's whole code is `serveSolver(self)`. */
declare function serveSolver(scope: SolverScope): void;

/**
 * The game that a player has typed or pasted: a deal number, a shared link, an engine save, or a result line in these
 * words or in English. Undefined if it is none of those.
 */
declare function readPasted(words: AllWords, text: string): NewGameOptions | undefined;

/** The whole catalogue, in English. */
declare const english: AllWords;

export { DEFAULT_SETTINGS, clockTime, createController, english, gameTitle, hasSharedLink, kindOf, pileLabel, readPasted, rulesName, serveSolver };
export type { AllWords, Best, Controller, ControllerOptions, Hand, Happening, Happenings, Held, Message, NewGameOptions, News, OfferKind, Outlook, PastGame, Phase, PileKind, Question, Records, ReviewAction, SelectOptions, Settings, Shared, ShownReview, Snapshot, SolverWorker, SomeWords, StoragePort, Tally, Topic, WaitingGame, Words };
