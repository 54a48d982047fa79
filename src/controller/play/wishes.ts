/** The wishes for a game to come to the table. A later one takes the place of an earlier. */
export class Wishes {
  #latest = new AbortController();
  #all: Promise<unknown> = Promise.resolve();
  #pending = 0;

  /** Whether a game is on its way. */
  get pending(): boolean {
    return this.#pending > 0;
  }

  /** Aborts when the next wish is made. */
  get latest(): AbortSignal {
    return this.#latest.signal;
  }

  /** `grant` runs after the caller's own turn, and should give up once its signal aborts. Resolves as `granted` does. */
  async make(grant: (signal: AbortSignal) => unknown): Promise<void> {
    this.drop();
    const { signal } = this.#latest;
    this.#pending++;
    const granting = Promise.resolve(signal)
      .then(grant)
      .finally(() => this.#pending--);
    this.#all = Promise.allSettled([this.#all, granting]).then(() => {});
    await granting;
    await this.granted();
  }

  /** Resolves once no game is on its way. */
  async granted(): Promise<void> {
    for (let awaited; awaited !== this.#all;) await (awaited = this.#all);
  }

  drop(): void {
    this.#latest.abort();
    this.#latest = new AbortController();
  }
}
