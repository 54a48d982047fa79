// An easier game than the real one, for games that build in suit. A card that has once moved is "loose": it can be
// sorted anew at any time, among the foundations, its parents and the empty columns. Whatever can be done in the real
// game can be done here, so a position that is lost here is lost. And a position is no more than the cards that have
// not moved yet, so the countless ways to shuffle the others come down to one.
import type { State } from 'forty-thieves';
import { Board, CURSOR, REDEALS } from './board.js';
import { STRIDE, type Task } from './budget.js';
import { BUILDS, DRAW, SUITS, WASTE, higherOf, lengthOf, rankOf, suitOf, topOf, type Face } from './packing.js';
import { Positions } from './positions.js';
import { WHOLE_SUIT, addTo, countIn, fewestColumns, higherReach, lowerReach, removeFrom } from './room.js';

/** More than the positions that can follow one: a card from each column, or from each slot of the talon. */
const MARGIN = 13 + 104;
/** An expansion here takes as long as this many positions do in the beam. */
const WORK_PER_POSITION = 2;

/** Whether a last pass is lost even in the loose game. Undefined if that has more positions than the capacity. */
export function* isLostLoosely(state: State, capacity: number): Task<boolean | undefined> {
  const board = Board.collected(state);
  if (board.build !== BUILDS.suit || board.cells[REDEALS]) return false;
  return yield* new LooseGame(board, capacity).search();
}

class LooseGame {
  /** Holds only the cards that have not moved, and the foundations as they were at the start. */
  declare private readonly board: Board;
  declare private readonly capacity: number;
  declare private readonly seen: Positions;
  /** `loose`, for each position that has been seen. */
  declare private readonly kept: Int32Array;
  private readonly open: number[] = [];
  // For each suit, a hand of the cards that are loose or up, and one of those on top of a column.
  private readonly loose = new Int32Array(SUITS).fill(WHOLE_SUIT);
  private readonly tops = new Int32Array(SUITS);
  // For the position that is being expanded: its tops, the columns that each suit needs, and those that none does.
  private readonly topsBefore = new Int32Array(SUITS);
  private readonly needs = new Int32Array(SUITS);
  private spare = 0;

  constructor(board: Board, capacity: number) {
    this.board = board;
    this.capacity = capacity;
    this.seen = new Positions(board, capacity + MARGIN);
    this.kept = new Int32Array((capacity + MARGIN) * SUITS);
    board.talon.forEach((face, slot) => board.holds(slot) && removeFrom(this.loose, face));
    for (let column of board.columns) {
      if (column) addTo(this.tops, topOf(column));
      for (; column; column = board.table.under(column)) removeFrom(this.loose, topOf(column));
    }
  }

  *search(): Task<boolean | undefined> {
    const { open, seen } = this;
    this.keep();
    for (let visits = 1, id = open.pop(); id !== undefined; visits++, id = open.pop()) {
      if (seen.size > this.capacity) return undefined;
      this.enter(id);
      if (this.loose.every((hand) => hand === WHOLE_SUIT)) return false;
      this.expand(id);
      if (visits % (STRIDE / WORK_PER_POSITION) === 0) yield STRIDE;
    }
    return true;
  }

  private enter(id: number): void {
    const { board, needs, topsBefore } = this;
    const { columns } = board;
    this.seen.load(id);
    for (let suit = 0; suit < SUITS; suit++) topsBefore[suit] = 0;
    for (let pile = 0; pile < columns.length; pile++) if (columns[pile]) addTo(topsBefore, topOf(columns[pile]));
    this.restoreHands(id);
    this.spare = board.emptyColumns();
    for (let suit = 0; suit < SUITS; suit++) this.spare -= needs[suit] = this.columnsFor(suit);
  }

  private restoreHands(id: number): void {
    for (let suit = 0; suit < SUITS; suit++) {
      this.loose[suit] = this.kept[id * SUITS + suit];
      this.tops[suit] = this.topsBefore[suit];
    }
  }

  /** As in the real proof, a draw waits until its card is played. */
  private expand(id: number): void {
    const { board } = this;
    for (let pile = 0; pile < board.columns.length; pile++) if (board.columns[pile]) this.follow(id, pile);
    if (board.wasteTop) this.follow(id, WASTE);
    while (board.canDraw() && !this.isWasteTopHarmless()) {
      board.apply(DRAW);
      this.follow(id, WASTE);
    }
  }

  /** Keeps the position in which the top card of a pile is loose too, if there is room for that. */
  private follow(id: number, pile: number): void {
    const { board } = this;
    const column = board.runAt(pile);
    const suit = suitOf(topOf(column));
    const uncovered = suitOf(topOf(board.table.under(column)) || topOf(column));
    this.loosen(pile);
    if (this.spare > 0 || this.growthIn(suit) + (uncovered === suit ? 0 : this.growthIn(uncovered)) <= 0) {
      const cursor = board.cells[CURSOR];
      board.takeTop(pile);
      this.keep();
      this.seen.load(id);
      board.cells[CURSOR] = cursor;
    }
    this.restoreHands(id);
  }

  /** Loosens every card that can do no harm by it, since that is no choice, and then adds the position if it is new. */
  private keep(): void {
    const { loose, seen } = this;
    for (let pile = this.harmlessPile(); pile >= 0; pile = this.harmlessPile()) {
      this.loosen(pile);
      this.board.takeTop(pile);
    }
    const id = seen.size;
    if (!seen.add()) return;
    for (let suit = 0; suit < SUITS; suit++) this.kept[id * SUITS + suit] = loose[suit];
    this.open.push(id);
  }

  /** Counts the top card of a pile as loose. It is still on the board. */
  private loosen(pile: number): void {
    const { board, tops } = this;
    const column = board.runAt(pile);
    addTo(this.loose, topOf(column));
    if (pile === WASTE) return;
    removeFrom(tops, topOf(column));
    const under = board.table.under(column);
    if (under) addTo(tops, topOf(under));
  }

  private growthIn(suit: number): number {
    return this.columnsFor(suit) - this.needs[suit];
  }

  private columnsFor(suit: number): number {
    return fewestColumns(this.loose[suit], this.tops[suit], higherOf(this.board.up, suit));
  }

  /** A pile whose top card brings its own place with it, or has one that its twin cannot want; or else -1. */
  private harmlessPile(): number {
    const { columns, table } = this.board;
    for (let pile = 0; pile < columns.length; pile++) {
      const column = columns[pile];
      if (column && (lengthOf(column) > 1 || !table.under(column) || this.hasOwnPlace(topOf(column)))) return pile;
    }
    return this.isWasteTopHarmless() ? WASTE : -1;
  }

  private isWasteTopHarmless(): boolean {
    const { cells, talon, wasteTop } = this.board;
    if (!wasteTop) return false;
    if (this.hasOwnPlace(wasteTop)) return true;
    // A twin that lies under it cannot want a place first.
    const hand = this.loose[suitOf(wasteTop)];
    const rank = rankOf(wasteTop);
    const hasPlace = !countIn(hand, rank) && (this.parentsOf(wasteTop) > 0 || higherReach(hand) === rank - 1);
    return hasPlace && talon.indexOf(wasteTop) < cells[CURSOR] - 1;
  }

  private hasOwnPlace(face: Face): boolean {
    return this.parentsOf(face) === 2 || lowerReach(this.loose[suitOf(face)]) === rankOf(face) - 1;
  }

  private parentsOf(face: Face): number {
    return countIn(this.loose[suitOf(face)], rankOf(face) + 1) + countIn(this.tops[suitOf(face)], rankOf(face) + 1);
  }
}
