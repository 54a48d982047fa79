import { dealCards } from './deal.js';
import { fail } from './errors.js';
import type { GameEvent } from './events.js';
import { parsePosition } from './position.js';
import { parseRules } from './rules.js';
import { cardsIn, COLUMNS, FOUNDATIONS, isFoundation, type Pile, type PileId, type State } from './state.js';

type Draft = { -readonly [Key in keyof State]: State[Key] };

/**
 * The state after an event. `state` is undefined only before `dealt`. Events are taken as facts: the rules are
 * checked by {@link decide}, so use {@link loadGame} for a game from someone you do not trust.
 * @throws {FortyThievesError} `bad-log`, if the event cannot follow this state
 */
export function evolve(state: State | undefined, event: GameEvent): State {
  if (event.type === 'dealt') {
    const rules = parseRules(event.rules);
    return 'position' in event ? parsePosition(event.position, rules) : dealCards(event.deal, rules);
  }
  if (!state) misfit();

  const next: Draft = { ...state, moves: state.moves + 1 };
  switch (event.type) {
    case 'drew':
      transfer(next, [event.card], 'stock', 'waste');
      break;
    case 'moved':
      transfer(next, event.cards, event.from, event.to);
      break;
    case 'redealt':
      place(next, 'stock', [...state.waste].reverse());
      place(next, 'waste', []);
      next.pass = event.pass;
      break;
    case 'won':
      return Object.freeze({ ...state, status: 'won' });
    default:
      misfit();
  }
  return Object.freeze(next);
}

/**
 * The state that a whole log leads to.
 * @throws {FortyThievesError} `bad-log`
 */
export function replay(events: readonly GameEvent[]): State {
  return events.reduce<State | undefined>(evolve, undefined) ?? misfit();
}

function misfit(): never {
  fail('bad-log', 'A log must be "dealt", then events that fit the cards.');
}

function transfer(state: Draft, named: Pile, from: PileId, to: PileId): void {
  // The state's own cards move, since those in an event may be copies that came through JSON.
  const left = [...cardsIn(state, from)];
  const cards = left.splice(-named.length);
  if (named.some(({ id }, at) => id !== cards[at]?.id)) misfit();
  place(state, from, left);
  place(state, to, [...cardsIn(state, to), ...cards]);
}

function place(state: Draft, pile: PileId, cards: Pile): void {
  const swap = (piles: readonly Pile[], ids: readonly PileId[]): readonly Pile[] =>
    Object.freeze(ids.map((id, index) => (id === pile ? cards : piles[index])));
  Object.freeze(cards);
  if (pile === 'stock' || pile === 'waste') state[pile] = cards;
  else if (isFoundation(pile)) state.foundations = swap(state.foundations, FOUNDATIONS);
  else state.columns = swap(state.columns, COLUMNS);
}
