import type { GameEvent, Play } from 'forty-thieves';
import { Meter, type Budget, type Task } from '../search/budget.js';
import { commandsOf } from '../search/line.js';
import { readPlan, routeOf, wayToWin, writePlan } from '../search/plan.js';
import { LOST } from '../search/proof.js';
import { finish, search } from '../search/search.js';
import { checkGame, type HintedGame } from './game.js';
import { History, beginsTurn, pastOf, withRoute } from './history.js';
import { commandFor } from './plays.js';
import { judgeSlip, type Slip } from './slip.js';

/** A budget, and what a review may build on. */
export interface ReviewOptions extends Budget {
  /** The plan of a hint that peeks, of `findWinnableDeal`, or of an earlier review, which this one then goes on from. */
  readonly plan?: string;
}

/** Lets a caller show a review while it is being made. */
export interface ReviewWatcher {
  /** Called with what is known so far, and the share of the budget that is spent. `slip` comes only at the end. */
  readonly onProgress?: (review: Review, done: number) => void;
}

/** Where a game could still be won, and where it was lost. */
export interface Review {
  /** The most turns after which a win is known. Undefined if none is found, even from the deal. */
  readonly lastWinnable: number | undefined;
  /** Wins from `game.stateAt(lastWinnable)`, with automatic collection off. After a mistake it begins with `slip.line`. */
  readonly line: Play[];
  /** Whether the turn after `lastWinnable` is proven to have lost the game, or else the deal proven to have no win. */
  readonly proven: boolean;
  /** The fewest turns after which the game is proven lost. Up to there from `lastWinnable`, no win was found. */
  readonly firstLost: number | undefined;
  /** What to think of the turn after `lastWinnable`, if there is one. */
  readonly slip?: Slip;
  /** For a won game, the moves that the solver needs from the deal, counted as `state.moves` counts them. */
  readonly solverMoves?: number;
  /** Remembers the wins that were found, for a hint or a longer review. */
  readonly plan: string;
}

/** The shares of the budget by which the turn is to be found, and the game's end settled. The rest judges the turn. */
const LOOK_SHARE = 0.7;
const END_SHARE = 0.85;
/** Progress is told at each such share of the budget, and whenever something is found. */
const PROGRESS_STEP = 0.02;

export function* reviewing(game: HintedGame, options: ReviewOptions & ReviewWatcher): Task<Review> {
  const meter = new Meter(options);
  const { state, events } = checkGame(game);
  const history = new History([...(yield* pastOf(events)), state]);
  yield* history.recall(readPlan(options.plan));
  if (state.status === 'won') return yield* reviewingWin(history, meter);

  const watched = <T>(task: Task<T>): Task<T> => withProgress(task, history, meter, options);
  yield* watched(history.look(meter, LOOK_SHARE));
  const end = history.states.length - 1;
  if (history.lastWinnable < end && history.firstLost > end) yield* watched(history.settle(end, meter, END_SHARE));
  const played = events.filter(beginsTurn)[history.lastWinnable];
  return played ? yield* watched(judging(history, played, meter)) : findingsOf(history);
}

function findingsOf({ states, routes, lastWinnable, firstLost, isSettled }: History): Review {
  const state = states[lastWinnable];
  const line = state && wayToWin(state, routes);
  const isLost = firstLost < states.length;
  return {
    lastWinnable: state && lastWinnable,
    line: line ? [...commandsOf(state, line)] : [],
    proven: isLost && isSettled,
    firstLost: isLost ? firstLost : undefined,
    plan: writePlan(routes),
  };
}

function* withProgress<T>(task: Task<T>, history: History, meter: Meter, { onProgress }: ReviewWatcher): Task<T> {
  if (!onProgress) return yield* task;
  let review = findingsOf(history);
  let { lastWinnable, firstLost } = history;
  for (let told = -Infinity; ;) {
    const isNews = history.lastWinnable !== lastWinnable || history.firstLost !== firstLost;
    if (isNews) {
      review = findingsOf(history);
      ({ lastWinnable, firstLost } = history);
    }
    if (isNews || meter.spent() >= told + PROGRESS_STEP) {
      told = meter.spent();
      onProgress(review, Math.min(told, 1));
    }
    const step = task.next();
    if (step.done) return step.value;
    yield step.value;
  }
}

function* reviewingWin(history: History, meter: Meter): Task<Review> {
  const [dealt] = history.states;
  history.lastWinnable = history.states.length - 1;
  if (!wayToWin(dealt, history.routes)) {
    const verdict = yield* search(dealt, meter, 1);
    if (!verdict || verdict === LOST) return findingsOf(history);
    const { line } = yield* finish(dealt, verdict, meter);
    history.routes = withRoute(history.routes, routeOf(dealt, line));
  }
  const line = wayToWin(dealt, history.routes) ?? [];
  return { ...findingsOf(history), solverMoves: dealt.moves + [...commandsOf(dealt, line)].length };
}

function* judging(history: History, played: GameEvent, meter: Meter): Task<Review> {
  const { slip, win } = yield* judgeSlip(history, commandFor(played), meter);
  const review = { ...findingsOf(history), slip };
  if (slip.cause === 'luck' || !win) return review;
  return { ...review, line: [...slip.line, ...win.commands], plan: writePlan(withRoute(history.routes, win.route)) };
}
