import { Rules, Variant, Face, PileId, Suit, FamilyName, Rank, Refusal, FortyThievesError, State as State$1, RulesInput, Game, Change, Command, Play, Result as Result$1 } from './index.js';
import { HintOptions, Hint, ReviewOptions, Review, Attempt, Judgement, DealOptions, WinnableDeal, Verdict } from './solver.js';

/** Which cards a game was dealt. It has a `deal` or a `position`. */
interface Cards {
    /** The digits of its number. */
    readonly deal?: string;
    /** The digest of the position that it began from. */
    readonly position?: string;
}

/** How many commands each writer has added to a line of play: a version vector. */
type Version = Readonly<Record<string, number>>;
type Grade = 1 | 2 | 3;
interface Timed {
    /** In milliseconds since 1970, and later than any entry that its writer had seen. */
    readonly at: number;
}
/** What a reset of the records erases. */
interface Counted extends Timed {
    /** When it began to count, if that is later, as for one that an import brought back after a reset. */
    readonly since?: number;
}
/** What a game in progress and a finished one both have. */
interface GameFacts extends Cards {
    /** The game's id. */
    readonly game: string;
    /** As `formatRules` writes them. */
    readonly rules: string;
    readonly date?: string;
    readonly grade?: Grade;
    readonly moves: number;
    readonly timeMs: number;
    readonly hints: number;
    readonly undos: number;
    readonly aided?: boolean;
}
/** A game in progress, as one writer has it. A game that has gone two ways has two lines. */
interface Line extends GameFacts, Timed {
    readonly kind: 'line';
    readonly id: string;
    readonly version: Version;
    readonly save: string;
    /** The page that it was last played on, and that page's seat and rules. */
    readonly page: string;
    readonly table: string;
    /** Whether a move has ever been made. */
    readonly played?: boolean;
    /** Whether it is among the games in progress even with no move made. */
    readonly listed?: boolean;
    readonly practice?: boolean;
    /** Its writer will not write it again, so others may delete its key. */
    readonly closed?: boolean;
    /** Unless it is the player's own: the digest of the link or save that it came from, or that a page named it. */
    readonly source?: string;
    /** The solver's ways to win. */
    readonly plan?: string;
}
/** A line was won or given up at this version. Older copies of it must not come back, even after a reset. */
interface End extends Timed {
    readonly kind: 'end';
    readonly game: string;
    readonly version: Version;
}
/** A game counts as played. Its result takes this entry's place. */
interface Start$1 extends Counted {
    readonly kind: 'start';
    readonly game: string;
    readonly name: string;
    readonly rules: string;
}
/** A game that was won or given up. Its move list is stored apart, under the result's `id`. */
interface Result extends GameFacts, Counted {
    readonly kind: 'result';
    readonly id: string;
    readonly won: boolean;
    /** The chance of a win that the player's choices gave away, once a review has judged them. */
    readonly cost?: number;
}
/** A setting, or a small note such as the rules of a page's last win. */
interface Choice extends Timed {
    readonly kind: 'choice';
    readonly name: string;
    readonly value: string | number | boolean;
}
interface Reset extends Timed {
    readonly kind: 'reset';
}
/** One thing that the records count. Only those of storage format 1 are stored: the rest follow from results. */
interface Fact extends Counted {
    readonly kind: 'fact';
    readonly name: string;
    readonly what: 'played' | 'won' | 'left';
    readonly rules: string;
    /** The records that it was first counted in. It is '' if all that is known is that some total includes it. */
    readonly origin?: string;
    readonly aided?: boolean;
    readonly timeMs?: number;
    readonly moves?: number;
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
/** The sum of all the facts of one origin up to a time, which is all that storage format 1 kept of older games. */
interface Total extends Tally, Counted {
    readonly kind: 'total';
    readonly origin: string;
    readonly rules: string;
}
type Entry = Line | End | Start$1 | Result | Choice | Reset | Fact | Total;

/** The most characters that an export may have, if it is to be imported. */
declare const LONGEST_EXPORT = 128000000;

/** By the rules, as `formatRules` writes them. */
type Tallies = Readonly<Record<string, Tally>>;
/** A record that a win can set. */
type Best = 'timeMs' | 'moves';
/** What finished games add up to. */
interface Finished {
    /** One result for each game, the latest first. */
    readonly results: readonly Result[];
    readonly tallies: Tallies;
    /** The dates whose daily deal has been won, in order. */
    readonly days: readonly string[];
    /** The record names of the games that have been counted as played, and as won. */
    readonly played: ReadonlySet<string>;
    readonly won: ReadonlySet<string>;
}

/** What is kept, as a game needs it. Each part is the same object until it changes. */
interface Saved {
    /** The latest first. */
    readonly lines: readonly Line[];
    readonly finished: Finished;
    readonly tallies: Tallies;
    /** The ids of the unfinished games that count as played. */
    readonly started: ReadonlySet<string>;
    readonly choices: ReadonlyMap<string, Choice>;
    /** Whether a line has been won or given up at this version, or at a later one. */
    hasEnded(game: string, version: Version): boolean;
    /** The move list of a result, if it can be had without waiting. */
    list(id: string): string | undefined;
}

/** A browser's own storage, such as `localStorage`. */
interface WebStorage {
    readonly length: number;
    key(index: number): string | null;
    getItem(key: string): string | null;
    setItem(key: string, value: string): void;
    removeItem(key: string): void;
}
/** A site's own storage, for one reader. Each method is plain or returns a promise, and throws or rejects if it fails. */
interface SiteStorage {
    /** Whose games these are. */
    readonly id: string | number;
    /** `{ key: value }` for every key that begins with the prefix. */
    getItems(prefix: string): Readonly<Record<string, string>> | PromiseLike<Readonly<Record<string, string>>>;
    setItem(key: string, value: string): unknown;
    removeItem(key: string): unknown;
}
/** Where games are kept. */
type StoragePort = WebStorage | SiteStorage;

/** Why stored text could not be read. */
type Unreadable = 'damaged' | 'tooNew';

/** How the storage is doing. */
interface Status {
    /** Whether its first read has ended, well or badly, and that of the local copy. */
    readonly tried: boolean;
    readonly triedCopy: boolean;
    readonly isRead: boolean;
    /** While writes fail: whether the storage is the browser's or a site's, or whether the local copy has them. */
    readonly failing: 'browser' | 'site' | 'kept-locally' | undefined;
    /** The keys that have been left untouched. */
    readonly unreadable: readonly (readonly [key: string, reason: Unreadable])[];
    /** Whether move lists have given way for want of room. */
    readonly isShort: boolean;
}
type Untimed<E> = E extends Entry ? Omit<E, 'at'> & {
    readonly at?: number;
} : never;
/** An entry to add. With no time, it is the latest. */
type NewEntry = Untimed<Entry>;

/** A label, and a line that explains it. */
type Labelled = readonly [label: string, detail: string];

/** A heading and its paragraphs. */
type Section = readonly [heading: string, ...paragraphs: string[]];
/** Help, and the list of keys. */
interface HelpWords {
    howToPlay(rules: Rules, variant: Variant): Section;
    /** These hold for every game of the family. */
    helpSections: readonly Section[];
    /** This and `aboutSections` are for Forty Thieves alone. */
    strategy: Section;
    about: string;
    aboutSections: readonly Section[];
    keys: string;
    keyList: readonly Labelled[];
    /** Listed in a game of more than ten columns. */
    wideKeys: readonly Labelled[];
    reviewKeys: readonly Labelled[];
    /** One line of the list of keys, as it is spoken. */
    keyLine(keys: string, action: string): string;
    /** Spoken after `greeting`. */
    focusModeTip: string;
    /** Follows the list of keys. */
    focusModeText: string;
}

/** Hints, their reasons and the way back. */
interface HintWords {
    thinking: string;
    hintMove(card: string, from: string, to: string): string;
    /** `above` cards lie on `card`, and move with it. */
    hintRun(card: string, above: number, from: string, to: string): string;
    hintDraw: string;
    hintRedeal: string;
    /** `proven`: the game is known to be lost, rather than that no win was found. */
    hintBack(count: number, proven: boolean): string;
    hintNone(proven: boolean): string;
    /** A hint that does not peek has no move to give. `proven`: the game is known to be lost. */
    fairHintNone(proven: boolean): string;
    /** Comes before a hint that is not on the way to a known win. */
    hintBest(proven: boolean): string;
    /** Comes before a hint that peeks, for a player who has chosen those that do not. */
    hintPeeks: string;
    deadEnd: string;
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
    goBack(count: number): string;
    lookLonger: string;
    dealWinnable: string;
    findWayBack: string;
    /** Spoken after a message that has a button. */
    offer(label: string): string;
}

/** Cards, piles and games, as other messages take them. */
interface NamesWords {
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
    suits: Readonly<Record<Suit, string>>;
    faceDown(count: number): string;
    faceDownCard: string;
    /** `date` is YYYY-MM-DD. */
    date(date: string, options: Intl.DateTimeFormatOptions): string;
    /** A number that is too long for a `number` comes as its digits. */
    deal(deal: number | string): string;
    dailyOf(date: string): string;
    setPosition: string;
    /** A game: its deal, then its rules. */
    title(deal: string, rules: string): string;
    /** The title of a game that counts for no record. */
    practiceTitle(title: string): string;
    easy: string;
    standard: string;
    hard: string;
    custom: string;
    hardRelaxed: string;
    hardClassic: string;
    customRules(rules: Rules): string;
    games: Readonly<Record<FamilyName | 'forty-thieves', string>>;
    /** The name of a table that is none of those games. No two tables share one, so that a pasted result can be read. */
    customTable(variant: Variant): string;
    /** A game with other moves or passes than its own. */
    gameWithRules(game: string, rules: Rules): string;
    grades: Readonly<Record<'gentle' | 'medium' | 'tough', string>>;
}

/** Choosing a game, and leaving one. */
interface NewGameWords {
    rules: string;
    chooseDifficulty: string;
    /** How Easy, Standard, Hard and Custom play. */
    ruleLines: readonly [easy: string, standard: string, hard: string, custom: string];
    runs: string;
    runsTogether: string;
    relaxed: Labelled;
    classic: Labelled;
    passes: string;
    unlimited: string;
    game: string;
    otherGames: string;
    /** A game's rules in a line. */
    gameLine(variant: Variant, rules: Rules): string;
    difficulty: readonly [easy: string, medium: string, hard: string];
    /** The button that deals another game like the last. */
    randomDeal: string;
    winnableOnly: string;
    gradedDeal: string;
    anyGrade: string;
    gradesText: string;
    dealByNumber: string;
    pasteText: string;
    dealIt: string;
    badNumber(text: string, highest: number): string;
    restart: string;
    restartTitle: string;
    restartText: string;
    continueOther(title: string): string;
    unfinishedGames: string;
    giveUp(title: string): string;
    leaveTitle: string;
    leaveText(title: string): string;
    /** The same, for a game that no record will miss. */
    dropText(title: string): string;
    noUndo: string;
    dealCancelled: string;
    /** A site's own daily deal could not be fetched. */
    noDaily: string;
    leave: string;
    dailyDeal: string;
    playToday: string;
    dailyStreak(days: number): string;
    day(date: string, won: boolean): string;
    unfinishedDay(date: string): string;
    previousMonth: string;
    nextMonth: string;
}

/** Where one copy of a card is. `hidden` is in the stock or face down in a column: the player cannot know which. */
type Whereabouts = {
    readonly pile: PileId;
    readonly under: number;
} | 'foundation' | 'stock' | 'hidden';
/** Answers to the questions of a player who goes by ear, and Table as text. */
interface QuestionWords {
    isEmpty(pile: string): string;
    /** `cards` run from the top down. */
    pileContents(pile: string, count: number, cards: readonly string[]): string;
    possibleMove(card: string, from: string, to: string): string;
    anyCardTo(emptyColumns: readonly PileId[]): string;
    movesEnd(anyMove: boolean, canDraw: boolean): string;
    lies(place: string, under: number): string;
    needed(card: string, places: readonly string[]): string;
    neededInStock(cards: readonly string[]): string;
    neededUnseen(cards: readonly string[]): string;
    /** Names one after another, with the language's own comma. */
    series(names: readonly string[]): string;
    stockText(count: number, pass: string): string;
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
    textHeadings: readonly [pile: string, cards: string, moves: string, needed: string];
    /** The headings of these answers in Table as text. */
    answerHeadings: Readonly<Record<'foundations' | 'nearlyEmpty' | 'progress' | 'message' | 'copies', string>>;
    whichRank: string;
    whichSuit: string;
    whichPile: string;
    questionDropped: string;
    /** `label` is that of the button that has the focus. */
    enterPresses(label: string): string;
    /** A dialog has closed, and the pile or button with this label has the focus. */
    backAt(label: string): string;
}

/** Records, past games and the result. */
interface RecordWords {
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
    /** Heads the plot of the latest reviewed games. */
    givenAway: string;
    /** Follows `plotted`. The later half of those games is set beside the earlier. */
    trend: Readonly<Record<'less' | 'same' | 'more', string>>;
    /** A bar of the plot, in a game that shows no percentages. */
    besideAverage: Readonly<Record<'less' | 'same' | 'more', string>>;
    plotted(games: number): string;
    reset: string;
    resetText: string;
    pastGames: string;
    /** Turning the pages of a long list of games. */
    pages: readonly [later: string, page: string, earlier: string];
    pastResult(won: boolean, moves: number, time: string): string;
    pastHelp(hints: number, undos: number): string;
    tryAgain: string;
    winTitle: string;
    moves: string;
    hints: string;
    undos: string;
    newBest: Readonly<Record<'timeMs' | 'moves', string>>;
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
/** What happens in play. These are heard hundreds of times in a game, so every word counts. */
interface TurnWords {
    greeting: string;
    dealing: string;
    dealt(title: string): string;
    resumed(title: string): string;
    welcomeBack: string;
    practiceNote: string;
    /** English says how many are `left` only at each ten and for the last three, since a key asks for that. */
    drew(card: string, left: number): string;
    drewBrief(card: string): string;
    /** Follows a draw. There is at least one place. */
    drawnFits(places: Places, card: Face): string;
    drawnFitsBrief(places: Places, card: Face): string;
    /** Follows a draw: that card went to a foundation by itself. */
    drawnWentUp(card: Face): string;
    drawnWentUpBrief(card: Face): string;
    redealt(pass: string, count: number): string;
    walked(card: string, under: number, movable: boolean): string;
    /** There may be no place at all. */
    pickedUp(cards: NamedCards, places: Places): string;
    pickedUpBrief(cards: NamedCards, places: Places): string;
    /** Follows `pickedUp`: where only a part of the held run can go. */
    partFits(cards: NamedCards, places: Places): string;
    /** The held cards were put down. They have just been named, so this need not name them again. */
    putDown(to: PileId, cards: NamedCards): string;
    putDownBrief(to: PileId, cards: NamedCards): string;
    putBack: string;
    moved(card: string, place: string): string;
    movedBrief(card: string, place: string): string;
    refusal(refusal: Refusal): string;
    /** Follows a refusal: the held cards are no longer held. */
    returned(cards: NamedCards, from: PileId): string;
    /** Why a card cannot move, under rules that move no runs. */
    covered(card: Face): string;
    /** Why a whole column is not sent to its best place. */
    onlyEmptyColumn: string;
    emptyFoundation: string;
    /** The card that now shows on the pile that was played from. */
    uncovered(card: Face, pile: PileId): string;
    uncoveredBrief(card: Face, pile: PileId): string;
    turnedUp(pile: PileId, card: string): string;
    shows(pile: PileId, card: string): string;
    showsBrief(pile: PileId, card: string): string;
    nowEmpty(pile: string): string;
    emptiedBrief(pile: PileId): string;
    wentUp(cards: readonly string[]): string;
    wentUpBrief(cards: readonly Face[]): string;
    manyWentUp(count: number): string;
    manyWentUpBrief(count: number): string;
    undid(card: string, place: string): string;
    undidRedeal(pass: string): string;
    cameDown(count: number): string;
    wentBack(count: number): string;
    redid: string;
    canFinish: string;
    finish: string;
    won(moves: number): string;
    /** Shown on returning to a daily deal or a position that has been won. */
    alreadyWon: string;
    showResult: string;
    playAgain: string;
}

/** A move, with all that a sentence may say of it. */
interface NamedMove extends NamedCards {
    readonly from: PileId;
    readonly to: PileId;
}
/** A move, a card drawn from the stock, or the waste turned over. */
type NamedPlay = NamedMove | 'draw' | 'redeal';
/** The review of a game. */
interface ReviewWords {
    /** A button, and the name of the review's panel. */
    review: string;
    /** Shown with the next game. */
    gaveUp: string;
    reviewLast: string;
    nothingToReview: string;
    noReviewYet: string;
    /** Asked before a review that would make a win aided, and said once it has. */
    reviewAids: string;
    seenCards: string;
    /** A past game whose moves have given way, or are damaged. */
    movesNotKept: string;
    reviewTitle(title: string): string;
    /** Spoken when a review opens. */
    reviewOpened(title: string): string;
    reviewClosed: string;
    /** Answers an attempt to move a card. */
    reviewOnly: string;
    reviewLooking: string;
    stoppedEarly: string;
    dealChance(percent: string): string;
    notMeasured: string;
    stayedSure: string;
    movesAndPasses(moves: number, passes: number): string;
    /** `move` is the costliest. */
    choicesCost(move: number, points?: number): string;
    smallCosts(points: number): string;
    noErrors: string;
    cardsWere(kind: boolean, points?: number): string;
    evenLuck: string;
    chanceOfWin: string;
    marks: Readonly<Record<'inaccuracy' | 'mistake' | 'blunder' | 'lucky' | 'unlucky', string>>;
    markAt(mark: string, move: number): string;
    /** Two percentages. */
    fromTo(from: string, to: string): string;
    cardShown(card: Face): string;
    youPlayed(play: NamedPlay): string;
    /** These five say what the play before them gives up. */
    thatBuries(card: Face): string;
    thatCovers(card: Face): string;
    thatFills(column: PileId): string;
    thatGoesUpEarly(card: Face): string;
    thatSpendsPass: string;
    betterPlay(play: NamedPlay): string;
    learn: string;
    lesson(number: number, all: number): string;
    findBetter: string;
    goodSoFar: string;
    playsLeft(plays: number): string;
    goodPlay: string;
    lastLesson: string;
    tryAnother: string;
    showAnswer: string;
    nextMistake: string;
    backToReview: string;
    winnableAfter(moves: number): string;
    stillWinnable: string;
    /** That move is proven to have lost the game. */
    slipped(move: number): string;
    neverWinnable(proven: boolean): string;
    /** The play that wins, where the player could not have known it. */
    winningPlay(play: NamedPlay): string;
    solverMoves(moves: number): string;
    /** Shown while the solver's win is on the table. It begins after `moves` of the player's own. */
    winningLine(moves: number): string;
    timeline: string;
    /** Where the timeline stands. */
    movesOf(moves: number, all: number): string;
    /** The same as a sentence, to be spoken. */
    afterMoves(moves: number, all: number): string;
    /** Said at the last position from which a win is known. */
    lastChance: string;
    /** Said where a line that wins ends. */
    endOfWin: string;
    /** Spoken before a move that is stepped through. */
    moveNumber(move: number): string;
    stepBack: string;
    stepForward: string;
    playThrough: string;
    pausePlaying: string;
    closeReview: string;
    stopLooking: string;
    showBetter: string;
    playOut: string;
    backToPlayed: string;
    playFromHere: string;
    /** Follows `practiceNote`, when a game in progress has made way for practice. */
    gameKept: string;
    backToGame: string;
}

type Switch = 'autoCollect' | 'oneTap' | 'stockLeft' | 'pairedFoundations' | 'fourColour' | 'largeIndices' | 'highContrast' | 'clock' | 'fairHints' | 'indicator' | 'shortcuts' | 'brief';
/** The labels in Settings. */
interface SettingsWords {
    switches: Readonly<Record<Switch, string>>;
    switchGroups: Readonly<Record<'layout' | 'hints' | 'access', string>>;
}

/** Links and results to share. */
interface SharingWords {
    share: string;
    shareDeal: string;
    shareDealText: string;
    shareGame: string;
    shareGameText: string;
    /** Goes with a link to a deal. */
    invitation(title: string): string;
    result(title: string, moves: number, time: string, hints: number): string;
    copy: string;
    copyText: string;
    copied: string;
    linkCopied: string;
    /** The system’s share sheet was closed, or had nothing to offer. A button that copies follows. */
    notShared: string;
    copyByHand: string;
    tooLongToShare: string;
    /** Why a link or a pasted save could not be opened. */
    badShared: Readonly<Record<'damaged' | 'tooNew' | 'tooLarge', string>>;
}

/** Stored games, export and import, and what can go wrong with them. */
interface StorageWords {
    loading: string;
    cannotLoad: string;
    cannotSave: string;
    /** A site's own storage fails, with no local copy and with one. */
    cannotSend: string;
    sendLater: string;
    listsGaveWay: string;
    /** A short sign that stays for as long as storage fails. */
    notSaved: string;
    damaged: string;
    tooNew: string;
    /** The error's own message is English. */
    badAttribute(name: string, error: FortyThievesError): string;
    /** The game was played on in another tab or on another device. */
    caughtUp(title: string): string;
    /** Two tabs or devices have played one game in different ways. */
    keptBoth: string;
    continueKept: string;
    yourData: string;
    yourDataText: string;
    exportGames: string;
    /** A page cannot tell whether a download was allowed, so a button that copies follows this. */
    exported: string;
    importGames: string;
    /** `games` are those in progress that the file added. */
    imported(games: number): string;
    badBackup: Readonly<Record<'damaged' | 'tooNew' | 'tooLarge', string>>;
    cannotExport: string;
}

/** The labels of the piles, the status bar and the buttons. */
interface TableWords {
    table: string;
    stockPile(count: number, canDraw: boolean): string;
    filledPile(pile: string, card: string, count: number): string;
    emptyPile(pile: string): string;
    runOf(count: number): string;
    /** A column's name, with how many of its cards lie face down. */
    withFaceDown(label: string, count: number): string;
    howMany: string;
    countChoice(count: number, card: string): string;
    wasteOrder(count: number): string;
    pass(pass: number, passes: Rules['passes']): string;
    moveCount(count: number): string;
    time: string;
    outlook: Readonly<Record<'thinking' | 'winnable' | 'lost' | 'unknown', string>>;
    paused: string;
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
    /** The button that opens the list of those that the bar has no room for. One short word. */
    menu: string;
    sound(on: boolean): string;
    fullScreen: string;
    close: string;
    /** Leads from one page of a dialog to the page before. */
    back: string;
    cancel: string;
    continue: string;
}

/**
 * Every word that is shown or spoken. Each message is a whole sentence or label, and need not use all its arguments. An
 * argument of type `string` has been through this catalogue already: a `card` through `card` or `run`, a `place` through
 * `place`, and so on. Numbers arrive as numbers, so that each language can choose its plurals. A message whose name ends
 * in `Brief` is for brief speech.
 */
interface Words extends NamesWords, TableWords, TurnWords, QuestionWords, HintWords, ReviewWords, StorageWords, SharingWords, NewGameWords, RecordWords, SettingsWords, HelpWords {
    /** A site's own names for sets of rules, by `formatRules`. The controller sets them from its option `titles`. */
    readonly titles?: Readonly<Partial<Record<string, string>>>;
}
/** Any part of a catalogue, down to one entry of a group such as `switches`. */
type SomeWords = {
    [Name in keyof Words]?: Words[Name] extends Readonly<Record<string, string | object>> ? Partial<Words[Name]> : Words[Name];
};

/** What decides how a thing is said. A snapshot is one. */
interface Context {
    readonly words: Words;
    readonly settings: {
        readonly brief: boolean;
        readonly clock: boolean;
    };
}
/** What it takes to name a game. */
interface GameName {
    /** The digits of its number. A game from a position has none. */
    readonly deal?: string;
    /** For a daily deal, its date. */
    readonly date?: string;
    readonly rules: Rules;
    /** 1 is gentle, 2 medium and 3 tough. */
    readonly grade?: 1 | 2 | 3;
    readonly practice?: boolean;
}
/** The accessible name of a pile's button. */
declare function pileLabel(words: Words, state: State$1, pile: PileId): string;
/** The name of a set of rules, such as "Standard" or "Streets (Relaxed, 2 passes)". */
declare function rulesName(words: Words, rules: Rules): string;
/** A time as on a clock: 4:07 or 1:04:07. */
declare function clockTime(timeMs: number): string;
/** A chance as a percentage. Only what is certain is called 0% or 100%. */
declare function chanceText(words: Words, chance: number): string;
/** Which game this is: "Deal 24, Standard". */
declare function gameTitle(words: Words, { deal, date, rules, grade, practice }: GameName): string;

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

/** The whole catalogue, in English. */
declare const english: Words;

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
/** Where the cards of a game come from. */
type Start = {
    readonly kind: 'winnable';
    readonly grade?: NewGameOptions['grade'];
} | {
    readonly kind: 'random';
}
/** Winnable or random, as the player has chosen. */
 | {
    readonly kind: 'usual';
} | {
    readonly kind: 'number';
    readonly deal: string;
}
/** With no date, it is today's. */
 | {
    readonly kind: 'daily';
    readonly date?: string;
} | {
    readonly kind: 'position';
    readonly position: string;
} | {
    readonly kind: 'save';
    readonly save: string;
};
/** Options that have been checked. */
interface Request {
    readonly start: Start;
    readonly rules?: Rules;
    /** Whether it came from a link or a save. */
    readonly shared?: boolean;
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

/** The game on the table: the engine's, with what the controller knows about it and the engine does not. */
interface GameInPlay {
    readonly engine: Game;
    readonly id: string;
    readonly cards: Cards;
    /** For a daily deal, its date. */
    readonly date?: string;
    readonly grade?: Grade;
    /** A replay, or a game that someone else began. It counts for no record. */
    readonly practice?: boolean;
    /** Unless it is the player's own: the digest of the link or save that it came from, or that a page named it. */
    readonly source?: string;
    /** The solver's ways to win. */
    readonly plan?: string;
    readonly hints: number;
    readonly undos: number;
    readonly timeMs: number;
    readonly aided?: boolean;
    /** Whether a move has ever been made. */
    readonly played?: boolean;
    /** Whether it is among the games in progress even with no move made. */
    readonly listed?: boolean;
    readonly version: Version;
}

/** What a page asks for, and the names by which it finds its games again. Both are stored, and so never change. */
interface Page {
    readonly request: Request;
    readonly seat: number;
    /** Its seat and rules. Widgets that differ in these do not take up each other's daily or shared games. */
    readonly table: string;
    /** That of the table, unless the page names a date, a deal or a position. */
    readonly name: string;
}

/** A place among the turns of a game, which it never changes. */
interface Timeline {
    readonly game: Game;
    readonly turn: number;
    readonly turns: number;
    readonly state: State$1;
    /** What led here, if the last step was of one turn. */
    readonly changes: readonly Change[];
}

/** What the solver can be asked, and what it answers. All of it is plain data, which a worker can be sent. */
interface Tasks {
    hint: {
        task: {
            save: string;
            options: HintOptions;
        };
        answer: {
            hint: Hint;
            plan: string | undefined;
        };
    };
    'fair-hint': {
        task: {
            save: string;
            options: HintOptions;
        };
        answer: Hint;
    };
    review: {
        task: {
            save: string;
            options: ReviewOptions;
        };
        answer: Review;
    };
    judge: {
        task: {
            save: string;
            options: Attempt;
        };
        answer: Judgement;
    };
    deal: {
        task: {
            options: DealOptions;
        };
        answer: WinnableDeal | undefined;
    };
}
type Task<Kind extends keyof Tasks = keyof Tasks> = {
    [K in Kind]: {
        kind: K;
    } & Tasks[K]['task'];
}[Kind];
type Answer<Kind extends keyof Tasks = keyof Tasks> = Tasks[Kind]['answer'];
/** The share of a task's budget that is spent, and what a review has found so far. */
interface Progress {
    readonly review?: Review;
    readonly done: number;
}

/** What can happen, with its details. The element passes each on as an event whose name begins with `game`. */
interface Happenings {
    /** A game is on the table. `date` is that of a daily deal. `resumed` is false if it is newly dealt. */
    start: {
        game: Game;
        id: string;
        date: string | undefined;
        resumed: boolean;
    };
    /** The first move of a game was made. */
    firstmove: {
        id: string;
        date: string | undefined;
    };
    /** A command was accepted. */
    change: {
        changes: Change[];
        state: State$1;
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
        /** As on the screen. */
        moves: number;
        timeMs: number;
        hints: number;
        undos: number;
        /** True if the game counts for no record. */
        practice?: true;
    };
    /** A game was won for the first time, or was given up. */
    end: {
        id: string;
        won: boolean;
    };
    /** The player was given a hint. */
    hint: {
        hint: Hint;
    };
    /** An option was wrong, or a site's daily deal could not be had. */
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

/** The part of a `Worker` that the controller uses. The worker's own code calls {@link serveSolver}. */
interface SolverWorker {
    postMessage(message: unknown): void;
    terminate(): void;
    onmessage: ((event: never) => void) | null;
    onerror: ((event: never) => void) | null;
}

/** The deal and the rules of one date. */
interface DailyGame {
    readonly deal: number | string;
    /** Standard by default. */
    readonly rules?: RulesInput;
}
/** A site's own daily deal. */
interface Daily {
    /** Whose midnight begins a day, such as `Europe/London`. The player's own by default. */
    readonly timeZone?: string;
    /** The calendar's first day, as YYYY-MM-DD. */
    readonly first?: string;
    /** That date's game. By default it is the deal numbered YYYYMMDD, under Standard rules. */
    readonly game?: (date: string) => DailyGame | PromiseLike<DailyGame>;
}
/** What a controller is made with. A wrong one of the first six is passed over, with a message and an `error`. */
interface ControllerOptions extends Pick<NewGameOptions, 'deal' | 'rules' | 'position'> {
    readonly daily?: Daily | null;
    /** A site's own names for sets of rules. Nothing that is stored depends on them. */
    readonly titles?: readonly {
        readonly rules: RulesInput;
        readonly title: string;
    }[];
    /** Where games, records and settings are kept. With none, they last as long as the controller. */
    readonly storage?: StoragePort | null;
    /** Keeps a copy of a site's own storage, so that the game opens and is saved with no network. */
    readonly localCopy?: WebStorage | null;
    /** Keeps this game's data apart from others' in the same storage. `off` stores nothing. */
    readonly storageKey?: string;
    /** Tells apart the tables of one page that ask for the same game, so that each keeps its own. 1 by default. */
    readonly seat?: number;
    /** Whether safe cards go up by themselves, until the player chooses. True by default. */
    readonly autoCollect?: boolean;
    /** False allows no hint, indicator or way back, and no review until the game is over. */
    readonly assists?: boolean;
    /** False allows no undo, redo, restart or way back. */
    readonly undo?: boolean;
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
    /** Chance, from 0 up to 1, for choosing deals. */
    readonly random?: () => number;
}

type Step = (state: State) => State;
interface State extends Context {
    /** The options as they were given, and without those that are wrong. */
    readonly given: ControllerOptions;
    readonly options: ControllerOptions;
    /** The last right value of each of the options that name a game. */
    readonly gameOptions: NewGameOptions;
    readonly page: Page;
    readonly settings: Settings;
    readonly today: string;
    readonly closed: boolean;
    /** Undefined until a game has been opened or dealt. */
    readonly table: Table | undefined;
    readonly hand: Holding;
    readonly messages: Messages;
    readonly question: Asked | undefined;
    readonly review: OpenReview | undefined;
    /** The last review's findings, so that opening it again finds nothing twice. */
    readonly findings: Findings | undefined;
    /** Who asked for the game that is on its way, and why the last such game did not come. */
    readonly dealing: {
        readonly by: Dealer;
        readonly searching?: boolean;
        readonly error?: FortyThievesError;
    };
    readonly saved: Saved;
    readonly storage: Status;
    /** The troubles with storage that the player has been told of. */
    readonly told: Readonly<Partial<Record<'unreadable' | 'failing' | 'isShort' | 'late' | 'forks', string | number | boolean>>>;
    readonly work: Readonly<Partial<Record<WorkName, Work>>>;
    readonly effects: readonly Effect[];
    readonly now: number;
    /** Milliseconds on a clock that nobody can set, for timing play. */
    readonly elapsed: number;
    /** Ids are this controller's own prefix and a count. */
    readonly ids: {
        readonly prefix: string;
        readonly count: number;
    };
}
type Dealer = 'opening' | 'page' | 'player';
/** A game, for as long as it is on this table. */
interface Table {
    readonly game: GameInPlay;
    /** `offered` waits for Continue. `idle` does not, but is timed only once the player acts here. */
    readonly attention: 'offered' | 'idle' | 'playing';
    /** The page that it was brought to. */
    readonly page: Page;
    /** Its name in the game's version. */
    readonly writer: string;
    /** The id of the stored line that each move replaces. */
    readonly line?: string;
    /** The game's time when it was last saved. */
    readonly savedMs: number;
    /** While the clock runs, when its time was last added to the game's. */
    readonly timedAt?: number;
    readonly advice: Advice;
    /** The records that the win set. */
    readonly bests?: readonly Best[];
    readonly offeredToFinish?: boolean;
    /** For practice, the id of the game that made way for it. */
    readonly cameFrom?: string;
}
/** What the indicator shows. */
type Outlook = 'thinking' | 'winnable' | 'lost' | 'unknown';
/** What the solver has said of the game on the table. */
interface Advice {
    /** The hint on show, and the search that found it. */
    readonly shown?: {
        readonly hint: Hint;
        readonly peek: boolean;
        readonly work: number;
    };
    readonly outlook?: Outlook;
    /** Whether the indicator last said something other than `winnable`. */
    readonly inDoubt?: boolean;
    /** By position, so that nothing is asked twice. */
    readonly verdicts: Readonly<Partial<Record<string, Outlook>>>;
    /** The plan of the hints that do not peek. They never get the game's, which was made by peeking. */
    readonly fairPlan?: string;
    /** Whether a player whose hints do not peek has asked for a way back. */
    readonly soughtWayBack?: boolean;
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
interface Holding extends Hand {
    /** The held cards as they were asked for: with no count, the part that fits is put down. */
    readonly picked?: Held;
}
/** Words that are worked out when they are shown, so that they follow a change of language. */
type Phrase = (context: Context) => string;
/** A button beside a message. `steps/offers.ts` says what each does. */
type Offer = {
    readonly label: Phrase;
} & ({
    readonly kind: 'find-way-back' | 'stop-looking' | 'deal-winnable' | 'finish' | 'play-again' | 'result';
} | {
    readonly kind: 'go-back';
    readonly turns: number;
} | {
    readonly kind: 'look-longer';
    readonly work: number;
} | {
    readonly kind: 'continue-other';
    readonly game: string;
} | {
    readonly kind: 'review';
    readonly game?: string;
} | {
    readonly kind: 'try-again';
    readonly retry: Step;
});
interface Messages {
    readonly shown?: Phrase;
    readonly offers: readonly Offer[];
    /** From 0 to 1, for a search that the message tells of. */
    readonly progress?: number;
    /** These stay on show until the player acts. */
    readonly warnings: readonly Phrase[];
    /** The latest message or warning. An answer to the player's own question is neither. */
    readonly last?: Phrase;
}
/** A question to the player. */
interface Asked {
    readonly kind: 'leave' | 'restart' | 'count' | 'review';
    readonly title: Phrase;
    readonly text?: Phrase;
    readonly choices: readonly {
        readonly label: Phrase;
        readonly step: Step;
    }[];
}
interface OpenReview {
    readonly title: Phrase;
    readonly timeMs: number;
    readonly date: string | undefined;
    /** The game's id. */
    readonly id: string;
    /** Whether it is the game on the table. */
    readonly isOnTable: boolean;
    readonly played: Timeline;
    /** The solver's win, while it is on show, and the turn at which it leaves the player's game. */
    readonly win?: {
        readonly timeline: Timeline;
        readonly from: number;
    };
    /** Whether the player has chosen where to stand, so that the end of a search must not move them. */
    readonly hasStepped?: boolean;
    readonly retry?: Retry;
}
/** An error that the player is trying to better, on the review's table. */
interface Retry {
    /** The game up to the error, and then the plays that are being tried. */
    readonly timeline: Timeline;
    readonly plays: readonly Play[];
    /** A good way from the error to the next card. It begins with the plays that have been accepted. */
    readonly answer: readonly Play[];
    /** Which of the mistakes it is, and what the coach last said. */
    readonly heading: Phrase;
    readonly note: Phrase;
    readonly isSolved?: boolean;
    readonly showsAnswer?: boolean;
}
interface Findings {
    /** The game, as an engine save. */
    readonly save: string;
    readonly review?: Review;
    /** Whether every turn has been judged. What peeking finds comes after that. */
    readonly isJudged?: boolean;
    /** The budget of the longest search that has run to its end. */
    readonly workDone: number;
    /** From 0 to 1, for the search that is under way. */
    readonly progress: number;
}
type Effect = {
    readonly type: 'speak';
    readonly text: string;
    readonly aside: boolean;
} | {
    readonly type: 'report';
    readonly happening: Happening;
}
/** The engine's report comes back as a step. */
 | {
    readonly type: 'send';
    readonly command: Command;
} | {
    readonly type: 'finish';
    readonly plays: readonly Play[];
}
/** `isMove` is true if nothing changes but the line on the table, so that `saved` need not be read again. */
 | {
    readonly type: 'store';
    readonly entries: readonly NewEntry[];
    readonly lists?: ReadonlyMap<string, string>;
    readonly isMove?: boolean;
} | {
    readonly type: 'change-store';
};
type WorkName = 'deal' | 'dealNotice' | 'loading' | 'hint' | 'hintNotice' | 'outlook' | 'review' | 'nextTurn' | 'retry' | 'pastGame' | 'clock' | 'date' | 'problems';
/** Something that takes time. The runner starts it when it appears in the state, and stops it when it is gone. */
type Work = {
    readonly kind: 'timer';
    readonly ms: number;
    readonly done: Step;
}
/** It is never done within the caller's own turn. `chance` is from 0 up to 1. */
 | {
    readonly kind: 'wait';
    until(state: State): boolean;
    done(chance: number): Step;
} | {
    readonly kind: 'solve';
    readonly task: Task;
    done(answer: Answer): Step;
    progress?(progress: Progress): Step;
}
/** The answer is undefined if the site's function fails. */
 | {
    readonly kind: 'daily';
    readonly date: string;
    done(answer: unknown): Step;
}
/** The list is undefined if it has given way, and null if storage fails. */
 | {
    readonly kind: 'list';
    readonly id: string;
    done(list: string | undefined | null): Step;
};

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
    /** For a deal that was asked for by grade. */
    readonly grade?: Grade;
    readonly moves: number;
    readonly timeMs: number;
    readonly hints: number;
    readonly undos: number;
    /** The chance of a win that the player's choices gave away, once a review has judged them. */
    readonly cost?: number;
    /** An engine save, if it is at hand. `loadPastGame` fetches it. */
    readonly save?: string;
}

/** What a player can pass on of a game. */
interface Shared {
    /** The result, for a game that is won, or else the game's name. */
    readonly text: string;
    /** A link to the same cards and rules, from the start. */
    readonly dealLink: string | undefined;
    /** A link to the game with its moves. Undefined if there are none at hand, or if they are too many for a link. */
    readonly gameLink: string | undefined;
    readonly hasMoves: boolean;
}

/** What a button beside a message does. The view itself shows the `result`. */
type OfferKind = Offer['kind'];

/** What one of a review's buttons does. */
type ReviewAction = 'learn' | 'show-answer' | 'next-mistake' | 'end-learning' | 'undo-try' | 'show-better' | 'play-out' | 'back-to-played' | 'play-from-here' | 'stop-looking' | 'look-longer';
/** An error of some size, or the card that added most to the chance, or the one that took most. */
type MarkKind = Verdict | 'lucky' | 'unlucky';

/** An error or a card that the graph points out. */
interface ReviewMark {
    /** The turn to go to: before an error, or after a card. */
    readonly turn: number;
    readonly kind: MarkKind;
    readonly label: string;
    /** What it did to the chance, in words. Empty unless the review is `calibrated` and the percentage changes. */
    readonly change: string;
}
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
    readonly state: State$1;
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
    /** The chance of a win after 0, 1, 2 … of the player's turns. Empty until it is known. */
    readonly chances: readonly number[];
    /** Whether the chances may be shown as percentages. If not, they only tell better from worse. */
    readonly calibrated: boolean;
    readonly marks: readonly ReviewMark[];
    /** At an error, or at the last turn with a known win, the play to make instead. */
    readonly better: Play | undefined;
    /** How good the deal was, what the player's choices cost, and what the cards did. */
    readonly finding: string;
    /** What the solver knows by peeking. */
    readonly detail: string;
    /** What there is to say of the turn that the player has stepped to, or of the play that they have tried. */
    readonly heading: string;
    readonly note: string;
    /** While the player looks for a better play on the table: whether they have found one. */
    readonly retry: 'open' | 'solved' | undefined;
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
    /** The last fifty games that were won or given up, the latest first. `pastGames` gives them all. */
    readonly recent: readonly PastGame[];
}
/** Another game in progress, which `continueGame` brings to the table. */
interface WaitingGame {
    readonly slot: string;
    /** It differs from every other's, and from that of the game on the table. */
    readonly title: string;
    /** For a daily deal, its date. */
    readonly date: string | undefined;
    readonly moves: number;
    readonly timeMs: number;
    /** When it was last played, in milliseconds since 1970. */
    readonly at: number;
    /** False for the daily deal of a contest. */
    readonly canGiveUp: boolean;
}
/** Text to show beside the table, with the buttons that go with it. */
interface Message {
    readonly text: string;
    readonly offers: readonly {
        readonly kind: OfferKind;
        readonly label: string;
    }[];
    /** From 0 to 1, while a hint looks longer. */
    readonly progress?: number;
}
/** Something that the player must answer before the controller goes on. */
interface Question {
    readonly kind: Asked['kind'];
    readonly title: string;
    readonly text: string;
    /** The answers, besides cancelling. */
    readonly choices: readonly string[];
}
/** All that a view needs. It is frozen, and each part of it is the same object until that part changes. */
interface Snapshot extends Hand {
    readonly phase: Phase;
    /** The cards. While the phase is `dealing`, every pile is empty. */
    readonly state: State$1;
    /** Tells this game from every other, and stays the same when it is resumed. It is '' while the phase is `dealing`. */
    readonly id: string;
    /** Which game this is, in words: "Deal 24, Standard". */
    readonly title: string;
    /** For a daily deal, its date. */
    readonly date: string | undefined;
    /** For a deal that was asked for by grade: 1 is gentle, 2 medium and 3 tough. */
    readonly grade: Grade | undefined;
    /** Whether a move has ever been made, though it may have been undone. */
    readonly begun: boolean;
    /** Whether a win would count as one with help. */
    readonly aided: boolean;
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
    /** Whether a winnable deal is being searched for. */
    readonly searching: boolean;
    /** The other games in progress, the latest first. */
    readonly waiting: readonly WaitingGame[];
    readonly records: Records;
    /** The date of today's daily deal, and that of the calendar's first, as YYYY-MM-DD. */
    readonly today: string;
    readonly firstDay: string;
    /** Daily deals won in a row, up to today or yesterday. */
    readonly dailyStreak: number;
    readonly settings: Settings;
    readonly words: Words;
    /** True for as long as storage fails or does not answer. */
    readonly unsaved: boolean;
    readonly paused: boolean;
    readonly assists: boolean;
    readonly undo: boolean;
}

/** How a pile was chosen. */
interface SelectOptions {
    /** The depth of the card that was tapped: 1 is the top card. Without it, the hand takes what fits. */
    readonly count?: number;
    /** For a click that cannot choose part of a run, as a screen reader's. The player is asked when it matters. */
    readonly askCount?: boolean;
}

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
    /** Empties the hand, or else cancels a deal that is on its way. */
    putBack(): void;
    /** Plays cards to their best place. */
    playBest(cards: Held): void;
    /** Sends the held card, or else the top card of the pile, to a foundation. */
    sendUp(pile: PileId): void;
    /** Moves `step` cards deeper into the held run, or else into the pile, and says which card that is. */
    walk(pile: PileId, step: number): void;
    endWalk(): void;
    /** Gives the engine's result, or undefined if the command is ignored. */
    send(command: Command): Result$1<Change> | undefined;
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
    prompt(text: (words: Words) => string): void;
    /** Shows and speaks a notice of the view's own. It stays until the player acts. */
    notify(text: (words: Words) => string): void;
    /**
     * Opens a review of a past game, or of the one on the table, or until that is begun of the last that was played.
     * If there can be none, a message says why. Until it closes, the game and its clock wait, and no card can be moved.
     */
    review(past?: PastGame): void;
    /** Reviews as a player would: if that would make a win aided, a `question` comes first. */
    requestReview(past?: PastGame): void;
    /**
     * Shows the position after that many of the review's turns, or the nearest that there is. A slider that tells a screen
     * reader its own value passes `sayPlace: false`.
     */
    goToTurn(turn: number, options?: {
        readonly sayPlace?: boolean;
    }): void;
    /** Starts or stops going through the review's turns, one after another. */
    playThrough(on: boolean): void;
    /** Presses one of the review's `actions`. */
    actInReview(action: ReviewAction): void;
    closeReview(): void;
    /** Deals without asking. Rejects with a `FortyThievesError` if an option is wrong, and the game in play goes on. */
    newGame(options?: NewGameOptions): Promise<Game>;
    /** Deals as a player would: if a game in progress would be given up, a `question` comes first. Rejects likewise. */
    requestGame(options?: NewGameOptions): Promise<void>;
    /** Stops the search for a deal, and keeps the game on the table. A `newGame` that waits for it rejects. */
    cancelDeal(): void;
    /** Asks whether to go back to the deal. */
    requestRestart(): void;
    /** Asks for the cards and rules of a past game, as `requestGame` does. */
    tryAgain(past: PastGame): Promise<void>;
    /** Brings one of the snapshot's `waiting` games to the table. The one that was there is kept. */
    continueGame(slot: string): Promise<void>;
    /** Asks whether to give up one of the `waiting` games. */
    giveUp(slot: string): void;
    /** The text and links that share the game on the table, or a past one. Links begin with `address`. */
    share(address: string, past?: PastGame): Shared | undefined;
    changeSettings(change: Partial<Settings>): void;
    resetRecords(): void;
    /** Every game that was won or given up, the latest first, without its `save`. */
    pastGames(): PastGame[];
    /** A past game with its `save`, unless that has given way or storage fails. */
    loadPastGame(past: PastGame): Promise<PastGame>;
    /** All games, records and settings as text, for a file. Rejects if storage cannot be read. */
    exportGames(): Promise<string>;
    /** Adds an export, or what another storage holds, with nothing counted twice. Resolves to the games in progress added. */
    importGames(source: string | StoragePort): Promise<number>;
    /** Takes in what another tab or device has stored. With `game: false`, the game on the table is left as it is. */
    refresh(options?: {
        readonly game?: boolean;
    }): Promise<void>;
    /** Resolves to true once `storage` has everything, or to false if it fails. The controller then goes on trying. */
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

/**
 * The game that a player has typed or pasted: a deal number, a date, a shared link, an engine save, or a result line in
 * these words or in English. Undefined if it is none of those, or names more than one game.
 */
declare function readPasted(words: Words, text: string): NewGameOptions | undefined;

/** The part of a worker's global scope that {@link serveSolver} uses. */
interface SolverScope {
    postMessage(message: unknown): void;
    onmessage: ((event: never) => void) | null;
}
/** Answers a controller's questions to the solver. A worker's whole code is `serveSolver(self)`. */
declare function serveSolver(scope: SolverScope): void;

export { DEFAULT_SETTINGS, LONGEST_EXPORT, chanceText, clockTime, createController, english, gameTitle, hasSharedLink, kindOf, pileLabel, readPasted, rulesName, serveSolver };
export type { Best, Controller, ControllerOptions, Daily, DailyGame, Hand, Happening, Happenings, Held, MarkKind, Message, NewGameOptions, News, OfferKind, Outlook, PastGame, Phase, PileKind, Question, Records, ReviewAction, ReviewMark, SelectOptions, Settings, Shared, ShownReview, SiteStorage, Snapshot, SolverWorker, SomeWords, StoragePort, Tally, Topic, WaitingGame, Words };
