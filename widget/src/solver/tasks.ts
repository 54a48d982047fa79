import { loadGame, type Rules } from 'forty-thieves';
import { findWinnableDealAsync, hintAsync, type Hint, type WinnableDeal } from 'forty-thieves/solver';
import { provenPlan } from './proven.js';

export interface HintTask {
  readonly save: string;
  readonly options: { readonly timeMs: number; readonly plan?: string; readonly back: boolean };
}

export interface DealTask {
  readonly rules: Rules;
}

export type Task = HintTask | DealTask;
export type Answer<T extends Task = Task> = T extends HintTask ? Hint : WinnableDeal | undefined;

/** To the worker: a task, or with none the wish to cancel the task of that id. */
export type Request = [id: number, task?: Task];
/** From the worker. Id 0 says that it has started. */
export type Reply = [id: number, answer?: Answer];

export const WORKER_NAME = 'forty-thieves-solver';

export async function runTask(task: Task, signal: AbortSignal): Promise<Answer> {
  if (!('save' in task)) return findWinnableDealAsync({ ...task, signal });
  const game = loadGame(task.save);
  const plan = task.options.plan ?? (await provenPlan(game, signal));
  return hintAsync(game, { ...task.options, plan, signal });
}
