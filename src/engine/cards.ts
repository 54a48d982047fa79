import { fail, mustBe } from './errors.js';
import { isBetween, isObject } from './limits.js';

/** One of the four suits. */
export type Suit = 'clubs' | 'diamonds' | 'hearts' | 'spades';

/** From ace (1) to king (13). */
export type Rank = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13;

/** What a card shows. Each face is in the game twice, on two twins. */
export interface Face {
  readonly rank: Rank;
  readonly suit: Suit;
}

/** One of the 104 cards. */
export interface Card extends Face {
  /** From 0 to 103: its place in the unshuffled packs, which tells twins apart. */
  readonly id: number;
}

export const ACE = 1;
export const KING = 13;
const PACK = 52;

/** In the order of an unshuffled pack. Deal numbers depend on it. */
export const SUITS: readonly Suit[] = ['clubs', 'spades', 'hearts', 'diamonds'];

/** Every card, by id. */
export const CARDS: readonly Card[] = Array.from({ length: 2 * PACK }, (_, id) =>
  Object.freeze({ id, rank: ((id % KING) + 1) as Rank, suit: SUITS[Math.floor(id / KING) % SUITS.length] }),
);

const RANK_NAMES: Partial<Record<Rank, string>> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };

/** A card in English words, such as "8 of spades" or "queen of hearts". */
export function cardName(card: Face): string {
  checkFace(card);
  return `${RANK_NAMES[card.rank] ?? card.rank} of ${card.suit}`;
}

export function face(rank: number, suit: Suit): Face {
  return { rank: rank as Rank, suit };
}

/** The two cards that show a face, the one from the first pack first. */
export function twinsOf({ rank, suit }: Face): Card[] {
  const id = SUITS.indexOf(suit) * KING + rank - 1;
  return [CARDS[id], CARDS[id + PACK]];
}

export function isRed(suit: Suit): boolean {
  return suit === 'hearts' || suit === 'diamonds';
}

export function isFace(value: unknown): boolean {
  return isObject(value) && isBetween(value.rank, ACE, KING) && SUITS.includes(value.suit as Suit);
}

export function checkFace(card: Face): void {
  if (!isFace(card)) fail('bad-options', mustBe('A card', 'a rank from 1 to 13 and a suit', card));
}
