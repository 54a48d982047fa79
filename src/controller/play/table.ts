import type { Fields } from '../base/checks.js';
import { memoryStorage, type World } from '../base/ports.js';
import { Timers, type Cancel } from '../base/timers.js';
import { lastOf, sameData, settle } from '../base/values.js';
import { dateAt, untilMidnight } from '../game/dates.js';
import { readRequest, sameRequest, type NewGameOptions, type Request } from '../game/request.js';
import { isTouched, type Round } from '../game/round.js';
import { DEFAULT_SETTINGS, switchesIn, type Settings } from '../game/settings.js';
import { Publisher } from '../news/publisher.js';
import { Voice } from '../news/voice.js';
import type { PastGame } from '../records/history.js';
import { Solver } from '../solver/client.js';
import type { Context } from '../speech/names.js';
import type { Unreadable } from '../storage/entry.js';
import { Library } from '../storage/library.js';
import { wordsFrom } from '../../text/merge.js';
import { Dealer } from './dealer.js';
import type { ControllerOptions } from './options.js';
import { Page } from './page.js';
import { Session, type Arrival } from './session.js';
import type { Surroundings } from './surroundings.js';
import { Wishes } from './wishes.js';

const GAME_OPTIONS = ['deal', 'rules', 'position'] as const;

/** What the table asks of the controller. */
export interface TableOwner {
  /** Takes a new snapshot, and says whether it differs from the last. */
  update(): boolean;
  dealWinnable(): void;
  playAgain(): void;
  review(past?: PastGame): void;
  /** Whether a review has the table, so that the game waits. */
  isReviewing(): boolean;
  /** Ends any review at once, since what it began from has changed. */
  dropReview(): void;
}

/** One table: its options, its storage, and the session of the game that is on it. The parts meet here. */
export class Table implements Surroundings {
  readonly timers = new Timers();
  readonly solver = new Solver(this.timers);
  readonly wishes = new Wishes();
  readonly world: World;
  readonly publisher: Publisher;
  readonly voice: Voice;
  readonly dealer: Dealer;
  readonly #owner: TableOwner;
  readonly #memory = memoryStorage();
  readonly #wordsFor = lastOf((words: ControllerOptions['words']) => wordsFrom([words ?? []].flat()));
  readonly #switchesFor = lastOf((chosen: Fields) => switchesIn(chosen));
  readonly #told = new Set<Unreadable | 'cannotSave'>();
  #options: ControllerOptions;
  #library: Library;
  #context: Context;
  #session: Session | undefined;
  /** The last right value of each of the game's options. */
  #game: NewGameOptions = {};
  /** The opening of the page's game that has not ended yet. */
  #opening: { readonly returning: boolean; readonly signal: AbortSignal } | undefined;
  #today: string;
  #cancelMidnight: Cancel | undefined;

  constructor(options: ControllerOptions, owner: TableOwner) {
    const { now, random = Math.random } = options;
    this.#options = options;
    this.#owner = owner;
    this.world = { now: now ?? (() => Date.now()), elapsed: now ?? (() => performance.now()), random };
    this.publisher = new Publisher(owner.update);
    this.voice = new Voice(this.publisher, () => this.#context);
    this.#today = dateAt(this.world.now());
    this.#library = this.#openLibrary();
    this.#context = { words: this.#wordsFor(options.words), settings: settle(this.#settings(), undefined) };
    const page = this.#pageFor(this.#readGame(GAME_OPTIONS));
    this.dealer = new Dealer(this, page, (round, how) => this.#show(round, how));
    this.solver.useWorker(options.worker);
    this.#awaitMidnight();
    this.#open(true);
  }

  get library(): Library {
    return this.#library;
  }

  get context(): Context {
    return this.#context;
  }

  get session(): Session | undefined {
    return this.#session;
  }

  get today(): string {
    return this.#today;
  }

  get assists(): boolean {
    return this.#options.assists ?? true;
  }

  get paused(): boolean {
    return this.#options.paused ?? false;
  }

  configure(change: ControllerOptions): void {
    const before = this.#options;
    const options = (this.#options = { ...before, ...change });
    const differs = (name: keyof ControllerOptions): boolean => !sameData(before[name] ?? '', options[name] ?? '');
    const moved = before.storage !== options.storage || differs('storageKey');
    if (before.worker !== options.worker) this.solver.useWorker(options.worker);
    if (moved) {
      // Until the other storage has answered, there is no game to play.
      this.#owner.dropReview();
      this.#session?.end();
      this.#session = undefined;
      this.#told.clear();
      this.#library = this.#openLibrary();
    }

    const changed = GAME_OPTIONS.filter(differs);
    const request = changed.length ? this.#readGame(changed) : this.dealer.page.request;
    // The same wish in other words is no reason to leave the game in play.
    const wanted = !sameRequest(request, this.dealer.page.request);
    if (wanted || moved || differs('seat')) {
      if (this.#session || moved) this.voice.clear();
      this.dealer.moveTo(this.#pageFor(request));
      this.#open(!wanted || !this.#session);
    }
    if (differs('assists')) this.#takeAdviceBack();
    if (this.paused) this.#emptyHand();
    this.takeInSettings();
    this.#session?.checkClock();
  }

  /** Follows the settings and the words as they now are. */
  takeInSettings(): void {
    const before = this.#context.settings;
    const settings = settle(this.#settings(), before);
    const words = this.#wordsFor(this.#options.words);
    if (settings !== before || words !== this.#context.words) this.#context = { words, settings };
    if (settings.autoCollect !== before.autoCollect) this.#session?.round.game.setAutoCollect(settings.autoCollect);
    if (settings.fairHints !== before.fairHints) this.#session?.adviser.cancel();
    if (settings.indicator !== before.indicator || settings.fairHints !== before.fairHints) {
      this.#session?.adviser.updateOutlook();
    }
  }

  /** An untouched daily deal gives way to the new day's. */
  checkDate(): void {
    const today = dateAt(this.world.now());
    this.#awaitMidnight();
    if (today === this.#today) return;
    this.#today = today;
    const { page, current } = this.dealer;
    const { start } = page.request;
    const isTodays = start.kind === 'daily' && !start.date && current === page.own;
    if (!isTodays || (current?.round && isTouched(current.round))) return;
    this.dealer.moveTo(this.#pageFor(page.request));
    this.#open(true);
  }

  close(): void {
    this.timers.close();
    this.#owner.dropReview();
    if (this.#opening?.signal === this.wishes.latest) this.wishes.drop();
    else this.#opening = undefined;
    this.#session?.adviser.cancel();
    this.#session?.checkClock();
    this.solver.endWorker();
  }

  reopen(): void {
    if (!this.timers.closed) return;
    this.timers.open();
    if (this.#opening) {
      this.dealer.moveTo(this.dealer.page);
      this.#open(this.#opening.returning);
    }
    void this.#library.saver.flush();
    this.#session?.adviser.updateOutlook();
    this.#session?.checkClock();
    this.checkDate();
  }

  #settings(): Settings {
    const { autoCollect = true } = this.#options;
    return { ...DEFAULT_SETTINGS, autoCollect, ...this.#switchesFor(this.#library.settings.value) };
  }

  #emptyHand(): void {
    this.voice.answer();
    this.#session?.selection.empty();
  }

  #takeAdviceBack(): void {
    this.#owner.dropReview();
    this.voice.show();
    this.#session?.adviser.cancel();
    this.#session?.adviser.updateOutlook();
  }

  /** The game that the options ask for. A wrong one among those `changed` is reported, and keeps its last value. */
  #readGame(changed: readonly (keyof NewGameOptions & keyof ControllerOptions)[]): Request {
    const before = this.#game;
    const game: Record<string, unknown> = { ...before };
    for (const name of changed) game[name] = this.#options[name];
    readRequest(game, (error, name) => {
      game[name] = before[name];
      const report = (): void => {
        this.voice.warn(({ words }) => words.badAttribute(name, error));
        this.publisher.report({ type: 'error', detail: { error } });
      };
      // After the caller's own turn, so that it can subscribe first.
      queueMicrotask(() => this.publisher.step(report));
    });
    this.#game = game;
    return readRequest(game, () => {});
  }

  #pageFor(request: Request): Page {
    return new Page(this.#library.shelf, request, this.#options, () => dateAt(this.world.now()));
  }

  #open(returning: boolean): void {
    void this.wishes.make((signal) => signal.aborted || this.dealer.open(returning, signal));
    this.#opening = { returning, signal: this.wishes.latest };
  }

  #openLibrary(): Library {
    const { storage, storageKey = '' } = this.#options;
    const key = storageKey.trim();
    // A library that has been left still finishes its writes, but has no say at the table.
    const step = (act: () => void): void => void (library === this.#library && this.publisher.step(act));
    const library: Library = new Library((key !== 'off' && storage) || this.#memory, key, this.timers, this.world, {
      changed: () => step(() => this.#synced()),
      passedOver: (reason) => step(() => this.#tellOnce(reason)),
      overtaken: (place, displaced) => step(() => this.dealer.overtaken(place, displaced)),
    });
    return library;
  }

  #synced(): void {
    this.takeInSettings();
    if (!this.#library.saver.failing) this.#told.delete('cannotSave');
    // Until there is something to lose, the sign says enough.
    else if (this.#session?.round.played && !this.#session.awaitsContinue) this.#tellOnce('cannotSave');
  }

  #tellOnce(trouble: Unreadable | 'cannotSave'): void {
    if (!this.#told.has(trouble)) this.voice.warn(({ words }) => words[trouble]);
    this.#told.add(trouble);
  }

  #show(round: Round, how: Arrival): void {
    const before = this.#session;
    before?.end();
    this.#owner.dropReview();
    if (how !== 'caught-up') this.#opening = undefined;
    this.takeInSettings();
    this.#session = new Session(this, round, {
      attended: () =>
        (this.#options.attended ?? true) && !this.paused && !this.timers.closed && !this.#owner.isReviewing(),
      save: (saved, unsaved) => this.dealer.save(saved, unsaved),
      dealWinnable: this.#owner.dealWinnable,
      playAgain: this.#owner.playAgain,
      review: this.#owner.review,
      played: this.#owner.dropReview,
    });
    this.#session.begin(how, before);
  }

  #awaitMidnight(): void {
    this.#cancelMidnight?.();
    this.#cancelMidnight = this.timers.later(untilMidnight(this.world.now()), () =>
      this.publisher.step(() => this.checkDate()),
    );
  }
}
