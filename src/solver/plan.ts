import type { State } from '../index.js';
import { Board } from './board.js';
import { follow, type Line } from './line.js';
import { markOf, moveIn, stepOf, type Step } from './packing.js';

/**
 * A winning line as a plan keeps it: each move is marked with the size of the talon before it.
 * It names no position. It serves any from which its remaining moves win, so no plan can give false advice.
 */
export type Route = readonly Step[];

const VERSION = 'p1';
const RADIX = 36;
/** Far longer than any plan that is written, so that rubbish costs no time. */
const LONGEST_TEXT = 50_000;

export function routeOf(state: State, line: Line): Route {
  const board = Board.collected(state);
  return line.map((move) => {
    const step = stepOf(move, board.talonSize());
    board.play(move);
    return step;
  });
}

export function writePlan(routes: readonly Route[]): string {
  return [VERSION, ...routes.map((route) => route.map((step) => step.toString(RADIX)).join('.'))].join(':');
}

/** The routes in a plan, oldest first. Anything that is no plan has none. */
export function readPlan(plan: unknown): Route[] {
  if (typeof plan !== 'string' || plan.length > LONGEST_TEXT) return [];
  const [version, ...routes] = plan.split(':');
  return version === VERSION ? routes.map((route) => route.split('.').map((step) => parseInt(step, RADIX))) : [];
}

/**
 * The shortest end of any route that wins from a position. After its first move a shorter one wins, which is why
 * hints never circle.
 */
export function wayToWin(state: State, routes: readonly Route[]): Line | undefined {
  const board = Board.collected(state);
  const size = board.talonSize();
  let best = follow(board, [], 0);
  for (const route of routes) {
    for (let start = route.length; start-- && (!best || route.length - start < best.length);) {
      if (markOf(route[start]) === size) best = follow(board, route.slice(start).map(moveIn), 0) ?? best;
    }
  }
  return best;
}
