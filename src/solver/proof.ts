import type { State } from '../index.js';
import { Board, CURSOR, ENDLESS, REDEALS } from './board.js';
import { STRIDE, type Task } from './budget.js';
import { isDoomed } from './doom.js';
import type { Line } from './line.js';
import { MOST_MOVES, adapt, listMoves, listWasteMoves } from './moves.js';
import { DRAW, WASTE, fromOf, markOf, moveIn, stepOf, type Move, type Step } from './packing.js';
import { Positions } from './positions.js';

/** More than the positions that one expansion can add: its moves, and eight for each card of the talon. */
const MARGIN = MOST_MOVES + 8 * 104;
/** An expansion here takes as long as this many positions do in the beam. */
const WORK_PER_POSITION = 4;

export const LOST = 'lost';

/** A winning line, a proof that there is none, or neither. */
export type Verdict = Line | typeof LOST | undefined;

/**
 * Visits every position that can follow this one and is not doomed, nearest first. It has no verdict if there are more
 * than the capacity.
 *
 * A draw does nothing to the columns, so it can always wait until its card is played. A step is therefore a move, or
 * some draws and then a move from the waste, and the positions in between are never stored.
 */
export function* exhaust(state: State, capacity: number): Task<Verdict> {
  const board = Board.collected(state);
  const { cells } = board;
  const seen = new Positions(board, capacity + MARGIN);
  const parents = new Int32Array(capacity + MARGIN);
  const steps = new Int32Array(capacity + MARGIN);
  const moves = new Int32Array(MOST_MOVES);
  const here = cells.slice();
  // A supermove is only single moves, so these reach the same positions with less work.
  const rule = board.moves === 'runs' ? 'runs' : 'single';

  function tryMoves(id: number, size: number): void {
    if (size) here.set(cells);
    while (size--) {
      parents[seen.size] = id;
      steps[seen.size] = stepOf(moves[size], cells[CURSOR]);
      board.play(moves[size]);
      // With endless passes every card can be reached from anywhere, so the place in the stock makes no difference.
      if (cells[REDEALS] === ENDLESS) cells[CURSOR] = 0;
      if (!isDoomed(board)) seen.add();
      cells.set(here);
    }
  }

  function expand(id: number): void {
    tryMoves(id, listMoves(board, rule, moves));
    // Going round more than once would only turn up the same cards with fewer passes left.
    for (let draws = board.talonSize(); draws-- && board.canDraw();) {
      board.apply(DRAW);
      tryMoves(id, listWasteMoves(board, moves));
    }
  }

  seen.add();
  for (let id = 0; id < seen.size; id++) {
    if (seen.size > capacity || board.table.full) return undefined;
    seen.load(id);
    if (board.won) {
      const path = [];
      for (; id; id = parents[id]) path.unshift(steps[id]);
      return withDraws(state, path);
    }
    expand(id);
    if (id % (STRIDE / WORK_PER_POSITION) === 0) yield STRIDE;
  }
  return LOST;
}

/** The line for steps marked with the cursor. Its draws may collect cards early, and so make a step needless. */
function withDraws(state: State, path: readonly Step[]): Line | undefined {
  const board = Board.collected(state);
  const line: Move[] = [];
  const play = (move: Move): void => {
    line.push(move);
    board.play(move);
  };
  for (const step of path) {
    if (fromOf(moveIn(step)) === WASTE) {
      const slot = markOf(step) - 1;
      while (board.holds(slot) && board.cells[CURSOR] !== slot + 1 && board.canDraw()) play(DRAW);
      if (!board.holds(slot)) continue;
    }
    const move = adapt(board, moveIn(step));
    if (move) play(move);
  }
  return board.won ? line : undefined;
}
