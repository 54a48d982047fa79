import { bestOf, type Choice, type Chooser } from './choices.js';
import { EXPERT_WEIGHTS } from './expert-weights.js';
import { Network } from './network.js';
import { Painter } from './portrait.js';
import type { Survey } from './survey.js';
import type { Table } from './table.js';

/** A choice that the appraiser puts this far behind its best is not worth a second look. */
const MOST_BEHIND = 3;
/** The appraiser's favourites are often one idea with trifling changes, which would crowd out the others. */
const MOST_OF_A_KIND = 6;

/** A weight is stored as one character, which counts steps of this size up or down from that of zero. */
export const WEIGHT_STEP = 1 / 40;
export const ZERO_WEIGHT = 79;

let trained: Network | undefined;

export function trainedNetwork(): Network {
  const weightOf = (character: string): number => (character.charCodeAt(0) - ZERO_WEIGHT) * WEIGHT_STEP;
  return (trained ??= new Network(Float64Array.from(EXPERT_WEIGHTS, weightOf)));
}

/** A choice, and the logarithm of its odds of a win. */
export interface Opinion {
  readonly choice: Choice;
  readonly odds: number;
}

/** Gives a second opinion, slow and strong, on the few choices that the appraiser likes best. */
export class Expert {
  readonly painter: Painter;
  readonly #network: Network;

  /** The table must build in suit. */
  constructor(table: Table, survey: Survey, network: Network) {
    this.painter = new Painter(table, survey);
    this.#network = network;
  }

  /** Picks from the best few of the chooser's latest choices. The table is left as it was. */
  choose(choices: readonly Choice[], chooser: Chooser, shortlist: number): Opinion {
    const favourite = bestOf(choices);
    if (favourite.score === Infinity) return { choice: favourite, odds: Infinity };
    const counts: number[] = [];
    const best = choices
      .filter(({ score }) => score > favourite.score - MOST_BEHIND)
      .sort((one, other) => other.score - one.score)
      .filter(({ kind }) => (counts[kind] = (counts[kind] ?? 0) + 1) <= MOST_OF_A_KIND)
      .slice(0, shortlist)
      .map((choice) => this.judge(choice, chooser))
      .reduce((one, other) => (other.odds - other.choice.cost > one.odds - one.choice.cost ? other : one));
    chooser.visit(choices[0]);
    return best;
  }

  /** The table is left in the position of the choice. */
  judge(choice: Choice, chooser: Chooser): Opinion {
    chooser.visit(choice);
    return { choice, odds: this.#network.score(this.painter.paint(choice.score + choice.cost)) };
  }
}
