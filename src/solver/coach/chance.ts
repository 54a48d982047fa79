// The chance that the hints which do not peek go on to win, from the seen cards alone.
import { FAMILY, type GameEvent, type Rules } from 'forty-thieves';
import type { Task } from '../search/budget.js';
import { lowestBit } from '../search/packing.js';
import { Adviser, SHORTLIST, type Care } from './adviser.js';
import { CALIBRATIONS } from './calibrations.js';
import { winsSeen } from './ending.js';
import { isFoundation } from './plays.js';
import { drawsUnseen, hasSeenAll, type Sight } from './sight.js';
import { FOUNDATION, Table, WASTE, moveOf } from './table.js';
import { trialRules } from './trial.js';

/** Less effort than a hint takes, since a graph has some hundreds of points. */
export const CARE: Care = { effort: 400, shortlist: SHORTLIST };
const EFFORT_FOR_ALL_CARDS = 5000;
export const FULL_STOCK = 64;

export const calibrationOf = (rules: Rules): readonly number[] | undefined => CALIBRATIONS[trialRules(rules)];

/** Even after the fit, the benchmark's row `family-chances` finds this game more than 10 points out. */
const ROUGH = trialRules(FAMILY['forty-and-eight']);

export const isMeasured = (rules: Rules): boolean => !!calibrationOf(rules) && trialRules(rules) !== ROUGH;

export const chanceFor = (odds: number): number => 1 / (1 + Math.exp(-odds));

export function calibrated(odds: number, stock: number, [scale, late, early]: readonly number[] = [1, 0, 0]): number {
  return chanceFor(scale * odds + late + ((early - late) * stock) / FULL_STOCK);
}

export function* chanceOn(table: Table, rules: Rules, care = CARE): Task<number> {
  const odds = yield* new Adviser(table, rules).odds(care);
  yield 0;
  return calibrated(odds, table.stock, calibrationOf(rules));
}

/** Once every card has been seen, no luck is left. */
export function* chanceAt(sight: Sight): Task<number> {
  const { state } = sight;
  if (hasSeenAll(sight)) return Number(yield* winsSeen(state));
  return yield* chanceOn(new Table(state), state.rules);
}

/**
 * The chance once a play that shows a card has been chosen, and before that card is seen. If at first sight it is below
 * `least`, every card that might show is tried, since that sight misses the long lines that a card can open.
 */
export function* chanceOnChoosing(sight: Sight, play: GameEvent, least: number): Task<number> {
  const { rules } = sight.state;
  const chosen = (): Table => {
    const table = new Table(sight.state);
    if (play.type === 'moved') table.play(moveOf(pileFor(play.from), pileFor(play.to), play.cards.length));
    return table;
  };
  const table = chosen();
  const isDraw = play.type !== 'moved';
  // A draw gives up only the waste's cards. Any move between the columns can still be made.
  if (isDraw) table.coverWaste();
  const atFirstSight = yield* chanceOn(table, rules);
  if (atFirstSight >= least || !(isDraw ? drawsUnseen(sight) : table.uncovered)) return atFirstSight;

  const faces = [...table.coming.keys()].filter((face) => table.coming[face]);
  const care = { ...CARE, effort: Math.min(CARE.effort, Math.ceil(EFFORT_FOR_ALL_CARDS / faces.length)) };
  let sum = 0;
  let cards = 0;
  for (const face of faces) {
    const next = chosen();
    if (isDraw) next.draw(face);
    else next.turnUp(lowestBit(next.uncovered), face);
    sum += table.coming[face] * (yield* chanceOn(next, rules, care));
    cards += table.coming[face];
  }
  return sum / cards;
}

const pileFor = (name: string): number =>
  isFoundation(name) ? FOUNDATION : name === 'waste' ? WASTE : Number(name.slice('column-'.length)) - 1;
