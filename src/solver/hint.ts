import type { Play, State } from 'forty-thieves';
import { Meter, type Budget, type Task } from './search/budget.js';
import { chosenLine, fairLine } from './coach/fair-line.js';
import { planFor, readFairPlan, restOf, writeFairPlan } from './coach/fair-plan.js';
import { checkGame, type HintedGame } from './coach/game.js';
import { History, beginsTurn, pastOf, withRoute } from './coach/history.js';
import { tryPlay, type Played } from './coach/plays.js';
import { reasonFor, type Reason } from './coach/reason.js';
import { sightOf } from './coach/sight.js';
import { commandsOf } from './search/line.js';
import { readPlan, routeOf, wayToWin, writePlan, type Route } from './search/plan.js';
import { LOST } from './search/proof.js';
import { finish, search } from './search/search.js';

/** A budget, and what a hint may build on. */
export interface HintOptions extends Budget {
  /** The plan of the last hint, of a review or of `findWinnableDeal`. One that does not fit is ignored. */
  readonly plan?: string;
  /** The plan of the last hint's `best`. */
  readonly fairPlan?: string;
  /** False skips the look at earlier positions, so the hint is never `undo` and has no `best`. */
  readonly back?: boolean;
  /** False uses only the cards that the player has seen. Such a hint is never `undo`, and has plans of its own. */
  readonly peek?: boolean;
  /** While a hint that peeks is searching, it is called with the share of the budget that is spent. */
  readonly onProgress?: (done: number) => void;
}

/** A play, and why. Keep `plan` for the next hint. */
export interface Advice {
  readonly command: Play;
  readonly reason: Reason;
  readonly plan: string;
}

/**
 * The next play; or how many turns to undo to reach the latest position with a known win; or neither. `proven` says
 * that the present position is lost for certain. Where a hint that peeks knows no win, `best` is the play with the best
 * chance, if any play leads anywhere. Its plan is for the next hint's `fairPlan`.
 */
export type Hint =
  | ({ readonly kind: 'move' } & Advice)
  | {
      readonly kind: 'undo';
      readonly count: number;
      readonly proven: boolean;
      readonly plan: string;
      readonly best?: Advice;
    }
  | { readonly kind: 'none'; readonly proven: boolean; readonly best?: Advice };

/** The share of the budget for the present position, when there are earlier ones to look at. */
const PRESENT_SHARE = 0.6;
/** The share of a budget of time for the search that peeks. The rest is kept for the play with the best chance. */
const PEEKING_SHARE = 0.95;

export function* hinting(game: HintedGame, options: HintOptions): Task<Hint> {
  const meter = new Meter(options);
  const now = checkGame(game);
  if (now.state.status === 'won') return { kind: 'none', proven: false };
  if (options.peek === false) {
    const advice = yield* fairAdvice(now, options.plan, fairLine(sightOf(now), meter));
    return advice && advice !== LOST ? { kind: 'move', ...advice } : { kind: 'none', proven: advice === LOST };
  }
  const hint = yield* meter.watch(peekingHint(now, options, meter.rest(PEEKING_SHARE)), options.onProgress);
  if (hint.kind === 'move' || options.back === false) return hint;
  const best = yield* fairAdvice(now, options.fairPlan, chosenLine(sightOf(now), meter));
  return best && best !== LOST ? { ...hint, best } : hint;
}

/** Keeps to a plan that fits, and else takes the line that is found. */
function* fairAdvice(
  { state }: HintedGame,
  given: string | undefined,
  finding: Task<Played[] | typeof LOST>,
): Task<Advice | typeof LOST | undefined> {
  let plan = restOf(readFairPlan(given), state);
  if (!plan.length) {
    const steps = yield* finding;
    if (steps === LOST) return LOST;
    plan = planFor(state, steps);
  }
  const plays = plan.map(({ play }) => play);
  const first = plays.length ? tryPlay(state, plays[0]) : undefined;
  return first && { command: first.command, reason: reasonFor(state, plays), plan: writeFairPlan(plan) };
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
