import { dealCards } from './deal.js';
import { fail, mustBe, quote } from './errors.js';
import type { Dealt, GameEvent, Moved } from './events.js';
import { takes } from './foundations.js';
import { isObject } from './limits.js';
import { parsePosition } from './position.js';
import { parseRules } from './rules.js';
import {
  cardsLeft,
  cardsOf,
  checkState,
  COLUMNS,
  FOUNDATIONS,
  hiddenIn,
  isColumn,
  isFoundation,
  revealedBy,
  trusted,
  type Pile,
  type PileId,
  type State,
} from './state.js';

type Draft = { -readonly [Key in keyof State]: State[Key] };

/**
 * The state after an event. `state` is undefined only before `dealt`. The event must fit the cards, but the rules of
 * play are left to {@link decide}, so use {@link loadGame} for a game from someone you do not trust.
 * @throws {FortyThievesError} `bad-log`, if the event cannot follow this state
 */
export function evolve(state: State | undefined, event: GameEvent): State {
  if (!isObject(event)) fail('bad-log', mustBe('An event', 'an object', event));
  if (event.type === 'dealt') return stateDealt(event);
  if (!state) noDeal();
  checkState(state);
  const problem = misfit(state, event);
  if (problem) fail('bad-log', `The event ${quote(event.type)} does not fit the cards: ${problem}.`);
  return trusted(afterEvent(state, event));
}

/**
 * The state that a whole log leads to.
 * @throws {FortyThievesError} `bad-log`
 */
export function replay(events: readonly GameEvent[]): State {
  if (!Array.isArray(events)) fail('bad-log', mustBe('A log', 'a list of events', events));
  let state: State | undefined;
  for (const event of events) state = evolve(state, event);
  return state ?? noDeal();
}

function noDeal(): never {
  fail('bad-log', 'A log must begin with a "dealt" event.');
}

/** Why the event cannot follow the state, if it cannot. */
function misfit(state: State, event: Exclude<GameEvent, Dealt>): string | undefined {
  if (state.status === 'won') return 'the game is already won';
  switch (event.type) {
    case 'drew':
      return endsWith(state.stock, [event.card]) ? undefined : 'its card is not on top of the stock';
    case 'moved':
      return misfitOfMove(state, event);
    case 'redealt':
      if (state.stock.length) return 'the stock is not empty';
      if (!state.waste.length) return 'the waste is empty';
      return event.pass === state.pass + 1 ? undefined : `the next pass is ${state.pass + 1}`;
    case 'won':
      return cardsLeft(state.foundations) ? 'not every card is on a foundation' : undefined;
    default:
      return 'a log has no such events';
  }
}

function misfitOfMove(state: State, { cards, from, to, revealed }: Moved): string | undefined {
  if (from !== 'waste' && !isColumn(state, from)) return `no card moves from ${quote(from)}`;
  if (to === from || !(isColumn(state, to) || isFoundation(to))) return `its cards cannot move to ${quote(to)}`;
  if (!Array.isArray(cards) || !cards.length) return 'it moves no card';

  const source = cardsOf(state, from);
  const inReach = from === 'waste' ? source.slice(-1) : source.slice(hiddenIn(state, from));
  if (!endsWith(inReach, cards)) return `its cards are not on top of ${from}`;
  if (isFoundation(to) && (cards.length > 1 || !takes(cardsOf(state, to), source[source.length - 1]))) {
    return `${to} needs another card`;
  }
  const uncovered = revealedBy(state, from, cards.length);
  return revealed === undefined || (uncovered && endsWith([uncovered], [revealed]))
    ? undefined
    : 'it does not turn that card up';
}

/** Cards are compared by id, since those in an event may be copies that came through JSON. */
function endsWith(pile: Pile, named: readonly unknown[]): boolean {
  if (named.length > pile.length) return false;
  return pile.slice(-named.length).every(({ id }, index) => {
    const card = named[index];
    return isObject(card) && card.id === id;
  });
}

export function stateDealt(event: Dealt): State {
  const rules = parseRules(event.rules);
  return 'position' in event ? parsePosition(event.position, rules) : dealCards(event.deal, rules);
}

/** The state after an event that is known to fit. */
export function afterEvent(state: State, event: GameEvent): State {
  const next: Draft = { ...state, moves: state.moves + 1 };
  switch (event.type) {
    case 'dealt':
      return stateDealt(event);
    case 'won':
      return Object.freeze({ ...state, status: 'won' });
    case 'drew':
      transfer(next, 1, 'stock', 'waste');
      break;
    case 'moved':
      if (revealedBy(state, event.from, event.cards.length)) turnUp(next, event.from);
      transfer(next, event.cards.length, event.from, event.to);
      break;
    case 'redealt':
      place(next, 'stock', [...state.waste].reverse());
      place(next, 'waste', []);
      next.pass = event.pass;
      break;
  }
  return Object.freeze(next);
}

function turnUp(state: Draft, column: PileId): void {
  state.faceDown &&= replaced(state.faceDown, COLUMNS.indexOf(column), hiddenIn(state, column) - 1);
}

function transfer(state: Draft, count: number, from: PileId, to: PileId): void {
  const left = [...cardsOf(state, from)];
  const cards = left.splice(-count);
  place(state, from, left);
  place(state, to, [...cardsOf(state, to), ...cards]);
}

function place(state: Draft, pile: PileId, cards: Pile): void {
  Object.freeze(cards);
  if (pile === 'stock' || pile === 'waste') state[pile] = cards;
  else if (isFoundation(pile)) state.foundations = replaced(state.foundations, FOUNDATIONS.indexOf(pile), cards);
  else state.columns = replaced(state.columns, COLUMNS.indexOf(pile), cards);
}

function replaced<Item>(items: readonly Item[], index: number, item: Item): readonly Item[] {
  const copy = [...items];
  copy[index] = item;
  return Object.freeze(copy);
}
