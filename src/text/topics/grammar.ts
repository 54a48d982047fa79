// The English that several topics share.
import type { Face, PileId, Rank, Rules } from 'forty-thieves';

/** A label, and a line that explains it. */
export type Labelled = readonly [label: string, detail: string];

export const count = (number: number, one: string, many = `${one}s`): string =>
  `${number} ${number === 1 ? one : many}`;

export const cards = (number: number): string => count(number, 'card');

export const passesOf = ({ passes }: Rules): string =>
  passes === 'unlimited' ? 'unlimited passes' : count(passes, 'pass', 'passes');

// Not Intl.ListFormat, whose first use would hold up a move on a slow phone.
const listWith =
  (word: string) =>
  (items: readonly string[]): string =>
    items.length > 1 ? `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}` : items.join('');

export const and = listWith('and');
export const or = listWith('or');

export const SUITS = { clubs: 'Clubs', diamonds: 'Diamonds', hearts: 'Hearts', spades: 'Spades' };
const RANKS: Partial<Record<Rank, string>> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };

export const rankName = (rank: Rank): string => RANKS[rank] ?? `${rank}`;
export const briefName = ({ rank, suit }: Face): string => `${rankName(rank)} ${suit}`;

export const pileName = (pile: PileId): string => pile[0].toUpperCase() + pile.slice(1).replace('-', ' ');
/** Inside a sentence, where foundations need no number. */
export const placeName = (pile: PileId): string =>
  pile.startsWith('foundation') ? 'foundation' : pile.replace('-', ' ');
export const numberOf = (pile: PileId): string => pile.replace('column-', '');
