import { FortyThievesError } from '../index.js';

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

/** Keeps count of how much of a budget is spent. */
export interface Meter {
  /** The share of the budget that is spent: 1 is all of it. */
  spent(): number;
  /** A share at which to drop work that must follow a search: late, but within the promised 10% or 10 ms. */
  readonly overtime: number;
  /** Runs a task until it ends, or until this share of the budget is spent. */
  until<T>(share: number, task: Task<T>): Task<T | undefined>;
}

export function createMeter(budget: Budget | undefined): Meter {
  const { timeMs, work } = budget ?? {};
  const timed = work === undefined;
  const amount = (timed ? timeMs : work) ?? NaN;
  if (!Number.isFinite(amount) || amount <= 0 || (!timed && timeMs !== undefined)) {
    throw new FortyThievesError('bad-budget', 'Give either "timeMs" or "work", as a positive finite number.');
  }
  const start = performance.now();
  let done = 0;
  const spent = (): number => (timed ? performance.now() - start : done) / amount;

  return {
    spent,
    overtime: timed ? Math.max(1.05, 1 + 5 / amount) : Infinity,
    *until(share, task) {
      while (spent() < share) {
        const step = task.next();
        if (step.done) return step.value;
        done += step.value;
        yield 0;
      }
    },
  };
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
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}
