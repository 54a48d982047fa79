import {
  cardsIn,
  topRun,
  type Card,
  type Change,
  type GameEvent,
  type PileId,
  type Play,
  type State,
} from 'forty-thieves';
import type { Context } from '../context.js';
import { cardAt, countMoved, moveOf, SOURCES, type Held } from '../piles.js';
import { sentences, spokenCard, spokenCards, spokenTargets } from './names.js';
import { readTopCards } from './questions.js';

/** More cards than this are counted, not named. */
const MOST_NAMED = 3;

const beginsTurn = (event: GameEvent): boolean => (event.type === 'moved' ? !event.automatic : event.type !== 'won');

/** All that one command did, as one announcement. `state` is the position after it. */
export function describeChanges(context: Context, state: State, changes: readonly Change[]): string {
  const [first] = changes;
  return first.type === 'undone'
    ? describeUndo(context, state, first.events)
    : describeTurn(context, state, changes as readonly GameEvent[]);
}

function describeTurn(context: Context, state: State, events: readonly GameEvent[]): string {
  const { words, settings } = context;
  const [first] = events;
  const up = automaticCards(events);
  const told = first.type === 'moved' ? first.cards.at(-1) : first.type === 'drew' ? first.card : undefined;
  return sentences(
    first.type === 'drew' &&
      (settings.brief ? words.drewBrief : words.drew)(spokenCard(context, first.card), state.stock.length),
    first.type === 'redealt' && words.redealt(words.pass(state.pass, state.rules.passes), state.stock.length),
    first.type === 'moved' &&
      (settings.brief ? words.movedBrief : words.moved)(spokenCards(context, first.cards), words.place(first.to)),
    up.length > MOST_NAMED
      ? words.manyWentUp(up.length)
      : up.length > 0 && words.wentUp(up.map((card) => spokenCard(context, card))),
    state.status === 'won' ? words.won(state.moves) : nowShowing(context, state, events, told),
  );
}

function describeUndo(context: Context, state: State, events: readonly GameEvent[]): string {
  const { words } = context;
  const turns = events.filter(beginsTurn).length;
  if (turns > 1) return describeGoingBack(context, state, turns);

  const [first] = events;
  const down = automaticCards(events).length;
  return sentences(
    first.type === 'drew' && words.undid(spokenCard(context, first.card), words.place('stock')),
    first.type === 'redealt' && words.undidRedeal(words.pass(state.pass, state.rules.passes)),
    first.type === 'moved' && words.undid(spokenCards(context, first.cards), words.place(first.from)),
    down > 0 && words.cameDown(down),
    nowShowing(context, state, events, first.type === 'moved' ? first.cards.at(-1) : undefined),
  );
}

export function describeGoingBack(context: Context, state: State, turns: number): string {
  return sentences(context.words.wentBack(turns), readTopCards(context, state));
}

function automaticCards(events: readonly GameEvent[]): Card[] {
  return events.flatMap((event) => (event.type === 'moved' && event.automatic ? event.cards : []));
}

/** The new top card of each pile that the events touched, but for the one card that has been `told` already. */
function nowShowing(context: Context, state: State, events: readonly GameEvent[], told?: Card): string {
  const { words, settings } = context;
  const touched = events.flatMap((event): PileId[] => {
    if (event.type === 'moved') return [event.from, event.to];
    // A redeal empties the waste, which goes without saying.
    return event.type === 'drew' || (event.type === 'redealt' && state.waste.length) ? ['waste'] : [];
  });
  const lines = SOURCES.filter((pile) => touched.includes(pile)).map((pile) => {
    const top = cardAt(state, pile);
    if (!top) return words.nowEmpty(words.pile(pile));
    return top.id !== told?.id && (settings.brief ? words.showsBrief : words.shows)(pile, spokenCard(context, top));
  });
  return sentences(...lines);
}

export function describeHeld(context: Context, state: State, held: Required<Held>, targets: readonly PileId[]): string {
  const { words, settings } = context;
  const { from } = held;
  const taken = (to: PileId): number =>
    countMoved(state, moveOf(held, to)) ? held.count : countMoved(state, moveOf({ from }, to));
  const lines = [...new Set([held.count, ...targets.map(taken)])].map((count, part) => {
    const message = settings.brief ? words.pickedBrief : part ? words.partTo : words.picked;
    const places = spokenTargets(
      context,
      state,
      targets.filter((to) => taken(to) === count),
    );
    return message(spokenCards(context, cardsIn(state, from).slice(-count)), places);
  });
  return sentences(...lines);
}

export function describeCursor(context: Context, state: State, { from, count = 1 }: Held): string {
  const card = spokenCard(context, cardAt(state, from, count)!);
  return sentences(context.words.walked(card, count - 1, count <= topRun(state, from).length));
}

export function describeHint(context: Context, state: State, play: Play): string {
  const { words } = context;
  if (play.type !== 'move') return state.stock.length ? words.hintDraw : words.hintRedeal;
  const cards = spokenCards(context, cardsIn(state, play.from).slice(-(play.count ?? 1)));
  return words.hintMove(cards, words.place(play.from), spokenTargets(context, state, [play.to as PileId])[0]);
}
