import { createGame, type Play, type RulesInput, type State } from 'forty-thieves';
import { Meter, type Budget, type Task } from './budget.js';
import { checkOptions, checkState } from './checks.js';
import { routeOf, writePlan } from './plan.js';
import { LOST } from './proof.js';
import { findLine, finish, firstWidth, search } from './search.js';

/**
 * What is known of a position. A `line` wins with automatic collection off, and each of its moves names `from`, `to`
 * and `count`. `unwinnable` is said only with proof.
 */
export type Solution =
  | { readonly status: 'winnable'; readonly line: Play[] }
  | { readonly status: 'unwinnable' }
  | { readonly status: 'unknown' };

/** Where to look for a winnable deal, and for how long: five seconds if no budget is given. */
export interface DealOptions extends Budget {
  /** Standard by default. */
  readonly rules?: RulesInput;
  /** The first deal number to try, and a random one by default. */
  readonly from?: number;
}

/** A deal number, a line that wins it, and a plan with which `hint` always has a move or a way back. */
export interface WinnableDeal {
  readonly deal: number;
  readonly line: Play[];
  readonly plan: string;
}

const DEFAULT_BUDGET: Budget = { timeMs: 5000 };

export function* solving(state: State, budget: Budget): Task<Solution> {
  checkState(state);
  const meter = new Meter(budget);
  const verdict = yield* search(state, meter, 1);
  if (!verdict || verdict === LOST) return { status: verdict ? 'unwinnable' : 'unknown' };
  const { commands } = yield* finish(state, verdict, meter);
  return { status: 'winnable', line: commands };
}

export function* findingDeal(options: DealOptions = {}): Task<WinnableDeal | undefined> {
  checkOptions(options);
  const meter = new Meter(options.timeMs === undefined && options.work === undefined ? DEFAULT_BUDGET : options);
  const { rules, from } = options;
  let deal = createGame({ rules, deal: from }).deal!;
  // A narrow beam on many deals finds a win sooner than a wide one on few.
  for (; meter.spent() < 1; deal = (deal % Number.MAX_SAFE_INTEGER) + 1) {
    const { state } = createGame({ rules, deal });
    const found = yield* meter.until(1, findLine(state, firstWidth(state)));
    if (!found) continue;
    const { line, commands } = yield* finish(state, found, meter);
    return { deal, line: commands, plan: writePlan([routeOf(state, line)]) };
  }
}
