import type { State } from 'forty-thieves';
import { Board } from './board.js';
import { follow, type Line } from './line.js';
import { WASTE, fromOf, markOf, moveIn, moveOf, movedBy, opensColumn, stepOf, toOf, type Step } from './packing.js';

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

/** In a plan's text 10 is the waste or a foundation, so the eleventh and later columns are 11 to 13. */
const WASTE_IN_TEXT = 10;
const pileToText = (pile: number): number => (pile === WASTE ? WASTE_IN_TEXT : pile < WASTE_IN_TEXT ? pile : pile + 1);
const pileFromText = (pile: number): number =>
  pile === WASTE_IN_TEXT ? WASTE : pile < WASTE_IN_TEXT ? pile : pile - 1;

function withPiles(step: Step, renumber: (pile: number) => number): Step {
  const move = moveIn(step);
  return stepOf(moveOf(movedBy(move), renumber(fromOf(move)), renumber(toOf(move)), opensColumn(move)), markOf(step));
}

export function writePlan(routes: readonly Route[]): string {
  const write = (step: Step): string => withPiles(step, pileToText).toString(RADIX);
  return [VERSION, ...routes.map((route) => route.map(write).join('.'))].join(':');
}

/** The routes in a plan, oldest first. Anything that is no plan has none. */
export function readPlan(plan: unknown): Route[] {
  if (typeof plan !== 'string' || plan.length > LONGEST_TEXT) return [];
  const [version, ...routes] = plan.split(':');
  const read = (step: string): Step => withPiles(parseInt(step, RADIX), pileFromText);
  return version === VERSION ? routes.map((route) => route.split('.').map(read)) : [];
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
      if (markOf(route[start]) !== size) continue;
      // Every mark must fit, or the rest of this line would not be found again from the positions on it.
      const rest = route.slice(start);
      best = follow(board, rest.map(moveIn), 0, rest.map(markOf)) ?? best;
    }
  }
  return best;
}
