import type { State } from '../index.js';
import { Board, ENDLESS, NO_SLOT, REDEALS } from './board.js';
import { STRIDE, type Task } from './budget.js';
import { MOST_MOVES, listMoves } from './moves.js';
import { DRAW } from './packing.js';
import { Positions } from './positions.js';

/**
 * Whether a position is lost for certain: every position that can follow it is visited, and none is won. Only one
 * layer is held at a time, and the answer is false if a layer outgrows the capacity.
 */
export function* proveLost(state: State, capacity: number): Task<boolean> {
  const board = Board.collected(state);
  const { cells } = board;
  const layer = new Positions(capacity + MOST_MOVES);
  const moves = new Int32Array(MOST_MOVES);
  // A supermove is only single moves, so these reach the same positions with less work.
  const rule = board.moves === 'runs' ? 'runs' : 'single';
  // With endless passes there is no last layer, so a draw counts as one more move within the first.
  const endless = cells[REDEALS] === ENDLESS;

  function expand(id: number): void {
    layer.load(id, cells);
    let size = listMoves(board, rule, moves);
    if (endless && board.canDraw()) moves[size++] = DRAW;
    while (size--) {
      board.play(moves[size]);
      layer.add(cells);
      layer.load(id, cells);
    }
  }

  layer.add(cells);
  for (const slot of endless ? [NO_SLOT] : board.layers(ENDLESS)) {
    const { size } = layer;
    layer.clear();
    for (let id = 0; id < size; id++) {
      layer.load(id, cells);
      board.drawFrom(slot);
      layer.add(cells);
      if (id % (4 * STRIDE) === 0) yield Math.min(size - id, 4 * STRIDE) >> 2;
    }
    for (let id = 0; id < layer.size; id++) {
      expand(id);
      if (board.won || layer.size > capacity) return false;
      if (id % STRIDE === 0) yield Math.min(layer.size - id, STRIDE);
    }
  }
  return true;
}
