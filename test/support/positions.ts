import { createGame, type Card, type Move, type PileId } from 'forty-thieves';
import { position } from './whole-position.js';

export { position };

export const text = (cards: readonly Card[]) =>
  cards.map((card) => 'A23456789TJQK'[card.rank - 1] + card.suit[0].toUpperCase()).join(' ');

/** Columns that take nothing in most tests, to stand where no column should be empty. */
export const FULL = { 3: 'KC', 4: 'KC', 5: 'JC', 6: 'JC', 7: '9C', 8: '9C', 9: '7C', 10: '7C' };

export const given = (piles: Record<string, string | number>, rules = 'standard', autoCollect = false) =>
  createGame({ position: position(piles), rules, autoCollect });

const pile = (name: number | string) => (typeof name === 'number' ? `column-${name}` : name) as PileId;

export const move = (from: number | string, to?: number | string, count?: number): Move => ({
  type: 'move',
  from: pile(from),
  to: to === undefined ? undefined : pile(to),
  count,
});

export const DRAW = { type: 'draw' } as const;
export const COLLECT = { type: 'collect' } as const;
export const UNDO = { type: 'undo' } as const;
export const REDO = { type: 'redo' } as const;
export const RESTART = { type: 'restart' } as const;

/** Two moves from a win. */
export const NEARLY_WON = 'foundations: KC KC KS KS KH KH KD JD\n1: QD\n2: KD';
