// A position as the player knows it. It has no place for the order of the stock or for a face-down card, so nothing
// that is worked out from it can depend on them.
import { variantOf, type Face as CardFace, type Rules, type State, type Variant } from 'forty-thieves';

/** A suit and a rank. Suits 0 and 1 are black. */
export type Face = number;
/** A face, and which of its twins. 0 is no card. */
export type Card = number;

export const SUITS = 4;
export const KING = 13;
export const FACES = 64;
export const CARDS = 2 * FACES;

const SUIT_NUMBERS = { clubs: 0, spades: 1, hearts: 2, diamonds: 3 };
const SUIT_NAMES = Object.keys(SUIT_NUMBERS);

export const faceAt = (suit: number, rank: number): Face => (suit << 4) | rank;
export const faceFor = ({ suit, rank }: CardFace): Face => faceAt(SUIT_NUMBERS[suit], rank);
export const cardFaceOf = (face: Face): CardFace => ({ suit: SUIT_NAMES[face >> 4], rank: face & 15 }) as CardFace;
export const faceOf = (card: Card): Face => card >> 1;
export const twinOf = (card: Card): Card => card ^ 1;
export const suitOf = (card: Card): number => card >> 5;
export const rankOf = (card: Card): number => (card >> 1) & 15;

/** For each suit, a bit for each suit that builds on it. */
const PARTNERS: Record<Variant['build'], readonly number[]> = {
  suit: [0b0001, 0b0010, 0b0100, 0b1000],
  alternate: [0b1100, 0b1100, 0b0011, 0b0011],
  'other-suit': [0b1110, 0b1101, 0b1011, 0b0111],
};

/** Piles are numbered as the columns from 0, and then these. */
export const WASTE = 13;
export const FOUNDATION = 14;

/** The top `count` cards of one pile go to another. */
export type Move = number;

export const moveOf = (from: number, to: number, count: number): Move => (count << 8) | (to << 4) | from;
export const fromOf = (move: Move): number => move & 15;
export const toOf = (move: Move): number => (move >> 4) & 15;
export const countOf = (move: Move): number => move >> 8;

// All that a move can change is in one row of bytes, which a search can copy.
const UNDER = 0;
const TOPS = UNDER + CARDS;
const HEIGHTS = TOPS + 16;
export const BYTES = HEIGHTS + 2 * SUITS;

/** In place of the card beneath, for a card that is in no column and not in the waste. */
const AWAY = 255;

export class Table {
  readonly bytes = new Uint8Array(BYTES);
  /** For each card, the face-up card that it lies on. */
  readonly under = this.bytes.subarray(UNDER, TOPS).fill(AWAY);
  /** For each pile, its top card. A column with hidden cards and no top has one that is about to turn up. */
  readonly tops = this.bytes.subarray(TOPS, HEIGHTS);
  /** For each suit, the height of its lower foundation and then that of its higher one. */
  readonly heights = this.bytes.subarray(HEIGHTS);
  /** For each column, its face-down cards. */
  readonly hidden = new Uint8Array(WASTE);
  /** For each face, how many are in the stock or face down. A player can count them, but cannot tell where. */
  readonly coming = new Uint8Array(FACES);
  readonly columns: number;
  readonly partners: readonly number[];
  readonly moves: Rules['moves'];
  stock: number;
  redeals: number;
  /** The last pile that cards may be played from. */
  lastSource = WASTE;

  constructor(state: State) {
    const { passes, moves } = state.rules;
    this.columns = state.columns.length;
    this.partners = PARTNERS[variantOf(state.rules).build];
    this.moves = moves;
    this.stock = state.stock.length;
    this.redeals = passes === 'unlimited' ? Infinity : passes - state.pass;

    for (let suit = 0; suit < SUITS; suit++) this.coming.fill(2, faceAt(suit, 1), faceAt(suit, KING) + 1);
    for (const card of state.foundations.flat()) {
      this.coming[faceFor(card)]--;
      this.#raise(SUIT_NUMBERS[card.suit], card.rank);
    }
    state.columns.forEach((cards, pile) => {
      this.hidden[pile] = state.faceDown?.[pile] ?? 0;
      for (const card of cards.slice(this.hidden[pile])) this.#show(faceFor(card), pile);
    });
    for (const card of state.waste) this.#show(faceFor(card), WASTE);
  }

  get cardsUp(): number {
    let count = 0;
    for (let foundation = 0; foundation < 2 * SUITS; foundation++) count += this.heights[foundation];
    return count;
  }

  get won(): boolean {
    return this.cardsUp === 2 * SUITS * KING;
  }

  get canDraw(): boolean {
    return this.stock > 0 || (this.redeals > 0 && this.tops[WASTE] > 0);
  }

  get wasteSize(): number {
    let count = 0;
    for (let card = this.tops[WASTE]; card; card = this.under[card]) count++;
    return count;
  }

  get emptyColumns(): number {
    let count = 0;
    for (let pile = 0; pile < this.columns; pile++) if (!this.tops[pile] && !this.hidden[pile]) count++;
    return count;
  }

  /** A bit for each column whose face-down card has been uncovered. */
  get uncovered(): number {
    let piles = 0;
    for (let pile = 0; pile < this.columns; pile++) if (!this.tops[pile] && this.hidden[pile]) piles |= 1 << pile;
    return piles;
  }

  /** Puts the waste out of reach, as a draw does. */
  coverWaste(): void {
    this.lastSource = WASTE - 1;
  }

  holds(card: Card): boolean {
    return this.under[card] !== AWAY;
  }

  buildsOn(card: Card, onto: Card): boolean {
    return rankOf(card) + 1 === rankOf(onto) && ((this.partners[suitOf(onto)] >> suitOf(card)) & 1) === 1;
  }

  goesUp(card: Card): boolean {
    const lower = 2 * suitOf(card);
    return this.heights[lower] === rankOf(card) - 1 || this.heights[lower + 1] === rankOf(card) - 1;
  }

  /** The engine's `isSafe`, for a card that is not up yet. */
  #isSafe(card: Card): boolean {
    const below = rankOf(card) - 1;
    if (this.heights[2 * suitOf(card)] !== below) return false;
    const partners = below > 1 ? this.partners[suitOf(card)] : 0;
    for (let suit = 0; suit < SUITS; suit++) if ((partners >> suit) & 1 && this.heights[2 * suit] < below) return false;
    return true;
  }

  /** The longest run that may move. Under `single` it moves as a supermove would, and is spelled out afterwards. */
  longestRun(toEmpty: boolean): number {
    const spare = this.emptyColumns - (toEmpty ? 1 : 0);
    if (spare < 0) return 0;
    return this.moves === 'runs' ? KING : 1 << spare;
  }

  /** Makes a move if it is legal, and says whether it was. */
  tryPlay(move: Move): boolean {
    const to = toOf(move);
    let base = this.tops[fromOf(move)];
    for (let count = countOf(move); count > 1 && base; count--) {
      base = this.buildsOn(base, this.under[base]) ? this.under[base] : 0;
    }
    if (!base) return false;
    const onto = this.tops[to];
    const fits = onto ? this.buildsOn(base, onto) : !this.hidden[to];
    const isLegal = to === FOUNDATION ? this.goesUp(base) : fits && countOf(move) <= this.longestRun(!onto);
    if (isLegal) this.play(move);
    return isLegal;
  }

  /** Makes a legal move, and sends up the safe cards after it. */
  play(move: Move): void {
    const { tops, under } = this;
    const from = fromOf(move);
    const to = toOf(move);
    if (to === FOUNDATION) this.#sendUp(from);
    else {
      const top = tops[from];
      let base = top;
      for (let count = countOf(move); count > 1; count--) base = under[base];
      tops[from] = under[base];
      under[base] = tops[to];
      tops[to] = top;
    }
    this.collect();
  }

  collect(): void {
    for (let pile = 0; pile <= this.lastSource; pile++) {
      if (!this.tops[pile] || !this.#isSafe(this.tops[pile])) continue;
      this.#sendUp(pile);
      pile = -1;
    }
  }

  /** Learns the stock's next card. */
  draw(face: Face): void {
    this.stock--;
    this.#show(face, WASTE);
    this.collect();
  }

  /** Learns the card that has been uncovered in a column. */
  turnUp(pile: number, face: Face): void {
    this.hidden[pile]--;
    this.#show(face, pile);
    this.collect();
  }

  /** Turns the waste over, and gives the new stock with its next card last. */
  redeal(): Face[] {
    const stock: Face[] = [];
    while (this.tops[WASTE]) stock.push(faceOf(this.#lift(WASTE)));
    for (const face of stock) this.coming[face]++;
    this.stock = stock.length;
    this.redeals--;
    return stock;
  }

  #show(face: Face, pile: number): void {
    const card = this.holds(2 * face) ? twinOf(2 * face) : 2 * face;
    this.coming[face]--;
    this.under[card] = this.tops[pile];
    this.tops[pile] = card;
  }

  #lift(pile: number): Card {
    const card = this.tops[pile];
    this.tops[pile] = this.under[card];
    this.under[card] = AWAY;
    return card;
  }

  #sendUp(pile: number): void {
    const card = this.#lift(pile);
    this.#raise(suitOf(card), rankOf(card));
  }

  #raise(suit: number, rank: number): void {
    const higher = 2 * suit + 1;
    this.heights[this.heights[higher] === rank - 1 ? higher : higher - 1]++;
  }
}
