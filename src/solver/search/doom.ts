import { CURSOR, REDEALS, type Board } from './board.js';
import {
  FACES,
  SUITS,
  faceAt,
  higherOf,
  lengthOf,
  lowerOf,
  lowestBit,
  partnersOf,
  rankOf,
  suitOf,
  topOf,
  type Build,
  type Column,
  type Face,
} from './packing.js';

// What has become true of a face, in the easier game below.
const HAS_PARENT = 1;
const FREED = 2;
const WANTED_UP = 4;

// Scratch for one call.
const facts = /* @__PURE__ */ new Uint8Array(FACES);
const columns = /* @__PURE__ */ new Int32Array(13);
const waste = /* @__PURE__ */ new Uint8Array(104);

/**
 * Whether no column can ever be emptied in the last pass, which proves a position lost.
 *
 * It plays an easier game, in which no move spoils another: a card that has once been uncovered takes any number of
 * others for ever, and a card that has once moved can always go up. There it is best to make every move at once, and
 * whatever can be done in the real game can be done there.
 */
export function isDoomed(board: Board): boolean {
  const { build, cells, table, talon, up } = board;
  if (cells[REDEALS] || board.emptyColumns()) return false;
  const count = board.columns.length;
  facts.fill(0);
  for (let suit = 0; suit < SUITS; suit++) {
    facts[faceAt(suit, lowerOf(up, suit) + 1)] = facts[faceAt(suit, higherOf(up, suit) + 1)] = WANTED_UP;
  }
  for (let pile = 0; pile < count; pile++) uncover(build, topOf((columns[pile] = board.columns[pile])));

  let depth = 0;
  let slot = 0;
  for (; slot < cells[CURSOR]; slot++) if (board.holds(slot)) waste[depth++] = talon[slot];
  for (let changed = true; ;) {
    if (changed) {
      changed = false;
      for (let pile = 0; pile < count; pile++) {
        while (topCanLeave(board, columns[pile])) {
          release(build, topOf(columns[pile]));
          columns[pile] = table.under(columns[pile]);
          if (!columns[pile]) return false;
          uncover(build, topOf(columns[pile]));
          changed = true;
        }
      }
    } else if (depth && facts[waste[depth - 1]] & (HAS_PARENT | WANTED_UP)) {
      release(build, waste[--depth]);
      changed = true;
    } else if (slot < talon.length) {
      if (board.holds(slot)) waste[depth++] = talon[slot];
      slot++;
    } else return true;
  }
}

/** With no empty column, a card leaves by itself, or under `runs` with any card of its run. */
function topCanLeave({ moves, table }: Board, column: Column): boolean {
  if (facts[topOf(column)] & (HAS_PARENT | WANTED_UP)) return true;
  while (moves === 'runs' && lengthOf(column) > 1) {
    column = table.under(column);
    if (facts[topOf(column)] & HAS_PARENT) return true;
  }
  return false;
}

function release(build: Build, face: Face): void {
  uncover(build, face);
  facts[face] |= FREED;
  while (facts[face] & FREED && facts[face] & WANTED_UP) facts[++face] |= WANTED_UP;
}

function uncover(build: Build, face: Face): void {
  for (let suits = partnersOf(build, suitOf(face)); suits; suits &= suits - 1) {
    facts[faceAt(lowestBit(suits), rankOf(face) - 1)] |= HAS_PARENT;
  }
}
