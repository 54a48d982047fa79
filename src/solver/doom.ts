import { CURSOR, REDEALS, type Board } from './board.js';
import {
  COLUMNS,
  FACES,
  SUITS,
  buriedOf,
  columnOf,
  faceAt,
  higherOf,
  lengthOf,
  lowerOf,
  lowestBit,
  suitOf,
  topOf,
  type Face,
} from './packing.js';

// What has become true of a face, in the easier game below.
const UNCOVERED = 1;
const FREED = 2;
const WANTED_UP = 4;

// Scratch for one call.
const facts = /* @__PURE__ */ new Uint8Array(FACES);
const columns = /* @__PURE__ */ new Int32Array(COLUMNS);
const waste = /* @__PURE__ */ new Uint8Array(104);
/** For each suit, a bit for each column that has had it on top. */
const waiting = /* @__PURE__ */ new Int32Array(SUITS);

/**
 * Whether no column can ever be emptied in the last pass, which proves a position lost.
 *
 * It plays an easier game, in which no move spoils another: a card that has once been uncovered takes any number of
 * others for ever, and a card that has once moved can always go up. There it is best to make every move at once, and
 * whatever can be done in the real game can be done there.
 */
export function isDoomed(board: Board): boolean {
  const { cells, talon, up } = board;
  if (cells[REDEALS] || board.emptyColumns()) return false;
  const runsMove = board.moves === 'runs';
  facts.fill(0);
  for (let suit = 0; suit < SUITS; suit++) {
    facts[faceAt(suit, lowerOf(up, suit) + 1)] = facts[faceAt(suit, higherOf(up, suit) + 1)] = WANTED_UP;
    waiting[suit] = 0;
  }
  for (let pile = 0; pile < COLUMNS; pile++) uncover(pile, cells[pile]);

  let unchecked = (1 << COLUMNS) - 1;
  let depth = 0;
  let slot = 0;
  for (; slot < cells[CURSOR]; slot++) if (board.holds(slot)) waste[depth++] = talon[slot];
  for (;;) {
    if (unchecked) {
      const pile = lowestBit(unchecked);
      const run = columns[pile];
      const top = topOf(run);
      const length = lengthOf(run);
      const buried = buriedOf(run);
      unchecked &= unchecked - 1;
      if (!canLeave(top, runsMove ? length : 1)) continue;
      if (length === 1 && !buried) return false;
      unchecked |=
        release(top) | uncover(pile, length > 1 ? columnOf(top + 1, length - 1, buried) : board.columnAt(buried));
    } else if (depth && canLeave(waste[depth - 1], 1)) {
      unchecked = release(waste[--depth]);
    } else if (slot < talon.length) {
      if (board.holds(slot)) waste[depth++] = talon[slot];
      slot++;
    } else return true;
  }
}

/** Whether a card can go up, or can move as the top of a run of at most this length. */
function canLeave(face: Face, length: number): boolean {
  for (let parent = face + length; parent > face; parent--) if (facts[parent] & UNCOVERED) return true;
  return (facts[face] & WANTED_UP) > 0;
}

/** Notes that a card has left its pile, and gives the columns that this may help. */
function release(face: Face): number {
  const columnsOfSuit = waiting[suitOf(face)];
  facts[face] |= UNCOVERED | FREED;
  while (facts[face] & FREED && facts[face] & WANTED_UP) facts[++face] |= WANTED_UP;
  return columnsOfSuit;
}

/** Notes the new top of a column, and gives the columns that this may help. */
function uncover(pile: number, run: number): number {
  columns[pile] = run;
  facts[topOf(run)] |= UNCOVERED;
  return (waiting[suitOf(topOf(run))] |= 1 << pile);
}
