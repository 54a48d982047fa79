import type { State } from 'forty-thieves';
import { Board, CURSOR, REDEALS } from './board.js';
import { checkState } from './checks.js';
import { MOST_MOVES, listMoves } from './moves.js';
import { FOUNDATION, buildsOn, fromOf, goesUp, toOf, topOf, type Column } from './packing.js';
import { Positions } from './positions.js';

/** The most ways to shuffle the columns that are looked at. Stuck games have a handful. */
const MOST_SHUFFLES = 400;

/**
 * Whether nothing useful can be done any more: no draws, redeals and moves between columns can ever put another card
 * on a foundation, play one off the waste or turn one face up. Quick enough to call after every move. It is false when
 * it cannot tell, for a won game, and while the first pass has cards left. It never depends on a card that the player
 * has not seen.
 * @throws {FortyThievesError} `bad-position`
 */
export function isDeadEnd(state: State): boolean {
  checkState(state);
  if (state.status === 'won' || (state.pass === 1 && state.stock.length)) return false;
  const board = new Board(state);
  const { build, cells, columns, table, up } = board;
  // Until a card leaves the talon, the same ones can be turned up however the columns lie.
  const inReach = board.talon.slice(cells[REDEALS] ? 0 : Math.max(cells[CURSOR] - 1, 0));
  if (inReach.some((face) => goesUp(up, face))) return false;

  const takesFromTalon = (column: Column): boolean =>
    inReach.some((face) => !column || buildsOn(build, face, topOf(column)));
  const turnsCardUp = (pile: number): boolean =>
    columns[pile] > 0 && table.height(columns[pile]) === state.faceDown?.[pile];

  const shuffles = new Positions(board, MOST_SHUFFLES + MOST_MOVES + 1);
  const moves = new Int32Array(MOST_MOVES);
  shuffles.add();
  for (let id = 0; id < shuffles.size; id++) {
    if (shuffles.size > MOST_SHUFFLES) return false;
    shuffles.load(id);
    if (columns.some(takesFromTalon)) return false;
    for (const move of moves.subarray(0, listMoves(board, board.moves, moves))) {
      board.apply(move);
      if (toOf(move) === FOUNDATION || turnsCardUp(fromOf(move))) return false;
      shuffles.add();
      shuffles.load(id);
    }
  }
  return true;
}
