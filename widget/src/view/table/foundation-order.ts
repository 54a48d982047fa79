import type { Pile, PileId, Suit } from 'forty-thieves';

/** A place in the row of foundations. Where they are paired, it waits for a suit. */
export interface FoundationPlace {
  readonly pile: PileId;
  readonly suit?: Suit;
}

/** Black and red by turns, so that no two pairs run together. */
const SUITS: readonly Suit[] = ['spades', 'hearts', 'clubs', 'diamonds'];

/** The foundations in the order that they are shown. Pairing changes only that: each keeps its name. */
export function foundationOrder(foundations: readonly Pile[], paired: boolean): FoundationPlace[] {
  const all = foundations.map((cards, index) => ({
    pile: `foundation-${index + 1}` as const,
    suit: cards.at(0)?.suit,
  }));
  if (!paired) return all.map(({ pile }) => ({ pile }));

  const empty = all.filter(({ suit }) => !suit);
  return SUITS.flatMap((suit) => {
    const begun = all.filter((foundation) => foundation.suit === suit);
    return [...begun, ...empty.splice(0, 2 - begun.length)].map(({ pile }) => ({ pile, suit }));
  });
}
