import { serveSolver } from 'forty-thieves/controller';

export const WORKER_NAME = 'forty-thieves-solver';

/** Serves the solver, if this is a worker that the widget started. A page's own worker is left alone. */
export function serveIfWorker(): void {
  if (typeof document === 'undefined' && globalThis.self?.name === WORKER_NAME) serveSolver(self);
}
