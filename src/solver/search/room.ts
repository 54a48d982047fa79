// Counts the columns that some cards need, if they could be sorted at will and built in suit.
import { KING, SUITS, countBits, highestBit, rankOf, suitOf, type Face } from './packing.js';

/** Some cards of one suit: a bit for each rank that is there, and 16 places higher for each that is there twice. */
export type Hand = number;

const TWICE = 16;
const RANKS = 0b11_1111_1111_1110;
export const WHOLE_SUIT: Hand = RANKS | (RANKS << TWICE);

export const countIn = (hand: Hand, rank: number): number => ((hand >> rank) & 1) + ((hand >> (rank + TWICE)) & 1);

/** Adds a card to one of four hands, one for each suit. */
export function addTo(hands: Int32Array, face: Face): void {
  const once = 1 << rankOf(face);
  hands[suitOf(face)] |= hands[suitOf(face)] & once ? once << TWICE : once;
}

export function removeFrom(hands: Int32Array, face: Face): void {
  const once = 1 << rankOf(face);
  hands[suitOf(face)] ^= hands[suitOf(face)] & (once << TWICE) ? once << TWICE : once;
}

/** Two hands as one. No rank may be there more than twice. */
const joined = (one: Hand, other: Hand): Hand => one | other | ((one & other & RANKS) << TWICE);

/** How far a hand that includes the foundations could build the higher of them, and the lower. */
export const higherReach = (hand: Hand): number => highestBit((hand + 2) & ~hand) - 1;
export const lowerReach = (hand: Hand): number => higherReach(hand >> TWICE);

/** What is left of such a hand with the lower foundation built as far as it goes, and the higher to this rank. */
function leftOver(hand: Hand, higher: number): Hand {
  const above = (rank: number): number => RANKS & (-2 << rank);
  return joined(hand & above(higher), (hand >> TWICE) & above(lowerReach(hand)));
}

/** The cards that find no parent to lie on, and so need a column each. */
const orphans = (cards: Hand, parents: Hand): number => countBits(cards & ~(parents >> 1));

/**
 * The fewest empty columns that hold such a hand, if its cards may also lie on some `tops` of other columns. It can pay
 * to hold cards back from the higher foundation, as parents, but not those that it has `built` already.
 */
export function fewestColumns(hand: Hand, tops: Hand, built: number): number {
  const least = Math.max(lowerReach(hand), built);
  let fewest = KING;
  for (let higher = higherReach(hand); higher >= least && fewest; higher--) {
    const cards = leftOver(hand, higher);
    fewest = Math.min(fewest, orphans(cards, joined(cards, tops)));
  }
  return fewest;
}

/** The fewest columns that hold all of a suit but these cards. */
function columnsWithout(aside: Hand): number {
  const hand = WHOLE_SUIT & ~((aside << TWICE) | (aside >> TWICE));
  const cards = leftOver(hand, higherReach(hand));
  return orphans(cards, cards);
}

/**
 * The fewest columns that hold all the cards which are not set aside. To get down to some card of the waste, the table
 * must hold all but those under it, so this tells where a waste is tight.
 */
export class Room {
  needed = 0;
  private readonly aside = new Int32Array(SUITS);
  private readonly columns = new Int32Array(SUITS);

  /** With no card set aside, all can go up. */
  reset(): void {
    for (let suit = 0; suit < SUITS; suit++) this.aside[suit] = this.columns[suit] = 0;
    this.needed = 0;
  }

  setAside(face: Face): void {
    const suit = suitOf(face);
    addTo(this.aside, face);
    const columns = columnsWithout(this.aside[suit]);
    this.needed += columns - this.columns[suit];
    this.columns[suit] = columns;
  }

  /** What would be needed if these hands, one for each suit, were set aside too. */
  neededWithout(hands: Int32Array): number {
    let needed = 0;
    for (let suit = 0; suit < SUITS; suit++) needed += columnsWithout(joined(this.aside[suit], hands[suit]));
    return needed;
  }
}
