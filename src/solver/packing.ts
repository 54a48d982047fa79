// The one home of every packed integer in the search.
import type { Card } from '../index.js';

/** A suit and a rank, which twins share. The card that builds on a face is `face - 1`. */
export type Face = number;

export const FACES = 64;
export const SUITS = 4;
export const KING = 13;

export const faceAt = (suit: number, rank: number): Face => (suit << 4) | rank;
export const suitOf = (face: Face): number => face >> 4;
export const rankOf = (face: Face): number => face & 15;
export const faceOf = (card: Card): Face => faceAt('cdhs'.indexOf(card.suit.charAt(0)), card.rank);

/**
 * A run, and the number of the card buried under it (0 for none). An empty column is 0.
 * Nothing else can be in a column, because a card is only ever put on its own run.
 */
export type Column = number;

export const columnOf = (top: Face, length: number, buried: number): Column => (buried << 10) | (length << 6) | top;
export const topOf = (column: Column): Face => column & 63;
export const lengthOf = (column: Column): number => (column >> 6) & 15;
export const buriedOf = (column: Column): number => column >> 10;

/** The ranks reached by all eight foundations: for each suit, the lower and the higher. */
export type Foundations = number;

export const ALL_UP: Foundations = 0xdddddddd | 0;

export const lowerOf = (up: Foundations, suit: number): number => (up >> (suit * 8)) & 15;
export const higherOf = (up: Foundations, suit: number): number => (up >> (suit * 8 + 4)) & 15;
export const isSafe = (up: Foundations, face: Face): boolean => lowerOf(up, suitOf(face)) === rankOf(face) - 1;
const fitsHigher = (up: Foundations, face: Face): boolean => higherOf(up, suitOf(face)) === rankOf(face) - 1;
export const goesUp = (up: Foundations, face: Face): boolean => isSafe(up, face) || fitsHigher(up, face);
export const withCardUp = (up: Foundations, face: Face): Foundations =>
  (up + ((fitsHigher(up, face) ? 16 : 1) << (suitOf(face) * 8))) | 0;

/** Piles 0 to 9 are the columns. */
export const COLUMNS = 10;
export const WASTE = 10;
export const FOUNDATION = 10;

/**
 * A card that goes from one pile to another, with the cards on it. Saved plans hold these numbers.
 * `opens` marks a move to an empty column, so that the move keeps its meaning in another line.
 */
export type Move = number;

export const DRAW: Move = 0;

export const moveOf = (face: Face, from: number, to: number, opens: boolean): Move =>
  (+opens << 14) | (to << 10) | (from << 6) | face;
export const movedBy = (move: Move): Face => move & 63;
export const fromOf = (move: Move): number => (move >> 6) & 15;
export const toOf = (move: Move): number => (move >> 10) & 15;
export const opensColumn = (move: Move): boolean => move >> 14 > 0;

/** A move, marked with a number that tells when it is made. */
export type Step = number;

export const stepOf = (move: Move, mark: number): Step => (mark << 15) | move;
export const moveIn = (step: Step): Move => step & 0x7fff;
export const markOf = (step: Step): number => step >> 15;

/** Scrambles the bits of a number, for hashing. */
export function scramble(bits: number): number {
  const mixed = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) ^ (mixed >>> 16);
}

export function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
