// Most of what follows a choice is the luck of the next card. A guess at that luck, made to average nothing over the
// cards that could have come, can be taken off a result without biasing it. So each game teaches more.
import { FACE_MARKS, STOCK, unpack, type Portrait } from '../../src/solver/coach/portrait.js';
import { FACES, type Face } from '../../src/solver/coach/table.js';

const STEP = 0.01;

/** One card that was drawn. */
export interface Draw {
  /** The position before it, and its chance of a win. */
  readonly portrait: Portrait;
  readonly chance: number;
  /** For each face, how many were in the stock. */
  readonly coming: Uint8Array;
  readonly face: Face;
}

export class Luck {
  /** For each mark of the drawn face, a weight with a full stock and one with none. */
  private readonly weights = new Float64Array(2 * FACE_MARKS);
  private readonly surplus = new Float64Array(FACE_MARKS);

  /** Guesses what a card added to the chance, and then learns from what it did add. */
  guess({ portrait, chance, coming, face: drawn }: Draw, gain: number): number {
    const { surplus, weights } = this;
    const stock = coming.reduce((sum, count) => sum + count, 0);
    surplus.fill(0);
    for (let face = 0; face < FACES; face++) {
      const share = Number(face === drawn) - coming[face] / stock;
      for (let mark = 0; share && mark < 8; mark++)
        surplus[unpack(portrait.faces[2 * face + (mark >> 2)], mark & 3)] += share;
    }
    const spread = 4 * chance * (1 - chance);
    const early = spread * portrait.measures[STOCK];
    const late = spread - early;
    let luck = 0;
    for (let mark = 0; mark < FACE_MARKS; mark++) {
      luck += surplus[mark] * (early * weights[2 * mark] + late * weights[2 * mark + 1]);
    }
    for (let mark = 0; mark < FACE_MARKS; mark++) {
      weights[2 * mark] += STEP * (gain - luck) * surplus[mark] * early;
      weights[2 * mark + 1] += STEP * (gain - luck) * surplus[mark] * late;
    }
    return luck;
  }
}
