import type { Play, State } from 'forty-thieves';
import { Meter, type Budget, type Task } from './search/budget.js';
import { fairLine } from './coach/fair-line.js';
import { planFor, readFairPlan, restOf, writeFairPlan } from './coach/fair-plan.js';
import { checkGame, type HintedGame } from './coach/game.js';
import { History, beginsTurn, pastOf, withRoute } from './coach/history.js';
import { tryPlay } from './coach/plays.js';
import { reasonFor, type Reason } from './coach/reason.js';
import { commandsOf } from './search/line.js';
import { readPlan, routeOf, wayToWin, writePlan, type Route } from './search/plan.js';
import { LOST } from './search/proof.js';
import { finish, search } from './search/search.js';

/** A budget, and what a hint may build on. */
export interface HintOptions extends Budget {
  /** The plan of the last hint, of a review or of `findWinnableDeal`. One that does not fit is ignored. */
  readonly plan?: string;
  /** False skips the look at earlier positions, so the hint is never `undo`. */
  readonly back?: boolean;
  /** False uses only the cards that the player has seen. Such a hint is never `undo`, and has plans of its own. */
  readonly peek?: boolean;
}

/**
 * The next play, and why; or how many turns to undo to reach the latest position with a known win; or neither.
 * `proven` says that the present position is lost for certain. Keep `plan` for the next hint.
 */
export type Hint =
  | { readonly kind: 'move'; readonly command: Play; readonly reason: Reason; readonly plan: string }
  | { readonly kind: 'undo'; readonly count: number; readonly proven: boolean; readonly plan: string }
  | { readonly kind: 'none'; readonly proven: boolean };

/** The share of the budget for the present position, when there are earlier ones to look at. */
const PRESENT_SHARE = 0.6;

export function* hinting(game: HintedGame, options: HintOptions): Task<Hint> {
  const meter = new Meter(options);
  const now = checkGame(game);
  if (now.state.status === 'won') return { kind: 'none', proven: false };
  return yield* options.peek === false ? fairHint(now, options, meter) : peekingHint(now, options, meter);
}

function* fairHint({ state, events }: HintedGame, options: HintOptions, meter: Meter): Task<Hint> {
  let plan = restOf(readFairPlan(options.plan), state);
  if (!plan.length) {
    const knowsStock = events.some(({ type }) => type === 'redealt');
    const steps = yield* fairLine(state, knowsStock, meter);
    if (steps === LOST) return { kind: 'none', proven: true };
    plan = planFor(state, steps);
  }
  const plays = plan.map(({ play }) => play);
  const first = plays.length ? tryPlay(state, plays[0]) : undefined;
  if (!first) return { kind: 'none', proven: false };
  return { kind: 'move', command: first.command, reason: reasonFor(state, plays), plan: writeFairPlan(plan) };
}

function* peekingHint({ state, events }: HintedGame, options: HintOptions, meter: Meter): Task<Hint> {
  const given = readPlan(options.plan);
  if (wayToWin(state, given)) return advise(state, given);

  function* recall(): Task<History> {
    const history = new History(yield* pastOf(events));
    yield* history.recall(given);
    return history;
  }

  const looksBack = options.back !== false && events.some(beginsTurn);
  const verdict = yield* search(state, meter, looksBack ? PRESENT_SHARE : 1);
  if (verdict && verdict !== LOST) {
    const { line } = yield* finish(state, verdict, meter);
    const history = given.length ? yield* meter.until(1, recall()) : undefined;
    return advise(state, withRoute(history?.routes ?? given, routeOf(state, line)));
  }
  const proven = verdict === LOST;
  if (!looksBack) return { kind: 'none', proven };

  // A plan promises a way back, so reading it is not cut short by the budget.
  const history = yield* given.length ? recall() : meter.until(1, recall());
  if (history) yield* history.look(meter, 1);
  if (!history || history.lastWinnable < 0) return { kind: 'none', proven };
  const count = history.states.length - history.lastWinnable;
  // Whatever follows a lost position is lost too.
  const isLost = proven || history.firstLost < history.states.length;
  return { kind: 'undo', count, proven: isLost, plan: writePlan(history.routes) };
}

function advise(state: State, routes: readonly Route[]): Hint {
  const [command] = playsOnPlan(state, routes);
  return { kind: 'move', command, reason: reasonFor(state, playsOnPlan(state, routes)), plan: writePlan(routes) };
}

/** What one hint after another will say. Each may find a shorter way than the last, so none is taken on trust. */
function* playsOnPlan(start: State, routes: readonly Route[]): Generator<Play> {
  for (let state: State | undefined = start; state && state.status !== 'won';) {
    const [command]: Iterable<Play> = commandsOf(state, wayToWin(state, routes) ?? []);
    yield command;
    state = tryPlay(state, command)?.state;
  }
}
