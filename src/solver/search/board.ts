import { variantOf, type Face as CardFace, type Rules, type State } from 'forty-thieves';
import { ColumnTable } from './columns.js';
import {
  ALL_UP,
  BUILDS,
  DRAW,
  EMPTY,
  FOUNDATION,
  WASTE,
  columnOf,
  countBits,
  countFrom,
  faceOf,
  fitsLower,
  fromOf,
  lowerOf,
  lowestBit,
  moveOf,
  movedBy,
  partnersOf,
  rankOf,
  suitOf,
  toOf,
  topOf,
  withCardUp,
  type Build,
  type Column,
  type Face,
  type Foundations,
  type Move,
} from './packing.js';

// A position is a row of cells.
/** The foundations. */
export const UP = 0;
/** How many redeals are left. */
export const REDEALS = 1;
/** The slot after that of the waste's top card, or 0 for an empty waste. */
export const CURSOR = 2;
/** From here come as many cells as it takes to give a bit to each slot of the talon, and then the columns. */
export const SLOTS = 3;

/** A pass that plays no card is of no use, so this many redeals are as good as no limit. */
export const ENDLESS = 104;
const NO_SLOT = -1;

/** What a board reads of a state. */
export interface Layout extends Pick<State, 'rules' | 'pass' | 'faceDown'> {
  readonly columns: readonly (readonly CardFace[])[];
  readonly foundations: readonly (readonly CardFace[])[];
  readonly stock: readonly CardFace[];
  readonly waste: readonly CardFace[];
}

/**
 * A position in the form that the search works on. The waste and the stock are one row of slots,
 * the talon, in which cards never change places: a draw only moves the cursor.
 */
export class Board {
  /** The whole position. A copy of it can be put back into this board, and means nothing to another. */
  declare readonly cells: Int32Array;
  /** The last of the cells, from this one on, are the columns. */
  declare readonly firstColumn: number;
  /** A view of those cells. */
  declare readonly columns: Int32Array;
  declare readonly table: ColumnTable;
  /** The face in each slot: the waste from its bottom, then the stock from its next card. */
  declare readonly talon: Uint8Array;
  declare readonly moves: Rules['moves'];
  declare readonly build: Build;

  constructor(state: Layout) {
    const { moves, passes } = state.rules;
    this.moves = moves;
    this.build = BUILDS[variantOf(state.rules).build];
    this.table = new ColumnTable(this.build);
    this.talon = new Uint8Array([...state.waste, ...[...state.stock].reverse()].map(faceOf));
    this.firstColumn = SLOTS + Math.ceil(this.talon.length / 32);
    this.cells = new Int32Array(this.firstColumn + state.columns.length);
    this.columns = this.cells.subarray(this.firstColumn);

    this.talon.forEach((_, slot) => this.flip(slot));
    state.columns.forEach((cards, pile) => {
      this.columns[pile] = this.table.deal(cards.map(faceOf), state.faceDown?.[pile] ?? 0);
    });
    for (const cards of state.foundations) for (const card of cards) this.cells[UP] = withCardUp(this.up, faceOf(card));
    this.cells[REDEALS] = passes === 'unlimited' ? ENDLESS : Math.min(passes - state.pass, ENDLESS);
    this.cells[CURSOR] = state.waste.length;
  }

  /** The position with its safe cards up, which is where every line begins. */
  static collected(state: Layout): Board {
    const board = new Board(state);
    board.collect();
    return board;
  }

  get up(): Foundations {
    return this.cells[UP];
  }

  get won(): boolean {
    return this.up === ALL_UP;
  }

  /** The waste's top card, or 0. */
  get wasteTop(): Face {
    const cursor = this.cells[CURSOR];
    return cursor && this.talon[cursor - 1];
  }

  /** Whether a slot of the talon still holds its card. */
  holds(slot: number): boolean {
    return ((this.cells[SLOTS + (slot >> 5)] >> slot) & 1) > 0;
  }

  /** The slot that the next draw turns up, or the talon's length if the stock is empty. */
  nextSlot(): number {
    let slot = this.cells[CURSOR];
    while (slot < this.talon.length && !this.holds(slot)) slot++;
    return slot;
  }

  canDraw(): boolean {
    const { cells } = this;
    return this.nextSlot() < this.talon.length || (cells[REDEALS] > 0 && cells[CURSOR] > 0);
  }

  /** What can be taken from a pile. The waste offers a column of one card. */
  runAt(pile: number): Column {
    if (pile !== WASTE) return this.columns[pile];
    const top = this.wasteTop;
    return top && columnOf(top, top, 1);
  }

  talonSize(): number {
    let count = 0;
    for (let cell = SLOTS; cell < this.firstColumn; cell++) count += countBits(this.cells[cell]);
    return count;
  }

  emptyColumns(): number {
    let count = 0;
    for (let pile = 0; pile < this.columns.length; pile++) if (this.columns[pile] === EMPTY) count++;
    return count;
  }

  /** The engine's `isSafe`: its twin cannot miss the place, and no card that builds on it can need it. */
  isSafe(face: Face): boolean {
    const { up } = this;
    if (!fitsLower(up, face)) return false;
    // An ace goes up, so it never needs a 2.
    if (rankOf(face) <= 2) return true;
    for (let suits = partnersOf(this.build, suitOf(face)); suits; suits &= suits - 1) {
      if (lowerOf(up, lowestBit(suits)) < rankOf(face) - 1) return false;
    }
    return true;
  }

  /** Makes a legal move on a board that has no safe card to play, and collects those that the move brings out. */
  play(move: Move): void {
    this.apply(move);
    const from = move === DRAW ? WASTE : fromOf(move);
    if (toOf(move) === FOUNDATION || this.isSafe(topOf(this.runAt(from)))) this.collect();
  }

  collect(): void {
    for (let move = this.safeMove(); move; move = this.safeMove()) this.apply(move);
  }

  /** A move that sends up a safe card, if there is one. */
  safeMove(): Move | undefined {
    const { columns, wasteTop } = this;
    for (let pile = 0; pile < columns.length; pile++) {
      if (this.isSafe(topOf(columns[pile]))) return moveOf(topOf(columns[pile]), pile, FOUNDATION, false);
    }
    return this.isSafe(wasteTop) ? moveOf(wasteTop, WASTE, FOUNDATION, false) : undefined;
  }

  /**
   * The draws still to come, with at most so many redeals, as slots for {@link drawFrom}. The first is no draw, and
   * stands for the position as it is.
   */
  layers(mostRedeals: number): number[] {
    const { cells, talon } = this;
    const slots = [NO_SLOT];
    const end = (Math.min(cells[REDEALS], mostRedeals) + 1) * (talon.length + 1) - 1;
    for (let step = cells[CURSOR]; step < end; step++) slots.push(step % (talon.length + 1));
    return slots;
  }

  /** Draws if this slot is next, and says whether it did. The slot after the last is the redeal. */
  drawFrom(slot: number): boolean {
    const { cells } = this;
    if (slot < cells[CURSOR]) return false;
    if (slot === this.talon.length ? !this.canDraw() : !this.holds(slot)) return false;
    this.turnUp(slot);
    if (this.isSafe(this.wasteTop)) this.collect();
    return true;
  }

  /** Makes a legal move and nothing more. */
  apply(move: Move): void {
    if (move === DRAW) return this.turnUp(this.nextSlot());
    const { columns, table } = this;
    const from = fromOf(move);
    const to = toOf(move);
    const run = this.runAt(from);
    const count = countFrom(run, movedBy(move));
    if (from === WASTE) this.takeFromWaste();
    else columns[from] = table.without(run, count);
    if (to === FOUNDATION) this.cells[UP] = withCardUp(this.up, movedBy(move));
    else columns[to] = table.carry(run, count, columns[to]);
  }

  /** Takes the top card of a pile out of the game. */
  takeTop(pile: number): void {
    if (pile === WASTE) this.takeFromWaste();
    else this.columns[pile] = this.table.under(this.columns[pile]);
  }

  private turnUp(slot: number): void {
    const { cells } = this;
    const redeal = slot === this.talon.length;
    cells[CURSOR] = redeal ? 0 : slot + 1;
    if (redeal && cells[REDEALS] < ENDLESS) cells[REDEALS]--;
  }

  private takeFromWaste(): void {
    let slot = this.cells[CURSOR] - 1;
    this.flip(slot);
    while (slot >= 0 && !this.holds(slot)) slot--;
    this.cells[CURSOR] = slot + 1;
  }

  private flip(slot: number): void {
    this.cells[SLOTS + (slot >> 5)] ^= 1 << slot;
  }
}
