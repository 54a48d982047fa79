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
  const needed = to === 'foundation' ? neededInSuit(state, card) : neededOn(cardsIn(state, to));
  if (needed.length) {
    const names = needed.map(cardName).join(' or the ');
    const subject = to === 'foundation' ? 'The foundations need' : 'That foundation needs';
    return refuse('foundation-needs', { card, needed }, `${subject} the ${names} next, not the ${cardName(card)}.`);
  }
  return cardsIn(state, to as PileId).length
    ? refuse('foundation-complete', { card }, 'That foundation is complete: nothing goes on its king.')
    : refuse('foundation-empty', { card }, 'Only an ace can start a foundation.');
}

function neededOn(foundation: Pile): Face[] {
  const top = foundation.at(-1);
  return top && top.rank < KING ? [face(top.rank + 1, top.suit)] : [];
}

function neededInSuit(state: State, card: Card): Face[] {
  const [first = 0, second = 0] = state.foundations
    .filter((foundation) => foundation[0]?.suit === card.suit)
    .map((foundation) => foundation.length);
  return [...new Set([Math.min(first, second), Math.max(first, second)])]
    .filter((height) => height < KING)
    .map((height) => face(height + 1, card.suit));
}
