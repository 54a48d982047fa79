import type { Rules } from '../index.js';
import type { Board } from './board.js';
import {
  COLUMNS,
  DRAW,
  FACES,
  FOUNDATION,
  KING,
  WASTE,
  buriedOf,
  fromOf,
  goesUp,
  lengthOf,
  lowestBit,
  moveOf,
  movedBy,
  opensColumn,
  toOf,
  topOf,
  type Move,
} from './packing.js';

/** More than any position has: each of 104 cards fits two twins, an empty column or a foundation. */
export const MOST_MOVES = 416;

/** The longest run that may move, given the empty columns other than its target. */
function longestRun(moves: Rules['moves'], spare: number): number {
  return moves === 'runs' ? KING : moves === 'single' ? 1 : 1 << spare;
}

/** For each face, a bit for each column that takes it. All zeros, except during {@link listMoves}. */
const takers = /* @__PURE__ */ new Int16Array(FACES);

/**
 * Writes out every move but the draw, from this pile and those after it, and returns how many. Empty columns are all
 * alike, so only the first is filled, and never with a whole column.
 */
export function listMoves(board: Board, moves: Rules['moves'], list: Int32Array, firstPile = 0): number {
  const { cells, up } = board;
  let spare = 0;
  let empty = 0;
  for (let pile = 0; pile < COLUMNS; pile++) {
    if (cells[pile]) takers[topOf(cells[pile]) - 1] |= 1 << pile;
    else if (!spare++) empty = pile;
  }
  const longest = longestRun(moves, spare);
  const longestToEmpty = spare && longestRun(moves, spare - 1);
  let size = 0;
  for (let from = firstPile; from <= WASTE; from++) {
    const run = board.runAt(from);
    const top = topOf(run);
    const length = lengthOf(run);
    const leavesSomething = from === WASTE || buriedOf(run) > 0;
    if (goesUp(up, top)) list[size++] = moveOf(top, from, FOUNDATION, false);
    for (let count = 1; count <= length && count <= longest; count++) {
      const face = top + count - 1;
      for (let piles = takers[face]; piles; piles &= piles - 1) {
        list[size++] = moveOf(face, from, lowestBit(piles), false);
      }
      if (count <= longestToEmpty && (count < length || leavesSomething))
        list[size++] = moveOf(face, from, empty, true);
    }
  }
  for (let pile = 0; pile < COLUMNS; pile++) if (cells[pile]) takers[topOf(cells[pile]) - 1] = 0;
  return size;
}

/** The column that passes a test: the preferred one if it does, or else the first, or else -1. */
function findColumn(preferred: number, passes: (pile: number) => boolean): number {
  if (preferred < COLUMNS && passes(preferred)) return preferred;
  for (let pile = 0; pile < COLUMNS; pile++) if (passes(pile)) return pile;
  return -1;
}

/**
 * The legal move that does here what a move did elsewhere: the same card to the same kind of
 * place, even if either is now in another column. A move that is legal as it stands is kept.
 */
export function adapt(board: Board, move: Move): Move | undefined {
  if (move === DRAW) return board.canDraw() ? DRAW : undefined;
  const { cells } = board;
  const face = movedBy(move);
  const opens = opensColumn(move);
  const goingUp = toOf(move) === FOUNDATION;
  const longest = goingUp ? 1 : longestRun(board.moves, board.emptyColumns() - +opens);
  const offers = (pile: number): boolean => {
    const run = board.runAt(pile);
    return face >= topOf(run) && face - topOf(run) < Math.min(lengthOf(run), longest);
  };
  const from = fromOf(move) === WASTE ? WASTE : findColumn(fromOf(move), offers);
  const to = goingUp ? FOUNDATION : findColumn(toOf(move), (pile) => topOf(cells[pile]) === (opens ? 0 : face + 1));
  const legal = from >= 0 && to >= 0 && offers(from) && (!goingUp || goesUp(board.up, face));
  return legal ? moveOf(face, from, to, opens) : undefined;
}
