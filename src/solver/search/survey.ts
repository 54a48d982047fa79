import { CURSOR, SLOTS, type Board } from './board.js';
import * as feature from './features.js';
import { Outlook } from './outlook.js';
import {
  BUILDS,
  SUITS,
  buildsOn,
  faceAt,
  higherOf,
  lengthOf,
  lowerOf,
  lowestBit,
  rankOf,
  suitOf,
  topOf,
  type Column,
  type Face,
} from './packing.js';
import { Room } from './room.js';

const MIDDLE_RANK = 7;
/** The room that leaves two of ten columns to move cards by. */
const TIGHT = 8;
/** No game that the judge is trained on has more cards under a run. */
const MOST_BURIED = 4;

/**
 * Counts the features of a board's position, one part at a time. The judge weighs them as they come, and training
 * writes them down. Only + - * / are used, which give the same result on every machine.
 */
export abstract class Survey {
  declare protected readonly board: Board;
  protected readonly outlook = new Outlook();
  private readonly room = new Room();
  /** For each suit, a bit for each rank that is lower down in the pile that is being counted. */
  private readonly beneath = new Int32Array(SUITS);

  constructor(board: Board) {
    this.board = board;
  }

  /** Gets ready for positions whose stock begins at this slot. */
  prepare(next: number): void {
    this.outlook.lookFrom(this.board, next);
  }

  protected abstract count(feature: number, amount: number): void;

  protected countColumn(column: Column): void {
    if (!column) return;
    const { board, outlook } = this;
    const top = topOf(column);
    const length = lengthOf(column);
    const free = !board.table.buried(column);
    const run = free ? feature.FREE_RUN : feature.COVERING_RUN;
    this.count(run + feature.SEVERAL_CARDS, length > 1 ? 1 : 0);
    this.count(run + feature.PAIRS_OF_CARDS, length / 2);
    this.count(run + feature.TOP_CHILD_DUE, outlook.childDue[top]);
    this.count(run + feature.TOP_CHAIN_DUE, outlook.chainDue[top]);
    this.count(run + feature.TOP_FIRST_WAIT, outlook.firstWait[top]);
    this.beginPile();
    this.countPile(
      free ? feature.BASE_OF_FREE_RUN : feature.BASE_OF_COVERING_RUN,
      board.table.without(column, length - 1),
      0,
    );
  }

  protected countTalon(): void {
    const { cells, firstColumn, talon } = this.board;
    let under = 0;
    let inStock = this.board.talonSize();
    this.beginPile();
    for (let cell = SLOTS; cell < firstColumn; cell++) {
      for (let bits = cells[cell]; bits; bits &= bits - 1) {
        const slot = (cell - SLOTS) * 32 + lowestBit(bits);
        if (slot >= cells[CURSOR]) break;
        this.countWasteCard(talon[slot]);
        this.countCover(feature.IN_TALON, talon[slot], under);
        under = talon[slot];
        inStock--;
      }
    }
    this.count(feature.IN_TALON + feature.CARD, inStock);
    if (this.board.build === BUILDS.suit) this.countRoom();
  }

  protected countFoundations(): void {
    const { up } = this.board;
    const { due } = this.outlook;
    for (let suit = 0; suit < SUITS; suit++) {
      this.count(feature.PAIRS_ON_LOWER_FOUNDATION, lowerOf(up, suit) / 2);
      this.count(feature.PAIRS_ON_HIGHER_FOUNDATION, higherOf(up, suit) / 2);
      this.count(feature.LOWER_FOUNDATION_DUE, due[faceAt(suit, lowerOf(up, suit) + 1)]);
      this.count(feature.HIGHER_FOUNDATION_DUE, due[faceAt(suit, higherOf(up, suit) + 1)]);
    }
  }

  protected countEmptyColumns(count: number): void {
    this.count(feature.EMPTY_COLUMN, count);
    this.count(feature.ANY_EMPTY_COLUMN, count ? 1 : 0);
  }

  protected countWasteCard(face: Face): void {
    this.countCard(feature.IN_TALON, face);
  }

  private countRoom(): void {
    const { board, room } = this;
    const tight = TIGHT + board.columns.length - 10;
    let most = 0;
    room.reset();
    for (let slot = 0; slot < board.cells[CURSOR]; slot++) {
      if (!board.holds(slot)) continue;
      const before = room.needed;
      room.setAside(board.talon[slot]);
      const past = room.needed - tight;
      if (past >= -2) this.count(feature.WASTE_BY_ROOM + 2 + Math.min(past, 3), 1);
      if (past >= -1 && room.needed > before) this.count(feature.TIGHTENS, 1);
      most = Math.max(most, room.needed);
    }
    this.count(feature.MOST_ROOM, most);
    this.count(feature.MOST_ROOM_PAST_TIGHT, Math.max(most - tight, 0));

    const { undrawn } = this.outlook;
    for (let horizon = 0; horizon < undrawn.length; horizon++) {
      const needed = room.neededWithout(undrawn[horizon]);
      this.count(feature.ROOM_AHEAD + horizon, needed);
      this.count(feature.ROOM_AHEAD_PAST_TIGHT + horizon, Math.max(needed - tight, 0));
    }
  }

  private beginPile(): void {
    for (let suit = 0; suit < SUITS; suit++) this.beneath[suit] = 0;
  }

  /**
   * Counts the top card of a pile as being in this place, and all under it as buried. Far down, where the weights say
   * nothing, a card counts as one in the stock, so that it always pays to dig.
   */
  private countPile(place: number, pile: Column, depth: number): void {
    const { table } = this.board;
    const under = table.under(pile);
    if (depth === MOST_BURIED) this.count(feature.IN_TALON + feature.CARD, table.height(under));
    else if (under) this.countPile(feature.BURIED, under, depth + 1);
    this.countCard(place, topOf(pile));
    this.countCover(place, topOf(pile), topOf(under));
  }

  /** What a card is, whatever it lies on. */
  private countCard(place: number, face: Face): void {
    const { outlook } = this;
    this.count(place + feature.CARD, 1);
    this.count(place + feature.HEIGHT, (rankOf(face) - MIDDLE_RANK) / 8);
    this.count(place + feature.FIRST_WAIT, outlook.firstWait[face]);
    this.count(place + feature.SECOND_WAIT, outlook.secondWait[face]);
    this.count(place + feature.TWIN_IN_STOCK, outlook.due[face] ? 1 : 0);
    this.count(place + feature.PARENT_DUE, outlook.parentDue[face]);
    this.count(place + feature.CHILD_DUE, outlook.childDue[face]);
  }

  /** What a card lies on. A pile's cards must come from the bottom up. */
  private countCover(place: number, face: Face, under: Face): void {
    const { build } = this.board;
    const ranks = this.beneath[suitOf(face)];
    const rank = 1 << rankOf(face);
    if (ranks & (rank - 1)) this.count(place + feature.OVER_LOWER, 1);
    if (ranks & rank) this.count(place + feature.OVER_TWIN, 1);
    if (ranks & (rank << 1)) this.count(place + feature.OVER_NEXT, 1);
    if (buildsOn(build, face, under)) this.count(place + feature.ON_PARENT, 1);
    if (buildsOn(build, under, face)) this.count(place + feature.ON_CHILD, 1);
    this.beneath[suitOf(face)] = ranks | rank;
  }
}
