import type { SolverWorker } from '../base/ports.js';
import type { Cancel, Timers } from '../base/timers.js';
import {
  runTask,
  type Answer,
  type AnswerMessage,
  type OnProgress,
  type Task,
  type TaskMessage,
  type Tasks,
} from './tasks.js';

export type StartWorker = () => SolverWorker | undefined;

interface Waiting {
  answered(answer: Answer): void;
  readonly onProgress: OnProgress | undefined;
  runHere(): void;
}

/** An answer that takes longer than this is worth a word to the player. */
export const SLOW_MS = 300;

/** Each longer look does this many times the work of the one before. */
export const LONGER = 4;

/** A file that loads but is not our script never says so. */
const START_LIMIT_MS = 3000;

/** The solver: in a worker where there is one, and otherwise in short slices on this thread. */
export class Solver {
  readonly #timers: Timers;
  readonly #waiting = new Map<number, Waiting>();
  #start: StartWorker | undefined;
  #worker: SolverWorker | undefined;
  #cancelStartLimit: Cancel | undefined;
  #lastId = 0;

  constructor(timers: Timers) {
    this.#timers = timers;
  }

  /** The worker starts with the next task. If it fails, it is not tried again. */
  useWorker(start: StartWorker | undefined): void {
    this.#start = start;
    this.endWorker();
  }

  /** Gives `undefined` as soon as the signal aborts. */
  ask<Kind extends keyof Tasks>(
    task: Task<Kind>,
    signal: AbortSignal,
    onProgress?: OnProgress,
  ): Promise<Answer<Kind> | undefined>;
  ask(task: Task, signal: AbortSignal, onProgress?: OnProgress): Promise<Answer> {
    if (signal.aborted) return Promise.resolve(undefined);
    if (!this.#worker && !this.#timers.closed) this.#startWorker();
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      const cancel = (): void => {
        if (this.#waiting.has(id)) this.#post({ id });
        answered(undefined);
      };
      const answered = (answer: Answer): void => {
        signal.removeEventListener('abort', cancel);
        this.#waiting.delete(id);
        resolve(answer);
      };
      const runHere = (): void => void runTask(task, signal, onProgress).then(answered, reject);
      signal.addEventListener('abort', cancel);
      if (!this.#worker) return runHere();
      this.#waiting.set(id, { answered, onProgress, runHere });
      this.#post({ id, task });
    });
  }

  /** What the worker was doing is finished on this thread. */
  endWorker(): void {
    this.#cancelStartLimit?.();
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { runHere } of this.#waiting.values()) runHere();
    this.#waiting.clear();
  }

  #post(message: TaskMessage): void {
    this.#worker?.postMessage(message);
  }

  #startWorker(): void {
    // A forbidden worker throws nothing: it fails later, with an event.
    const fail = (event?: { preventDefault?(): void }): void => {
      event?.preventDefault?.();
      this.useWorker(undefined);
    };
    try {
      this.#worker = this.#start?.();
    } catch {
      return fail();
    }
    if (!this.#worker) return;
    this.#cancelStartLimit = this.#timers.later(START_LIMIT_MS, fail);
    this.#worker.onerror = fail;
    this.#worker.onmessage = ({ data: { id, answer, progress, failed } }: { data: AnswerMessage }) => {
      this.#cancelStartLimit?.();
      if (failed) fail();
      else if (progress) this.#waiting.get(id)?.onProgress?.(progress);
      else this.#waiting.get(id)?.answered(answer);
    };
  }
}
