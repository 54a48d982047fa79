import { ACE, cardName, face, follows, KING, type Card, type Face } from './cards.js';
import { refuse, type Refusal } from './refusals.js';
import { cardsIn, FOUNDATIONS, type Pile, type PileId, type State } from './state.js';

export function takes(foundation: Pile, card: Face): boolean {
  const top = foundation.at(-1);
  return top ? follows(top, card) : card.rank === ACE;
}

/** The lowest foundation that takes the card. */
export function foundationFor(state: State, card: Face): PileId | undefined {
  return FOUNDATIONS[state.foundations.findIndex((foundation) => takes(foundation, card))];
}

/**
 * Whether sending a card up can never cost the game: it is an ace, or both foundations of its suit have reached the
 * rank below it.
 */
export function isSafe(state: State, card: Face): boolean {
  const reached = (foundation: Pile): boolean => foundation.length >= card.rank - 1 && foundation[0].suit === card.suit;
  return card.rank === ACE || state.foundations.filter(reached).length === 2;
}

/** Why a foundation does not take the card. */
export function foundationRefusal(state: State, card: Card, to: PileId | 'foundation'): Refusal {
  const any = to === 'foundation';
  const suit = any ? card.suit : cardsIn(state, to)[0]?.suit;
  if (!suit) return refuse('foundation-empty', { card }, 'Only an ace can start a foundation.');

  const [first = [], second = []] = state.foundations.filter((foundation) => foundation[0]?.suit === suit);
  const heights = new Set((any ? [first, second] : [cardsIn(state, to)]).map(({ length }) => length));
  const needed = [...heights].filter((height) => height < KING).map((height) => face(height + 1, suit));
  if (!needed.length) return refuse('foundation-complete', { card }, 'That foundation is complete.');
  const names = needed.map(cardName).join(' or the ');
  return refuse('foundation-needs', { card, needed }, `The foundation needs the ${names}, not the ${cardName(card)}.`);
}
