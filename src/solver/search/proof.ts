import type { State } from 'forty-thieves';
import { Board, CURSOR, ENDLESS, REDEALS } from './board.js';
import { STRIDE, type Task } from './budget.js';
import { isDoomed } from './doom.js';
import type { Line } from './line.js';
import { MOST_MOVES, adapt, listMoves, listWasteMoves } from './moves.js';
import {
  DRAW,
  FACES,
  WASTE,
  faceAt,
  fromOf,
  goesUp,
  lowestBit,
  markOf,
  moveIn,
  partnersOf,
  rankOf,
  stepOf,
  suitOf,
  topOf,
  type Move,
  type Step,
} from './packing.js';
import { Positions } from './positions.js';

/** More than the positions that one expansion can add: its moves, and eight for each card of the talon. */
const MARGIN = MOST_MOVES + 8 * 104;
/** An expansion takes as long as this many positions do in the beam, or longer on an open table with many moves. */
const LEAST_WORK = 2;
const WORK_PER_MOVE = 1 / 6;

export const LOST = 'lost';

/** A winning line, a proof that there is none, or neither. */
export type Verdict = Line | typeof LOST | undefined;

/**
 * Visits every position that can follow this one, nearest first, and goes no further from one that is doomed. It has no
 * verdict if there are more than the capacity.
 *
 * A draw does nothing to the columns, so it can always wait until its card is played. A step is therefore a move, or
 * some draws and then a move from the waste, and the positions in between are never stored.
 */
export function exhaust(state: State, capacity: number): Task<Verdict> {
  return new Exhaustion(Board.collected(state), capacity).search();
}

class Exhaustion {
  declare private readonly board: Board;
  declare private readonly capacity: number;
  declare private readonly seen: Positions;
  declare private readonly parents: Int32Array;
  /** The step to each position, marked with the cursor. */
  declare private readonly steps: Int32Array;
  private readonly moves = new Int32Array(MOST_MOVES);
  /** For each face, the latest position in which a column took it. */
  private readonly takenIn = new Int32Array(FACES).fill(-1);
  /** The moves that the latest expansion tried. */
  private tried = 0;

  constructor(board: Board, capacity: number) {
    this.board = board;
    this.capacity = capacity;
    this.seen = new Positions(board, capacity + MARGIN);
    this.parents = new Int32Array(capacity + MARGIN);
    this.steps = new Int32Array(capacity + MARGIN);
  }

  *search(): Task<Verdict> {
    const { board, seen } = this;
    seen.add();
    for (let id = 0, work = 0; id < seen.size; id++) {
      if (seen.size > this.capacity || board.table.full) return undefined;
      seen.load(id);
      if (board.won) return this.lineTo(id);
      this.tried = 0;
      if (!isDoomed(board)) this.expand(id);
      work += Math.max(WORK_PER_MOVE * this.tried, LEAST_WORK);
      if (work < STRIDE) continue;
      yield work;
      work = 0;
    }
    return LOST;
  }

  private expand(id: number): void {
    const { board, moves, takenIn } = this;
    const { build, columns, up } = board;
    // A supermove is only single moves, so these reach the same positions with less work.
    this.tryMoves(id, listMoves(board, board.moves === 'runs' ? 'runs' : 'single', moves));

    const anyEmpty = board.emptyColumns() > 0;
    for (let pile = 0; pile < columns.length; pile++) {
      const top = topOf(columns[pile]);
      for (let suits = top && partnersOf(build, suitOf(top)); suits; suits &= suits - 1) {
        takenIn[faceAt(lowestBit(suits), rankOf(top) - 1)] = id;
      }
    }
    // Going round more than once would only turn up the same cards with fewer passes left.
    for (let draws = board.talonSize(); draws-- && board.canDraw();) {
      board.apply(DRAW);
      const face = board.wasteTop;
      if (anyEmpty || takenIn[face] === id || goesUp(up, face)) this.tryMoves(id, listWasteMoves(board, moves));
    }
  }

  /** Adds what each listed move leads to. The board is at this position, but for some draws. */
  private tryMoves(id: number, size: number): void {
    const { board, moves, seen } = this;
    const { cells } = board;
    const cursor = cells[CURSOR];
    const redeals = cells[REDEALS];
    this.tried += size;
    for (let index = 0; index < size; index++) {
      this.parents[seen.size] = id;
      this.steps[seen.size] = stepOf(moves[index], cursor);
      board.play(moves[index]);
      // With endless passes every card can be reached from anywhere, so the place in the stock makes no difference.
      if (redeals === ENDLESS) cells[CURSOR] = 0;
      seen.add();
      seen.load(id);
      cells[CURSOR] = cursor;
      cells[REDEALS] = redeals;
    }
  }

  /** The line to a position. Its draws may collect cards early, and so make a step needless. */
  private lineTo(id: number): Line | undefined {
    const { board } = this;
    const path: Step[] = [];
    for (; id; id = this.parents[id]) path.unshift(this.steps[id]);
    this.seen.load(0);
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
}
