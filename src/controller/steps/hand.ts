// The one model behind taps, drags and keys: what is in the hand, and the commands that follow.
import { cardsIn, decide, type Command, type PileId, type State as Position } from 'forty-thieves';
import { describeCursor, describeHeld } from '../../text/announcements.js';
import {
  cardAt,
  countMoved,
  faceUpIn,
  kindOf,
  mostHeld,
  moveOf,
  sourcesOf,
  targetsFor,
  type Held,
} from '../../text/piles.js';
import type { Holding, State, Step } from '../state/state.js';
import { emit, EMPTY_HAND, given, inOrder, positionShown, set, type MaybeStep } from '../state/step.js';
import { ask, say, tell, word } from './messages.js';
import { tryPlay } from './review-retry.js';

/** How a pile was chosen. */
export interface SelectOptions {
  /** The depth of the card that was tapped: 1 is the top card. Without it, the hand takes what fits. */
  readonly count?: number;
  /** For a click that cannot choose part of a run, as a screen reader's. The player is asked when it matters. */
  readonly askCount?: boolean;
}

const givenHand = (choose: (hand: Holding, position: Position, state: State) => MaybeStep): Step =>
  given((state) => {
    const position = positionShown(state);
    return position && choose(state.hand, position, state);
  });

/** Empties the hand without a word. */
export const emptyHand: Step = set({ hand: EMPTY_HAND });

export const send = (command: Command): Step =>
  given(({ review }) => (review ? tryPlay(command) : emit({ type: 'send', command })));

/** Picks up, puts down or draws. */
export const select = (pile: PileId, { count: tapped, askCount }: SelectOptions = {}): Step =>
  givenHand(({ picked, cursor }, position, { settings }) => {
    const count = tapped ?? (cursor?.from === pile ? cursor.count : undefined);
    if (pile === 'stock') return send({ type: 'draw' });
    if (tapped && settings.oneTap && !picked) return playTapped(position, { from: pile, count: tapped });
    if (!picked || (picked.from === pile && count && picked.count && count !== picked.count)) {
      return pickUp({ from: pile, count });
    }
    if (picked.from === pile) return putBack;

    const intoEmpty = !cardAt(position, pile);
    const most = askCount && intoEmpty && !picked.count ? countMoved(position, moveOf(picked, pile)) : 0;
    if (most > 1) return askHowMany(position, picked.from, pile, most);
    return play(position, picked, intoEmpty && kindOf(pile) === 'column' ? picked : { from: picked.from }, pile);
  });

export const pickUp = (cards: Held): Step =>
  givenHand((_, position) => {
    if (kindOf(cards.from) === 'foundation' && !cardAt(position, cards.from)) return tell(word('emptyFoundation'));
    // What cannot be lifted is sent as a move all the same, so that the engine says why.
    if ((cards.count ?? 1) > mostHeld(position, cards.from)) return send(moveOf(cards));

    const targets = targetsFor(position, cards);
    // With no count chosen, the hand holds as much of the run as can go anywhere.
    const count = cards.count ?? Math.max(1, ...targets.map((to) => countMoved(position, moveOf(cards, to))));
    const held = { from: cards.from, count };
    return inOrder(
      set({ hand: { picked: cards, held, targets, twin: twinOf(position, held), cursor: undefined } }),
      say((context) => describeHeld(context, position, held, targets)),
    );
  });

/** Puts exactly the held cards on a pile. */
export const putDown = (to: PileId): Step =>
  givenHand(({ picked }, position) => picked && play(position, picked, picked, to));

export const putBack: Step = givenHand(({ picked }) => picked && inOrder(emptyHand, say(word('putBack'))));

export const playBest = (cards: Held): Step =>
  givenHand((_, position) => {
    const best = bestMove(position, cards);
    const isWholeColumn = kindOf(cards.from) === 'column' && best?.count === cardsIn(position, cards.from).length;
    return isWholeColumn && best.toEmpty ? inOrder(emptyHand, tell(word('onlyEmptyColumn'))) : send(moveOf(cards));
  });

/**
 * With one-tap play, a tap never picks up: the card goes to its best place, with the cards on it. The top card of a run
 * leaves the rest behind only for a foundation or another card.
 */
function playTapped(position: Position, cards: Required<Held>): Step {
  const best = bestMove(position, cards);
  return playBest(cards.count === 1 && (!best || best.toEmpty) ? { from: cards.from } : cards);
}

/** What the engine would do with cards that are sent to their best place, if they have one. */
function bestMove(position: Position, cards: Held): { count: number; toEmpty: boolean } | undefined {
  const result = decide(position, moveOf(cards));
  const event = result.ok ? result.events[0] : undefined;
  if (event?.type !== 'moved') return undefined;
  return { count: event.cards.length, toEmpty: kindOf(event.to) === 'column' && !cardAt(position, event.to) };
}

/** Sends the held card, or else the top card of `pile`, to a foundation. */
export const sendUp = (pile: PileId): Step =>
  givenHand(({ picked }) => send(moveOf({ from: picked?.from ?? pile }, 'foundation')));

/** Moves `step` cards deeper into the held run, or else into `pile`. */
export const walk = (pile: PileId, step: number): Step =>
  givenHand((hand, position) => {
    const { held, cursor } = hand;
    const within = (count: number, most: number): number => Math.max(1, Math.min(most, count + step));
    const run = held ? mostHeld(position, held.from) : 0;
    if (held && run > 1) return pickUp({ from: held.from, count: within(held.count, run) });

    const { length } = cardsIn(position, pile);
    if (!length || pile === 'stock') return undefined;
    const next = { from: pile, count: within(cursor?.from === pile ? cursor.count : 1, length) };
    return inOrder(
      set({ hand: { ...hand, cursor: next } }),
      say((context) => describeCursor(context, position, next)),
    );
  });

export const endWalk: Step = givenHand((hand) => set({ hand: { ...hand, cursor: undefined } }));

/** Where only one thing can be meant, that is done: the foundation that takes the card, the part that fits. */
function play(position: Position, picked: Held, meant: Held, pile: PileId): Step {
  const places = kindOf(pile) === 'foundation' ? [pile, 'foundation' as const] : [pile];
  const moves = places.map((to) => moveOf(meant, to));
  return send(moves.find((move) => countMoved(position, move)) ?? moveOf(picked, pile));
}

function askHowMany(position: Position, from: PileId, to: PileId, most: number): Step {
  const run = cardsIn(position, from).slice(-most);
  return ask({
    kind: 'count',
    title: word('howMany'),
    choices: run.map((card, fewer) => ({
      label: ({ words }) => words.countChoice(most - fewer, words.card(card)),
      step: send(moveOf({ from, count: most - fewer }, to)),
    })),
  });
}

function twinOf(position: Position, { from, count }: Required<Held>): number | undefined {
  const card = cardAt(position, from, count);
  return sourcesOf(position)
    .flatMap((pile) => faceUpIn(position, pile))
    .find(({ id, rank, suit }) => id !== card?.id && rank === card?.rank && suit === card.suit)?.id;
}
