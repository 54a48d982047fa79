import { startWorker } from './start-worker.js';
import { runTask, type Answer, type Reply, type Request, type Task } from './tasks.js';

/** The solver, off the main thread where the page allows it, and otherwise in short slices on it. */
export interface Solver {
  /** Gives `undefined` as soon as the signal aborts. */
  ask<T extends Task>(task: T, signal: AbortSignal): Promise<Answer<T> | undefined>;
  /** Ends the worker. What it was doing is finished on the main thread, and a later task starts a new one. */
  rest(): void;
}

/** An answer that takes longer than this is worth a word to the player. */
export const SLOW_MS = 300;

/** A file that loads but is not our script never says so. */
const START_LIMIT_MS = 3000;

export function createSolver(workerFile: () => string): Solver {
  const waiting = new Map<number, { answered(answer?: Answer): void; runHere(): void }>();
  let worker: Worker | undefined;
  let failedFile: string | undefined;
  let startTimer: ReturnType<typeof setTimeout> | undefined;
  let lastId = 0;

  function rest(): void {
    clearTimeout(startTimer);
    worker?.terminate();
    worker = undefined;
    for (const { runHere } of waiting.values()) runHere();
    waiting.clear();
  }

  function start(file: string): void {
    // A forbidden worker throws nothing: it fails later, with an event.
    const fail = (event?: Event): void => {
      event?.preventDefault();
      failedFile = file;
      rest();
    };
    worker = startWorker(file);
    if (!worker) return fail();
    startTimer = setTimeout(fail, START_LIMIT_MS);
    worker.onerror = fail;
    worker.onmessage = ({ data: [id, answer] }: MessageEvent<Reply>) => {
      clearTimeout(startTimer);
      waiting.get(id)?.answered(answer);
    };
  }

  function ask(task: Task, signal: AbortSignal): Promise<Answer> {
    if (!worker && failedFile !== workerFile()) start(workerFile());
    return new Promise((resolve, reject) => {
      const id = ++lastId;
      const post = (...request: Request): void => worker?.postMessage(request);
      const runHere = (): void => void runTask(task, signal).then(resolve, reject);
      const answered = (answer?: Answer): void => {
        waiting.delete(id);
        resolve(answer);
      };
      signal.addEventListener('abort', () => {
        if (waiting.has(id)) post(id);
        answered();
      });
      if (!worker) return runHere();
      waiting.set(id, { answered, runHere });
      post(id, task);
    });
  }

  return { ask: ask as Solver['ask'], rest };
}
