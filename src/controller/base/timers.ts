export type Cancel = () => void;

/** Every timer of one controller, so that closing it leaves none behind. */
export class Timers {
  readonly #pending = new Map<ReturnType<typeof setTimeout>, (() => void) | undefined>();
  #closed = false;

  get closed(): boolean {
    return this.#closed;
  }

  /** For routine that nobody awaits, which should not keep a Node process alive. */
  later(delayMs: number, act: () => void): Cancel {
    return this.#start(delayMs, act);
  }

  /** How the wait for some work ended. The work itself goes on. With the timers closed, there is no limit. */
  within(limitMs: number, work: Promise<unknown>): Promise<'done' | 'late' | 'closed'> {
    return new Promise((resolve) => {
      const cancel = this.#start(
        limitMs,
        () => resolve('late'),
        () => resolve('closed'),
      );
      const done = (): void => {
        cancel();
        resolve('done');
      };
      work.then(done, done);
    });
  }

  /** Drops all timers, and starts no more until `open`. */
  close(): void {
    this.#closed = true;
    for (const [timer, dropped] of this.#pending) {
      clearTimeout(timer);
      dropped?.();
    }
    this.#pending.clear();
  }

  open(): void {
    this.#closed = false;
  }

  #start(delayMs: number, act: () => void, dropped?: () => void): Cancel {
    if (this.#closed) return () => {};
    const cancel = (): void => {
      clearTimeout(timer);
      this.#pending.delete(timer);
    };
    const timer = setTimeout(() => {
      cancel();
      act();
    }, delayMs);
    if (!dropped) timer.unref?.();
    this.#pending.set(timer, dropped);
    return cancel;
  }
}
