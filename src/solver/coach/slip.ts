// Tells a mistake from bad luck, by what the hints that do not peek would have done.
import type { Play, State } from 'forty-thieves';
import type { Meter, Task } from '../search/budget.js';
import { routeOf, wayToWin, type Route } from '../search/plan.js';
import { LOST } from '../search/proof.js';
import { finish, search } from '../search/search.js';
import { fairLine } from './fair-line.js';
import { planFor, restOf } from './fair-plan.js';
import type { History } from './history.js';
import { isFoundation } from './plays.js';

/**
 * Whether the player could have known better. It is a `mistake` if a win is found after what the hint that does not
 * peek would have done: `command`, which is the first play of `line`. If not, it is `luck`, and `unsure` where the
 * search gave out before it could prove that the hint loses too.
 */
export type Slip =
  | { readonly cause: 'mistake'; readonly command: Play; readonly line: Play[] }
  | { readonly cause: 'luck'; readonly unsure?: true };

interface Judgement {
  readonly slip: Slip;
  /** After a mistake, the rest of the win that the hint would have kept. */
  readonly win?: { readonly commands: Play[]; readonly route: Route };
}

const LUCK: Judgement = { slip: { cause: 'luck' } };
const PERHAPS_LUCK: Judgement = { slip: { cause: 'luck', unsure: true } };
/** How many turns earlier a hint may have planned the play. Few plans are longer, and each look costs a hint. */
const LONGEST_PLAN = 30;

/** Follows the hint as far as it can see, since its first move alone may only put off the loss. */
export function* judgeSlip(history: History, played: Play, meter: Meter): Task<Judgement> {
  const { states, routes, lastWinnable } = history;
  const state = states[lastWinnable];
  const steps = yield* fairLine(state, knowsStock(states, lastWinnable), meter);
  if (steps === LOST || !steps.length) return LUCK;
  const line = planFor(state, steps).map(({ play }) => play);
  if (isSamePlay(line[0], played)) return LUCK;
  const planned = yield* meter.timeLeft(1).until(1, wasPlanned(history, played, meter));
  if (planned !== false) return planned ? LUCK : PERHAPS_LUCK;

  const end = steps[steps.length - 1].state;
  const verdict = wayToWin(end, routes) ?? (yield* search(end, meter, 1));
  if (!verdict || verdict === LOST) return verdict ? LUCK : PERHAPS_LUCK;
  const rest = yield* finish(end, verdict, meter);
  return {
    slip: { cause: 'mistake', command: line[0], line },
    win: { commands: rest.commands, route: routeOf(end, rest.line) },
  };
}

/** Hints keep to their plan, so one that was asked for earlier may advise another play than one that starts afresh. */
function* wasPlanned({ states, lastWinnable }: History, played: Play, meter: Meter): Task<boolean> {
  const earliest = Math.max(lastWinnable - LONGEST_PLAN, 0);
  for (let turn = lastWinnable - 1; turn >= earliest && !showsUnseenCard(states, turn); turn--) {
    const steps = yield* fairLine(states[turn], knowsStock(states, turn), meter);
    const [next] = steps === LOST ? [] : restOf(planFor(states[turn], steps), states[lastWinnable]);
    if (next && isSamePlay(next.play, played)) return true;
  }
  return false;
}

const knowsStock = (states: readonly State[], turn: number): boolean => states[turn].pass > states[0].pass;

function showsUnseenCard(states: readonly State[], turn: number): boolean {
  const [before, after] = states.slice(turn, turn + 2);
  if (before.faceDown?.some((count, column) => count !== after.faceDown?.[column])) return true;
  return after.stock.length < before.stock.length && !knowsStock(states, turn);
}

function isSamePlay(one: Play, other: Play): boolean {
  if (one.type !== 'move' || other.type !== 'move') return one.type === other.type;
  const bothGoUp = isFoundation(one.to ?? '') && isFoundation(other.to ?? '');
  return one.from === other.from && one.count === other.count && (one.to === other.to || bothGoUp);
}
