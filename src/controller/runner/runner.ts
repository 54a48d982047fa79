// The one place where steps meet the world. It takes a step, carries out its effects, starts and stops its work, and
// tells the listeners. Whatever comes back, from the engine, the store, the solver or a timer, is another step.
import type { Game } from 'forty-thieves';
import { isSiteStorage, isWebStorage, randomId, Store } from '../../store/index.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { snapshotTaker } from '../snapshot/take.js';
import { Solver } from '../solver/client.js';
import type { ControllerOptions } from '../state/options.js';
import type { Effect, State, Step, Work, WorkName } from '../state/state.js';
import { inOrder, stop } from '../state/step.js';
import { settleClock } from '../steps/clock.js';
import { configure, firstState, storeChanged } from '../steps/configure.js';
import { cancelPlayersDeal } from '../steps/dealing.js';
import { hear } from '../steps/play.js';
import { takeIn } from '../steps/stored.js';
import { Publisher, reportError } from './publisher.js';

/** A site that takes longer than this to give its daily deal is taken to have failed. */
const DAILY_MS = 15_000;

type Cancel = () => void;

/** What decides which store a controller has. With a local copy, any object for one reader's storage is as good. */
function storeIdentity({ storage, localCopy, storageKey = '' }: ControllerOptions): unknown[] {
  const place = isSiteStorage(storage) ? [storage.id, localCopy ?? storage] : [undefined, storage ?? undefined];
  return [...place, storageKey.trim()];
}

export class Runner {
  readonly publisher = new Publisher();
  readonly #solver = new Solver();
  readonly #takeSnapshot = snapshotTaker();
  readonly #now: () => number;
  readonly #elapsed: () => number;
  readonly #random: () => number;
  readonly #running = new Map<Work, Cancel>();
  readonly #awaited = new Set<() => void>();
  #state: State;
  #snapshot: Snapshot;
  #store: Store;
  #storeIdentity: unknown[] | undefined;
  #watched: { readonly game: Game; readonly stop: Cancel; autoCollect?: boolean } | undefined;
  #depth = 0;
  #isFinishing = false;
  /** The refreshes under way, by whether each lets the game on the table catch up. */
  readonly #refreshes = new Set<{ readonly follow: boolean }>();

  constructor(options: ControllerOptions) {
    const { now, random = Math.random } = options;
    this.#now = now ?? (() => Date.now());
    this.#elapsed = now ?? (() => performance.now());
    this.#random = random;
    this.#store = this.#newStore({});
    this.#state = firstState(this.#store.saved, this.#store.status, this.#now(), randomId());
    this.#snapshot = this.#takeSnapshot(this.#state);
    this.configure(options);
  }

  get state(): State {
    return this.#state;
  }

  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  get store(): Store {
    return this.#store;
  }

  /** Steps that this one sets off are part of it: the listeners hear once, when all have ended. */
  take(step: Step): void {
    this.#depth++;
    try {
      const next = settleClock(step({ ...this.#state, now: this.#now(), elapsed: Math.round(this.#elapsed()) }));
      this.#state = { ...next, effects: [] };
      this.#watchGame();
      for (const effect of next.effects) this.#carryOut(effect);
      if (next.effects.some((effect) => effect.type === 'store' && !effect.isMove)) this.readStore(false);
    } finally {
      if (!--this.#depth) this.#settle();
    }
  }

  /** Resolves to the first state for which something holds. */
  until(holds: (state: State) => boolean): Promise<State> {
    return new Promise((resolve) => {
      const check = (): void => void (holds(this.#state) && this.#awaited.delete(check) && resolve(this.#state));
      this.#awaited.add(check);
      if (!this.#depth) check();
    });
  }

  configure(change: ControllerOptions): void {
    const before = this.#storeIdentity;
    const identity = (this.#storeIdentity = storeIdentity({ ...this.#state.options, ...change }));
    if ('worker' in change && change.worker !== this.#state.options.worker) this.#solver.useWorker(change.worker);
    const isSameStore = !!before?.every((part, index) => part === identity[index]);
    if (isSameStore && isSiteStorage(change.storage)) this.#store.use(change.storage);
    this.take(configure(change, !isSameStore));
  }

  /** With `follow`, the game on the table catches up with what is stored. */
  readStore(follow: boolean): void {
    this.take(takeIn(this.#store.saved, this.#store.status, follow));
  }

  async refresh(follow: boolean): Promise<void> {
    const refresh = { follow };
    this.#refreshes.add(refresh);
    await this.#store.refresh();
    this.#refreshes.delete(refresh);
  }

  get #followsStore(): boolean {
    return !this.#refreshes.size || [...this.#refreshes].some(({ follow }) => follow);
  }

  #newStore({ storage, localCopy: copy, storageKey = '' }: ControllerOptions, after?: Promise<void>): Store {
    const key = storageKey.trim();
    const localCopy = isWebStorage(copy) ? copy : undefined;
    // With a storage that cannot be used, play goes on in the browser's own.
    const usable = isSiteStorage(storage) || isWebStorage(storage) ? storage : storage ? localCopy : undefined;
    return new Store({ storage: key === 'off' ? undefined : usable, localCopy, key, after, now: this.#now });
  }

  #carryOut(effect: Effect): void {
    const game = this.#state.table?.game.engine;
    switch (effect.type) {
      case 'speak':
        return this.publisher.speak(effect.text, effect.aside);
      case 'report':
        return this.publisher.report(effect.happening);
      case 'send':
        return void game?.send(effect.command);
      case 'finish':
        // The line has its own order of sending cards up.
        game?.setAutoCollect(false);
        this.#isFinishing = true;
        for (const play of effect.plays) game?.send(play);
        this.#isFinishing = false;
        return game?.setAutoCollect(this.#state.settings.autoCollect);
      case 'store':
        return this.#store.add(effect.entries, effect.lists);
      case 'change-store':
        this.#store = this.#newStore(this.#state.options, this.#store.leave());
        this.#store.listen(() => this.readStore(this.#followsStore));
        void this.#store.refresh();
        return this.take(storeChanged(this.#store.saved, this.#store.status));
    }
  }

  /** Every command is heard from the engine's game, whoever sent it. */
  #watchGame(): void {
    const { table, settings } = this.#state;
    const game = table?.game.engine;
    if (game !== this.#watched?.game) {
      this.#watched?.stop();
      this.#watched = game && {
        game,
        stop: game.watch((report) =>
          this.take(inOrder(hear(report, this.#isFinishing), report.result.ok && cancelPlayersDeal)),
        ),
      };
    }
    if (!this.#watched || this.#watched.autoCollect === settings.autoCollect) return;
    this.#watched.game.setAutoCollect((this.#watched.autoCollect = settings.autoCollect));
  }

  #settle(): void {
    const { work, closed } = this.#state;
    const wanted = Object.entries(work) as [WorkName, Work][];
    for (const [running, cancel] of this.#running) {
      if (!wanted.some(([, each]) => each === running) && this.#running.delete(running)) cancel();
    }
    this.#solver.setClosed(closed);
    this.#store.setRetries(!closed);
    for (const [name, each] of wanted) if (!this.#running.has(each)) this.#running.set(each, this.#start(name, each));
    for (const check of this.#awaited) check();
    const before = this.#snapshot;
    this.#snapshot = this.#takeSnapshot(this.#state);
    this.publisher.publish(this.#snapshot !== before);
  }

  #start(name: WorkName, work: Work): Cancel {
    const isWanted = (): boolean => this.#state.work[name] === work;
    const end = (step?: Step): void => void (isWanted() && this.take(inOrder(stop(name), step)));
    const fail = (error: unknown): void => {
      if (isWanted()) reportError(error);
      end();
    };
    switch (work.kind) {
      case 'timer': {
        if (this.#state.closed) return () => {};
        const timer = setTimeout(end, work.ms, work.done);
        // The clock and the calendar should not keep a Node process alive.
        if (name === 'clock' || name === 'date') timer.unref?.();
        return () => clearTimeout(timer);
      }
      case 'wait':
        this.until((state) => !isWanted() || work.until(state))
          .then(() => isWanted() && end(work.done(this.#random())))
          .catch(fail);
        return () => {};
      case 'solve': {
        const search = new AbortController();
        // The solver may answer at once, and this step has not ended yet.
        const progress = work.progress;
        this.#solver
          .ask(work.task, search.signal, (found) =>
            queueMicrotask(() => isWanted() && progress && this.take(progress(found))),
          )
          .then((answer) => isWanted() && end(work.done(answer)))
          .catch(fail);
        return () => search.abort();
      }
      case 'daily': {
        const timer = setTimeout(() => end(work.done(undefined)), DAILY_MS);
        Promise.resolve(work.date)
          .then((date) => this.#state.options.daily?.game?.(date))
          .catch(() => undefined)
          .then((answer) => end(work.done(answer)))
          .catch(fail);
        return () => clearTimeout(timer);
      }
      case 'list':
        this.#store
          .loadList(work.id)
          .catch(() => null)
          .then((list) => end(work.done(list)))
          .catch(fail);
        return () => {};
    }
  }
}
