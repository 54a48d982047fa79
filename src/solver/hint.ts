import { evolve, type Game, type GameEvent, type Play, type State } from '../index.js';
import { Meter, type Budget, type Task } from './budget.js';
import { commandsOf, type Line } from './line.js';
import { readPlan, routeOf, wayToWin, writePlan, type Route } from './plan.js';
import { LOST } from './proof.js';
import { GROWTH, finish, firstWidth, glance, search } from './search.js';

/** All that a hint needs of a game. Its advice holds with automatic collection on or off. */
export type HintedGame = Pick<Game, 'state' | 'events'> & Partial<Pick<Game, 'autoCollect'>>;

/** A budget, and what a hint may build on. */
export interface HintOptions extends Budget {
  /** The plan of the last hint, or of `findWinnableDeal`. One that does not fit is ignored. */
  readonly plan?: string;
  /** False skips the look at earlier positions, so the hint is never `undo`. */
  readonly back?: boolean;
}

/**
 * The next play of a winning line; or how many turns to undo to reach the latest position with a known win; or
 * neither. `proven` says that the present position is lost for certain. Keep `plan` for the next hint.
 */
export type Hint =
  | { readonly kind: 'move'; readonly command: Play; readonly plan: string }
  | { readonly kind: 'undo'; readonly count: number; readonly proven: boolean; readonly plan: string }
  | { readonly kind: 'none'; readonly proven: boolean };

interface History {
  /** The position before each turn, which undo can reach. */
  readonly past: readonly State[];
  /** The routes that win from any of those. */
  readonly routes: readonly Route[];
  /** The latest turn from which one does, or -1. */
  readonly known: number;
}

/** The share of the budget for the present position, when there are earlier ones to look at. */
const PRESENT_SHARE = 0.6;
/** The most routes in a plan, besides the oldest. */
const RECENT_ROUTES = 3;

export function* hinting({ state, events }: HintedGame, options: HintOptions): Task<Hint> {
  const meter = new Meter(options);
  if (state.status === 'won') return { kind: 'none', proven: false };
  const given = readPlan(options.plan);
  const planned = wayToWin(state, given);
  if (planned) return advise(state, planned, given);

  const looksBack = options.back !== false && events.some(beginsTurn);
  const verdict = yield* search(state, meter, looksBack ? PRESENT_SHARE : 1);
  const proven = verdict === LOST;
  if (verdict && !proven) {
    const { line } = yield* finish(state, verdict, meter);
    const history = given.length ? yield* meter.until(1, recall(events, given)) : undefined;
    return advise(state, line, withRoute(history?.routes ?? given, routeOf(state, line)));
  }
  if (!looksBack) return { kind: 'none', proven };

  // A plan promises a way back, so reading it is not cut short by the budget.
  const history = yield* given.length ? recall(events, given) : meter.until(1, recall(events, given));
  if (!history) return { kind: 'none', proven };
  const { past, known } = history;
  let { routes } = history;
  const [turn, found] = yield* lookBack(past, known, meter);
  if (turn < 0) return { kind: 'none', proven };
  if (found) {
    const { line } = yield* finish(past[turn], found, meter);
    routes = withRoute(routes, routeOf(past[turn], line));
  }
  return { kind: 'undo', count: past.length - turn, proven, plan: writePlan(routes) };
}

function advise(state: State, line: Line, routes: readonly Route[]): Hint {
  const [command] = commandsOf(state, line);
  return { kind: 'move', command, plan: writePlan(routes) };
}

/** Adds a route. The oldest is never dropped: on a winnable deal it is the way from the start. */
function withRoute(routes: readonly Route[], route: Route): Route[] {
  return [...routes, route].filter((_, index) => !index || index > routes.length - RECENT_ROUTES);
}

function beginsTurn(event: GameEvent): boolean {
  return event.type === 'moved' ? !event.automatic : event.type === 'drew' || event.type === 'redealt';
}

/** Goes over the game so far, to see where the routes of a plan meet it. */
function* recall(events: readonly GameEvent[], given: readonly Route[]): Task<History> {
  const past: State[] = [];
  let state: State | undefined;
  for (const event of events) {
    if (state && beginsTurn(event)) past.push(state);
    state = evolve(state, event);
    yield 0;
  }
  const routes = [];
  let known = -1;
  for (const route of given) {
    let turn = past.length;
    while (turn-- && !wayToWin(past[turn], [route])) yield 0;
    if (turn >= 0) routes.push(route);
    known = Math.max(known, turn);
  }
  return { past, routes, known };
}

/**
 * The latest turn with a win, and its line if that is later than the one known. Every position before a winnable one
 * is winnable, so this halves the gap; when even the next turn will not yield, it starts again with a wider beam.
 */
function* lookBack(past: readonly State[], known: number, meter: Meter): Task<[number, Line | undefined]> {
  let line: Line | undefined;
  let lost = past.length;
  for (let width = firstWidth(past[0]); known + 1 < lost && meter.spent() < 1; width *= GROWTH) {
    for (let failed = lost; known + 1 < failed && meter.spent() < 1;) {
      const turn = (known + failed) >> 1;
      const verdict = yield* meter.until(1, glance(past[turn], width));
      if (verdict === LOST) lost = turn;
      if (verdict && verdict !== LOST) [known, line] = [turn, verdict];
      else failed = turn;
    }
  }
  return [known, line];
}
