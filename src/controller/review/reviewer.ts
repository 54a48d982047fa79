import { formatPosition, loadGame, type Game } from 'forty-thieves';
import { attempt } from '../base/checks.js';
import { newId } from '../base/ports.js';
import { fromTheStart, inProgress, isOver, newRound } from '../game/round.js';
import type { Offer } from '../news/voice.js';
import type { Session } from '../play/session.js';
import type { Table } from '../play/table.js';
import type { PastGame } from '../records/history.js';
import { gameTitle, sentences } from '../speech/names.js';
import { Inquiry } from './inquiry.js';
import { Walkthrough, type Subject } from './walkthrough.js';

/** Why a review cannot be had: the name of the message that says so. */
type Obstacle = 'nothingToReview' | 'noReviewYet' | 'movesNotKept';

/** Decides which games may be reviewed, and opens and closes the review. The game on the table waits meanwhile. */
export class Reviewer {
  readonly #table: Table;
  #open: Walkthrough | undefined;
  #lastInquiry: Inquiry | undefined;

  constructor(table: Table) {
    this.#table = table;
  }

  get open(): Walkthrough | undefined {
    return this.#open;
  }

  /** Whether `start` would open a review, if it were given no game. */
  get canStart(): boolean {
    const { session, assists } = this.#table;
    if (!session) return false;
    return isOver(session.round) || (assists && (session.round.game.canUndo || !!this.#lastGame));
  }

  /** Reviews a past game, or the one on the table. Until that is begun, it is the last game that was played. */
  start(past?: PastGame): void {
    const { session, voice } = this.#table;
    if (!session) return;
    const subject = past ? this.#pastSubject(session, past) : this.#presentSubject(session);
    if (typeof subject === 'string') return voice.tell(({ words }) => words[subject]);

    this.#open?.end();
    const save = subject.game.save();
    if (this.#lastInquiry?.save !== save) this.#lastInquiry = new Inquiry(this.#table, save);
    this.#open = new Walkthrough(this.#table, subject, this.#lastInquiry);
    session.stepAside();
    this.#open.begin();
  }

  /** The player goes back to the game on the table. */
  close(): void {
    if (!this.#open) return;
    this.drop();
    this.#table.voice.say(({ words }) => words.reviewClosed);
    this.#table.session?.comeBack();
  }

  /** Ends the review without a word, since something else is taking the table. */
  drop(): void {
    this.#open?.end();
    this.#open = undefined;
  }

  /** The game before, until this one is begun. */
  get #lastGame(): PastGame | undefined {
    const { session, library } = this.#table;
    return session?.round.played ? undefined : library.history.value.games[0];
  }

  #presentSubject(session: Session): Subject | Obstacle {
    const { round, title, adviser } = session;
    if (!isOver(round)) {
      if (!this.#table.assists) return 'noReviewYet';
      if (!round.game.canUndo) return this.#lastGame ? this.#pastSubject(session, this.#lastGame) : 'nothingToReview';
      session.markAdvised();
    }
    session.saveTime();
    return {
      game: loadGame(round.game.save()),
      title,
      timeMs: round.timeMs,
      plan: round.plan,
      learn: (plan, lost) => adviser.learn(plan, lost),
      practise: (game, plan) => this.#practise(game, plan, round.date),
    };
  }

  #pastSubject(session: Session, past: PastGame): Subject | Obstacle {
    const game = attempt(() => loadGame(past.save));
    if (!game || (past.moves > 0 && !game.canUndo)) return 'movesNotKept';
    // A past game of the same cards would show how to win the present one.
    if (!isOver(session.round) && haveSameCards(game, session.round.game)) {
      if (!this.#table.assists) return 'noReviewYet';
      session.markAdvised();
    }
    const { deal, date, timeMs } = past;
    return {
      game,
      title: ({ words }) => gameTitle(words, { deal, date, rules: game.state.rules }),
      timeMs,
      plan: undefined,
      learn: () => {},
      practise: (copy, plan) => this.#practise(copy, plan, date),
    };
  }

  #practise(game: Game, plan: string | undefined, date: string | undefined): void {
    const { dealer, world, voice } = this.#table;
    const left = dealer.current;
    const isKept = left?.round && inProgress(left.round) && left.address?.kind !== 'practice';
    dealer.practise({ ...newRound(game, { id: newId(world), date, plan }), played: game.canUndo || game.canRedo });
    if (!isKept) return;
    const back: Offer = {
      kind: 'continue-other',
      label: ({ words }) => words.backToGame,
      accept: () => dealer.continueGame(left.name),
    };
    voice.show(({ words }) => sentences(words.practiceNote, words.gameKept), [back]);
    voice.speak(({ words }) => words.gameKept);
  }
}

function haveSameCards(one: Game, other: Game): boolean {
  if (one.dealNumber || other.dealNumber) return one.dealNumber === other.dealNumber;
  const [first, second] = [one, other].map((game) => formatPosition(fromTheStart(game, false).state));
  return first === second;
}
