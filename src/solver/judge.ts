import type { Board } from './board.js';
import { COLUMNS, buriedOf, higherOf, lowerOf } from './packing.js';

/** How promising a position is. */
export function judge(board: Board): number {
  let score = -4 * board.talonSize() + 7 * board.emptyColumns();
  for (let suit = 0; suit < 4; suit++) score += lowerOf(board.up, suit) + higherOf(board.up, suit);
  for (let pile = 0; pile < COLUMNS; pile++) {
    for (let card = buriedOf(board.cells[pile]); board.dealt[card]; card--) score -= 1.5;
  }
  return score;
}
