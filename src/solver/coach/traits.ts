import { CARDS, FACES, KING, SUITS, WASTE, faceAt, faceOf, rankOf, suitOf, type Card, type Table } from './table.js';

/** Sorts a number into bands, given the least number of each band after the first. */
export function bands(...starts: number[]): Uint8Array {
  return Uint8Array.from({ length: CARDS }, (_, number) => starts.filter((start) => number >= start).length);
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

const DISTANCE = bands(1, 2, 3, 5, 8);
export const DISTANCES = 6;
export const WAITS = 4;

/** The best that a card's parents offer. */
const Parent = { none: 0, exposed: 1, severalComing: 2, oneComing: 3, covered: 4, outOfReach: 5 };
export const PARENTS = 6;

/** Where the twin of a card on the table is. */
export const Twin = { up: 0, coming: 1, seen: 2 };

/** What each face has to hope for on a table. Little of it changes with a move, so it is kept from one to the next. */
export class Traits {
  /** For each face, the band of how many cards must go up before it can. */
  readonly distance = new Uint8Array(FACES);
  /** For each face, how many of those cards have not been seen, up to three. */
  readonly wait = new Uint8Array(FACES);
  readonly twin = new Uint8Array(FACES);
  /** For each face, how many of the cards that build on it have not been seen, up to two. */
  readonly childrenComing = new Uint8Array(FACES);
  /** For each card on the table, 1 if it is in the waste. */
  readonly inWaste = new Uint8Array(CARDS);
  /** For each suit, a bit for each rank that could go on top of a column. */
  readonly withExposedParent = new Int32Array(SUITS);
  allComing = 0;

  private readonly table: Table;
  /** For each face, what its parents offer apart from those in the columns. */
  private readonly parent = new Uint8Array(FACES);
  private readonly withParentInColumn = new Int32Array(SUITS);
  private readonly exposed = new Int32Array(SUITS);
  private readonly inColumns = new Int32Array(SUITS);
  /** The foundations that `distance`, `wait` and `twin` hold for. */
  private readonly heights = new Int8Array(2 * SUITS);

  constructor(table: Table) {
    this.table = table;
  }

  /** Takes in which cards are still to come. */
  prepare(): void {
    const { coming, partners } = this.table;
    this.heights.fill(-1);
    this.allComing = 0;
    for (let suit = 0; suit < SUITS; suit++) {
      for (let rank = 1; rank <= KING; rank++) {
        let parents = 0;
        let children = 0;
        for (let suits = partners[suit]; suits; suits &= suits - 1) {
          parents += coming[faceAt(lowestBit(suits), rank + 1)];
          children += coming[faceAt(lowestBit(suits), rank - 1)];
        }
        const face = faceAt(suit, rank);
        this.allComing += coming[face];
        this.childrenComing[face] = Math.min(children, 2);
        if (rank === KING) this.parent[face] = Parent.none;
        else if (parents === 0) this.parent[face] = Parent.outOfReach;
        else this.parent[face] = parents > 1 ? Parent.severalComing : Parent.oneComing;
      }
    }
  }

  /** Takes in where the cards lie now. */
  update(): void {
    const { exposed, inColumns, inWaste, heights, table } = this;
    const { tops, under } = table;
    for (let suit = 0; suit < SUITS; suit++) {
      exposed[suit] = inColumns[suit] = 0;
      const isSame =
        heights[2 * suit] === table.heights[2 * suit] && heights[2 * suit + 1] === table.heights[2 * suit + 1];
      if (!isSame) this.measure(suit);
    }
    for (let pile = 0; pile < table.columns; pile++) {
      if (tops[pile]) exposed[suitOf(tops[pile])] |= 1 << rankOf(tops[pile]);
      for (let card = tops[pile]; card; card = under[card]) {
        inColumns[suitOf(card)] |= 1 << rankOf(card);
        inWaste[card] = 0;
      }
    }
    for (let card = tops[WASTE]; card; card = under[card]) inWaste[card] = 1;
    for (let suit = 0; suit < SUITS; suit++) {
      this.withExposedParent[suit] = this.amongPartners(exposed, suit) >> 1;
      this.withParentInColumn[suit] = this.amongPartners(inColumns, suit) >> 1;
    }
  }

  parentOf(card: Card): number {
    if ((this.withExposedParent[suitOf(card)] >> rankOf(card)) & 1) return Parent.exposed;
    const parent = this.parent[faceOf(card)];
    if (parent !== Parent.outOfReach) return parent;
    return (this.withParentInColumn[suitOf(card)] >> rankOf(card)) & 1 ? Parent.covered : parent;
  }

  /** The ranks that are marked in any suit that builds on this one. */
  amongPartners(ranks: Int32Array, suit: number): number {
    let found = 0;
    for (let suits = this.table.partners[suit]; suits; suits &= suits - 1) found |= ranks[lowestBit(suits)];
    return found;
  }

  /** A card whose twin is up is bound for the lower foundation, and any other for the higher. */
  private measure(suit: number): void {
    const { coming, heights } = this.table;
    const lower = (this.heights[2 * suit] = heights[2 * suit]);
    const higher = (this.heights[2 * suit + 1] = heights[2 * suit + 1]);
    for (let rank = lower + 1, unseen = 0; rank <= KING; rank++) {
      const face = faceAt(suit, rank);
      const isTwinUp = rank <= higher;
      if (rank === higher + 1) unseen = 0;
      this.distance[face] = DISTANCE[rank - 1 - (isTwinUp ? lower : higher)];
      this.wait[face] = Math.min(unseen, WAITS - 1);
      if (isTwinUp) this.twin[face] = Twin.up;
      else this.twin[face] = coming[face] ? Twin.coming : Twin.seen;
      if (coming[face] === (isTwinUp ? 1 : 2)) unseen++;
    }
  }
}
