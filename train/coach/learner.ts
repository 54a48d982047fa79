// Teaches the network by backpropagation, with steps sized by the Adam method.
import { chanceFor } from '../../src/solver/coach/chance.js';
import { WEIGHT_STEP } from '../../src/solver/coach/expert.js';
import * as net from '../../src/solver/coach/network.js';
import { FACE_UNITS, INPUTS, Network, PILE_UNITS, POOLED, UNITS, WEIGHTS } from '../../src/solver/coach/network.js';
import { EMPTY_COLUMNS, STOCK, unpack, type Portrait } from '../../src/solver/coach/portrait.js';
import { FACES, WASTE } from '../../src/solver/coach/table.js';
import type { Random } from '../random.js';

/** A position, and the chance of a win that it should be given. */
export interface Example extends Portrait {
  readonly chance: number;
}

/** What each step keeps of the mean slope, and of its mean square. */
const MOMENTUM = 0.9;
const MEMORY = 0.999;
/** Keeps a rare mark from taking huge steps. */
const LEAST_SPREAD = 1e-4;
/** Pulls back the weights that the games say little about, which would otherwise wander. */
const DECAY = 0.05;
/** The largest weight that a printable character can hold. */
const LARGEST = 45 * WEIGHT_STEP;
const FIRST_CARRY = 0.6;

export class Learner {
  readonly network: Network;
  private readonly slopes = new Float64Array(WEIGHTS);
  private readonly means = new Float64Array(WEIGHTS);
  private readonly squares = new Float64Array(WEIGHTS);
  private readonly inputErrors = new Float64Array(POOLED);
  private readonly faceErrors = new Float64Array(FACES * UNITS);
  private forgotten = 0;

  /** Starts with small weights that are all different, and so with nearly the appraiser's own scores. */
  constructor(random: Random) {
    const weights = Float64Array.from({ length: WEIGHTS }, () => (random(2001) - 1000) / 10_000);
    weights.fill(FIRST_CARRY, net.OF_CARD_ABOVE + FACE_UNITS, net.OF_CARD_MARKS);
    this.network = new Network(weights.fill(0, net.INPUTS_TO_SCORE, net.UNITS_TO_SCORE));
  }

  /** Takes one step, of about this size for each weight, towards some examples. */
  learn(examples: readonly Example[], size: number): void {
    const { means, slopes, squares } = this;
    const { summed, weights } = this.network;
    slopes.fill(0);
    for (const example of examples) this.addSlopes(example);
    this.forgotten += (1 - MEMORY) * (1 - this.forgotten);
    for (let index = 0; index < WEIGHTS; index++) {
      means[index] += (1 - MOMENTUM) * (slopes[index] - means[index]);
      squares[index] += (1 - MEMORY) * (slopes[index] * slopes[index] - squares[index]);
      const spread = Math.sqrt(squares[index] / this.forgotten) + LEAST_SPREAD;
      const weight = weights[index] - size * (means[index] / spread + DECAY * weights[index]);
      weights[index] = Math.max(-LARGEST, Math.min(weight, LARGEST));
    }
    summed.fill(0);
  }

  private addSlopes(example: Example): void {
    const { network, slopes } = this;
    const { tableUnits, weights } = network;
    const { cards, ends } = example;
    const error = chanceFor(network.score(example)) - example.chance;
    this.inputErrors.fill(0);
    this.faceErrors.fill(0);
    this.blameInputs(net.INPUTS_TO_SCORE, error);
    for (let unit = 0; unit < net.TABLE_UNITS; unit++) {
      if (!tableUnits[unit]) continue;
      slopes[net.UNITS_TO_SCORE + unit] += error * tableUnits[unit];
      this.blameInputs(net.OF_INPUTS + unit * INPUTS, error * weights[net.UNITS_TO_SCORE + unit]);
    }
    for (let pile = 0, start = 0; pile <= WASTE; start = ends[pile++]) {
      this.blamePile(cards, start, ends[pile], pile === WASTE ? net.WASTE_UNITS : net.COLUMN_UNITS);
    }
    this.blameFaces(example);
  }

  /** Passes on the error of a sum over the inputs, whose weights begin here. */
  private blameInputs(first: number, error: number): void {
    const { inputErrors, slopes } = this;
    const { inputs, weights } = this.network;
    for (let input = 0; input < INPUTS; input++) slopes[first + input] += error * inputs[input];
    for (let input = 0; input < POOLED; input++) inputErrors[input] += net.POOLING * error * weights[first + input];
  }

  /** Passes the error back up a pile, from its last card. */
  private blamePile(cards: Int32Array, start: number, end: number, first: number): void {
    const { faceErrors, inputErrors, slopes } = this;
    const { cardUnits, weights } = this.network;
    for (let unit = 0; unit < PILE_UNITS; unit++) {
      const carry = net.OF_CARD_ABOVE + first + unit;
      let error = first === net.WASTE_UNITS ? 0 : inputErrors[net.LAST_CARDS + unit];
      for (let index = end - 1; index >= start; index--) {
        error = cardUnits[index * PILE_UNITS + unit] ? error + inputErrors[first + unit] : 0;
        if (!error) continue;
        const card = cards[index];
        faceErrors[unpack(card, 0) * UNITS + first + unit] += error;
        for (let mark = 1; mark < 4; mark++)
          slopes[net.OF_CARD_MARKS + unpack(card, mark) * PILE_UNITS + unit] += error;
        if (index > start) slopes[carry] += error * cardUnits[(index - 1) * PILE_UNITS + unit];
        error *= weights[carry];
      }
    }
  }

  private blameFaces({ faces, measures }: Portrait): void {
    const { faceErrors, inputErrors, slopes } = this;
    const { faceSums, setting } = this.network;
    const stock = measures[STOCK];
    const empty = measures[EMPTY_COLUMNS];
    for (let face = 0; face < FACES; face++) {
      const some = faces[2 * face];
      const others = faces[2 * face + 1];
      if (!some) continue;
      for (let unit = 0, slot = face * UNITS; unit < UNITS; unit++, slot++) {
        const isOn = unit < FACE_UNITS && setting[unit] + faceSums[slot] > 0;
        const error = isOn ? inputErrors[unit] : faceErrors[slot];
        if (!error) continue;
        for (let mark = 0; mark < 4; mark++) {
          slopes[unpack(some, mark) * UNITS + unit] += error;
          slopes[unpack(others, mark) * UNITS + unit] += error;
        }
        slopes[net.OF_STOCK + unit] += error * stock;
        slopes[net.OF_EMPTY_COLUMNS + unit] += error * empty;
      }
    }
  }
}
