import { runTask, type Answer, type AnswerMessage, type OnProgress, type Task, type TaskMessage } from './tasks.js';

/** The part of a `Worker` that the controller uses. The worker's own code calls {@link serveSolver}. */
export interface SolverWorker {
  postMessage(message: unknown): void;
  terminate(): void;
  onmessage: ((event: never) => void) | null;
  onerror: ((event: never) => void) | null;
}

type StartWorker = () => SolverWorker | undefined;

interface Waiting {
  answered(answer: Answer): void;
  readonly onProgress: OnProgress | undefined;
  runHere(): void;
}

/** A file that loads but is not our script never says so. */
const START_LIMIT_MS = 3000;

/** The solver: in a worker where there is one, and otherwise in short slices on this thread. */
export class Solver {
  readonly #waiting = new Map<number, Waiting>();
  #start: StartWorker | undefined;
  #worker: SolverWorker | undefined;
  #startLimit: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;
  #lastId = 0;

  /** While it is closed there is no worker. */
  setClosed(isClosed: boolean): void {
    this.#isClosed = isClosed;
    if (isClosed) this.#endWorker();
  }

  /** The worker starts with the next task. If it fails, it is not tried again. */
  useWorker(start: StartWorker | undefined): void {
    this.#start = start;
    this.#endWorker();
  }

  /** Gives `undefined` as soon as the signal aborts. */
  ask(task: Task, signal: AbortSignal, onProgress?: OnProgress): Promise<Answer> {
    if (signal.aborted) return Promise.resolve(undefined);
    if (!this.#worker && !this.#isClosed) this.#startWorker();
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
  #endWorker(): void {
    clearTimeout(this.#startLimit);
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
    this.#startLimit = setTimeout(fail, START_LIMIT_MS);
    this.#worker.onerror = fail;
    this.#worker.onmessage = ({ data: { id, answer, progress, failed } }: { data: AnswerMessage }) => {
      clearTimeout(this.#startLimit);
      if (failed) fail();
      else if (progress) this.#waiting.get(id)?.onProgress?.(progress);
      else this.#waiting.get(id)?.answered(answer);
    };
  }
}
