import { loadGame } from 'forty-thieves';
import {
  findWinnableDealAsync,
  hintAsync,
  type DealOptions,
  type Hint,
  type HintOptions,
  type WinnableDeal,
} from 'forty-thieves/solver';
import { provenPlan } from './proven.js';

/** What the solver can be asked, and what it answers. All of it is plain data, which a worker can be sent. */
export interface Tasks {
  hint: { task: { save: string; options: HintOptions }; answer: { hint: Hint; plan: string | undefined } };
  deal: { task: { options: DealOptions }; answer: WinnableDeal | undefined };
}

export type Task<Kind extends keyof Tasks = keyof Tasks> = { [K in Kind]: { kind: K } & Tasks[K]['task'] }[Kind];
export type Answer<Kind extends keyof Tasks = keyof Tasks> = Tasks[Kind]['answer'];

/** To the worker. With no task, it cancels the one with that id. */
export interface TaskMessage {
  readonly id: number;
  readonly task?: Task;
}

/** From the worker. The id 0 says that it has started. */
export interface AnswerMessage {
  readonly id: number;
  readonly answer?: Answer;
  readonly failed?: boolean;
}

export async function runTask(task: Task, signal: AbortSignal): Promise<Answer> {
  if (task.kind === 'deal') return findWinnableDealAsync({ ...task.options, signal });
  const game = loadGame(task.save);
  const plan = task.options.plan ?? (await provenPlan(game, signal));
  const hint = await hintAsync(game, { ...task.options, plan, signal });
  return { hint, plan: hint.kind === 'none' ? plan : hint.plan };
}
