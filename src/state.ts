import { CARDS, follows, type Card } from './cards.js';
import type { Rules } from './rules.js';

/** A pile's name. Columns run from 1 to 10, and foundations from 1 to 8. */
export type PileId = 'stock' | 'waste' | `column-${number}` | `foundation-${number}`;

/** The cards of one pile. The top card is last, in the stock too. */
export type Pile = readonly Card[];

/** A position in a game. It is deeply frozen. */
export interface State {
  readonly rules: Rules;
  readonly columns: readonly Pile[];
  readonly foundations: readonly Pile[];
  readonly stock: Pile;
  readonly waste: Pile;
  /** Which time through the stock this is, from 1. */
  readonly pass: number;
  /** Draws, redeals and moves so far, automatic ones too. */
  readonly moves: number;
  readonly status: 'playing' | 'won';
}

export const COLUMNS = Array.from({ length: 10 }, (_, index): PileId => `column-${index + 1}`);
export const FOUNDATIONS = Array.from({ length: 8 }, (_, index): PileId => `foundation-${index + 1}`);

/** The piles that cards are played from, in the order that collection looks at them. */
export const SOURCES: readonly PileId[] = ['waste', ...COLUMNS];
export const PILES: readonly PileId[] = ['stock', ...SOURCES, ...FOUNDATIONS];

export function isFoundation(pile: string): boolean {
  return pile.startsWith('foundation');
}

/** The cards in a pile, top card last. A pile that does not exist has none. */
export function cardsIn(state: State, pile: PileId): Pile {
  if (pile === 'stock' || pile === 'waste') return state[pile];
  return state.columns[COLUMNS.indexOf(pile)] ?? state.foundations[FOUNDATIONS.indexOf(pile)] ?? [];
}

/**
 * The cards that a player may take hold of: the run on top of a column, or the waste's top card. The rules may let
 * fewer move at once. The stock and the foundations give none.
 */
export function topRun(state: State, pile: PileId): Pile {
  if (!SOURCES.includes(pile)) return [];
  const cards = cardsIn(state, pile);
  let start = cards.length - 1;
  while (pile !== 'waste' && start > 0 && follows(cards[start], cards[start - 1])) start--;
  return [...cards].slice(start);
}

export function cardsLeft(foundations: readonly Pile[]): number {
  return foundations.reduce((left, { length }) => left - length, CARDS.length);
}

/** The state in which a game begins. */
export function laidOut(table: Omit<State, 'moves' | 'status'>): State {
  const { columns, foundations, stock, waste } = table;
  [columns, foundations, stock, waste, ...columns, ...foundations].forEach(Object.freeze);
  return Object.freeze({ ...table, moves: 0, status: cardsLeft(foundations) ? 'playing' : 'won' });
}
