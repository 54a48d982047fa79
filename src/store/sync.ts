const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/** What a sync does. Each rejects if the storage fails. */
export interface Tasks {
  read(): Promise<void>;
  write(): Promise<void>;
  /** A read has ended, or `failing` has changed. */
  changed(): void;
}

/**
 * Reads and writes one storage in the background, so that play never waits. One sync runs at a time, and many changes
 * meanwhile lead to one more. Nothing is written until a read has said what the storage lacks.
 */
export class Sync {
  /** Whether the first read has ended, well or badly. */
  tried = false;
  /** Whether the last read succeeded. */
  isRead = false;
  failing = false;
  readonly #tasks: Tasks;
  #mustRead = true;
  #again = false;
  #running: Promise<void> | undefined;
  #retries = true;
  #retryMs = FIRST_RETRY_MS;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(tasks: Tasks) {
    this.#tasks = tasks;
  }

  /** Resolves when all that is due now has been written, or has failed to be. */
  run(read = false): Promise<void> {
    this.#mustRead ||= read;
    this.#again = true;
    return (this.#running ??= Promise.resolve().then(() => this.#loop()));
  }

  /** Whether a failure is tried again unasked. */
  setRetries(on: boolean): void {
    this.#retries = on;
    if (!on) clearTimeout(this.#retry);
  }

  async #loop(): Promise<void> {
    clearTimeout(this.#retry);
    while (this.#again) {
      this.#again = false;
      const wasFailing = this.failing;
      try {
        if (this.#mustRead) await this.#read();
        await this.#tasks.write();
        this.failing = false;
      } catch {
        this.failing = true;
      }
      const isFirst = !this.tried;
      this.tried = true;
      if (isFirst || this.failing !== wasFailing) this.#tasks.changed();
    }
    this.#running = undefined;
    this.#planRetry();
  }

  async #read(): Promise<void> {
    this.#mustRead = false;
    await this.#tasks.read().catch((error: unknown) => {
      this.isRead = false;
      this.#mustRead = true;
      throw error;
    });
    this.tried = this.isRead = true;
    this.#tasks.changed();
  }

  #planRetry(): void {
    if (!this.failing) this.#retryMs = FIRST_RETRY_MS;
    else if (this.#retries) {
      this.#retry = setTimeout(() => void this.run(), this.#retryMs);
      // Nobody awaits it, so it should not keep a Node process alive.
      this.#retry.unref?.();
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    }
  }
}
