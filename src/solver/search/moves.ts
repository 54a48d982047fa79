import type { Rules } from 'forty-thieves';
import type { Board } from './board.js';
import {
  DRAW,
  EMPTY,
  FACES,
  FOUNDATION,
  KING,
  WASTE,
  buildsOn,
  countFrom,
  faceAt,
  fromOf,
  goesUp,
  lengthOf,
  lowestBit,
  moveOf,
  movedBy,
  opensColumn,
  partnersOf,
  rankOf,
  suitOf,
  toOf,
  topOf,
  type Build,
  type Face,
  type Move,
} from './packing.js';

/** More than any position has: 14 piles go to 13 columns or a foundation, and each of 104 cards to an empty column. */
export const MOST_MOVES = 300;

/** A bit for every pile. */
export const ALL_PILES = 0xffff;

/** The longest run that may move, given the empty columns other than its target. */
function longestRun(moves: Rules['moves'], spare: number): number {
  return moves === 'runs' ? KING : moves === 'single' ? 1 : 1 << spare;
}

/** For each face, a bit for each column that has it on top. All zeros, except during {@link listMoves}. */
const showing = /* @__PURE__ */ new Int16Array(FACES);

/** A bit for each column that takes this card. */
function takersOf(build: Build, face: Face): number {
  let piles = 0;
  for (let suits = partnersOf(build, suitOf(face)); suits; suits &= suits - 1) {
    piles |= showing[faceAt(lowestBit(suits), rankOf(face) + 1)];
  }
  return piles;
}

/**
 * Writes out every move but the draw, and returns how many. Empty columns are all alike, so only the first is filled,
 * and never with a whole column. `among` has a bit for each pile, and leaves out the moves between two other columns.
 */
export function listMoves(board: Board, moves: Rules['moves'], list: Int32Array, among = ALL_PILES): number {
  const { build, columns, table, up } = board;
  let size = listWasteMoves(board, list);
  let spare = 0;
  let empty = 0;
  for (let pile = 0; pile < columns.length; pile++) {
    if (columns[pile]) showing[topOf(columns[pile])] |= 1 << pile;
    else if (!spare++) empty = pile;
  }
  const longest = longestRun(moves, spare);
  const longestToEmpty = spare && longestRun(moves, spare - 1);
  for (let from = 0; from < columns.length; from++) {
    let left = columns[from];
    const targets = (among >> from) & 1 ? ALL_PILES : among;
    const most = Math.min(lengthOf(left), longest);
    if (goesUp(up, topOf(left))) list[size++] = moveOf(topOf(left), from, FOUNDATION, false);
    for (let count = 1; count <= most; count++) {
      const face = topOf(left);
      left = table.under(left);
      for (let piles = takersOf(build, face) & targets; piles; piles &= piles - 1) {
        list[size++] = moveOf(face, from, lowestBit(piles), false);
      }
      if (count <= longestToEmpty && left && (targets >> empty) & 1) list[size++] = moveOf(face, from, empty, true);
    }
  }
  for (let pile = 0; pile < columns.length; pile++) showing[topOf(columns[pile])] = 0;
  return size;
}

/** Writes out the moves of the waste's top card alone, and returns how many. */
export function listWasteMoves(board: Board, list: Int32Array): number {
  const { build, columns, wasteTop } = board;
  if (!wasteTop) return 0;
  let size = 0;
  let empty = -1;
  if (goesUp(board.up, wasteTop)) list[size++] = moveOf(wasteTop, WASTE, FOUNDATION, false);
  for (let pile = 0; pile < columns.length; pile++) {
    if (buildsOn(build, wasteTop, topOf(columns[pile]))) list[size++] = moveOf(wasteTop, WASTE, pile, false);
    else if (columns[pile] === EMPTY && empty < 0) empty = pile;
  }
  if (empty >= 0) list[size++] = moveOf(wasteTop, WASTE, empty, true);
  return size;
}

/** The column that passes a test: the preferred one if it does, or else the first, or else -1. */
function findColumn({ columns }: Board, preferred: number, passes: (pile: number) => boolean): number {
  if (preferred < columns.length && passes(preferred)) return preferred;
  for (let pile = 0; pile < columns.length; pile++) if (passes(pile)) return pile;
  return -1;
}

/**
 * The legal move that does here what a move did elsewhere: the same card to the same kind of
 * place, even if either is now in another column. A move that is legal as it stands is kept.
 */
export function adapt(board: Board, move: Move): Move | undefined {
  if (move === DRAW) return board.canDraw() ? DRAW : undefined;
  const { build, columns, table } = board;
  const face = movedBy(move);
  const opens = opensColumn(move);
  const goingUp = toOf(move) === FOUNDATION;
  const longest = goingUp ? 1 : longestRun(board.moves, board.emptyColumns() - (opens ? 1 : 0));
  const offers = (pile: number): boolean => {
    const run = board.runAt(pile);
    const count = countFrom(run, face);
    return count >= 1 && count <= Math.min(lengthOf(run), longest) && topOf(table.without(run, count - 1)) === face;
  };
  const takes = (pile: number): boolean =>
    opens ? columns[pile] === EMPTY : buildsOn(build, face, topOf(columns[pile]));
  const from = fromOf(move) === WASTE ? WASTE : findColumn(board, fromOf(move), offers);
  const to = goingUp ? FOUNDATION : findColumn(board, toOf(move), takes);
  const legal = from >= 0 && to >= 0 && offers(from) && (!goingUp || goesUp(board.up, face));
  return legal ? moveOf(face, from, to, opens) : undefined;
}
