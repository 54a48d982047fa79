import { loadGame } from 'forty-thieves';
import {
  findWinnableDealAsync,
  hintAsync,
  judgePlaysAsync,
  reviewAsync,
  type Attempt,
  type DealOptions,
  type Hint,
  type HintOptions,
  type Judgement,
  type Review,
  type ReviewOptions,
  type WinnableDeal,
} from 'forty-thieves/solver';
import { provenPlan } from './proven.js';

/** Each longer look does this many times the work of the one before. */
export const LONGER = 4;

/** What the solver can be asked, and what it answers. All of it is plain data, which a worker can be sent. */
export interface Tasks {
  hint: { task: { save: string; options: HintOptions }; answer: { hint: Hint; plan: string | undefined } };
  'fair-hint': { task: { save: string; options: HintOptions }; answer: Hint };
  review: { task: { save: string; options: ReviewOptions }; answer: Review };
  judge: { task: { save: string; options: Attempt }; answer: Judgement };
  deal: { task: { options: DealOptions }; answer: WinnableDeal | undefined };
}

export type Task<Kind extends keyof Tasks = keyof Tasks> = { [K in Kind]: { kind: K } & Tasks[K]['task'] }[Kind];
export type Answer<Kind extends keyof Tasks = keyof Tasks> = Tasks[Kind]['answer'];

/** The share of a task's budget that is spent, and what a review has found so far. */
export interface Progress {
  readonly review?: Review;
  readonly done: number;
}

export type OnProgress = (progress: Progress) => void;

/** To the worker. With no task, it cancels the one with that id. */
export interface TaskMessage {
  readonly id: number;
  readonly task?: Task;
}

/** From the worker. The id 0 says that it has started. */
export interface AnswerMessage {
  readonly id: number;
  readonly answer?: Answer;
  /** With this, the answer is still to come. */
  readonly progress?: Progress;
  readonly failed?: boolean;
}

export async function runTask(task: Task, signal: AbortSignal, report?: OnProgress): Promise<Answer> {
  if (task.kind === 'deal') return findWinnableDealAsync({ ...task.options, signal });
  const game = loadGame(task.save);
  if (task.kind === 'fair-hint') return hintAsync(game, { ...task.options, peek: false, signal });
  if (task.kind === 'judge') return judgePlaysAsync(game, { ...task.options, signal });

  const plan = task.options.plan ?? (await provenPlan(game, signal));
  if (task.kind === 'review') {
    const onProgress = (review: Review, done: number): void => report?.({ review, done });
    return reviewAsync(game, { ...task.options, plan, signal, onProgress });
  }
  const hint = await hintAsync(game, { ...task.options, plan, signal, onProgress: (done) => report?.({ done }) });
  return { hint, plan: hint.kind === 'none' ? plan : hint.plan };
}
