import type { State } from '../index.js';
import { Board, CURSOR, REDEALS } from './board.js';
import { MOST_MOVES, listMoves } from './moves.js';
import { COLUMNS, FOUNDATION, goesUp, toOf, topOf } from './packing.js';
import { Positions } from './positions.js';

/** The most ways to shuffle the columns that are looked at. Stuck games have a handful. */
const MOST_SHUFFLES = 400;

/**
 * Whether nothing useful can be done any more: no draws, redeals and moves between columns can ever put another card
 * on a foundation or play one off the waste. Quick enough to call after every move. It is false when it cannot tell,
 * for a won game, and while the first pass has cards left, so that it gives nothing away about the stock.
 */
export function isDeadEnd(state: State): boolean {
  if (state.status === 'won' || (state.pass === 1 && state.stock.length)) return false;
  const board = new Board(state);
  const { cells, up } = board;
  // Until a card leaves the talon, the same ones can be turned up however the columns lie.
  const inReach = board.talon.slice(cells[REDEALS] ? 0 : Math.max(cells[CURSOR] - 1, 0));
  if (inReach.some((face) => goesUp(up, face))) return false;

  const shuffles = new Positions(MOST_SHUFFLES + MOST_MOVES);
  const moves = new Int32Array(MOST_MOVES);
  shuffles.add(cells);
  for (let id = 0; id < shuffles.size; id++) {
    if (shuffles.size > MOST_SHUFFLES) return false;
    shuffles.load(id, cells);
    for (let pile = 0; pile < COLUMNS; pile++) {
      if (cells[pile] ? inReach.includes(topOf(cells[pile]) - 1) : inReach.length) return false;
    }
    for (let index = listMoves(board, board.moves, moves); index--;) {
      if (toOf(moves[index]) === FOUNDATION) return false;
      board.apply(moves[index]);
      shuffles.add(cells);
      shuffles.load(id, cells);
    }
  }
  return true;
}
