import type { Cancel, Timers } from '../base/timers.js';

/** Something that is kept in step with storage. */
export interface Kept {
  /** Reads what is stored, takes it in, and writes what storage lacks. It rejects if storage fails. */
  sync(): Promise<void>;
}

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
/** A sync that takes this long is shown as trouble, though it may yet succeed. */
const SLOW_MS = 5000;
/** How often `flush` tries before it reports a failure. */
const FLUSH_TRIES = 8;

/**
 * Runs syncs in the background, so that play never waits. Each thing has one sync under way at a time, which keeps its
 * writes in order, and many changes meanwhile lead to one more. A sync that fails is tried again.
 */
export class Saver {
  readonly #timers: Timers;
  readonly #changed: () => void;
  readonly #running = new Map<Kept, Promise<void>>();
  readonly #due = new Set<Kept>();
  readonly #failed = new Set<Kept>();
  readonly #slow = new Set<Kept>();
  #retryMs = FIRST_RETRY_MS;
  #cancelRetry: Cancel | undefined;

  /** `changed` is called after each sync, and when one turns out slow. */
  constructor(timers: Timers, changed: () => void) {
    this.#timers = timers;
    this.#changed = changed;
  }

  get failing(): boolean {
    return this.#failed.size + this.#slow.size > 0;
  }

  isBusy(kept: Kept): boolean {
    return this.#running.has(kept);
  }

  /** Resolves when a sync that began after this call has ended, well or badly. */
  sync(kept: Kept): Promise<void> {
    // Storage may have come back.
    this.#retry();
    return this.#start(kept);
  }

  /** Resolves to whether all is written. */
  async flush(): Promise<boolean> {
    for (let tries = 0; tries < FLUSH_TRIES; tries++) {
      const slow = this.#slow.size > 0;
      this.#retry();
      while (this.#running.size) await Promise.all(this.#running.values());
      if (!this.#failed.size || slow || this.#slow.size) break;
    }
    return !this.#failed.size;
  }

  #retry(): void {
    for (const kept of this.#failed) if (!this.#running.has(kept)) void this.#start(kept);
  }

  #start(kept: Kept): Promise<void> {
    this.#due.add(kept);
    const running = this.#running.get(kept) ?? Promise.resolve().then(() => this.#run(kept));
    this.#running.set(kept, running);
    return running;
  }

  async #run(kept: Kept): Promise<void> {
    while (this.#due.delete(kept)) {
      const cancel = this.#timers.later(SLOW_MS, () => {
        this.#slow.add(kept);
        this.#changed();
      });
      try {
        await kept.sync();
        this.#failed.delete(kept);
        this.#slow.delete(kept);
      } catch {
        this.#failed.add(kept);
      }
      cancel();
      this.#changed();
    }
    this.#running.delete(kept);
    this.#planRetry();
  }

  #planRetry(): void {
    this.#cancelRetry?.();
    if (!this.#failed.size) {
      this.#retryMs = FIRST_RETRY_MS;
      return;
    }
    this.#cancelRetry = this.#timers.later(this.#retryMs, () => {
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
      this.#retry();
    });
  }
}
