import { variantOf, type Rules } from 'forty-thieves';
import type { Task } from '../search/budget.js';
import { TrainedAppraiser, weightsFor } from './appraiser.js';
import { Chooser, bestAdvance, bestOf, type Choice } from './choices.js';
import { Expert, trainedNetwork, type Opinion } from './expert.js';
import type { Table } from './table.js';

/** How hard to look: the positions for the appraiser, and how many of its best the expert is asked about. */
export interface Care {
  readonly effort: number;
  readonly shortlist: number;
}

/** The choices that the expert is asked about, for a hint and for a chance alike. */
export const SHORTLIST = 40;

/**
 * The appraiser and the expert know only a last pass. A rough guess serves for the others, which calibration then
 * corrects: each pass to spare adds to the odds, and makes the state of the waste matter less.
 */
const withRedeals = (odds: number, redeals: number): number => odds / (1 + 3 * redeals) + 2 * redeals;

/** Looks at one table as the hints that do not peek do. */
export class Adviser {
  readonly appraiser: TrainedAppraiser;
  readonly chooser: Chooser;
  /** There is none for games that do not build in suit. */
  readonly expert: Expert | undefined;
  readonly table: Table;

  constructor(table: Table, rules: Rules) {
    this.table = table;
    this.appraiser = new TrainedAppraiser(table, weightsFor(rules));
    this.chooser = new Chooser(table, this.appraiser);
    this.expert =
      variantOf(rules).build === 'suit' ? new Expert(table, this.appraiser.survey, trainedNetwork()) : undefined;
  }

  /** The best of a chooser's latest choices. */
  best(choices: readonly Choice[], shortlist: number, chooser = this.chooser): Opinion {
    return this.expert?.choose(choices, chooser, shortlist) ?? appraisalOf(bestOf(choices));
  }

  /** The logarithm of the odds of a win after the best choice, before calibration. */
  *odds({ effort, shortlist }: Care): Task<number> {
    const { table } = this;
    table.collect();
    if (table.won) return Infinity;
    const choices = yield* this.chooser.choices(effort);
    if (table.canDraw || table.uncovered) {
      return withRedeals(this.best(choices, shortlist).odds, Math.min(table.redeals, 3));
    }
    const advance = bestAdvance(choices);
    return advance ? appraisalOf(advance).odds : -Infinity;
  }
}

const appraisalOf = (choice: Choice): Opinion => ({ choice, odds: choice.score + choice.cost });
