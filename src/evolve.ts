import { dealCards } from './deal.js';
import { FortyThievesError } from './errors.js';
import type { GameEvent } from './events.js';
import { parsePosition } from './position.js';
import { parseRules } from './rules.js';
import { cardsIn, COLUMNS, FOUNDATIONS, PILES, type Pile, type PileId, type State } from './state.js';

type Draft = { -readonly [Key in keyof State]: State[Key] };

/**
 * The state after an event. `state` is undefined only before `dealt`. Events are taken as facts: the rules are
 * checked by {@link decide}, so use {@link loadGame} for a game from someone you do not trust.
 * @throws {FortyThievesError} `bad-log`, if the event cannot follow this state
 */
export function evolve(state: State | undefined, event: GameEvent): State {
  if (event?.type === 'dealt') {
    const rules = parseRules(event.rules);
    return 'position' in event ? parsePosition(event.position, rules) : dealCards(event.deal, rules);
  }
  if (!state) throw noDeal();

  const next: Draft = { ...state, moves: state.moves + 1 };
  switch (event?.type) {
    case 'drew':
      transfer(next, [event.card], 'stock', 'waste');
      break;
    case 'moved':
      transfer(next, event.cards, event.from, event.to);
      break;
    case 'redealt':
      if (state.stock.length) throw misfit();
      place(next, 'stock', [...state.waste].reverse());
      place(next, 'waste', []);
      next.pass = event.pass;
      break;
    case 'won':
      return Object.freeze({ ...state, status: 'won' });
    default:
      throw misfit();
  }
  return Object.freeze(next);
}

/**
 * The state that a whole log leads to.
 * @throws {FortyThievesError} `bad-log`
 */
export function replay(events: readonly GameEvent[]): State {
  const state = Array.isArray(events) && events.reduce<State | undefined>(evolve, undefined);
  if (!state) throw noDeal();
  return state;
}

const noDeal = (): Error => new FortyThievesError('bad-log', 'A log must begin with a "dealt" event.');
const misfit = (): Error => new FortyThievesError('bad-log', 'An event in the log does not fit the state before it.');

function transfer(state: Draft, named: Pile, from: PileId, to: PileId): void {
  // The state's own cards move, since those in an event may be copies that came through JSON.
  const left = [...cardsIn(state, from)];
  const cards = left.splice(-named?.length);
  const fits = cards.length && cards.length === named?.length && cards.every(({ id }, at) => id === named[at]?.id);
  if (!fits || !PILES.includes(to)) throw misfit();
  place(state, from, left);
  place(state, to, [...cardsIn(state, to), ...cards]);
}

function place(state: Draft, pile: PileId, cards: Pile): void {
  Object.freeze(cards);
  if (pile === 'stock' || pile === 'waste') {
    state[pile] = cards;
    return;
  }
  const [group, ids] = COLUMNS.includes(pile)
    ? (['columns', COLUMNS] as const)
    : (['foundations', FOUNDATIONS] as const);
  const piles = [...state[group]];
  piles[ids.indexOf(pile)] = cards;
  state[group] = Object.freeze(piles);
}
