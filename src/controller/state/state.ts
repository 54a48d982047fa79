// All that a controller knows is one State. A Step is a pure function from it to the next. What must happen outside is
// only written down: as `effects`, which happen at once, and as `work`, whose answer comes back as another step.
import type { Command, FortyThievesError, PileId, Play } from 'forty-thieves';
import type { Hint, Review } from 'forty-thieves/solver';
import type { Best, NewEntry, Saved, Status } from '../../store/index.js';
import type { Context } from '../../text/names.js';
import type { Held } from '../../text/piles.js';
import type { GameInPlay } from '../game/in-play.js';
import type { Page } from '../game/page.js';
import type { NewGameOptions } from '../game/request.js';
import type { Settings } from '../game/settings.js';
import type { Timeline } from '../game/timeline.js';
import type { Answer, Progress, Task } from '../solver/tasks.js';
import type { Happening } from './news.js';
import type { ControllerOptions } from './options.js';

export type Step = (state: State) => State;

export interface State extends Context {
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
  readonly dealing: { readonly by: Dealer; readonly searching?: boolean; readonly error?: FortyThievesError };

  readonly saved: Saved;
  readonly storage: Status;
  /** The troubles with storage that the player has been told of. */
  readonly told: Readonly<
    Partial<Record<'unreadable' | 'failing' | 'isShort' | 'late' | 'forks', string | number | boolean>>
  >;

  readonly work: Readonly<Partial<Record<WorkName, Work>>>;
  readonly effects: readonly Effect[];
  // The runner sets these before each step.
  readonly now: number;
  /** Milliseconds on a clock that nobody can set, for timing play. */
  readonly elapsed: number;
  /** Ids are this controller's own prefix and a count. */
  readonly ids: { readonly prefix: string; readonly count: number };
}

export type Dealer = 'opening' | 'page' | 'player';

/** A game, for as long as it is on this table. */
export interface Table {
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
export type Outlook = 'thinking' | 'winnable' | 'lost' | 'unknown';

/** What the solver has said of the game on the table. */
export interface Advice {
  /** The hint on show, and the search that found it. */
  readonly shown?: { readonly hint: Hint; readonly peek: boolean; readonly work: number };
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
export interface Hand {
  /** The cards in the player's hand. */
  readonly held: Required<Held> | undefined;
  /** Every place where they can go. */
  readonly targets: readonly PileId[];
  /** The id of the held card's twin, if that can be seen in a column or the waste. */
  readonly twin: number | undefined;
  /** The card that the player has walked to. */
  readonly cursor: Required<Held> | undefined;
}

export interface Holding extends Hand {
  /** The held cards as they were asked for: with no count, the part that fits is put down. */
  readonly picked?: Held;
}

/** Words that are worked out when they are shown, so that they follow a change of language. */
export type Phrase = (context: Context) => string;

/** A button beside a message. `steps/offers.ts` says what each does. */
export type Offer = { readonly label: Phrase } & (
  | { readonly kind: 'find-way-back' | 'stop-looking' | 'deal-winnable' | 'finish' | 'play-again' | 'result' }
  | { readonly kind: 'go-back'; readonly turns: number }
  | { readonly kind: 'look-longer'; readonly work: number }
  | { readonly kind: 'continue-other'; readonly game: string }
  | { readonly kind: 'review'; readonly game?: string }
  | { readonly kind: 'try-again'; readonly retry: Step }
);

export interface Messages {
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
export interface Asked {
  readonly kind: 'leave' | 'restart' | 'count' | 'review';
  readonly title: Phrase;
  readonly text?: Phrase;
  readonly choices: readonly { readonly label: Phrase; readonly step: Step }[];
}

export interface OpenReview {
  readonly title: Phrase;
  readonly timeMs: number;
  readonly date: string | undefined;
  /** The game's id. */
  readonly id: string;
  /** Whether it is the game on the table. */
  readonly isOnTable: boolean;
  readonly played: Timeline;
  /** The solver's win, while it is on show, and the turn at which it leaves the player's game. */
  readonly win?: { readonly timeline: Timeline; readonly from: number };
  /** Whether the player has chosen where to stand, so that the end of a search must not move them. */
  readonly hasStepped?: boolean;
  readonly retry?: Retry;
}

/** An error that the player is trying to better, on the review's table. */
export interface Retry {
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

export interface Findings {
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

export type Effect =
  | { readonly type: 'speak'; readonly text: string; readonly aside: boolean }
  | { readonly type: 'report'; readonly happening: Happening }
  /** The engine's report comes back as a step. */
  | { readonly type: 'send'; readonly command: Command }
  | { readonly type: 'finish'; readonly plays: readonly Play[] }
  /** `isMove` is true if nothing changes but the line on the table, so that `saved` need not be read again. */
  | {
      readonly type: 'store';
      readonly entries: readonly NewEntry[];
      readonly lists?: ReadonlyMap<string, string>;
      readonly isMove?: boolean;
    }
  | { readonly type: 'change-store' };

export type WorkName =
  | 'deal'
  | 'dealNotice'
  | 'loading'
  | 'hint'
  | 'hintNotice'
  | 'outlook'
  | 'review'
  | 'nextTurn'
  | 'retry'
  | 'pastGame'
  | 'clock'
  | 'date'
  | 'problems';

/** Something that takes time. The runner starts it when it appears in the state, and stops it when it is gone. */
export type Work =
  | { readonly kind: 'timer'; readonly ms: number; readonly done: Step }
  /** It is never done within the caller's own turn. `chance` is from 0 up to 1. */
  | { readonly kind: 'wait'; until(state: State): boolean; done(chance: number): Step }
  | { readonly kind: 'solve'; readonly task: Task; done(answer: Answer): Step; progress?(progress: Progress): Step }
  /** The answer is undefined if the site's function fails. */
  | { readonly kind: 'daily'; readonly date: string; done(answer: unknown): Step }
  /** The list is undefined if it has given way, and null if storage fails. */
  | { readonly kind: 'list'; readonly id: string; done(list: string | undefined | null): Step };
