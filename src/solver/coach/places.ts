import { FACES, KING, SUITS, WASTE, faceAt, faceOf, rankOf, suitOf, type Face, type Table } from './table.js';

// The kinds of place where a card can be, from the easiest to reach to the hardest. Each is the first of a few.
const UP = 0;
/** In a run that has its column to itself: alone, on top, in the middle, or at the base. */
const IN_FREE_RUN = 1;
/** Alone on one, two or more cards. */
const COVERING = 5;
/** In a longer run on other cards: on top, in the middle, or at the base on one card or more. */
const IN_COVERING_RUN = 8;
/** Under one to four cards or more, and for each of those, at the bottom of its column or not. */
export const BURIED = 12;
/** At one of the `DEPTHS`, and for each of those, over a lower card of its suit or not. */
const IN_WASTE = 20;
/** In the stock or face down. */
export const COMING = 34;
export const PLACES = 35;

/** For so many cards on it, how deep a card of the waste counts as being. */
const DEPTHS = [0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 6];

/** Where the two cards of each face are. A face that is no card counts as up. */
export class Places {
  readonly easier = new Uint8Array(FACES);
  readonly harder = new Uint8Array(FACES);
  /** The waste, from its top. */
  readonly waste: Face[] = [];
  /** For each suit, a bit for each rank that lies lower in the waste. */
  private readonly beneath = new Int32Array(SUITS);

  find(table: Table): void {
    const { heights } = table;
    for (let suit = 0; suit < SUITS; suit++) {
      for (let rank = 1; rank <= KING; rank++) {
        this.easier[faceAt(suit, rank)] = rank > heights[2 * suit + 1] ? COMING : UP;
        this.harder[faceAt(suit, rank)] = rank > heights[2 * suit] ? COMING : UP;
      }
    }
    for (let pile = 0; pile < table.columns; pile++) this.findInColumn(table, pile);
    this.findInWaste(table);
  }

  private findInColumn(table: Table, pile: number): void {
    const { under } = table;
    const top = table.tops[pile];
    let length = 1;
    for (let card = top; card && table.buildsOn(card, under[card]); card = under[card]) length++;
    let height = table.hidden[pile];
    for (let card = top; card; card = under[card]) height++;

    for (let card = top, above = 0; card; card = under[card], above++) {
      if (above < length) this.put(faceOf(card), placeInRun(above, length, height - length));
      else this.put(faceOf(card), BURIED + 2 * (Math.min(above, 4) - 1) + (above + 1 < height ? 1 : 0));
    }
  }

  private findInWaste({ tops, under }: Table): void {
    const { beneath, waste } = this;
    waste.length = 0;
    for (let card = tops[WASTE]; card; card = under[card]) waste.push(faceOf(card));
    beneath.fill(0);
    for (let above = waste.length - 1; above >= 0; above--) {
      const card = 2 * waste[above];
      const rank = 1 << rankOf(card);
      const depth = DEPTHS[Math.min(above, DEPTHS.length - 1)];
      this.put(waste[above], IN_WASTE + 2 * depth + (beneath[suitOf(card)] & (rank - 1) ? 1 : 0));
      beneath[suitOf(card)] |= rank;
    }
  }

  private put(face: Face, place: number): void {
    this.harder[face] = Math.max(this.easier[face], place);
    this.easier[face] = Math.min(this.easier[face], place);
  }
}

function placeInRun(above: number, length: number, buried: number): number {
  if (length === 1) return buried ? COVERING + Math.min(buried, 3) - 1 : IN_FREE_RUN;
  const top = buried ? IN_COVERING_RUN : IN_FREE_RUN + 1;
  if (above < length - 1) return top + Math.min(above, 1);
  return top + (buried > 1 ? 3 : 2);
}
