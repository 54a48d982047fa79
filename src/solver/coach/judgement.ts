// Judges the plays that a player tries in some position, from the seen cards alone.
import { FortyThievesError, type Play } from 'forty-thieves';
import type { Task } from '../search/budget.js';
import { checkOptions } from '../search/checks.js';
import { chanceAt, chanceOnChoosing } from './chance.js';
import { checkGame, type HintedGame } from './game.js';
import { pastOf } from './history.js';
import { tryPlay, type Played } from './plays.js';
import { reasonFor, type Reason } from './reason.js';
import { drawsUnseen, showsCard, sightAfter, type Sight } from './sight.js';
import { betterLine, faultOf, toleranceAt, type Fault } from './verdict.js';

/** Some plays to judge. */
export interface Attempt {
  /** They are made with automatic collection off. Any after the first that shows a card are ignored. */
  readonly plays: readonly Play[];
  /** They begin at `game.stateAt(turn)`. By default that is the game's present position. */
  readonly turn?: number;
}

/**
 * `good` plays are about as good as the best. `unfinished` ones have lost nothing, but there is more to do before the
 * next draw, and `rest` does it. For both, `reason` is what the first play gains. `worse` ones are an error.
 */
export type Judgement =
  | { readonly kind: 'good'; readonly cost: number; readonly reason: Reason }
  | { readonly kind: 'unfinished'; readonly cost: number; readonly reason: Reason; readonly rest: Play[] }
  | ({ readonly kind: 'worse'; readonly cost: number } & Fault);

export function* judging(game: HintedGame, attempt: Attempt): Task<Judgement> {
  const { state, events } = checkGame(game);
  checkOptions(attempt);
  const states = [...(yield* pastOf(events)), state];
  const { turn = states.length - 1 } = attempt;
  if (!Number.isInteger(turn) || !states[turn]) fail(`"turn" must be from 0 to ${states.length - 1}.`);
  const sight = { state: states[turn], knowsStock: states[turn].pass > states[0].pass };
  const { steps, before, after } = tried(sight, attempt.plays);
  const plays = steps.map(({ command }) => command);
  const isShown = showsCard(sight, after);

  const chance = yield* chanceAt(sight);
  const tolerance = toleranceAt(chance);
  const least = chance - tolerance;
  const left = yield* isShown ? chanceOnChoosing(before, steps[steps.length - 1].event, least) : chanceAt(after);
  const cost = Math.max(chance - left, 0);
  const fault = cost >= tolerance && (yield* faultOf({ sight, chance, plays, cost }));
  if (fault) return { kind: 'worse', cost, ...fault };

  const rest = isShown ? [] : yield* betterLine(after);
  const draw = rest.length > 1 && drawsUnseen(after) && tryPlay(after.state, { type: 'draw' });
  const isUnfinished = draw && (yield* chanceOnChoosing(after, draw.event, least)) <= least;
  const found = { cost: Math.min(cost, tolerance), reason: reasonFor(sight.state, [...plays, ...rest]) };
  return isUnfinished ? { kind: 'unfinished', ...found, rest } : { kind: 'good', ...found };
}

/** The plays as the engine takes them, and the positions on either side of the last. */
function tried(start: Sight, plays: readonly Play[]): { steps: Played[]; before: Sight; after: Sight } {
  if (!Array.isArray(plays) || !plays.length) fail('"plays" must be a list of at least one play.');
  const steps: Played[] = [];
  let before = start;
  let after = start;
  while (steps.length < plays.length && !showsCard(start, after)) {
    const played = tryPlay(after.state, plays[steps.length]) ?? fail(`Play ${steps.length + 1} is against the rules.`);
    steps.push(played);
    [before, after] = [after, sightAfter(after, played.state)];
  }
  return { steps, before, after };
}

function fail(message: string): never {
  throw new FortyThievesError('bad-options', message);
}
