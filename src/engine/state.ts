import { CARDS, isFace, type Card } from './cards.js';
import { fail, mustBe } from './errors.js';
import { isCount, isObject } from './limits.js';
import { parseRules, tableOf, type Rules } from './rules.js';
import { buildsOn, MAX_COLUMNS } from './variant.js';

/** A pile's name. Columns are numbered from 1 (to 10 in Forty Thieves), and foundations from 1 to 8. */
export type PileId = 'stock' | 'waste' | `column-${number}` | `foundation-${number}`;

/** The cards of one pile. The top card is last, in the stock too. */
export type Pile = readonly Card[];

/** A position in a game. It is deeply frozen. */
export interface State {
  readonly rules: Rules;
  readonly columns: readonly Pile[];
  /** For each column, how many of its lowest cards lie face down. Absent in games that deal none so. */
  readonly faceDown?: readonly number[];
  readonly foundations: readonly Pile[];
  readonly stock: Pile;
  readonly waste: Pile;
  /** Which time through the stock this is, from 1. */
  readonly pass: number;
  /** Draws, redeals and moves so far, automatic ones too. */
  readonly moves: number;
  readonly status: 'playing' | 'won';
}

/** The columns of the widest table. */
export const COLUMNS = Array.from({ length: MAX_COLUMNS }, (_, index): PileId => `column-${index + 1}`);
export const FOUNDATIONS = Array.from({ length: 8 }, (_, index): PileId => `foundation-${index + 1}`);

export function columnsOf(state: State): PileId[] {
  return COLUMNS.slice(0, state.columns.length);
}

/** The piles that cards are played from, in the order that collection looks at them. */
export function sourcesOf(state: State): PileId[] {
  return ['waste', ...columnsOf(state)];
}

export function isColumn(state: State, pile: unknown): pile is PileId {
  const index = COLUMNS.indexOf(pile as PileId);
  return index >= 0 && index < state.columns.length;
}

export function isFoundation(pile: unknown): boolean {
  return FOUNDATIONS.includes(pile as PileId);
}

export function isPile(state: State, pile: unknown): pile is PileId {
  return pile === 'stock' || pile === 'waste' || isColumn(state, pile) || isFoundation(pile);
}

export function cardsOf(state: State, pile: PileId): Pile {
  if (pile === 'stock' || pile === 'waste') return state[pile];
  return state.columns[COLUMNS.indexOf(pile)] ?? state.foundations[FOUNDATIONS.indexOf(pile)] ?? [];
}

/** How many of a column's cards lie face down. */
export function hiddenIn(state: State, pile: PileId): number {
  return state.faceDown?.[COLUMNS.indexOf(pile)] ?? 0;
}

/** The card that turns up when this many leave the pile. */
export function revealedBy(state: State, from: PileId, count: number): Card | undefined {
  const cards = cardsOf(state, from);
  const hidden = hiddenIn(state, from);
  return hidden > 0 && cards.length - count === hidden ? cards[hidden - 1] : undefined;
}

/** The run on top of a column, or the waste's top card. */
export function runOn(state: State, pile: PileId): Pile {
  if (pile === 'waste') return state.waste.slice(-1);
  if (!isColumn(state, pile)) return [];
  const cards = cardsOf(state, pile);
  const { build } = tableOf(state.rules);
  const hidden = hiddenIn(state, pile);
  let start = cards.length - 1;
  while (start > hidden && buildsOn(cards[start], cards[start - 1], build)) start--;
  return cards.slice(start);
}

export function cardsLeft(foundations: readonly Pile[]): number {
  return foundations.reduce((left, { length }) => left - length, CARDS.length);
}

/** The state in which a game begins. */
export function laidOut({ faceDown, ...table }: Required<Omit<State, 'moves' | 'status'>>): State {
  const { rules, columns, foundations, stock, waste } = table;
  [columns, foundations, stock, waste, ...columns, ...foundations].forEach(Object.freeze);
  return Object.freeze({
    ...table,
    ...(tableOf(rules).faceDown > 0 && { faceDown: Object.freeze(faceDown) }),
    moves: 0,
    status: cardsLeft(foundations) ? 'playing' : 'won',
  });
}

/** A UI asks many questions of one state, which need be checked only once. */
const checked = new WeakSet<State>();

/** Spares a state the check, because it was made from one that has passed. */
export function trusted(state: State): State {
  checked.add(state);
  return state;
}

/** Stops what does not have the shape of a state at the public functions, so that the rules need not look again. */
export function checkState(value: State): void {
  if (checked.has(value)) return;
  if (!hasShapeOfState(value)) fail('bad-position', mustBe('The state', 'one such as game.state', value));
  if (Object.isFrozen(value)) checked.add(value);
}

function hasShapeOfState(value: unknown): boolean {
  if (!isObject(value) || !isObject(value.rules)) return false;
  const { columns } = tableOf(parseRules(value.rules as unknown as Rules));
  return (
    isListOf(value.columns, isCards, columns) &&
    isListOf(value.foundations, isCards, FOUNDATIONS.length) &&
    (value.faceDown === undefined || isListOf(value.faceDown, Number.isInteger, columns)) &&
    isCards(value.stock) &&
    isCards(value.waste) &&
    isCount(value.pass)
  );
}

function isCards(value: unknown): boolean {
  return Array.isArray(value) && value.every(isFace);
}

function isListOf(value: unknown, isItem: (item: unknown) => boolean, length: number): boolean {
  return Array.isArray(value) && value.length === length && value.every(isItem);
}
