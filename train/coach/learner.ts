// Teaches the network by backpropagation, with steps sized by the Adam method.
import { chanceFor } from '../../src/solver/coach/chance.js';
import * as net from '../../src/solver/coach/network.js';
import { FACE_UNITS, INPUTS, Network, TABLE_UNITS, WEIGHTS } from '../../src/solver/coach/network.js';
import { EMPTY_COLUMNS, MARKS_PER_FACE, STOCK, type Portrait } from '../../src/solver/coach/portrait.js';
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
const DECAY = 0.02;

export class Learner {
  readonly network: Network;
  private readonly slopes = new Float64Array(WEIGHTS);
  private readonly means = new Float64Array(WEIGHTS);
  private readonly squares = new Float64Array(WEIGHTS);
  private readonly inputErrors = new Float64Array(FACE_UNITS);
  private forgotten = 0;

  /** Starts with small weights that are all different, and so with nearly the appraiser's own scores. */
  constructor(random: Random) {
    const weights = Float64Array.from({ length: WEIGHTS }, () => (random(2001) - 1000) / 10_000);
    this.network = new Network(weights.fill(0, net.INPUTS_TO_SCORE, net.UNITS_TO_SCORE));
  }

  /** Takes one step, of about this size for each weight, towards some examples. */
  learn(examples: readonly Example[], size: number): void {
    const { means, slopes, squares } = this;
    const { weights } = this.network;
    slopes.fill(0);
    for (const example of examples) this.addSlopes(example);
    this.forgotten += (1 - MEMORY) * (1 - this.forgotten);
    for (let index = 0; index < WEIGHTS; index++) {
      means[index] += (1 - MOMENTUM) * (slopes[index] - means[index]);
      squares[index] += (1 - MEMORY) * (slopes[index] * slopes[index] - squares[index]);
      const spread = Math.sqrt(squares[index] / this.forgotten) + LEAST_SPREAD;
      weights[index] -= size * (means[index] / spread + DECAY * weights[index]);
    }
  }

  private addSlopes(example: Example): void {
    const { network, slopes } = this;
    const { tableUnits, weights } = network;
    const error = chanceFor(network.score(example)) - example.chance;
    this.inputErrors.fill(0);
    this.blameInputs(net.INPUTS_TO_SCORE, error);
    for (let unit = 0; unit < TABLE_UNITS; unit++) {
      if (!tableUnits[unit]) continue;
      slopes[net.UNITS_TO_SCORE + unit] += error * tableUnits[unit];
      this.blameInputs(net.OF_INPUTS + unit * INPUTS, error * weights[net.UNITS_TO_SCORE + unit]);
    }
    this.blameFaces(example);
  }

  /** Passes on the error of a sum over the inputs, whose weights begin here. */
  private blameInputs(first: number, error: number): void {
    const { inputErrors, slopes } = this;
    const { inputs, weights } = this.network;
    for (let input = 0; input < INPUTS; input++) slopes[first + input] += error * inputs[input];
    for (let unit = 0; unit < FACE_UNITS; unit++) inputErrors[unit] += error * weights[first + unit];
  }

  private blameFaces({ marks, measures }: Portrait): void {
    const { inputErrors, slopes } = this;
    const { faceUnits } = this.network;
    for (let unit = 0; unit < FACE_UNITS; unit++) {
      const error = net.POOLING * inputErrors[unit];
      let total = 0;
      for (let first = 0, output = unit; first < marks.length; first += MARKS_PER_FACE, output += FACE_UNITS) {
        if (!faceUnits[output]) continue;
        total += error;
        for (let mark = first; mark < first + MARKS_PER_FACE; mark++) slopes[marks[mark] * FACE_UNITS + unit] += error;
      }
      slopes[net.OF_STOCK + unit] += total * measures[STOCK];
      slopes[net.OF_EMPTY_COLUMNS + unit] += total * measures[EMPTY_COLUMNS];
    }
  }
}
