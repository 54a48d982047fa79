import { Describer, FEATURES, STAGES, stageOf } from './features.js';
import type { Table } from './table.js';

/**
 * A neural network with one hidden layer, as one row of numbers: for each feature its weight in each unit, and then
 * for each stage of the game the weight of each unit in the result.
 */
export type Network = Float64Array;

export const unitsIn = (network: Network): number => network.length / (FEATURES + STAGES);

/** Some features, and an amount of each. Only the first `size` count. */
export interface Amounts {
  readonly features: Uint16Array;
  readonly amounts: Int8Array;
  readonly size: number;
}

/** Adds features to the sums of the units. The units come in fours, which keeps four sums in registers at a time. */
export function addFeatures(sums: Float64Array, network: Network, { features, amounts, size }: Amounts): void {
  const units = sums.length;
  for (let unit = 0; unit < units; unit += 4) {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let index = 0; index < size; index++) {
      const weight = features[index] * units + unit;
      const amount = amounts[index];
      first += amount * network[weight];
      second += amount * network[weight + 1];
      third += amount * network[weight + 2];
      fourth += amount * network[weight + 3];
    }
    sums[unit] += first;
    sums[unit + 1] += second;
    sums[unit + 2] += third;
    sums[unit + 3] += fourth;
  }
}

export function scoreFor(sums: Float64Array, network: Network, stage: number): number {
  const row = (FEATURES + stage) * sums.length;
  let score = 0;
  for (let unit = 0; unit < sums.length; unit++) if (sums[unit] > 0) score += sums[unit] * network[row + unit];
  return score;
}

/** Judges the positions of one table, as its cards move. */
export interface Appraiser {
  /** To be called when a card has been seen, before any more scores. */
  prepare(): void;
  /** Higher is better. */
  score(): number;
}

/** Scores a table by the logarithm of its odds of a win. It only adds and multiplies, which all machines do alike. */
export class NetworkAppraiser implements Appraiser {
  readonly #table: Table;
  readonly #network: Network;
  readonly #describer: Describer;
  readonly #sums: Float64Array;
  /** The counts that the sums stand for. A move changes few of them, so only the differences are added. */
  readonly #summed: Uint8Array;
  /** Both sets of counts again, to compare four at a time. */
  readonly #countWords: Int32Array;
  readonly #summedWords: Int32Array;
  readonly #changes = { features: new Uint16Array(FEATURES), amounts: new Int8Array(FEATURES), size: 0 };

  constructor(table: Table, network: Network) {
    this.#table = table;
    this.#network = network;
    this.#describer = new Describer(table);
    this.#sums = new Float64Array(unitsIn(network));
    this.#summed = new Uint8Array(this.counts.length);
    this.#countWords = new Int32Array(this.counts.buffer);
    this.#summedWords = new Int32Array(this.#summed.buffer);
  }

  /** The features of the position that was scored last. */
  get counts(): Uint8Array {
    return this.#describer.counts;
  }

  prepare(): void {
    this.#describer.traits.prepare();
  }

  score(): number {
    this.#describer.describe();
    const { counts } = this;
    const summed = this.#summed;
    const countWords = this.#countWords;
    const summedWords = this.#summedWords;
    const { features, amounts } = this.#changes;
    let size = 0;
    for (let word = 0; word < countWords.length; word++) {
      if (countWords[word] === summedWords[word]) continue;
      for (let feature = 4 * word; feature < 4 * word + 4; feature++) {
        features[size] = feature;
        amounts[size] = counts[feature] - summed[feature];
        size += amounts[size] === 0 ? 0 : 1;
      }
      summedWords[word] = countWords[word];
    }
    this.#changes.size = size;
    addFeatures(this.#sums, this.#network, this.#changes);
    return scoreFor(this.#sums, this.#network, stageOf(this.#table));
  }
}
