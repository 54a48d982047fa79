import type { Review, Slip } from 'forty-thieves/solver';
import type { Surroundings } from '../play/surroundings.js';
import { LONGER } from '../solver/client.js';

/** A budget of work, not of time, so that every device finds the same. */
const FIRST_WORK = 750_000;
const MOST_WORK = FIRST_WORK * LONGER ** 3;

/** Hears of each step of a search. `ended` is true for the last, unless the search is stopped. */
export type OnFindings = (findings: Review, ended: boolean) => void;

const isUnsure = (slip: Slip | undefined): boolean => slip?.cause === 'luck' && !!slip.unsure;

/** The solver's search through one game. It outlasts a review, so that opening it again finds nothing twice. */
export class Inquiry {
  /** The game, as an engine save. */
  readonly save: string;
  readonly #around: Surroundings;
  #findings: Review | undefined;
  /** The budget of the longest search that has run to its end. */
  #workDone = 0;
  #search: { readonly stop: AbortController; done: number } | undefined;

  constructor(around: Surroundings, save: string) {
    this.#around = around;
    this.save = save;
  }

  get findings(): Review | undefined {
    return this.#findings;
  }

  /** From 0 to 1 while the solver is looking. */
  get progress(): number | undefined {
    return this.#search?.done;
  }

  get isLooking(): boolean {
    return !!this.#search;
  }

  /** Whether a search has run to its end. */
  get isDone(): boolean {
    return this.#workDone > 0;
  }

  /** Whether the losing turn is proven, and judged beyond doubt. */
  get isSettled(): boolean {
    return this.isDone && !!this.#findings?.proven && !isUnsure(this.#findings.slip);
  }

  get canLookLonger(): boolean {
    return this.#workDone < MOST_WORK;
  }

  /** Each look is longer than the last that ended. `plan` is what hints have found. */
  async look(plan: string | undefined, found: OnFindings): Promise<void> {
    const { solver, publisher } = this.#around;
    this.stop();
    const search = (this.#search = { stop: new AbortController(), done: 0 });
    const { signal } = search.stop;
    const work = this.#workDone * LONGER || FIRST_WORK;
    const options = { work, plan: this.#findings?.plan ?? plan };
    const answer = await solver.ask({ kind: 'review', save: this.save, options }, signal, ({ review, done }) =>
      publisher.step(() => {
        if (signal.aborted) return;
        search.done = done;
        found(this.#takeIn(review), false);
      }),
    );
    if (!answer || signal.aborted) return;
    publisher.step(() => {
      this.#search = undefined;
      this.#workDone = work;
      found(this.#takeIn(answer), true);
    });
  }

  stop(): void {
    this.#search?.stop.abort();
    this.#search = undefined;
  }

  /** A plan carries the wins from one search to the next, but not the proofs or the verdict, so they are kept here. */
  #takeIn(next: Review): Review {
    const before = this.#findings;
    const proofs = [before?.firstLost, next.firstLost].filter((turn) => turn !== undefined);
    const firstLost = proofs.length ? Math.min(...proofs) : undefined;
    const isNewVerdict = next.slip?.cause === 'mistake' || (next.slip && isUnsure(before?.slip));
    const isSameSlip = before?.slip && before.lastWinnable === next.lastWinnable && !isNewVerdict;
    const findings = isSameSlip ? before : next;
    return (this.#findings = { ...findings, firstLost, proven: firstLost === (next.lastWinnable ?? -1) + 1 });
  }
}
