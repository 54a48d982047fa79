// What a program may ask about a state. Each function checks its arguments, and leaves the answer to the rules.
import { checkFace, type Face } from './cards.js';
import { isSafeCard } from './foundations.js';
import { cardsOf, checkState, columnsOf, FOUNDATIONS, runOn, type Pile, type PileId, type State } from './state.js';

/** The names of a table's columns and foundations, in order. */
export function pilesOf(state: State): { columns: PileId[]; foundations: PileId[] } {
  checkState(state);
  return { columns: columnsOf(state), foundations: [...FOUNDATIONS] };
}

/** The cards in a pile, top card last, face-down ones too. A pile that does not exist has none. */
export function cardsIn(state: State, pile: PileId): Pile {
  checkState(state);
  return cardsOf(state, pile);
}

/**
 * The cards that a player may take hold of: the run on top of a column, or the waste's top card. The rules may let
 * fewer move at once. The stock and the foundations give none.
 */
export function topRun(state: State, pile: PileId): Pile {
  checkState(state);
  return runOn(state, pile);
}

/**
 * Whether sending a card up can never cost the game: it is an ace, or the rank below it has been reached by both
 * foundations of its own suit and, unless it is a two, of every suit that builds on it.
 */
export function isSafe(state: State, card: Face): boolean {
  checkState(state);
  checkFace(card);
  return isSafeCard(state, card);
}
