import { runTask, type AnswerMessage, type TaskMessage } from './tasks.js';

/** The part of a worker's global scope that {@link serveSolver} uses. */
export interface SolverScope {
  postMessage(message: unknown): void;
  onmessage: ((event: never) => void) | null;
}

/** Answers a controller's questions to the solver. A worker's whole code is `serveSolver(self)`. */
export function serveSolver(scope: SolverScope): void {
  const running = new Map<number, AbortController>();
  const reply = (message: AnswerMessage): void => scope.postMessage(message);

  scope.onmessage = async ({ data: { id, task } }: { data: TaskMessage }) => {
    if (!task) return running.get(id)?.abort();
    const search = new AbortController();
    running.set(id, search);
    try {
      reply({ id, answer: await runTask(task, search.signal, (progress) => reply({ id, progress })) });
    } catch {
      // The controller then runs the task itself, and so gets the error.
      if (!search.signal.aborted) reply({ id, failed: true });
    }
    running.delete(id);
  };
  reply({ id: 0 });
}
