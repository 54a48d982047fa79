import {
  cardsIn,
  topRun,
  type Card,
  type Change,
  type Command,
  type Refusal,
  type GameEvent,
  type PileId,
  type Play,
  type State,
} from 'forty-thieves';
import { cardAt, countMoved, faceDownIn, kindOf, moveOf, sourcesOf, targetsFor, type Held } from './piles.js';
import { namedCards, placesOf, sentences, spokenCard, spokenCards, spokenTargets, type Context } from './names.js';
import { readTopCards } from './questions.js';

type Moved = Extract<GameEvent, { type: 'moved' }>;

/** More cards than this are counted, not named. */
const MOST_NAMED = 3;

const beginsTurn = (event: GameEvent): boolean => (event.type === 'moved' ? !event.automatic : event.type !== 'won');
const isMove = (event: GameEvent): boolean => event.type !== 'won';

/**
 * All that one command did, as one announcement. `state` is the position after it, and `held` is what was in the hand
 * before it. A win is told apart from this.
 */
export function describeChanges(context: Context, state: State, changes: readonly Change[], held?: Held): string {
  const [first] = changes;
  if (first.type === 'undone') return describeUndo(context, state, first.events);
  const events = changes.filter((change) => change.type !== 'undone');
  // Many turns that are redone at once are too much to follow by ear.
  if (events.filter(beginsTurn).length > 1) return readTopCards(context, state);
  if (first.type === 'drew') return describeDraw(context, state, first.card, events.slice(1));
  if (first.type === 'moved') return describeMove(context, state, first, events.slice(1), held);
  const { words } = context;
  return sentences(
    first.type === 'redealt' && words.redealt(words.pass(state.pass, state.rules.passes), state.stock.length),
    describeSequel(context, state, events.slice(1)),
  );
}

function describeDraw(context: Context, state: State, card: Card, sequel: readonly GameEvent[]): string {
  const { words, settings } = context;
  const { brief } = settings;
  const drew = (brief ? words.drewBrief : words.drew)(spokenCard(context, card), state.stock.length);
  const up = automaticCards(sequel);
  // The waste is then as it was before the draw.
  if (up.length === 1 && up[0].id === card.id) {
    return sentences(drew, (brief ? words.drawnWentUpBrief : words.drawnWentUp)(card));
  }

  const targets = cardAt(state, 'waste')?.id === card.id ? targetsFor(state, { from: 'waste' }) : [];
  // Any card fits an empty column, so that is news only when the card has no other place.
  const built = targets.filter((to) => kindOf(to) === 'foundation' || cardAt(state, to));
  const places = placesOf(state, built.length ? built : targets);
  const fits = targets.length > 0 && (brief ? words.drawnFitsBrief : words.drawnFits)(places, card);
  return sentences(drew, fits, describeSequel(context, state, sequel));
}

function describeMove(context: Context, state: State, move: Moved, sequel: readonly GameEvent[], held?: Held): string {
  const { words, settings } = context;
  const { brief } = settings;
  const { from, to, cards } = move;
  const moved =
    held?.from === from && held.count === cards.length
      ? (brief ? words.putDownBrief : words.putDown)(to, namedCards(cards))
      : (brief ? words.movedBrief : words.moved)(spokenCards(context, cards), words.place(to));
  return sentences(moved, describeSequel(context, state, sequel, move));
}

/** What came of a play: the cards that turned up, those that went up by themselves, and those that now show. */
function describeSequel(context: Context, state: State, sequel: readonly GameEvent[], move?: Moved): string {
  const { words, settings } = context;
  const moves = [move, ...sequel].filter((event) => event?.type === 'moved');
  const turned = moves.flatMap(({ from, revealed }) => (revealed ? { from, card: revealed } : []));
  const told = [...(move?.cards ?? []), ...turned.map(({ card }) => card)];
  const changed = state.status === 'won' ? [] : changedPiles(state, moves, told);
  // The pile needs no name if no other has a part in the turn.
  const lone = move && moves.every(({ from }) => from === move.from) ? move.from : undefined;
  return sentences(
    ...turned.map(({ from, card }) => words.turnedUp(from, spokenCard(context, card))),
    wentUp(context, automaticCards(sequel)),
    ...changed.map((pile) => {
      const top = pile === lone && cardAt(state, pile);
      return top ? (settings.brief ? words.uncoveredBrief : words.uncovered)(top, pile) : shows(context, state, pile);
    }),
  );
}

function describeUndo(context: Context, state: State, events: readonly GameEvent[]): string {
  const { words } = context;
  if (events.filter(beginsTurn).length > 1) {
    return sentences(words.wentBack(events.filter(isMove).length), readTopCards(context, state));
  }

  const [first] = events;
  const down = automaticCards(events.slice(1)).length;
  const changed = changedPiles(state, events, first.type === 'moved' ? first.cards : []);
  return sentences(
    first.type === 'drew' && words.undid(spokenCard(context, first.card), words.place('stock')),
    first.type === 'redealt' && words.undidRedeal(words.pass(state.pass, state.rules.passes)),
    first.type === 'moved' && words.undid(spokenCards(context, first.cards), words.place(first.from)),
    down > 0 && words.cameDown(down),
    ...changed.map((pile) => shows(context, state, pile)),
  );
}

function automaticCards(events: readonly GameEvent[]): Card[] {
  return events.flatMap((event) => (event.type === 'moved' && event.automatic ? event.cards : []));
}

function wentUp({ words, settings: { brief } }: Context, cards: readonly Card[]): string {
  if (!cards.length) return '';
  if (cards.length > MOST_NAMED) return (brief ? words.manyWentUpBrief : words.manyWentUp)(cards.length);
  return brief ? words.wentUpBrief(cards) : words.wentUp(cards.map((card) => words.card(card)));
}

/** The piles that the events touched, but for those whose top card has been `told` already. */
function changedPiles(state: State, events: readonly GameEvent[], told: readonly Card[]): PileId[] {
  const touched = events.flatMap((event): PileId[] =>
    event.type === 'moved' ? [event.from, event.to] : event.type === 'won' ? [] : ['waste'],
  );
  return sourcesOf(state).filter(
    (pile) => touched.includes(pile) && !told.some(({ id }) => id === cardAt(state, pile)?.id),
  );
}

function shows(context: Context, state: State, pile: PileId): string {
  const { words, settings } = context;
  const top = cardAt(state, pile);
  if (!top) return settings.brief ? words.emptiedBrief(pile) : words.nowEmpty(words.pile(pile));
  return (settings.brief ? words.showsBrief : words.shows)(pile, spokenCard(context, top));
}

export function describeHeld(context: Context, state: State, held: Required<Held>, targets: readonly PileId[]): string {
  const { words, settings } = context;
  const { from } = held;
  const taken = (to: PileId): number =>
    countMoved(state, moveOf(held, to)) ? held.count : countMoved(state, moveOf({ from }, to));
  const lines = [...new Set([held.count, ...targets.map(taken)])].map((count, part) => {
    const message = settings.brief ? words.pickedUpBrief : part ? words.partFits : words.pickedUp;
    const fitting = targets.filter((to) => taken(to) === count);
    return message(namedCards(cardsIn(state, from).slice(-count)), placesOf(state, fitting));
  });
  return sentences(...lines);
}

/** Where no run may move, all that matters about a covered card is that it is covered. */
export function describeRefusal({ words }: Context, state: State, command: Command, refusal: Refusal): string {
  const aboutRuns = ['not-a-run', 'run-too-long', 'no-place'].includes(refusal.code) && state.rules.moves === 'single';
  const covered =
    aboutRuns && command.type === 'move' && (command.count ?? 1) > 1 && cardAt(state, command.from, command.count);
  return covered ? words.covered(covered) : words.refusal(refusal);
}

/** Follows a refusal, which empties the hand. */
export function describeReturn({ words }: Context, state: State, { from, count }: Required<Held>): string {
  return words.returned(namedCards(cardsIn(state, from).slice(-count)), from);
}

export function describeCursor(context: Context, state: State, { from, count = 1 }: Held): string {
  const { length } = cardsIn(state, from);
  const seen = length - count >= faceDownIn(state, from) ? cardAt(state, from, count) : undefined;
  const card = seen ? spokenCard(context, seen) : context.words.faceDownCard;
  return sentences(context.words.walked(card, count - 1, count <= topRun(state, from).length));
}

export function describeHint(context: Context, state: State, play: Play): string {
  const { words } = context;
  if (play.type !== 'move') return state.stock.length ? words.hintDraw : words.hintRedeal;
  const { from, to = 'foundation', count = 1 } = play;
  const card = spokenCard(context, cardsIn(state, from).slice(-count)[0]);
  const [place] = spokenTargets(context, state, [to === 'foundation' ? 'foundation-1' : to]);
  if (count > 1) return words.hintRun(card, count - 1, words.place(from), place);
  return words.hintMove(card, words.place(from), place);
}
