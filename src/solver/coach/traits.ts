import { lowestBit } from '../search/packing.js';
import { FACES, KING, SUITS, faceAt, rankOf, suitOf, type Table } from './table.js';

/** Where the twin of a card on the table is. */
export const Twin = { up: 0, coming: 1, seen: 2 };

/** For so many unseen cards that would do, a share from 0 to 1. Each further one adds less. */
const PROSPECT = [0, 0.6, 1, 1.25, 1.4, 1.5, 1.55];

/**
 * What each face has to hope for on a table. Its "parent" is a card that it builds on, and its "child" one that builds
 * on it. Little of this changes with a move, so it is kept from one to the next.
 */
export class Traits {
  /** For each face, 1 if it could go up now, and less for each card that must go up first. */
  readonly nearness = new Float64Array(FACES);
  /** For each face, 1 if all of those cards have been seen, and less for each that has not. */
  readonly readiness = new Float64Array(FACES);
  readonly twin = new Uint8Array(FACES);
  readonly parentComing = new Float64Array(FACES);
  readonly childComing = new Float64Array(FACES);
  // For each suit, a bit for each rank.
  readonly withParentOnTop = new Int32Array(SUITS);
  readonly withParentInColumn = new Int32Array(SUITS);
  allComing = 0;

  private readonly table: Table;
  private readonly onTop = new Int32Array(SUITS);
  private readonly inColumns = new Int32Array(SUITS);
  /** The foundations that `nearness`, `readiness` and `twin` hold for. */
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
        this.parentComing[face] = PROSPECT[parents];
        this.childComing[face] = PROSPECT[children];
      }
    }
  }

  /** Takes in where the cards lie now. */
  update(): void {
    const { onTop, inColumns, heights, table } = this;
    const { tops, under } = table;
    for (let suit = 0; suit < SUITS; suit++) {
      onTop[suit] = inColumns[suit] = 0;
      const lower = 2 * suit;
      if (heights[lower] !== table.heights[lower] || heights[lower + 1] !== table.heights[lower + 1])
        this.measure(suit);
    }
    for (let pile = 0; pile < table.columns; pile++) {
      if (tops[pile]) onTop[suitOf(tops[pile])] |= 1 << rankOf(tops[pile]);
      for (let card = tops[pile]; card; card = under[card]) {
        inColumns[suitOf(card)] |= 1 << rankOf(card);
      }
    }
    for (let suit = 0; suit < SUITS; suit++) {
      this.withParentOnTop[suit] = this.amongPartners(onTop, suit) >> 1;
      this.withParentInColumn[suit] = this.amongPartners(inColumns, suit) >> 1;
    }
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
      this.nearness[face] = 2 / (1 + rank - (isTwinUp ? lower : higher));
      this.readiness[face] = 1 / (1 + unseen);
      if (isTwinUp) this.twin[face] = Twin.up;
      else this.twin[face] = coming[face] ? Twin.coming : Twin.seen;
      if (coming[face] === (isTwinUp ? 1 : 2)) unseen++;
    }
  }
}
