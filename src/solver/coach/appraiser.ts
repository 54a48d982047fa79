import { variantOf, type Rules } from 'forty-thieves';
import { FEATURES, type Weights } from './features.js';
import { Survey } from './survey.js';
import type { Table } from './table.js';
import { MIXED_SUITS, ONE_SUIT } from './weights.js';

export const STAGES = 3;
const CARDS_PER_STAGE = 32;

/** How much a stage's weights count with so many cards in the stock. Between two stages they are blended. */
export function shareOf(stage: number, stock: number): number {
  return Math.max(1 - Math.abs(Math.min(stock / CARDS_PER_STAGE, STAGES - 1) - stage), 0);
}

export function weightsFor(rules: Rules): Weights {
  return variantOf(rules).build === 'suit' ? ONE_SUIT : MIXED_SUITS;
}

/** Judges the positions of one table, as its cards move. */
export interface Appraiser {
  /** To be called when a card has been seen, before any more scores. */
  prepare(): void;
  /** Higher is better. */
  score(): number;
}

/** Scores a table by the logarithm of its odds of a win. It uses only + - * /, which all machines do alike. */
export class TrainedAppraiser implements Appraiser {
  readonly survey: Survey;
  private readonly table: Table;
  private readonly weights: Weights;
  private readonly blended = new Float64Array(FEATURES);

  constructor(table: Table, weights: Weights) {
    this.survey = new Survey(table);
    this.table = table;
    this.weights = weights;
  }

  prepare(): void {
    const { blended } = this;
    this.survey.traits.prepare();
    blended.fill(0);
    this.weights.forEach((weights, stage) => {
      const share = shareOf(stage, this.table.stock);
      if (share) for (let index = 0; index < FEATURES; index++) blended[index] += share * weights[index];
    });
  }

  score(): number {
    const { blended, survey } = this;
    const { amounts } = survey;
    survey.count();
    let score = 0;
    for (let index = 0; index < FEATURES; index++) score += blended[index] * amounts[index];
    return score;
  }
}
