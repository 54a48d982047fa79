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
export const PACK = 52;

/** In the order of an unshuffled pack. Deal numbers depend on it. */
export const SUITS: readonly Suit[] = ['clubs', 'spades', 'hearts', 'diamonds'];

/** Every card, by id. */
export const CARDS: readonly Card[] = Array.from({ length: 2 * PACK }, (_, id) =>
  Object.freeze({ id, rank: ((id % KING) + 1) as Rank, suit: SUITS[Math.floor(id / KING) % SUITS.length] }),
);

const RANK_NAMES: Partial<Record<Rank, string>> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };

/** A card in English words, such as "8 of spades" or "queen of hearts". */
export function cardName(card: Face): string {
  return `${RANK_NAMES[card.rank] ?? card.rank} of ${card.suit}`;
}

export function face(rank: number, suit: Suit): Face {
  return { rank: rank as Rank, suit };
}

/** Whether `card` is the next one down from `onto` in the same suit. */
export function follows(card: Face, onto: Face): boolean {
  return card.suit === onto.suit && card.rank === onto.rank - 1;
}
