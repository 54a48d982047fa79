import { cardsIn, decide, type Card, type Move, type PileId, type State } from 'forty-thieves';

export type PileKind = 'stock' | 'waste' | 'foundation' | 'column';

export const range = (length: number): number[] => [...Array(length).keys()];

export const COLUMNS = range(10).map((index): PileId => `column-${index + 1}`);
export const FOUNDATIONS = range(8).map((index): PileId => `foundation-${index + 1}`);
export const SOURCES: readonly PileId[] = ['waste', ...COLUMNS];
export const PILES: readonly PileId[] = ['stock', 'waste', ...FOUNDATIONS, ...COLUMNS];

export const kindOf = (pile: PileId | 'foundation'): PileKind => pile.split('-')[0] as PileKind;

/** The card `depth` from the top of a pile: 1 is the top card. */
export const cardAt = (state: State, pile: PileId, depth = 1): Card | undefined => cardsIn(state, pile).at(-depth);

/** Cards in the player's hand. With no `count`, as much of the top run as fits where it is put down. */
export interface Held {
  readonly from: PileId;
  readonly count?: number;
}

export const moveOf = (held: Held, to?: Move['to']): Move => ({ type: 'move', ...held, to });

/** How many cards the engine would move: 0 if it would refuse. */
export function countMoved(state: State, move: Move): number {
  const result = decide(state, move);
  return result.ok && result.events[0].type === 'moved' ? result.events[0].cards.length : 0;
}

export const targetsFor = (state: State, held: Held): PileId[] =>
  PILES.filter((to) => countMoved(state, moveOf(held, to)));

export const canDraw = (state: State): boolean => decide(state, { type: 'draw' }).ok;
