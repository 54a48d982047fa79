import type { Rules, State } from '../index.js';
import {
  ALL_UP,
  COLUMNS,
  DRAW,
  FOUNDATION,
  WASTE,
  buriedOf,
  columnOf,
  countBits,
  faceOf,
  fromOf,
  isSafe,
  lengthOf,
  moveOf,
  movedBy,
  toOf,
  topOf,
  withCardUp,
  type Column,
  type Face,
  type Foundations,
  type Move,
} from './packing.js';

// A position is a row of cells: the ten columns, and then these.
/** The foundations. */
export const UP = 10;
/** How many redeals are left. */
export const REDEALS = 11;
/** The slot after that of the waste's top card, or 0 for an empty waste. */
export const CURSOR = 12;
/** Four cells, with a bit for each slot of the talon that still holds its card. */
export const SLOTS = 13;
export const CELLS = 17;

/** A pass that plays no card is of no use, so this many redeals are as good as no limit. */
export const ENDLESS = 104;
const NO_SLOT = -1;

/**
 * A position in the form that the search works on. The waste and the stock are one row of slots,
 * the talon, in which cards never change places: a draw only moves the cursor.
 */
export class Board {
  readonly cells = new Int32Array(CELLS);
  /** The face in each slot: the waste from its bottom, then the stock from its next card. */
  readonly talon: Face[];
  /** The columns' cards at the start, each column from its bottom and after a 0. */
  readonly dealt: Face[] = [];
  readonly moves: Rules['moves'];

  constructor(state: State) {
    const { cells, dealt } = this;
    const { moves, passes } = state.rules;
    this.moves = moves;
    this.talon = [...state.waste, ...[...state.stock].reverse()].map(faceOf);
    this.talon.forEach((_, slot) => this.flip(slot));
    state.columns.forEach((cards, pile) => {
      cells[pile] = this.columnAt(dealt.push(0, ...cards.map(faceOf)) - 1);
    });
    for (const card of state.foundations.flat()) cells[UP] = withCardUp(this.up, faceOf(card));
    cells[REDEALS] = passes === 'unlimited' ? ENDLESS : Math.min(passes - state.pass, ENDLESS);
    cells[CURSOR] = state.waste.length;
  }

  /** The position with its safe cards up, which is where every line begins. */
  static collected(state: State): Board {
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

  /** Whether a slot of the talon still holds its card. */
  holds(slot: number): boolean {
    return ((this.cells[SLOTS + (slot >> 5)] >> slot) & 1) > 0;
  }

  /** The last slot before this one that holds a card, or -1. */
  slotBefore(slot: number): number {
    do slot--;
    while (slot >= 0 && !this.holds(slot));
    return slot;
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

  /** What can be taken from a pile. The waste offers a run of one. */
  runAt(pile: number): Column {
    if (pile < COLUMNS) return this.cells[pile];
    const cursor = this.cells[CURSOR];
    return cursor && columnOf(this.talon[cursor - 1], 1, 0);
  }

  talonSize(): number {
    let count = 0;
    for (let cell = SLOTS; cell < CELLS; cell++) count += countBits(this.cells[cell]);
    return count;
  }

  emptyColumns(): number {
    let count = 0;
    for (let pile = 0; pile < COLUMNS; pile++) if (!this.cells[pile]) count++;
    return count;
  }

  /** Makes a legal move, and collects the safe cards after it: that never loses a game. */
  play(move: Move): void {
    this.apply(move);
    this.collect();
  }

  collect(): void {
    for (let move; (move = this.safeMove());) this.apply(move);
  }

  /** A move that sends up a safe card, if there is one. */
  safeMove(): Move | undefined {
    const { up } = this;
    for (let pile = 0; pile <= WASTE; pile++) {
      const top = topOf(this.runAt(pile));
      if (isSafe(up, top)) return moveOf(top, pile, FOUNDATION, false);
    }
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
    const draws = this.nextSlot() === slot && this.canDraw();
    if (draws) this.play(DRAW);
    return draws;
  }

  /** Makes a legal move and nothing more. */
  apply(move: Move): void {
    if (move === DRAW) this.turnUp();
    else this.carryRun(movedBy(move), fromOf(move), toOf(move));
  }

  private turnUp(): void {
    const { cells } = this;
    const slot = this.nextSlot();
    const redeal = slot === this.talon.length;
    cells[CURSOR] = redeal ? 0 : slot + 1;
    if (redeal && cells[REDEALS] < ENDLESS) cells[REDEALS]--;
  }

  private carryRun(face: Face, from: number, to: number): void {
    const { cells } = this;
    const run = this.runAt(from);
    const count = face - topOf(run) + 1;
    const left = lengthOf(run) - count;
    if (from === WASTE) {
      const slot = cells[CURSOR] - 1;
      this.flip(slot);
      cells[CURSOR] = this.slotBefore(slot) + 1;
    } else {
      cells[from] = left ? columnOf(face + 1, left, buriedOf(run)) : this.columnAt(buriedOf(run));
    }
    if (to === FOUNDATION) cells[UP] = withCardUp(this.up, face);
    else cells[to] = columnOf(topOf(run), lengthOf(cells[to]) + count, buriedOf(cells[to]));
  }

  private flip(slot: number): void {
    this.cells[SLOTS + (slot >> 5)] ^= 1 << slot;
  }

  /** The column that has this dealt card on top, with the run that it happens to end. */
  columnAt(card: number): Column {
    const { dealt } = this;
    const top = dealt[card];
    if (!top) return 0;
    let length = 1;
    while (dealt[card - length] === top + length) length++;
    return columnOf(top, length, dealt[card - length] && card - length);
  }
}
