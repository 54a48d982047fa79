/** Does some drawing that the eye can wait a frame for. */
export type Later = (work: () => void) => void;

/**
 * Lets the answer to a key or a tap be painted before the rest of the drawing is done. Nothing else waits, so a page
 * that plays by script finds all of the table up to date at once.
 */
export class Pace {
  readonly #frame: Element;
  readonly #waiting: (() => void)[] = [];
  #answering = false;

  constructor(frame: Element) {
    this.#frame = frame;
  }

  /** Does what the player asked for. */
  answer(act: () => unknown): void {
    this.catchUp();
    this.#answering = true;
    try {
      act();
    } finally {
      this.#answering = false;
      if (this.#waiting.length) {
        this.#frame.ownerDocument.defaultView?.requestAnimationFrame(() => setTimeout(() => this.catchUp()));
      }
    }
  }

  readonly later: Later = (work) => {
    this.#waiting.push(work);
    if (!this.#answering) this.catchUp();
  };

  /** Does at once all that waits. */
  catchUp(): void {
    for (const work of this.#waiting.splice(0)) work();
  }
}
