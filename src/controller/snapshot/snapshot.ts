import type { State } from 'forty-thieves';
import type { Hint } from 'forty-thieves/solver';
import type { Best, Grade, Tallies } from '../../store/index.js';
import type { Words } from '../../text/words.js';
import type { Settings } from '../game/settings.js';
import type { Asked, Hand, Outlook } from '../state/state.js';
import type { OfferKind } from '../steps/offers.js';
import type { PastGame } from '../steps/past-games.js';
import type { ShownReview } from './review.js';

/** Until the first game is on the table it is `dealing`. A `resumable` game waits for the player to continue it. */
export type Phase = 'dealing' | 'resumable' | 'playing' | 'won';

/** What the player has achieved. */
export interface Records {
  readonly tallies: Tallies;
  /** The dates whose daily deal has been won. */
  readonly days: readonly string[];
  /** The last fifty games that were won or given up, the latest first. `pastGames` gives them all. */
  readonly recent: readonly PastGame[];
}

/** Another game in progress, which `continueGame` brings to the table. */
export interface WaitingGame {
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
export interface Message {
  readonly text: string;
  readonly offers: readonly { readonly kind: OfferKind; readonly label: string }[];
  /** From 0 to 1, while a hint looks longer. */
  readonly progress?: number;
}

/** Something that the player must answer before the controller goes on. */
export interface Question {
  readonly kind: Asked['kind'];
  readonly title: string;
  readonly text: string;
  /** The answers, besides cancelling. */
  readonly choices: readonly string[];
}

/** All that a view needs. It is frozen, and each part of it is the same object until that part changes. */
export interface Snapshot extends Hand {
  readonly phase: Phase;
  /** The cards. While the phase is `dealing`, every pile is empty. */
  readonly state: State;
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
