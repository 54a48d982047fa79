import {
  cardsIn,
  topRun,
  type Card,
  type Change,
  type GameEvent,
  type PileId,
  type Play,
  type Refusal,
  type State,
} from 'forty-thieves';
import { cardAt, countMoved, faceDownIn, moveOf, sourcesOf, type Held } from '../game/piles.js';
import { sentences, spokenCard, spokenCards, spokenTargets, type Context } from './names.js';
import { readTopCards } from './questions.js';

/** More cards than this are counted, not named. */
const MOST_NAMED = 3;

const beginsTurn = (event: GameEvent): boolean => (event.type === 'moved' ? !event.automatic : event.type !== 'won');
const isMove = (event: GameEvent): boolean => event.type !== 'won';

/** All that one command did, as one announcement. `state` is the position after it. A win is told apart from this. */
export function describeChanges(context: Context, state: State, changes: readonly Change[]): string {
  const [first] = changes;
  if (first.type === 'undone') return describeUndo(context, state, first.events);
  const events = changes.filter((change) => change.type !== 'undone');
  // Many turns that are redone at once are too much to follow by ear.
  return events.filter(beginsTurn).length > 1 ? readTopCards(context, state) : describeTurn(context, state, events);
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
    state.status !== 'won' && nowShowing(context, state, events, told),
  );
}

function describeUndo(context: Context, state: State, events: readonly GameEvent[]): string {
  const { words } = context;
  if (events.filter(beginsTurn).length > 1) {
    return sentences(words.wentBack(events.filter(isMove).length), readTopCards(context, state));
  }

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
  const lines = sourcesOf(state)
    .filter((pile) => touched.includes(pile))
    .map((pile) => {
      const top = cardAt(state, pile);
      if (!top) return words.nowEmpty(words.pile(pile));
      const turnedUp = events.some((event) => event.type === 'moved' && event.revealed?.id === top.id);
      if (turnedUp && !settings.brief) return words.turnedUp(pile, spokenCard(context, top));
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

/** A catalogue's own `refusal` may know only Forty Thieves, so the other games' rules have messages of their own. */
export function describeRefusal({ words }: Context, refusal: Refusal): string {
  if (refusal.code === 'too-few-cards' && refusal.faceDown) return words.faceDownRefusal;
  const build = 'build' in refusal ? refusal.build : undefined;
  if (!build || build === 'suit') return words.refusal(refusal);
  if (refusal.code === 'wrong-card') return words.wrongBuild(refusal.onto, build);
  return refusal.code === 'not-a-run' ? words.coveredInBuild(refusal.card, build) : words.nothingSafeInBuild;
}
