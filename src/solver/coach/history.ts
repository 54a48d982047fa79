import { evolve, type GameEvent, type State } from 'forty-thieves';
import type { Meter, Task } from '../search/budget.js';
import type { Line } from '../search/line.js';
import { routeOf, wayToWin, type Route } from '../search/plan.js';
import { LOST, type Verdict } from '../search/proof.js';
import { GROWTH, finish, firstWidth, glance, search } from '../search/search.js';

/** The most routes in a plan, besides the oldest. */
const RECENT_ROUTES = 3;
/** Sweeps stop at this share of the look. Each costs about three times all those before it. */
const SWEEPS_SHARE = 0.12;

export function beginsTurn(event: GameEvent): boolean {
  return event.type === 'moved' ? !event.automatic : event.type === 'drew' || event.type === 'redealt';
}

/** The position before each turn of a log. */
export function* pastOf(events: readonly GameEvent[]): Task<State[]> {
  const past: State[] = [];
  let state: State | undefined;
  for (const event of events) {
    if (state && beginsTurn(event)) past.push(state);
    state = evolve(state, event);
    yield 0;
  }
  return past;
}

/** Adds a route. The oldest is never dropped: on a winnable deal it is the way from the start. */
export function withRoute(routes: readonly Route[], route: Route): Route[] {
  return [...routes, route].filter((_, index) => index === 0 || index > routes.length - RECENT_ROUTES);
}

/**
 * What is known of the positions of one game, by turn. Every position before a winnable one is winnable, and every one
 * after a lost one is lost, so it comes down to two numbers.
 */
export class History {
  readonly states: readonly State[];
  /** The routes that win from any of the positions. */
  routes: readonly Route[] = [];
  /** The latest turn from which one does, or -1. */
  lastWinnable = -1;
  /** The earliest turn that is proven lost, or the number of positions. */
  firstLost: number;

  constructor(states: readonly State[]) {
    this.states = states;
    this.firstLost = states.length;
  }

  get isSettled(): boolean {
    return this.lastWinnable + 1 === this.firstLost;
  }

  /** Takes in the routes of a plan that meet this game. */
  *recall(routes: readonly Route[]): Task<void> {
    for (const route of routes) {
      let turn = this.states.length - 1;
      for (; turn >= 0 && !wayToWin(this.states[turn], [route]); turn--) yield 0;
      if (turn >= 0) this.routes = [...this.routes, route];
      this.lastWinnable = Math.max(this.lastWinnable, turn);
    }
  }

  /** Narrows down where the game was lost, until that is settled or this share of the budget is spent. */
  *look(meter: Meter, end: number): Task<void> {
    const sweepsEnd = meter.spent() + SWEEPS_SHARE * (end - meter.spent());
    let width = firstWidth(this.states[0]);
    yield* this.#sweep(width, meter, end);
    while (!this.isSettled && meter.spent() < sweepsEnd) {
      width *= GROWTH;
      yield* this.#sweep(width, meter, end);
    }
    // All now hangs on the very next turn, so it gets the full search.
    while (!this.isSettled && (yield* this.settle(this.lastWinnable + 1, meter, end))) {
      yield* this.#sweep(width, meter, end);
    }
  }

  /** Gives one position the full search, and says whether that decided it. */
  *settle(turn: number, meter: Meter, end: number): Task<boolean> {
    const verdict = yield* search(this.states[turn], meter, end);
    if (verdict === LOST) this.firstLost = turn;
    else if (verdict) yield* this.#learn(turn, verdict, meter);
    return verdict !== undefined;
  }

  /** Goes back from the end in growing strides, since late positions are quick to judge, and then halves the gap. */
  *#sweep(width: number, meter: Meter, end: number): Task<void> {
    // The deal is the likeliest to have a win, and one win is worth showing while the rest is looked for.
    if (this.lastWinnable < 0 && this.firstLost > 0) {
      const verdict = yield* meter.until(end, glance(this.states[0], width));
      if (verdict === LOST) this.firstLost = 0;
      else if (verdict) yield* this.#learn(0, verdict, meter);
    }
    let won = Math.max(this.lastWinnable, 0);
    let line: Line | undefined;
    for (let failed = this.firstLost, stride = 1; won + 1 < failed && meter.spent() < end; stride *= 3) {
      const turn = Math.max(failed - stride, (won + failed) >> 1);
      const verdict: Verdict = yield* meter.until(end, glance(this.states[turn], width));
      if (verdict === LOST) this.firstLost = turn;
      if (verdict && verdict !== LOST) {
        won = turn;
        line = verdict;
      } else failed = turn;
    }
    if (line) yield* this.#learn(won, line, meter);
  }

  *#learn(turn: number, found: Line, meter: Meter): Task<void> {
    const { line } = yield* finish(this.states[turn], found, meter);
    const route = routeOf(this.states[turn], line);
    this.routes = withRoute(this.routes, route);
    this.lastWinnable = turn;
    // The player may have kept to this line for a while. A plan that is handed back must not know more than we say.
    for (let later = turn + 1; later < this.firstLost; later++) {
      if (wayToWin(this.states[later], [route])) this.lastWinnable = later;
      yield 0;
    }
  }
}
