import { ACE, cardName, face, KING, SUITS, type Card, type Face, type Suit } from './cards.js';
import { refuse, type Refusal } from './refusals.js';
import { tableOf } from './rules.js';
import { cardsOf, FOUNDATIONS, type Pile, type PileId, type State } from './state.js';
import { suitBuildsOn } from './variant.js';

export function takes(foundation: Pile, card: Face): boolean {
  const top = foundation.at(-1);
  return top ? card.suit === top.suit && card.rank === top.rank + 1 : card.rank === ACE;
}

/** The lowest foundation that takes the card. */
export function foundationFor(state: State, card: Face): PileId | undefined {
  return FOUNDATIONS[state.foundations.findIndex((foundation) => takes(foundation, card))];
}

/**
 * A card is safe when nothing can need it on the table. Every card that could lie on it must be up, and so must both of
 * the rank below in its own suit: otherwise its twin might need the one place more.
 */
export function isSafeCard(state: State, card: Face): boolean {
  if (card.rank === ACE) return true;
  const { build } = tableOf(state.rules);
  // An ace can always go up, so it never needs a two to lie on.
  const mayNeedIt = (suit: Suit): boolean => card.rank > 2 && suitBuildsOn(suit, card.suit, build);
  const matters = (suit: Suit): boolean => suit === card.suit || mayNeedIt(suit);
  return SUITS.every((suit) => !matters(suit) || Math.min(...heightsOf(state, suit)) >= card.rank - 1);
}

/** The heights of a suit's two foundations. One that has not been started is 0. */
function heightsOf(state: State, suit: Suit): number[] {
  const [first, second] = state.foundations.filter((foundation) => foundation[0]?.suit === suit);
  return [first?.length ?? 0, second?.length ?? 0];
}

/** Why a foundation does not take the card. */
export function foundationRefusal(state: State, card: Card, to: PileId | 'foundation'): Refusal {
  const suit = to === 'foundation' ? card.suit : cardsOf(state, to)[0]?.suit;
  if (!suit) return refuse('foundation-empty', { card }, 'Only an ace can start a foundation.');

  const heights = to === 'foundation' ? heightsOf(state, suit) : [cardsOf(state, to).length];
  const needed = [...new Set(heights)].filter((height) => height < KING).map((height) => face(height + 1, suit));
  if (!needed.length) return refuse('foundation-complete', { card }, 'That foundation is complete.');
  const names = needed.map(cardName).join(' or the ');
  return refuse('foundation-needs', { card, needed }, `The foundation needs the ${names}, not the ${cardName(card)}.`);
}
