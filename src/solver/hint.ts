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

/** The share of the budget for the present position, when there are earlier ones to look at. */
const PRESENT_SHARE = 0.6;
/** The most routes in a plan, besides the one that reaches furthest back. */
const RECENT_ROUTES = 3;

export function* hinting({ state, events }: HintedGame, options: HintOptions): Task<Hint> {
  const meter = new Meter(options);
  if (state.status === 'won') return { kind: 'none', proven: false };
  const given = readPlan(options.plan);
  const planned = wayToWin(state, given);
  if (planned) return advise(state, planned, given);

  const past = yield* statesBeforeTurns(events);
  const [routes, known] = yield* stillUseful(given, past);
  const looksBack = options.back !== false && past.length > 0;

  function* remember(from: State, found: Line): Task<Line> {
    const [line] = yield* finish(from, found, meter);
    if (routes.push(routeOf(from, line)) > RECENT_ROUTES + 1) routes.splice(1, 1);
    return line;
  }

  const verdict = yield* search(state, meter, looksBack ? PRESENT_SHARE : 1);
  const proven = verdict === LOST;
  if (verdict && !proven) return advise(state, yield* remember(state, verdict), routes);
  if (!looksBack) return { kind: 'none', proven };

  const [turn, found] = yield* lookBack(past, known, meter);
  if (found) yield* remember(past[turn], found);
  return turn < 0
    ? { kind: 'none', proven }
    : { kind: 'undo', count: past.length - turn, proven, plan: writePlan(routes) };
}

function advise(state: State, line: Line, routes: readonly Route[]): Hint {
  const [command] = commandsOf(state, line);
  return { kind: 'move', command, plan: writePlan(routes) };
}

/** The positions that undo can reach, earliest first. */
function* statesBeforeTurns(events: readonly GameEvent[]): Task<State[]> {
  const states = [];
  let state: State | undefined;
  for (const event of events) {
    if (state && (event.type === 'moved' ? !event.automatic : event.type !== 'won')) states.push(state);
    state = evolve(state, event);
    yield 0;
  }
  return states;
}

/**
 * The routes that win from some past position, and the latest turn that any of them serves, or -1. This ignores the
 * budget, because a plan promises a way back. A route from the deal comes first, where it is never dropped.
 */
function* stillUseful(routes: readonly Route[], past: readonly State[]): Task<[Route[], number]> {
  const useful = [];
  let latest = -1;
  for (const route of routes) {
    let turn = past.length;
    while (turn-- && !wayToWin(past[turn], [route])) yield 0;
    if (turn >= 0) useful.push(route);
    latest = Math.max(latest, turn);
  }
  return [useful, latest];
}

/**
 * The latest turn with a win, and its line if that is later than the one known. Every position before a winnable one
 * is winnable, so this halves the gap; when even the next turn will not yield, it starts again with a wider beam.
 */
function* lookBack(past: readonly State[], known: number, meter: Meter): Task<[number, Line | undefined]> {
  let line: Line | undefined;
  let lost = past.length;
  for (let width = firstWidth(past[0]); known + 1 < lost && meter.spent < 1; width *= GROWTH) {
    for (let failed = lost; known + 1 < failed && meter.spent < 1;) {
      const turn = (known + failed) >> 1;
      const verdict = yield* meter.until(1, glance(past[turn], width));
      if (verdict === LOST) lost = turn;
      if (verdict && verdict !== LOST) [known, line] = [turn, verdict];
      else failed = turn;
    }
  }
  return [known, line];
}
