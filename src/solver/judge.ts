import { CELLS, CURSOR, SLOTS, type Board } from './board.js';
import * as feature from './features.js';
import {
  COLUMNS,
  FACES,
  SUITS,
  buriedOf,
  higherOf,
  lengthOf,
  lowerOf,
  lowestBit,
  rankOf,
  suitOf,
  topOf,
} from './packing.js';

/** A weight for each feature with a full stock, then one for each with none. In between they are blended. */
export type Weights = readonly number[];

const FULL_STOCK = 64;
const MIDDLE_RANK = 7;
/** The number of draws at which a card counts as half due. */
const HALF_DUE = 6;

/**
 * Scores the positions of a board. All that depends on the order of the stock is worked out once for each layer, so
 * that a score is little more than two looks into a table for each column. The search would gain less from a wiser
 * judge than it would lose in speed. Only + - * / are used, which give the same result on every machine.
 */
export interface Judge {
  /** Gets ready for positions whose stock begins at this slot. */
  prepare(next: number): void;
  /** How promising the board's position is, beside others of its layer. */
  score(): number;
}

export function createJudge(board: Board, trained: Weights): Judge {
  const { cells, dealt, talon } = board;
  const weights = new Float64Array(feature.FEATURES);
  const due = new Float64Array(FACES);
  const wait = new Float64Array(FACES);
  /** The worth of each dealt card while it is buried, with all those under it. */
  const buriedWorth = new Float64Array(dealt.length);
  /** The worth of each face in the waste, whatever it lies on. */
  const wasted = new Float64Array(FACES);
  /** For each suit, a bit for each rank that is lower down in the waste. */
  const beneath = new Int32Array(SUITS);
  /** The last talon that was scored, since most moves leave it alone. */
  const scored = new Int32Array(CELLS);
  /** In an array, since a closure's variable would be boxed anew at each change. */
  const talonScore = new Float64Array(1);

  function prepare(next: number): void {
    due.fill(0);
    wait.fill(0);
    const early = Math.min(Math.max(talon.length - next, 0) / FULL_STOCK, 1);
    for (let index = 0; index < feature.FEATURES; index++) {
      weights[index] = early * trained[index] + (1 - early) * trained[index + feature.FEATURES];
    }
    for (let slot = talon.length - 1; slot >= next; slot--) {
      const face = talon[slot];
      // A face that is due already has its twin further on, so neither has been seen.
      if (due[face]) wait[face + 1] = (slot - next + 1) / FULL_STOCK;
      due[face] = HALF_DUE / (HALF_DUE + slot - next);
    }
    for (let face = 1; face < FACES - 1; face++) {
      if (rankOf(face)) wait[face] = Math.max(wait[face], wait[face - 1]);
      wasted[face] =
        weights[feature.WASTE_CARD_RANK] * height(face) +
        weights[feature.WASTE_CARD_WAIT] * wait[face] +
        (due[face] && weights[feature.WASTE_CARD_TWIN_IN_STOCK]) +
        (due[face + 1] && weights[feature.WASTE_CARD_PARENT_IN_STOCK]);
    }
    dealt.forEach((face, card) => {
      buriedWorth[card] =
        face &&
        buriedWorth[card - 1] +
          weights[feature.BURIED_CARD] +
          weights[feature.BURIED_CARD_RANK] * height(face) +
          weights[feature.BURIED_CARD_WAIT] * wait[face];
    });
    scored[CURSOR] = -1;
  }

  function score(): number {
    const { up } = board;
    for (let cell = CURSOR; cell < CELLS; cell++) if (scored[cell] !== cells[cell]) scoreTalon();
    let score = talonScore[0];
    for (let suit = 0; suit < SUITS; suit++) {
      score +=
        weights[feature.CARD_ON_LOWER_FOUNDATION] * lowerOf(up, suit) +
        weights[feature.CARD_ON_HIGHER_FOUNDATION] * higherOf(up, suit);
    }
    let empty = 0;
    for (let pile = 0; pile < COLUMNS; pile++) {
      const column = cells[pile];
      const top = topOf(column);
      const length = lengthOf(column);
      const buried = buriedOf(column);
      if (buried) {
        score +=
          buriedWorth[buried] +
          weights[length > 1 ? feature.COVERING_RUN_OF_SEVERAL : feature.COVERING_RUN] +
          weights[feature.COVERING_RUN_CARD] * length +
          weights[feature.COVERING_RUN_RANK] * height(top) +
          weights[feature.COVERING_RUN_CHILD_DUE] * due[top - 1] +
          weights[feature.COVERING_RUN_PARENT_DUE] * due[top + length];
      } else if (column) {
        score +=
          weights[feature.FREE_RUN_CARD] * length +
          weights[feature.FREE_RUN_RANK] * height(top) +
          weights[feature.FREE_RUN_CHILD_DUE] * due[top - 1] +
          weights[feature.FREE_RUN_PARENT_DUE] * due[top + length];
      } else empty++;
    }
    return score + (empty && weights[feature.ANY_EMPTY_COLUMN] + weights[feature.EMPTY_COLUMN] * empty);
  }

  function scoreTalon(): void {
    let score = weights[feature.TALON_CARD] * board.talonSize();
    let under = -1;
    for (let suit = 0; suit < SUITS; suit++) beneath[suit] = 0;
    for (let cell = SLOTS; cell < CELLS; cell++) {
      for (let bits = cells[cell]; bits; bits &= bits - 1) {
        const slot = (cell - SLOTS) * 32 + lowestBit(bits);
        if (slot >= cells[CURSOR]) break;
        const face = talon[slot];
        const ranks = beneath[suitOf(face)];
        const rank = 1 << rankOf(face);
        score += wasted[face];
        if (ranks & (rank - 1)) score += weights[feature.WASTE_CARD_OVER_LOWER];
        if (ranks & rank) score += weights[feature.WASTE_CARD_OVER_TWIN];
        if (ranks & (rank << 1)) score += weights[feature.WASTE_CARD_OVER_PARENT];
        if (under === face - 1) score += weights[feature.WASTE_CARD_OVER_CHILD];
        beneath[suitOf(face)] |= rank;
        under = face;
      }
    }
    for (let cell = CURSOR; cell < CELLS; cell++) scored[cell] = cells[cell];
    talonScore[0] = score;
  }

  return { prepare, score };
}

/** A rank from about -1 to 1. */
function height(face: number): number {
  return (rankOf(face) - MIDDLE_RANK) * 0.125;
}
