import { runTask, WORKER_NAME, type Reply, type Request } from './tasks.js';

/** Answers the widget's tasks, if this is a worker that the widget started. A page's own worker is left alone. */
export function serveIfWorker(): void {
  if (typeof document !== 'undefined' || globalThis.self?.name !== WORKER_NAME) return;
  const running = new Map<number, AbortController>();
  const reply = (...message: Reply): void => postMessage(message);

  onmessage = async ({ data: [id, task] }: MessageEvent<Request>) => {
    if (!task) return running.get(id)?.abort();
    const controller = new AbortController();
    running.set(id, controller);
    try {
      reply(id, await runTask(task, controller.signal));
    } catch (error) {
      // The widget hears this as the worker's failure, and runs the task itself.
      if (!controller.signal.aborted) reportError(error);
    }
    running.delete(id);
  };
  reply(0);
}
