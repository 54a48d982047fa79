import { FortyThievesError } from 'forty-thieves';

/** How long a search may go on. Give one of the two, as a positive finite number. */
export interface Budget {
  /** Milliseconds by the clock. */
  readonly timeMs?: number;
  /** Positions to look at. The same `work` gives the same answer on every machine. */
  readonly work?: number;
}

/** Stops an asynchronous search, which then rejects with the signal's reason. */
export interface Abortable {
  readonly signal?: AbortSignal;
}

/** Work that can be paused or dropped. At each pause it yields how many positions it has looked at since the last. */
export type Task<T> = Generator<number, T, void>;

/** The positions that a task looks at between pauses: few enough for a slow phone, before the code is compiled. */
export const STRIDE = 64;

const SLICE_MS = 3;
const PROGRESS_STEP = 0.02;

/** Keeps count of how much of a budget is spent. */
export class Meter {
  /** A share at which to drop work that must follow a search: late, but within the promised 10% or 10 ms. */
  readonly overtime: number;
  private readonly timed: boolean;
  private readonly amount: number;
  private readonly start = performance.now();
  private work = 0;

  /** @throws {FortyThievesError} `bad-budget` */
  constructor(budget: Budget | undefined) {
    const { timeMs, work } = budget ?? {};
    this.timed = work === undefined;
    this.amount = (this.timed ? timeMs : work) ?? NaN;
    if (!Number.isFinite(this.amount) || this.amount <= 0 || (!this.timed && timeMs !== undefined)) {
      throw new FortyThievesError('bad-budget', 'Give either "timeMs" or "work", as a positive finite number.');
    }
    this.overtime = this.timed ? Math.max(1.05, 1 + 5 / this.amount) : Infinity;
  }

  /** The share of the budget that is spent: 1 is all of it. */
  spent(): number {
    return (this.timed ? performance.now() - this.start : this.work) / this.amount;
  }

  /** A meter for a share of the time that is left. It is for a task of fixed size, so a budget of work sets no limit. */
  timeLeft(share: number): Meter {
    const timeMs = Math.max(share * (1 - this.spent()) * this.amount, Number.MIN_VALUE);
    return new Meter(this.timed ? { timeMs } : { work: Number.MAX_VALUE });
  }

  /** A meter for a share of the time that is left, or else for all of the work. */
  rest(share = 1): Meter {
    return this.timed ? this.timeLeft(share) : this;
  }

  /** Runs a task that spends this budget, and now and then tells the share that is spent. */
  *watch<T>(task: Task<T>, onProgress?: (done: number) => void): Task<T> {
    for (let told = 0; ;) {
      const step = task.next();
      if (step.done) return step.value;
      if (onProgress && this.spent() >= told + PROGRESS_STEP) onProgress(Math.min((told = this.spent()), 1));
      yield step.value;
    }
  }

  /** Runs a task until it ends, or until this share of the budget is spent. */
  *until<T>(share: number, task: Task<T>): Task<T | undefined> {
    while (this.spent() < share) {
      const step = task.next();
      if (step.done) return step.value;
      this.work += step.value;
      yield 0;
    }
  }
}

export function run<T>(task: Task<T>): T {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

export async function runInSlices<T>(task: Task<T>, signal: AbortSignal | undefined): Promise<T> {
  for (;;) {
    if (signal?.aborted) throw signal.reason;
    const end = performance.now() + SLICE_MS;
    do {
      const step = task.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
    await nextTurn();
  }
}

/** Lets input, paint and messages through. A timer would too, but browsers stretch it to 4 ms, or 1 s when hidden. */
function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(0);
  });
}
