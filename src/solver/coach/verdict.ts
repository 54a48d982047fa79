// Judges a choice by what the player could see. The largest of many noisy costs is mostly noise, so none is named as an
// error until playouts have borne it out.
import type { Play } from 'forty-thieves';
import { Meter, type Task } from '../search/budget.js';
import { LOST } from '../search/proof.js';
import { leadOf } from './duel.js';
import { SEEN_WORK, winsSeen } from './ending.js';
import { fairLine } from './fair-line.js';
import { planFor, type PlannedPlay } from './fair-plan.js';
import { stateAfter } from './plays.js';
import { drawbackOf, reasonFor, type Drawback, type Reason } from './reason.js';
import { hasSeenAll, showsCard, sightAfter, type Sight } from './sight.js';

/** The sizes of error, from small to large. */
export type Verdict = 'inaccuracy' | 'mistake' | 'blunder';

/** What was wrong with a choice. */
export interface Fault {
  readonly verdict: Verdict;
  /** The plays to make instead, up to and with the next that shows a card, with automatic collection off. */
  readonly better: Play[];
  /** What the first of those gains. */
  readonly reason: Reason;
  /** What the player's own play gave up. */
  readonly drawback: Drawback;
}

const BLUNDER = 0.1;

/** The least cost that is a mistake: a twentieth of the chance, within these bounds. */
const mistakeAt = (chance: number): number => Math.min(Math.max(chance / 20, 0.01), 0.02);

/** The least cost that is an error of any size. */
export const toleranceAt = (chance: number): number => mistakeAt(chance) / 2;

/** What the hint that does not peek would plan here. */
export function* hintedPlan(sight: Sight): Task<PlannedPlay[]> {
  const steps = yield* fairLine(sight, new Meter({ work: 1 }));
  return steps === LOST ? [] : planFor(sight.state, steps);
}

/** The plays of one hint after another, up to and with the next that draws or shows a card. */
export function* betterLine(start: Sight): Task<Play[]> {
  const line: Play[] = [];
  for (let sight = start; sight.state.status !== 'won';) {
    const plan = yield* hintedPlan(sight);
    if (!plan.length) break;
    for (const { play } of plan) {
      line.push(play);
      sight = sightAfter(sight, stateAfter(sight.state, [play]));
      if (play.type === 'draw' || showsCard(start, sight)) return line;
    }
  }
  return line;
}

/** A choice that seems to have cost something. */
export interface Suspect {
  readonly sight: Sight;
  readonly chance: number;
  readonly plays: readonly Play[];
  readonly cost: number;
}

/** Undefined if a closer look does not bear the cost out. */
export function* faultOf({ sight, chance, plays, cost }: Suspect): Task<Fault | undefined> {
  const better = yield* betterLine(sight);
  if (!better.length) return undefined;
  const { state } = sight;
  const tolerance = toleranceAt(chance);
  const after = sightAfter(sight, stateAfter(state, plays));
  // The player's side goes on as carefully as the other, or a long line that is still open would count as lost.
  const rest = hasSeenAll(sight) || showsCard(sight, after) ? [] : yield* betterLine(after);
  const lead = hasSeenAll(sight)
    ? Number(!(yield* winsSeen(after.state, 4 * SEEN_WORK)))
    : yield* leadOf(sight, better, [...plays, ...rest], tolerance);
  if (lead < tolerance) return undefined;
  // Two rough measures of one loss. This mean of them is large only if neither is small.
  const size = Math.sqrt(cost * lead);
  return {
    verdict: size >= BLUNDER ? 'blunder' : size >= mistakeAt(chance) ? 'mistake' : 'inaccuracy',
    better,
    reason: reasonFor(state, better),
    drawback: drawbackOf(stateAfter(state, plays.slice(0, -1)), plays[plays.length - 1]),
  };
}
