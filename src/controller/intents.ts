import type { Change, Command, Game, PileId, Result } from 'forty-thieves';
import type { Hint } from 'forty-thieves/solver';
import type { StoragePort } from '../store/index.js';
import type { Topic } from '../text/answers.js';
import type { Held } from '../text/piles.js';
import type { Words } from '../text/words.js';
import type { NewGameOptions } from './game/request.js';
import type { Settings } from './game/settings.js';
import type { Shared } from './sharing.js';
import type { Snapshot } from './snapshot/snapshot.js';
import type { News } from './state/news.js';
import type { ControllerOptions } from './state/options.js';
import type { SelectOptions } from './steps/hand.js';
import type { OfferKind } from './steps/offers.js';
import type { PastGame } from './steps/past-games.js';
import type { ReviewAction } from './steps/review-findings.js';

/**
 * A game of Forty Thieves with no view: one snapshot comes out, and intents go in. Its methods work unbound. What the
 * player does at the table is ignored until there is a game, and while it is paused.
 */
export interface Controller {
  /** Resolves when the stored game, or a new one, is on the table. After `configure`, it waits for that game. */
  readonly ready: Promise<void>;
  /** The live engine game: undefined until `ready`, and a new one at each `start`. */
  readonly game: Game | undefined;
  readonly snapshot: Snapshot;
  /** Calls the listener after each step. Returns the function that unsubscribes. */
  subscribe(listener: (news: News) => void): () => void;

  // At the table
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
  send(command: Command): Result<Change> | undefined;
  /** Shows a hint. Gives `undefined` if there are no assists, or if the game is won or changes before the answer. */
  hint(): Promise<Hint | undefined>;
  /** Continues a game whose phase is `resumable`. Any play does so too. */
  resume(): void;
  /** Presses one of the message's buttons. */
  accept(offer: OfferKind): void;
  /** Answers the question with the index of one of its choices, or with none cancels it. */
  answer(choice?: number): void;

  // Words
  /** Shows and speaks the answer to a player's question. */
  ask(topic: Topic): void;
  /** The same answer as lines of text, with nothing shown or spoken. */
  describe(topic: Topic): string[];
  /** Shows and speaks a question of the view's own, such as which card is meant, in place of the message. */
  prompt(text: (words: Words) => string): void;
  /** Shows and speaks a notice of the view's own. It stays until the player acts. */
  notify(text: (words: Words) => string): void;

  // Reviewing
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
  goToTurn(turn: number, options?: { readonly sayPlace?: boolean }): void;
  /** Starts or stops going through the review's turns, one after another. */
  playThrough(on: boolean): void;
  /** Presses one of the review's `actions`. */
  actInReview(action: ReviewAction): void;
  closeReview(): void;

  // Choosing a game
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

  // What is stored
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
  refresh(options?: { readonly game?: boolean }): Promise<void>;
  /** Resolves to true once `storage` has everything, or to false if it fails. The controller then goes on trying. */
  flush(): Promise<boolean>;

  // Its life
  /** Changes options. A new game, rules, seat or storage opens the game that is stored for it. */
  configure(options: Omit<ControllerOptions, 'now' | 'random'>): void;
  /** Stops the clock, and leaves no timer or worker. Writes that are under way still finish. */
  close(): void;
  /** Brings a closed controller back to life, with the game that it had. */
  reopen(): void;
}
