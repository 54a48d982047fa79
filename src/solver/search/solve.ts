import type { Play, State } from 'forty-thieves';
import { Meter, type Budget, type Task } from './budget.js';
import { checkState } from './checks.js';
import { LOST } from './proof.js';
import { finish, search } from './search.js';

/**
 * What is known of a position. A `line` wins with automatic collection off, and each of its moves names `from`, `to`
 * and `count`. `unwinnable` is said only with proof.
 */
export type Solution =
  | { readonly status: 'winnable'; readonly line: Play[] }
  | { readonly status: 'unwinnable' }
  | { readonly status: 'unknown' };

export function* solving(state: State, budget: Budget): Task<Solution> {
  checkState(state);
  const meter = new Meter(budget);
  const verdict = yield* search(state, meter, 1);
  if (!verdict || verdict === LOST) return { status: verdict ? 'unwinnable' : 'unknown' };
  const { commands } = yield* finish(state, verdict, meter);
  return { status: 'winnable', line: commands };
}
