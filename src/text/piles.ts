import { cardsIn, decide, pilesOf, topRun, type Card, type Move, type PileId, type State } from 'forty-thieves';

/** The four kinds of pile. */
export type PileKind = 'stock' | 'waste' | 'foundation' | 'column';

/** The kind of a pile: `column-3` is a `column`. */
export const kindOf = (pile: PileId | 'foundation'): PileKind => pile.split('-')[0] as PileKind;

/** The piles that cards are played from. */
export const sourcesOf = (state: State): PileId[] => ['waste', ...pilesOf(state).columns];

/** The card `depth` from the top of a pile: 1 is the top card. */
export const cardAt = (state: State, pile: PileId, depth = 1): Card | undefined => cardsIn(state, pile).at(-depth);

/** How many of a pile's lowest cards the player cannot see. */
export function faceDownIn(state: State, pile: PileId): number {
  if (pile === 'stock') return state.stock.length;
  return state.faceDown?.[pilesOf(state).columns.indexOf(pile)] ?? 0;
}

/** The cards of a pile that lie face up, top card last. */
export const faceUpIn = (state: State, pile: PileId): Card[] => cardsIn(state, pile).slice(faceDownIn(state, pile));

/** Cards in the player's hand. With no `count`, as much of the top run as fits where it is put down. */
export interface Held {
  readonly from: PileId;
  readonly count?: number;
}

/** How many of a pile's top cards the player can take in hand together. */
export const mostHeld = (state: State, pile: PileId): number =>
  Math.min(topRun(state, pile).length, state.rules.moves === 'single' ? 1 : Infinity);

export const moveOf = (held: Held, to?: Move['to']): Move => ({ type: 'move', ...held, to });

/** How many cards the engine would move: 0 if it would refuse. */
export function countMoved(state: State, move: Move): number {
  const result = decide(state, move);
  return result.ok && result.events[0].type === 'moved' ? result.events[0].cards.length : 0;
}

export function targetsFor(state: State, held: Held): PileId[] {
  const { foundations, columns } = pilesOf(state);
  return [...foundations, ...columns].filter((to) => countMoved(state, moveOf(held, to)));
}

export const canDraw = (state: State): boolean => decide(state, { type: 'draw' }).ok;
