import type { Board } from './board.js';
import { FACES, SUITS, faceAt, lowestBit, partnersOf, rankOf, suitOf } from './packing.js';
import { addTo } from './room.js';

/** The stock of Forty Thieves, which is the measure of time in every game. */
const FULL_STOCK = 64;
/** The number of draws at which a card counts as half due. */
const HALF_DUE = 6;
/** Numbers of draws from now. The last is the end of any stock. */
const HORIZONS = [0, 5, 14, 30, 104];

/** What the order of the stock holds in store for each face. */
export class Outlook {
  /** From 1 with a full stock to 0 with none. */
  early = 0;
  /** 1 for the card that is drawn next, falling to 0 for one that is not in the stock. */
  readonly due = new Float64Array(FACES);
  readonly childDue = new Float64Array(FACES);
  readonly parentDue = new Float64Array(FACES);
  /** The sum of `due` over the best run that could be built on the face as the cards are drawn. */
  readonly chainDue = new Float64Array(FACES);
  /** The share of a full stock to draw until each lower rank of the face's suit has been seen once, and twice. */
  readonly firstWait = new Float64Array(FACES);
  readonly secondWait = new Float64Array(FACES);
  /** For each horizon, the cards that are still in the stock then, as a hand for each suit. */
  readonly undrawn = HORIZONS.map(() => new Int32Array(SUITS));

  /** Looks at the stock that begins at this slot. */
  lookFrom({ build, talon }: Board, next: number): void {
    const { due, childDue, parentDue, chainDue, firstWait, secondWait } = this;
    for (let face = 0; face < FACES; face++) {
      due[face] = childDue[face] = parentDue[face] = chainDue[face] = firstWait[face] = secondWait[face] = 0;
    }
    this.undrawn.forEach((hands, horizon) => {
      hands.fill(0);
      for (let slot = next + HORIZONS[horizon]; slot < talon.length; slot++) addTo(hands, talon[slot]);
    });
    this.early = Math.min((talon.length - next) / FULL_STOCK, 1);
    for (let slot = talon.length - 1; slot >= next; slot--) {
      const face = talon[slot];
      // A face that is due already has its twin further on, so this card is the first of the two.
      (due[face] ? firstWait : secondWait)[face + 1] = (slot - next + 1) / FULL_STOCK;
      due[face] = HALF_DUE / (HALF_DUE + slot - next);
      for (let suits = partnersOf(build, suitOf(face)); suits; suits &= suits - 1) {
        const parent = faceAt(lowestBit(suits), rankOf(face) + 1);
        const child = faceAt(lowestBit(suits), rankOf(face) - 1);
        childDue[parent] = parentDue[child] = due[face];
        chainDue[parent] = Math.max(chainDue[parent], due[face] + chainDue[face]);
      }
    }
    for (let face = 1; face < FACES; face++) {
      if (!rankOf(face)) continue;
      firstWait[face] = Math.max(firstWait[face], firstWait[face - 1]);
      secondWait[face] = Math.max(secondWait[face], secondWait[face - 1]);
    }
  }
}
