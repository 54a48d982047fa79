// The few ways in which steps are made and put together.
import type { State as Position } from 'forty-thieves';
import type { GameInPlay } from '../game/in-play.js';
import type { Timeline } from '../game/timeline.js';
import type { Answer, Progress, Task, Tasks } from '../solver/tasks.js';
import type { Happening } from './news.js';
import type { Effect, Holding, OpenReview, State, Step, Table, Work, WorkName } from './state.js';

/** A step that is false, or the like, is left out. */
export type MaybeStep = Step | false | undefined | '';

export const EMPTY_HAND: Holding = Object.freeze({
  held: undefined,
  targets: Object.freeze([]),
  twin: undefined,
  cursor: undefined,
});

export const inOrder =
  (...steps: readonly MaybeStep[]): Step =>
  (state) =>
    steps.reduce<State>((next, step) => (step ? step(next) : next), state);

/** A step that depends on the state. */
export const given =
  (choose: (state: State) => MaybeStep): Step =>
  (state) => {
    const step = choose(state);
    return step ? step(state) : state;
  };

/** A step that is taken only if there is a game on the table. */
export const givenTable = (choose: (table: Table, state: State) => MaybeStep): Step =>
  given((state) => state.table && choose(state.table, state));

export const set =
  (change: Partial<State>): Step =>
  (state) => ({ ...state, ...change });

export const setTable =
  (change: Partial<Table>): Step =>
  (state) =>
    state.table ? { ...state, table: { ...state.table, ...change } } : state;

export const setGame = (change: Partial<GameInPlay>): Step =>
  givenTable(({ game }) => setTable({ game: { ...game, ...change } }));

export const withId = (use: (id: string) => Step): Step =>
  given(({ ids: { prefix, count } }) =>
    inOrder(set({ ids: { prefix, count: count + 1 } }), use(prefix + count.toString(36))),
  );

export const emit =
  (effect: Effect): Step =>
  (state) => ({ ...state, effects: [...state.effects, effect] });

export const report = (happening: Happening): Step => emit({ type: 'report', happening });

/** Takes the place of any work of that name. */
export const start = (name: WorkName, work: Work): Step =>
  given((state) => set({ work: { ...state.work, [name]: work } }));

export const stop = (...names: readonly WorkName[]): Step =>
  given(
    ({ work }) =>
      names.some((name) => work[name]) &&
      set({ work: Object.fromEntries(Object.entries(work).filter(([name]) => !names.includes(name as WorkName))) }),
  );

export const after = (name: WorkName, ms: number, done: Step): Step => start(name, { kind: 'timer', ms, done });

export const solve = <Kind extends keyof Tasks>(
  name: WorkName,
  task: Task<Kind>,
  done: (answer: Answer<Kind>) => Step,
  progress?: (progress: Progress) => Step,
): Step => start(name, { kind: 'solve', task: task as Task, done, progress });

export const givenReview = (choose: (review: OpenReview, state: State) => MaybeStep): Step =>
  given((state) => state.review && choose(state.review, state));

export const setReview = (change: Partial<OpenReview>): Step =>
  givenReview((review) => set({ review: { ...review, ...change } }));

export const timelineShown = ({ retry, win, played }: OpenReview): Timeline => (retry ?? win)?.timeline ?? played;

/** The cards that the player sees: those of the review, if one is open. */
export const positionShown = ({ review, table }: State): Position | undefined =>
  review ? timelineShown(review).state : table?.game.engine.state;

export const hasAssists = ({ options }: State): boolean => options.assists ?? true;

export const hasUndo = ({ options }: State): boolean => options.undo ?? true;

/** Ends any review without a word, since something else is taking the table. */
export const dropReview: Step = given(({ review }) =>
  inOrder(stop('review', 'nextTurn', 'retry', 'pastGame'), review && set({ review: undefined, hand: EMPTY_HAND })),
);
