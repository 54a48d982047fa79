// The one home of every packed integer in the search.
import type { Card } from 'forty-thieves';

/** A suit and a rank, which twins share. The next rank up in the same suit is `face + 1`. No card is 0. */
export type Face = number;

export const FACES = 64;
export const SUITS = 4;
export const KING = 13;

const SUIT_NUMBERS = { clubs: 0, diamonds: 1, hearts: 2, spades: 3 };

export const faceAt = (suit: number, rank: number): Face => (suit << 4) | rank;
export const suitOf = (face: Face): number => face >> 4;
export const rankOf = (face: Face): number => face & 15;
export const faceOf = (card: Pick<Card, 'rank' | 'suit'>): Face => faceAt(SUIT_NUMBERS[card.suit], card.rank);

/** How columns build: for each suit, a bit for each suit that it can lie on. Those suits can also lie on it. */
export type Build = number;

export const BUILDS = { suit: 0x8421, alternate: 0x6996, 'other-suit': 0x7bde };

export const partnersOf = (build: Build, suit: number): number => (build >> (suit * 4)) & 15;
export const buildsOn = (build: Build, child: Face, parent: Face): boolean =>
  rankOf(parent) === rankOf(child) + 1 && ((partnersOf(build, suitOf(child)) >> suitOf(parent)) & 1) > 0;

/** A column's entry in a `ColumnTable`, with its top card and the length of its run at hand. An empty column is 0. */
export type Column = number;

export const EMPTY: Column = 0;

export const columnOf = (entry: number, top: Face, length: number): Column => (entry << 10) | (length << 6) | top;
export const topOf = (column: Column): Face => column & 63;
export const lengthOf = (column: Column): number => (column >> 6) & 15;
export const entryOf = (column: Column): number => column >> 10;

/** The ranks reached by all eight foundations: for each suit, the lower and the higher. */
export type Foundations = number;

export const ALL_UP: Foundations = 0xdddddddd | 0;

export const lowerOf = (up: Foundations, suit: number): number => (up >> (suit * 8)) & 15;
export const higherOf = (up: Foundations, suit: number): number => (up >> (suit * 8 + 4)) & 15;
export const fitsLower = (up: Foundations, face: Face): boolean => lowerOf(up, suitOf(face)) === rankOf(face) - 1;
const fitsHigher = (up: Foundations, face: Face): boolean => higherOf(up, suitOf(face)) === rankOf(face) - 1;
export const goesUp = (up: Foundations, face: Face): boolean => fitsLower(up, face) || fitsHigher(up, face);
export const withCardUp = (up: Foundations, face: Face): Foundations =>
  (up + ((fitsHigher(up, face) ? 16 : 1) << (suitOf(face) * 8))) | 0;

/** Piles are numbered: the columns from 0, and then this one, which is the waste as a source. */
export const WASTE = 15;
/** Any foundation, as a target. */
export const FOUNDATION = 15;

/**
 * A card that goes from one pile to another, with the cards on it.
 * `opens` marks a move to an empty column, so that the move keeps its meaning in another line.
 */
export type Move = number;

export const DRAW: Move = 0;

export const moveOf = (face: Face, from: number, to: number, opens: boolean): Move =>
  (opens ? 1 << 14 : 0) | (to << 10) | (from << 6) | face;
export const movedBy = (move: Move): Face => move & 63;
export const fromOf = (move: Move): number => (move >> 6) & 15;
export const toOf = (move: Move): number => (move >> 10) & 15;
export const opensColumn = (move: Move): boolean => move >> 14 > 0;

/** How many cards move when this one is taken from a column. */
export const countFrom = (column: Column, face: Face): number => rankOf(face) - rankOf(column) + 1;

/** A move, marked with a number that tells when it is made. */
export type Step = number;

export const stepOf = (move: Move, mark: number): Step => (mark << 15) | move;
export const moveIn = (step: Step): Move => step & 0x7fff;
export const markOf = (step: Step): number => step >> 15;

/** Scrambles the bits of a number, for hashing. */
export function scramble(bits: number): number {
  const mixed = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return mixed ^ (mixed >>> 14);
}

export function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
export const highestBit = (bits: number): number => 31 - Math.clz32(bits);
