import type { Change, Command, Refusal, Report, State } from 'forty-thieves';
import { isDeadEnd, type Hint } from 'forty-thieves/solver';
import { finishingLine } from '../game/finish.js';
import { inProgress, isOver, movesMade, nameOf, type Round } from '../game/round.js';
import type { Offer, Phrase } from '../news/voice.js';
import type { PastGame } from '../records/history.js';
import type { Best } from '../records/tally.js';
import { describeChanges, describeReturn } from '../speech/announcements.js';
import { gameTitle, sentences } from '../speech/names.js';
import type { Unsaved } from '../storage/place.js';
import { Adviser } from './adviser.js';
import { Clock } from './clock.js';
import { countPlayed, countWon } from './counting.js';
import { Selection } from './selection.js';
import type { Surroundings } from './surroundings.js';

/**
 * How a round came to the table: newly dealt by the page or as the player asked, found in storage on opening, chosen by the player from the stored ones,
 * or played on in another tab or on another device.
 */
export type Arrival = 'dealt' | 'asked-for' | 'found' | 'chosen' | 'caught-up';

/** What a session needs of whoever deals. */
export interface Host {
  /** Whether someone has the table before them. */
  attended(): boolean;
  save(round: Round, unsaved: Unsaved): void;
  dealWinnable(): void;
  playAgain(): void;
  /** Opens a review of this game, or of a past one. */
  review(past?: PastGame): void;
  /** The game has changed. */
  played(): void;
}

/** One round on the table. Every input becomes a command to its game, and all else follows from the game's reports. */
export class Session {
  readonly round: Round;
  readonly adviser: Adviser;
  readonly #around: Surroundings;
  readonly #host: Host;
  readonly #clock: Clock;
  readonly #stopWatching: () => void;
  #selection: Selection;
  /** `offered` waits for Continue. `idle` does not, but is timed only once the player acts here. */
  #attention: 'offered' | 'idle' | 'playing' = 'playing';
  #bests: readonly Best[] = [];
  #finishing = false;
  #offeredToFinish = false;

  constructor(around: Surroundings, round: Round, host: Host) {
    this.round = round;
    this.#around = around;
    this.#host = host;
    this.#clock = new Clock(around);
    this.#selection = this.#newSelection();
    this.adviser = new Adviser(around, round, {
      hintGiven: () => this.#hintGiven(),
      planChanged: () => round.played && host.save(round, 'counts'),
      dealWinnable: host.dealWinnable,
      review: this.#review,
    });
    this.#stopWatching = round.game.watch((report) => around.publisher.step(() => this.#heard(report)));
  }

  get selection(): Selection {
    return this.#selection;
  }

  get awaitsContinue(): boolean {
    return this.#attention === 'offered';
  }

  /** The records that the win set. */
  get bests(): readonly Best[] {
    return this.#bests;
  }

  readonly title: Phrase = ({ words }) => {
    const title = gameTitle(words, nameOf(this.round));
    return this.round.practice ? words.practiceTitle(title) : title;
  };

  /** `before` is the session that this one takes the place of. */
  begin(how: Arrival, before: Session | undefined): void {
    const { voice, publisher, context } = this.#around;
    const { game, id, date, practice } = this.round;
    const offered = how === 'found' || (how === 'caught-up' && (before?.awaitsContinue || !before?.round.played));
    this.#attention = offered && inProgress(this.round) ? 'offered' : how === 'caught-up' ? 'idle' : 'playing';
    const isNew = how === 'dealt' || how === 'asked-for';
    const givenUp = how === 'asked-for' && before && this.#givenUp(before.round);
    game.setAutoCollect(context.settings.autoCollect);
    publisher.report({ type: 'start', detail: { game, id, date, resumed: !isNew } });

    voice.answer();
    voice.show();
    // A page that has only just loaded should not start to talk.
    if (before && how !== 'caught-up') voice.speak((now) => now.words[isNew ? 'dealt' : 'resumed'](this.title(now)));
    if (how === 'caught-up') voice.announce((now) => now.words.caughtUp(this.title(now)));
    else if (isOver(this.round) && !isNew) this.#showWon(({ words }) => words.alreadyWon);
    else if (practice && isNew) voice.announce(({ words }) => words.practiceNote);
    else if (givenUp) this.#offerReviewOf(givenUp);
    else this.#remarkOn(game.state);
    this.adviser.updateOutlook();
    this.checkClock();
  }

  end(): void {
    this.#stopWatching();
    this.adviser.cancel();
    this.saveTime();
    this.#clock.time(undefined);
  }

  /** The player is here, and playing this game. */
  resume(): void {
    this.#attention = 'playing';
    this.checkClock();
  }

  /** Makes way for a review. */
  stepAside(): void {
    this.#around.voice.answer();
    this.#selection.empty();
    this.adviser.cancel();
    this.checkClock();
  }

  /** Takes the table again after a review. */
  comeBack(): void {
    if (isOver(this.round)) this.#showWon(this.#won);
    else this.#remarkOn(this.round.game.state);
    this.adviser.updateOutlook();
    this.checkClock();
  }

  /** The player is being told what a hint would tell, so a win will count as one with help. */
  markAdvised(): void {
    this.round.advised = true;
    this.#host.save(this.round, 'counts');
  }

  /** Starts or stops the clock, as things now stand. */
  checkClock(): void {
    const runs = this.#attention === 'playing' && this.#host.attended() && inProgress(this.round);
    if (!runs) this.saveTime();
    if (runs !== this.#clock.running) this.#clock.time(runs ? this.round : undefined);
  }

  saveTime(): void {
    if (!this.#clock.running) return;
    this.#clock.time(this.round);
    this.#host.save(this.round, 'counts');
  }

  async hint(): Promise<Hint | undefined> {
    if (!isOver(this.round)) return this.adviser.hint();
    this.#around.publisher.step(() => this.#around.voice.tell(this.#won));
  }

  /** Plays out a game in which nothing is left to decide. */
  finish(): void {
    const { game } = this.round;
    const { autoCollect } = game;
    // The line has its own order of sending cards up.
    game.setAutoCollect(false);
    this.#finishing = true;
    finishingLine(game.state)?.forEach((play) => game.send(play));
    this.#finishing = false;
    game.setAutoCollect(autoCollect);
  }

  readonly #won: Phrase = ({ words }) => words.won(movesMade(this.round.game));

  readonly #review: Offer = { kind: 'review', label: ({ words }) => words.review, accept: () => this.#host.review() };

  /** The record of a round that has just been given up, if there is anything in it to review. */
  #givenUp({ id }: Round): PastGame | undefined {
    const [last] = this.#around.library.history.value.games;
    return last?.id === id && !last.won && last.moves > 0 ? last : undefined;
  }

  #offerReviewOf(past: PastGame): void {
    const review: Offer = {
      kind: 'review',
      label: ({ words }) => words.reviewLast,
      accept: () => this.#host.review(past),
    };
    this.#around.voice.announce(({ words }) => words.gaveUp, [review]);
  }

  #newSelection(): Selection {
    const { game } = this.round;
    return new Selection(this.#around, game.state, (command) => game.send(command));
  }

  #hintGiven(): void {
    this.resume();
    this.#host.save(this.round, 'counts');
  }

  #heard({ command, result, state }: Report): void {
    if (result.ok) this.#changed(command, result.events, state);
    else this.#refused(command, result.refusal);
  }

  #refused(command: Command, refusal: Refusal): void {
    const { voice, publisher } = this.#around;
    const { held } = this.#selection.hand;
    this.#selection.empty();
    voice.tell(({ words }) => words.refusal(refusal));
    if (held) voice.speak((context) => describeReturn(context, this.round.game.state, held));
    publisher.report({ type: 'refusal', detail: { command, refusal } });
  }

  #changed(command: Command, changes: Change[], state: State): void {
    const { round } = this;
    const { voice, publisher } = this.#around;
    this.#host.played();
    this.adviser.cancel();
    const { held } = this.#selection.hand;
    this.#selection = this.#newSelection();
    voice.answer();

    round.revision = (round.revision ?? 0) + 1;
    if (changes[0].type === 'undone') round.undos++;
    countPlayed(this.#around, round);
    this.resume();
    this.#host.save(round, 'played');
    publisher.report({ type: 'change', detail: { changes, state } });

    if (!this.#finishing) {
      const redid = command.type === 'redo';
      voice.say((context) =>
        sentences(redid && context.words.redid, describeChanges(context, state, changes, redid ? undefined : held)),
      );
    }
    if (changes.at(-1)?.type === 'won') this.#win(state);
    else if (!this.#finishing) this.#remarkOn(state);
    if (!this.#finishing || isOver(round)) this.adviser.updateOutlook();
  }

  #win(state: State): void {
    const { round } = this;
    const { id, date, timeMs, hints, undos, game } = round;
    this.#bests = countWon(this.#around, round);
    const practice = round.practice ? { practice: true as const } : {};
    const detail = { id, deal: game.deal, date, rules: state.rules, moves: state.moves, timeMs, hints, undos };
    this.#around.publisher.report({ type: 'win', detail: { ...detail, ...practice } });
    this.#around.voice.speak(this.#won);
    this.#showWon(this.#won);
  }

  #showWon(phrase: Phrase): void {
    const { date, game } = this.round;
    const result: Offer = { kind: 'result', label: ({ words }) => words.showResult, accept: () => {} };
    const again: Offer = { kind: 'play-again', label: ({ words }) => words.playAgain, accept: this.#host.playAgain };
    this.#around.voice.show(phrase, date || !game.dealNumber ? [result, this.#review, again] : [result, this.#review]);
  }

  /** Says, unasked, that the game is stuck or as good as won. */
  #remarkOn(state: State): void {
    const { voice, assists } = this.#around;
    if (isDeadEnd(state)) {
      const offers = [this.adviser.findWayBack, ...(this.round.game.canUndo ? [this.#review] : [])];
      voice.announce(({ words }) => words.deadEnd, assists ? offers : []);
    } else if (this.round.played && finishingLine(state)) {
      const finish: Offer = { kind: 'finish', label: ({ words }) => words.finish, accept: () => this.finish() };
      // Heard once: a player who would rather play it out should not hear it after every card.
      voice[this.#offeredToFinish ? 'show' : 'announce'](({ words }) => words.canFinish, [finish]);
      this.#offeredToFinish = true;
    }
  }
}
