// Most of what follows a choice is the luck of the next card. A guess at that luck, made to average nothing over the
// cards that could have come, can be taken off a result without biasing it. So each game teaches more.
import { MARKS, MARKS_PER_FACE, STOCK, type Portrait } from '../../src/solver/coach/portrait.js';
import { KING, SUITS, faceAt, type Face, type Table } from '../../src/solver/coach/table.js';

const STEP = 0.01;

/** One card that was drawn. */
export interface Draw extends Portrait {
  /** The chance of a win before it. */
  readonly chance: number;
  /** For each face of the portrait, how much more it came than was to be expected. */
  readonly surprises: readonly number[];
}

export function surprisesOf({ coming, heights, stock }: Table, drawn: Face): number[] {
  const surprises = [];
  for (let suit = 0; suit < SUITS; suit++) {
    for (let face = faceAt(suit, heights[2 * suit] + 1); face <= faceAt(suit, KING); face++) {
      surprises.push(Number(face === drawn) - coming[face] / stock);
    }
  }
  return surprises;
}

export class Luck {
  /** For each mark of the drawn face, a weight with a full stock and one with none. */
  private readonly weights = new Float64Array(2 * MARKS);
  private readonly amounts = new Float64Array(MARKS);

  /** Guesses what a card added to the chance, and then learns from what it did add. */
  guess({ marks, measures, chance, surprises }: Draw, gain: number): number {
    const { amounts, weights } = this;
    amounts.fill(0);
    for (let mark = 0; mark < marks.length; mark++)
      amounts[marks[mark]] += surprises[Math.floor(mark / MARKS_PER_FACE)];
    const spread = 4 * chance * (1 - chance);
    const early = spread * measures[STOCK];
    const late = spread - early;
    let luck = 0;
    for (let mark = 0; mark < MARKS; mark++) {
      luck += amounts[mark] * (early * weights[2 * mark] + late * weights[2 * mark + 1]);
    }
    for (let mark = 0; mark < MARKS; mark++) {
      weights[2 * mark] += STEP * (gain - luck) * amounts[mark] * early;
      weights[2 * mark + 1] += STEP * (gain - luck) * amounts[mark] * late;
    }
    return luck;
  }
}
