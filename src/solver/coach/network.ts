import {
  APPRAISAL,
  EMPTY_COLUMNS,
  MARKS,
  MARKS_PER_FACE,
  MEASURES,
  SCORE_PER_APPRAISAL,
  STOCK,
  type Portrait,
} from './portrait.js';

/** The units that look at each face, and those that look at the whole table. */
export const FACE_UNITS = 12;
export const TABLE_UNITS = 16;
/** A face unit's sum over all faces is scaled by this, to the size of a measure. */
export const POOLING = 0.25;
/** What a table unit looks at: the face units, the measures, and a constant 1. */
export const INPUTS = FACE_UNITS + MEASURES + 1;

// The weights are one row of these parts.
/** For each mark, a weight for each face unit. */
export const OF_MARKS = 0;
/** For each face unit. */
export const OF_STOCK = OF_MARKS + MARKS * FACE_UNITS;
export const OF_EMPTY_COLUMNS = OF_STOCK + FACE_UNITS;
/** For each table unit, a weight for each input. */
export const OF_INPUTS = OF_EMPTY_COLUMNS + FACE_UNITS;
/** What each input, and each table unit, adds to the score. */
export const INPUTS_TO_SCORE = OF_INPUTS + TABLE_UNITS * INPUTS;
export const UNITS_TO_SCORE = INPUTS_TO_SCORE + INPUTS;
export const WEIGHTS = UNITS_TO_SCORE + TABLE_UNITS;

/**
 * A small neural network that corrects the appraiser's score. The same few units look at every face, so what is learnt
 * of one suit holds for all. It uses only + - * /, which all machines do alike.
 */
export class Network {
  readonly weights: Float64Array;
  // What the latest portrait made of each unit, which training needs.
  readonly faceUnits = new Float64Array(52 * FACE_UNITS);
  readonly inputs = new Float64Array(INPUTS).fill(1);
  readonly tableUnits = new Float64Array(TABLE_UNITS);
  private readonly setting = new Float64Array(FACE_UNITS);

  constructor(weights: Float64Array) {
    this.weights = weights;
  }

  /** The logarithm of the odds of a win. */
  score(portrait: Portrait): number {
    const { inputs, tableUnits, weights } = this;
    this.lookAtFaces(portrait);
    inputs.set(portrait.measures, FACE_UNITS);
    let score = SCORE_PER_APPRAISAL * portrait.measures[APPRAISAL] + this.weigh(INPUTS_TO_SCORE);
    for (let unit = 0; unit < TABLE_UNITS; unit++) {
      tableUnits[unit] = rectified(this.weigh(OF_INPUTS + unit * INPUTS));
      score += weights[UNITS_TO_SCORE + unit] * tableUnits[unit];
    }
    return score;
  }

  private lookAtFaces({ marks, measures }: Portrait): void {
    const { faceUnits, inputs, setting, weights } = this;
    for (let unit = 0; unit < FACE_UNITS; unit++) {
      inputs[unit] = 0;
      setting[unit] =
        weights[OF_STOCK + unit] * measures[STOCK] + weights[OF_EMPTY_COLUMNS + unit] * measures[EMPTY_COLUMNS];
    }
    for (let mark = 0, first = 0; mark < marks.length; mark += MARKS_PER_FACE, first += FACE_UNITS) {
      // A face's eight marks are added in one go, which is much quicker than a loop over them.
      const a = marks[mark] * FACE_UNITS;
      const b = marks[mark + 1] * FACE_UNITS;
      const c = marks[mark + 2] * FACE_UNITS;
      const d = marks[mark + 3] * FACE_UNITS;
      const e = marks[mark + 4] * FACE_UNITS;
      const f = marks[mark + 5] * FACE_UNITS;
      const g = marks[mark + 6] * FACE_UNITS;
      const h = marks[mark + 7] * FACE_UNITS;
      for (let unit = 0; unit < FACE_UNITS; unit++) {
        const some = weights[a + unit] + weights[b + unit] + weights[c + unit] + weights[d + unit];
        const others = weights[e + unit] + weights[f + unit] + weights[g + unit] + weights[h + unit];
        const output = rectified(setting[unit] + some + others);
        faceUnits[first + unit] = output;
        inputs[unit] += POOLING * output;
      }
    }
  }

  private weigh(first: number): number {
    const { inputs, weights } = this;
    let sum = 0;
    for (let input = 0; input < INPUTS; input++) sum += weights[first + input] * inputs[input];
    return sum;
  }
}

/** The sum if it is positive, and else 0. A branch here would be guessed wrong half the time. */
const rectified = (sum: number): number => (sum + Math.abs(sum)) / 2;
