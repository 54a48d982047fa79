import { bestOf, type Choice, type Chooser } from './choices.js';
import { EXPERT_WEIGHTS } from './expert-weights.js';
import { Network } from './network.js';
import { Painter } from './portrait.js';
import type { Table } from './table.js';

/** A choice that the appraiser puts this far behind its best is not worth a second look. */
const MOST_BEHIND = 1;

let trained: Network | undefined;

export function trainedNetwork(): Network {
  return (trained ??= new Network(Float64Array.from(EXPERT_WEIGHTS, (hundredths) => hundredths / 100)));
}

/** Gives a second opinion, slow and strong, on the few choices that the appraiser likes best. */
export class Expert {
  readonly painter: Painter;
  readonly #network: Network;
  readonly #shortlist: number;

  /** The table must build in suit. */
  constructor(table: Table, network: Network, shortlist: number) {
    this.painter = new Painter(table);
    this.#network = network;
    this.#shortlist = shortlist;
  }

  /** Picks one of the chooser's latest choices. The table is left as it was. */
  choose(choices: readonly Choice[], chooser: Chooser): Choice {
    const favourite = bestOf(choices);
    const rivals = choices.filter(({ score }) => score > favourite.score - MOST_BEHIND);
    if (rivals.length < 2) return favourite;

    let best = favourite;
    let bestScore = -Infinity;
    for (const choice of rivals.sort((one, other) => other.score - one.score).slice(0, this.#shortlist)) {
      chooser.visit(choice);
      const score = this.#network.score(this.painter.paint(choice.score + choice.cost)) - choice.cost;
      if (score > bestScore) [best, bestScore] = [choice, score];
    }
    chooser.visit(choices[0]);
    return best;
  }
}
