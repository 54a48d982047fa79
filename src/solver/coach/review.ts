import type { Play } from 'forty-thieves';
import { Meter, type Budget, type Task } from '../search/budget.js';
import { commandsOf } from '../search/line.js';
import { readPlan, routeOf, wayToWin, writePlan } from '../search/plan.js';
import { LOST } from '../search/proof.js';
import { finish, search } from '../search/search.js';
import { checkGame, type HintedGame } from './game.js';
import { History, beginsTurn, pastOf, withRoute } from './history.js';
import { stateAfter } from './plays.js';
import { Turns, type Turn } from './turns.js';

/** A budget, and what a review may build on. */
export interface ReviewOptions extends Budget {
  /** The plan of a hint that peeks, of `findWinnableDeal`, or of an earlier review, which this one then goes on from. */
  readonly plan?: string;
}

/** Lets a caller show a review while it is being made. */
export interface ReviewWatcher {
  /**
   * Called with what is known so far, and the share of the work that is done. The first call has every chance, cost and
   * luck. Verdicts follow one by one, until half is done, and then the wins that peeking finds.
   * `slip` comes only at the end.
   */
  readonly onProgress?: (review: Review, done: number) => void;
}

/**
 * Whether the player could have known better at the turn that lost the game. It is a `mistake` if that turn has a
 * verdict: `line` is its `better`, and `command` the first of those. If not it is `luck`, and `unsure` unless the turn
 * was judged and is proven to be the one.
 */
export type Slip =
  | { readonly cause: 'mistake'; readonly command: Play; readonly line: Play[] }
  | { readonly cause: 'luck'; readonly unsure?: true };

/** What a game's choices and cards did to its chance, and where a player who saw every card could still have won. */
export interface Review {
  /** The `winChance` after 0, 1, 2 … turns. */
  readonly chances: number[];
  /** `turns[t]` was played from `game.stateAt(t)`, and `chances[t + 1] = chances[t] - cost + luck`. */
  readonly turns: Turn[];
  /** The most turns after which a win is known. Undefined if none is found, even from the deal. */
  readonly lastWinnable: number | undefined;
  /** Wins from `game.stateAt(lastWinnable)`, with automatic collection off. It begins with `slip.line` if it can. */
  readonly line: Play[];
  /** Whether the turn after `lastWinnable` is proven to have lost the game, or else the deal proven to have no win. */
  readonly proven: boolean;
  /** The fewest turns after which the game is proven lost. Up to there from `lastWinnable`, no win was found. */
  readonly firstLost: number | undefined;
  /** What to think of the turn after `lastWinnable`, if there is one. */
  readonly slip?: Slip;
  /** For a won game, the moves that the solver needs from the deal, counted as `state.moves` counts them. */
  readonly solverMoves?: number;
  /** For a won game, the plays of that win, from `game.stateAt(0)` and with automatic collection off. */
  readonly solverLine?: Play[];
  /** Remembers the wins that were found, for a hint or a longer review. */
  readonly plan: string;
}

/** Suspects are judged, the costliest first, until this work is done or this share of a budget of time is spent. */
const JUDGING_WORK = 350_000;
const JUDGING_SHARE = 0.6;
/** The shares of what is then left by which the losing turn is to be found, and the game's end settled. */
const LOOK_SHARE = 0.7;
const END_SHARE = 0.85;
/** Progress is told at each such share of the budget, and whenever something is found. */
const PROGRESS_STEP = 0.02;

export function* reviewing(game: HintedGame, options: ReviewOptions & ReviewWatcher): Task<Review> {
  const whole = new Meter(options);
  const { state, events } = checkGame(game);
  const states = [...(yield* pastOf(events)), state];
  const history = new History(states);
  const turns = new Turns(states, events.filter(beginsTurn));
  yield* turns.measure();
  yield* history.recall(readPlan(options.plan));

  const unjudged = turns.suspects;
  const { length } = unjudged;
  const work = new Meter({ work: JUDGING_WORK });
  const time = whole.timeLeft(JUDGING_SHARE);
  while (unjudged.length) {
    options.onProgress?.(findingsOf(history, turns), (1 - unjudged.length / length) / 2);
    if (!(yield* time.until(1, work.until(1, turns.judge(unjudged[0]))))) break;
    unjudged.shift();
  }

  const meter = whole.rest();
  const watched = <T>(task: Task<T>): Task<T> => withProgress(task, history, turns, meter, options);
  if (state.status === 'won') return yield* watched(reviewingWin(history, turns, meter));
  yield* watched(history.look(meter, LOOK_SHARE));
  const end = states.length - 1;
  if (history.lastWinnable < end && history.firstLost > end) yield* watched(history.settle(end, meter, END_SHARE));

  const review = findingsOf(history, turns);
  const turn = history.lastWinnable;
  if (!review.turns[turn]) return review;
  const line = review.turns[turn].better;
  if (!line) {
    const isSure = review.proven && !unjudged.includes(turn);
    return { ...review, slip: isSure ? { cause: 'luck' } : { cause: 'luck', unsure: true } };
  }
  const win = yield* watched(winThrough(line, history, meter));
  return { ...review, ...win, slip: { cause: 'mistake', command: line[0], line } };
}

function findingsOf(
  { states, routes, lastWinnable, firstLost, isSettled }: History,
  { chances, turns }: Turns,
): Review {
  const state = states[lastWinnable];
  const line = state && wayToWin(state, routes);
  const isLost = firstLost < states.length;
  return {
    chances,
    turns,
    lastWinnable: state && lastWinnable,
    line: line ? [...commandsOf(state, line)] : [],
    proven: isLost && isSettled,
    firstLost: isLost ? firstLost : undefined,
    plan: writePlan(routes),
  };
}

function* withProgress<T>(
  task: Task<T>,
  history: History,
  turns: Turns,
  meter: Meter,
  watcher: ReviewWatcher,
): Task<T> {
  const { onProgress } = watcher;
  if (!onProgress) return yield* task;
  let review = findingsOf(history, turns);
  let { lastWinnable, firstLost } = history;
  for (let told = -Infinity; ;) {
    const isNews = history.lastWinnable !== lastWinnable || history.firstLost !== firstLost;
    if (isNews) {
      review = findingsOf(history, turns);
      ({ lastWinnable, firstLost } = history);
    }
    if (isNews || meter.spent() >= told + PROGRESS_STEP) {
      told = meter.spent();
      onProgress(review, (1 + Math.min(told, 1)) / 2);
    }
    const step = task.next();
    if (step.done) return step.value;
    yield step.value;
  }
}

function* reviewingWin(history: History, turns: Turns, meter: Meter): Task<Review> {
  const [dealt] = history.states;
  history.lastWinnable = history.states.length - 1;
  if (!wayToWin(dealt, history.routes)) {
    const verdict = yield* search(dealt, meter, 1);
    if (!verdict || verdict === LOST) return findingsOf(history, turns);
    const { line } = yield* finish(dealt, verdict, meter);
    history.routes = withRoute(history.routes, routeOf(dealt, line));
  }
  const solverLine = [...commandsOf(dealt, wayToWin(dealt, history.routes) ?? [])];
  return { ...findingsOf(history, turns), solverLine, solverMoves: dealt.moves + solverLine.length };
}

/** A win from the last winnable position that begins with these plays, if one is found. */
function* winThrough(plays: Play[], history: History, meter: Meter): Task<Pick<Review, 'line' | 'plan'> | undefined> {
  const { states, routes, lastWinnable } = history;
  const state = stateAfter(states[lastWinnable], plays);
  const verdict = wayToWin(state, routes) ?? (yield* search(state, meter, 1));
  if (!verdict || verdict === LOST) return undefined;
  const { line, commands } = yield* finish(state, verdict, meter);
  return { line: [...plays, ...commands], plan: writePlan(withRoute(routes, routeOf(state, line))) };
}
