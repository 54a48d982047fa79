import {
  APPRAISAL,
  CARD_MARKS,
  EMPTY_COLUMNS,
  FACE_MARKS,
  MEASURES,
  SCORE_PER_APPRAISAL,
  STOCK,
  unpack,
  type Portrait,
} from './portrait.js';
import { FACES, WASTE } from './table.js';

/** The units that look at each face, those that read each pile from its top down, and those that see the whole table. */
export const FACE_UNITS = 10;
export const PILE_UNITS = 6;
export const TABLE_UNITS = 16;
/** A face's marks go to the face units, then to the units of the columns, and then to those of the waste. */
export const COLUMN_UNITS = FACE_UNITS;
export const WASTE_UNITS = COLUMN_UNITS + PILE_UNITS;
export const UNITS = WASTE_UNITS + PILE_UNITS;

// A table unit looks at each of those units' sums, at what the columns' units make of their last cards, at the measures,
// and at a constant 1.
export const LAST_CARDS = UNITS;
export const POOLED = LAST_CARDS + PILE_UNITS;
export const INPUTS = POOLED + MEASURES + 1;
/** A sum over all faces or cards is scaled by this, to the size of a measure. */
export const POOLING = 0.2;

// The weights are one row of these parts.
/** For each mark of a face, a weight for each unit. */
export const OF_FACE_MARKS = 0;
/** For each unit. */
export const OF_STOCK = OF_FACE_MARKS + FACE_MARKS * UNITS;
export const OF_EMPTY_COLUMNS = OF_STOCK + UNITS;
/** For each unit of a pile, how much it carries from one card to the next. */
export const OF_CARD_ABOVE = OF_EMPTY_COLUMNS + UNITS - FACE_UNITS;
/** For each mark of a card, a weight for each unit of its pile. */
export const OF_CARD_MARKS = OF_CARD_ABOVE + UNITS;
/** For each table unit, a weight for each input. */
export const OF_INPUTS = OF_CARD_MARKS + CARD_MARKS * PILE_UNITS;
/** What each input, and each table unit, adds to the score. */
export const INPUTS_TO_SCORE = OF_INPUTS + TABLE_UNITS * INPUTS;
export const UNITS_TO_SCORE = INPUTS_TO_SCORE + INPUTS;
export const WEIGHTS = UNITS_TO_SCORE + TABLE_UNITS;

/**
 * A small neural network that corrects the appraiser's score. The same few units look at every face and read every
 * column, so what is learnt of one holds for all. It uses only + - * /, which all machines do alike.
 */
export class Network {
  readonly weights: Float64Array;
  // What the latest portrait made of each unit, which training needs.
  readonly faceSums = new Float64Array(FACES * UNITS);
  readonly setting = new Float64Array(UNITS);
  readonly cardUnits = new Float64Array(2 * FACES * PILE_UNITS);
  readonly inputs = new Float64Array(INPUTS).fill(1);
  readonly tableUnits = new Float64Array(TABLE_UNITS);
  /** The marks that `faceSums` hold for. Few change from one portrait to the next. Clear them if the weights change. */
  readonly summed = new Int32Array(2 * FACES);

  constructor(weights: Float64Array) {
    this.weights = weights;
  }

  /** The logarithm of the odds of a win. */
  score({ faces, cards, ends, measures }: Portrait): number {
    const { inputs, setting, tableUnits, weights } = this;
    for (let unit = 0; unit < UNITS; unit++) {
      setting[unit] =
        weights[OF_STOCK + unit] * measures[STOCK] + weights[OF_EMPTY_COLUMNS + unit] * measures[EMPTY_COLUMNS];
    }
    inputs.fill(0, 0, POOLED);
    this.lookAtFaces(faces);
    for (let pile = 0, start = 0; pile <= WASTE; start = ends[pile++]) {
      if (ends[pile] > start) this.readPile(cards, start, ends[pile], pile === WASTE ? WASTE_UNITS : COLUMN_UNITS);
    }
    for (let input = 0; input < POOLED; input++) inputs[input] *= POOLING;
    for (let measure = 0; measure < MEASURES; measure++) inputs[POOLED + measure] = measures[measure];

    let score = SCORE_PER_APPRAISAL * measures[APPRAISAL] + this.weigh(INPUTS_TO_SCORE);
    for (let unit = 0; unit < TABLE_UNITS; unit++) {
      tableUnits[unit] = rectified(this.weigh(OF_INPUTS + unit * INPUTS));
      score += weights[UNITS_TO_SCORE + unit] * tableUnits[unit];
    }
    return score;
  }

  private lookAtFaces(faces: Int32Array): void {
    const { faceSums, inputs, setting, summed } = this;
    for (let face = 0; face < FACES; face++) {
      const some = faces[2 * face];
      const others = faces[2 * face + 1];
      if (!some) continue;
      if (some !== summed[2 * face] || others !== summed[2 * face + 1]) this.sumMarks(face, some, others);
      for (let unit = 0; unit < FACE_UNITS; unit++) {
        inputs[unit] += rectified(setting[unit] + faceSums[face * UNITS + unit]);
      }
    }
  }

  /** A face's eight marks are added in one go, which is much quicker than a loop over them. */
  private sumMarks(face: number, some: number, others: number): void {
    const { faceSums, summed, weights } = this;
    summed[2 * face] = some;
    summed[2 * face + 1] = others;
    const a = unpack(some, 0) * UNITS;
    const b = unpack(some, 1) * UNITS;
    const c = unpack(some, 2) * UNITS;
    const d = unpack(some, 3) * UNITS;
    const e = unpack(others, 0) * UNITS;
    const f = unpack(others, 1) * UNITS;
    const g = unpack(others, 2) * UNITS;
    const h = unpack(others, 3) * UNITS;
    for (let unit = 0; unit < UNITS; unit++) {
      const half = weights[a + unit] + weights[b + unit] + weights[c + unit] + weights[d + unit];
      const rest = weights[e + unit] + weights[f + unit] + weights[g + unit] + weights[h + unit];
      faceSums[face * UNITS + unit] = half + rest;
    }
  }

  /** Each unit carries what it has made of one card to the card beneath, as a player does who counts a way down. */
  private readPile(cards: Int32Array, start: number, end: number, first: number): void {
    const { cardUnits, faceSums, inputs, setting, weights } = this;
    for (let index = start; index < end; index++) {
      const face = unpack(cards[index], 0) * UNITS + first;
      const a = OF_CARD_MARKS + unpack(cards[index], 1) * PILE_UNITS;
      const b = OF_CARD_MARKS + unpack(cards[index], 2) * PILE_UNITS;
      const c = OF_CARD_MARKS + unpack(cards[index], 3) * PILE_UNITS;
      for (let unit = 0, slot = index * PILE_UNITS; unit < PILE_UNITS; unit++, slot++) {
        let sum = setting[first + unit] + faceSums[face + unit];
        if (index > start) sum += weights[OF_CARD_ABOVE + first + unit] * cardUnits[slot - PILE_UNITS];
        inputs[first + unit] += cardUnits[slot] = rectified(
          sum + weights[a + unit] + weights[b + unit] + weights[c + unit],
        );
      }
    }
    if (first === WASTE_UNITS) return;
    for (let unit = 0; unit < PILE_UNITS; unit++) inputs[LAST_CARDS + unit] += cardUnits[(end - 1) * PILE_UNITS + unit];
  }

  private weigh(first: number): number {
    const { inputs, weights } = this;
    let sum = 0;
    for (let input = 0; input < INPUTS; input++) sum += weights[first + input] * inputs[input];
    return sum;
  }
}

/** The sum if it is positive, and else 0. A branch here would be guessed wrong half the time. */
const rectified = (sum: number): number => (sum + Math.abs(sum)) * 0.5;
