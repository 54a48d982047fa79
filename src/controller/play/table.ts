import type { FortyThievesError } from 'forty-thieves';
import type { Fields } from '../base/checks.js';
import { memoryStorage, type World } from '../base/ports.js';
import { Timers, type Cancel } from '../base/timers.js';
import { lastOf, sameData, settle } from '../base/values.js';
import { dateAt, untilMidnight } from '../game/dates.js';
import { readRequest, sameRequest, type Request } from '../game/request.js';
import type { Round } from '../game/round.js';
import { DEFAULT_SETTINGS, switchesIn, type Settings } from '../game/settings.js';
import { Publisher } from '../news/publisher.js';
import { Voice } from '../news/voice.js';
import { Solver } from '../solver/client.js';
import type { Context } from '../speech/names.js';
import type { Unreadable } from '../storage/entry.js';
import { Library } from '../storage/library.js';
import { wordsFrom } from '../words/merge.js';
import { Dealer } from './dealer.js';
import type { ControllerOptions } from './options.js';
import { Page } from './page.js';
import { Session, type Arrival } from './session.js';
import type { Surroundings } from './surroundings.js';

const GAME_OPTIONS = ['deal', 'rules', 'position'] as const;

/** What the table asks of the controller. */
export interface TableOwner {
  /** Takes a new snapshot, and says whether it differs from the last. */
  update(): boolean;
  dealWinnable(): void;
  playAgain(): void;
  review(): void;
  /** Whether a review has the table, so that the game waits. */
  isReviewing(): boolean;
  /** Ends any review at once, since what it began from has changed. */
  dropReview(): void;
}

/** One table: its options, its storage, and the session of the game that is on it. The parts meet here. */
export class Table implements Surroundings {
  readonly timers = new Timers();
  readonly solver = new Solver(this.timers);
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
  #request: Request;
  #today: string;
  #cancelMidnight: Cancel | undefined;
  #dealing: Promise<unknown>;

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
    this.#request = this.#readPage([]);
    this.dealer = new Dealer(this, this.#pageFor(this.#request), (round, how) => this.#show(round, how));
    this.solver.useWorker(options.worker);
    this.#awaitMidnight();
    // After the caller's own turn, so that it can subscribe first.
    this.#dealing = Promise.resolve().then(() => this.#open(this.#readPage(GAME_OPTIONS), true));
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

  /** The game that the options last asked for. */
  get request(): Request {
    return this.#request;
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

  /** Notes that a game is on its way, and resolves once the last that is asked for has come. */
  async afterDealing(deal?: () => Promise<unknown>): Promise<void> {
    if (deal) {
      const before = this.#dealing;
      // The first opening has begun by the next turn, and a later wish takes its place.
      const dealing = Promise.resolve().then(deal);
      this.#dealing = Promise.allSettled([before, dealing]);
      await dealing;
    }
    for (let awaited; awaited !== this.#dealing;) await (awaited = this.#dealing);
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

    const asked = GAME_OPTIONS.filter(differs);
    if (asked.length || moved || differs('seat')) {
      if (this.#session) this.voice.clear();
      const wrong: string[] = [];
      const request = this.#readPage(asked, wrong);
      // A wrong value is no reason to leave the game in play, nor is the same wish in other words.
      const wanted = asked.some((name) => !wrong.includes(name)) && !sameRequest(request, this.#request);
      if (wanted) this.#request = request;
      if (wanted || moved || differs('seat')) void this.afterDealing(() => this.#open(request, !wanted));
    }
    if (differs('assists')) this.#owner.dropReview();
    if (differs('assists') || (options.paused && !before.paused)) this.#stopPlayer();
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
    const isStale = start.kind === 'daily' && !start.date && current === page.own && !current?.round?.played;
    if (isStale) void this.afterDealing(() => this.#open(page.request, true));
  }

  close(): void {
    this.timers.close();
    this.#owner.dropReview();
    this.#session?.adviser.cancel();
    this.#session?.checkClock();
    this.solver.endWorker();
  }

  reopen(): void {
    this.timers.open();
    this.#session?.adviser.updateOutlook();
    this.#session?.checkClock();
    this.checkDate();
  }

  #settings(): Settings {
    const { autoCollect = true } = this.#options;
    return { ...DEFAULT_SETTINGS, autoCollect, ...this.#switchesFor(this.#library.settings.value) };
  }

  #stopPlayer(): void {
    this.voice.answer();
    this.voice.show();
    this.#session?.selection.empty();
    this.#session?.adviser.cancel();
    this.#session?.adviser.updateOutlook();
  }

  /** The game that the options ask for. Wrong ones among those `reported` are told of, and listed in `wrong`. */
  #readPage(reported: readonly string[], wrong: string[] = []): Request {
    const { deal, rules, position } = this.#options;
    return readRequest({ deal, rules, position }, (error, name) => {
      if (reported.includes(name)) this.reject(error, name);
      wrong.push(name);
    });
  }

  reject(error: FortyThievesError, name: string): void {
    this.publisher.step(() => {
      this.voice.warn(({ words }) => words.badAttribute(name, error));
      this.publisher.report({ type: 'error', detail: { error } });
    });
  }

  #pageFor(request: Request, seat = this.#options.seat ?? 1): Page {
    return new Page(this.#library.shelf, request, seat, () => dateAt(this.world.now()));
  }

  #open(request: Request, returning: boolean): Promise<void> {
    const { formerSeat, seat = 1 } = this.#options;
    const former = formerSeat && formerSeat !== seat ? this.#pageFor(request, formerSeat) : undefined;
    return this.dealer.open(this.#pageFor(request), returning || !this.#session, former);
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
    this.takeInSettings();
    this.#session = new Session(this, round, {
      attended: () =>
        (this.#options.attended ?? true) && !this.paused && !this.timers.closed && !this.#owner.isReviewing(),
      save: (saved, news) => this.dealer.save(saved, news),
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
