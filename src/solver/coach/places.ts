import { FACES, KING, SUITS, WASTE, faceAt, faceOf, rankOf, suitOf, type Card, type Table } from './table.js';

// The kinds of place where a card can be, from the easiest to reach to the hardest. Each is the first of a few.
const UP = 0;
/** In a run that has its column to itself: alone, on top, in the middle, or at the base. */
const IN_FREE_RUN = 1;
/** Alone on one card, or on more. */
const COVERING = 5;
/** In a longer run on other cards: on top, in the middle, or at the base. */
const IN_COVERING_RUN = 7;
/** Under one, two or more cards, and for each of those, at the bottom of its column or not. */
export const BURIED = 10;
/** At one of the `DEPTHS`, and for each of those, over a lower card of its suit or not. */
const IN_WASTE = 16;
/** In the stock or face down. */
export const COMING = 26;
export const PLACES = 27;

/** For so many cards on it, how deep a card of the waste counts as being. */
const DEPTHS = [0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4];

// What a card lies on is the sum of these. They tell of its own suit, anywhere lower in its pile.
const OVER_LOWER = 1;
const OVER_TWIN = 2;
// It has at most one of these.
const ON_PARENT = 4;
const ON_CHILD = 8;
const OVER_PARENT = 12;
export const FOOTINGS = 16;

const PACK = 104;

/** Where the two cards of each face are, and what lies in each pile. A face that is no card counts as up. */
export class Places {
  readonly easier = new Uint8Array(FACES);
  readonly harder = new Uint8Array(FACES);
  /** The cards on show, pile after pile and each from its top. The waste is last. */
  readonly cards = new Uint8Array(PACK);
  /** For each of those, its place and what it lies on. */
  readonly places = new Uint8Array(PACK);
  readonly footings = new Uint8Array(PACK);
  /** For each pile, where its cards end. */
  readonly ends = new Uint8Array(WASTE + 1);
  /** For each suit, a bit for each rank that lies lower in the pile. */
  private readonly beneath = new Int32Array(SUITS);

  find(table: Table): void {
    const { heights, tops, under } = table;
    for (let suit = 0; suit < SUITS; suit++) {
      for (let rank = 1; rank <= KING; rank++) {
        this.easier[faceAt(suit, rank)] = rank > heights[2 * suit + 1] ? COMING : UP;
        this.harder[faceAt(suit, rank)] = rank > heights[2 * suit] ? COMING : UP;
      }
    }
    for (let pile = 0, end = 0; pile <= WASTE; pile++) {
      const start = end;
      for (let card = tops[pile]; card; card = under[card]) this.cards[end++] = card;
      this.ends[pile] = end;
      if (end > start) this.findInPile(table, pile, start, end);
    }
  }

  private findInPile(table: Table, pile: number, start: number, end: number): void {
    const { beneath, cards, easier, harder } = this;
    const height = end - start + (pile === WASTE ? 0 : table.hidden[pile]);
    let run = 1;
    while (start + run < end && table.buildsOn(cards[start + run - 1], cards[start + run])) run++;
    for (let suit = 0; suit < SUITS; suit++) beneath[suit] = 0;

    for (let index = end - 1; index >= start; index--) {
      const card = cards[index];
      const face = faceOf(card);
      const above = index - start;
      const footing = footingOf(card, table.under[card], beneath[suitOf(card)]);
      const place = pile === WASTE ? placeInWaste(above, footing) : placeInColumn(above, run, height);
      beneath[suitOf(card)] |= 1 << rankOf(card);
      this.places[index] = place;
      this.footings[index] = footing;
      harder[face] = Math.max(easier[face], place);
      easier[face] = Math.min(easier[face], place);
    }
  }
}

function footingOf(card: Card, under: Card, ranksBeneath: number): number {
  const rank = 1 << rankOf(card);
  const step = faceOf(under) - faceOf(card);
  const kin = step === 1 ? ON_PARENT : under && step === -1 ? ON_CHILD : ranksBeneath & (rank << 1) ? OVER_PARENT : 0;
  return kin + (ranksBeneath & (rank - 1) ? OVER_LOWER : 0) + (ranksBeneath & rank ? OVER_TWIN : 0);
}

function placeInWaste(above: number, footing: number): number {
  return IN_WASTE + 2 * DEPTHS[Math.min(above, DEPTHS.length - 1)] + (footing & OVER_LOWER);
}

function placeInColumn(above: number, run: number, height: number): number {
  if (above >= run) return BURIED + 2 * (Math.min(above, 3) - 1) + (above + 1 < height ? 1 : 0);
  const buried = height - run;
  if (run === 1) return buried ? COVERING + Math.min(buried, 2) - 1 : IN_FREE_RUN;
  return (buried ? IN_COVERING_RUN : IN_FREE_RUN + 1) + (above < run - 1 ? Math.min(above, 1) : 2);
}
