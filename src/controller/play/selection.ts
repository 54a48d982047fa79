import { cardsIn, topRun, type Command, type PileId, type State } from 'forty-thieves';
import { cardAt, countMoved, faceUpIn, kindOf, moveOf, sourcesOf, targetsFor, type Held } from '../game/piles.js';
import { describeCursor, describeHeld } from '../speech/announcements.js';
import type { Surroundings } from './surroundings.js';

/** How a pile was chosen. */
export interface SelectOptions {
  /** The depth of the card that was tapped: 1 is the top card. Without it, the hand takes what fits. */
  readonly count?: number;
  /** For a click that cannot choose part of a run, as a screen reader's. The player is asked when it matters. */
  readonly askCount?: boolean;
}

/** What is marked on the table besides the position. */
export interface Hand {
  /** The cards in the player's hand. */
  readonly held: Required<Held> | undefined;
  /** Every place where they can go. */
  readonly targets: readonly PileId[];
  /** The id of the held card's twin, if that can be seen in a column or the waste. */
  readonly twin: number | undefined;
  /** The card that the player has walked to. */
  readonly cursor: Required<Held> | undefined;
}

export const EMPTY_HAND: Hand = { held: undefined, targets: [], twin: undefined, cursor: undefined };

/** The one model behind taps, drags and keys, for one position: what is in the hand, and the commands that follow. */
export class Selection {
  readonly #around: Surroundings;
  readonly #state: State;
  readonly #send: (command: Command) => void;
  /** As it was asked for: with no count, the part that fits is put down. */
  #picked: Held | undefined;
  #hand = EMPTY_HAND;

  constructor(around: Surroundings, state: State, send: (command: Command) => void) {
    this.#around = around;
    this.#state = state;
    this.#send = send;
  }

  get hand(): Hand {
    return this.#hand;
  }

  /** Picks up, puts down or draws. */
  select(pile: PileId, { count: tapped, askCount }: SelectOptions = {}): void {
    const picked = this.#picked;
    const { cursor } = this.#hand;
    const count = tapped ?? (cursor?.from === pile ? cursor.count : undefined);
    if (pile === 'stock') return this.#send({ type: 'draw' });
    if (!picked || (picked.from === pile && count && picked.count && count !== picked.count)) {
      const cards = { from: pile, count };
      const atOnce = tapped && this.#around.context.settings.oneTap && countMoved(this.#state, moveOf(cards));
      return atOnce ? this.playBest(cards) : this.pickUp(cards);
    }
    if (picked.from === pile) return this.putBack();

    const intoEmpty = !cardAt(this.#state, pile);
    const most = askCount && intoEmpty && !picked.count ? countMoved(this.#state, moveOf(picked, pile)) : 0;
    if (most > 1) this.#askCount(picked.from, pile, most);
    else this.#play(picked, intoEmpty && kindOf(pile) === 'column' ? picked : { from: picked.from }, pile);
  }

  pickUp(cards: Held): void {
    const state = this.#state;
    const { voice } = this.#around;
    if (kindOf(cards.from) === 'foundation' && !cardAt(state, cards.from)) {
      return voice.tell(({ words }) => words.emptyFoundation);
    }
    // What cannot be lifted is sent as a move all the same, so that the engine says why.
    if (!topRun(state, cards.from)[(cards.count ?? 1) - 1]) return this.#send(moveOf(cards));

    const targets = targetsFor(state, cards);
    // With no count chosen, the hand holds as much of the run as can go anywhere.
    const count = cards.count ?? Math.max(1, ...targets.map((to) => countMoved(state, moveOf(cards, to))));
    const held = { from: cards.from, count };
    this.#picked = cards;
    this.#hand = { held, targets, twin: twinOf(state, held), cursor: undefined };
    voice.say((context) => describeHeld(context, state, held, targets));
  }

  /** Puts exactly the held cards on a pile. */
  putDown(to: PileId): void {
    if (this.#picked) this.#play(this.#picked, this.#picked, to);
  }

  putBack(): void {
    if (!this.#picked) return;
    this.empty();
    this.#around.voice.say(({ words }) => words.putBack);
  }

  playBest(cards: Held): void {
    this.#send(moveOf(cards));
  }

  /** Sends the held card, or else the top card of `pile`, to a foundation. */
  sendUp(pile: PileId): void {
    this.#send(moveOf({ from: this.#picked?.from ?? pile }, 'foundation'));
  }

  /** Moves `step` cards deeper into the held run, or else into `pile`. */
  walk(pile: PileId, step: number): void {
    const state = this.#state;
    const { held, cursor } = this.#hand;
    const within = (count: number, most: number): number => Math.max(1, Math.min(most, count + step));
    const run = held ? topRun(state, held.from).length : 0;
    if (held && run > 1) return this.pickUp({ from: held.from, count: within(held.count, run) });

    const { length } = cardsIn(state, pile);
    if (!length || pile === 'stock') return;
    const next = { from: pile, count: within(cursor?.from === pile ? cursor.count : 1, length) };
    this.#hand = { ...this.#hand, cursor: next };
    this.#around.voice.say((context) => describeCursor(context, state, next));
  }

  endWalk(): void {
    this.#hand = { ...this.#hand, cursor: undefined };
  }

  /** Empties the hand without a word. */
  empty(): void {
    this.#picked = undefined;
    this.#hand = EMPTY_HAND;
  }

  /** Where only one thing can be meant, that is done: the foundation that takes the card, the part that fits. */
  #play(picked: Held, meant: Held, pile: PileId): void {
    const places = kindOf(pile) === 'foundation' ? [pile, 'foundation' as const] : [pile];
    const moves = places.map((to) => moveOf(meant, to));
    this.#send(moves.find((move) => countMoved(this.#state, move)) ?? moveOf(picked, pile));
  }

  #askCount(from: PileId, to: PileId, most: number): void {
    const run = cardsIn(this.#state, from).slice(-most);
    this.#around.voice.ask({
      kind: 'count',
      title: ({ words }) => words.howMany,
      choices: run.map((card, fewer) => ({
        label: ({ words }) => words.countChoice(most - fewer, words.card(card)),
        accept: () => this.#send(moveOf({ from, count: most - fewer }, to)),
      })),
    });
  }
}

function twinOf(state: State, { from, count }: Required<Held>): number | undefined {
  const card = cardAt(state, from, count);
  return sourcesOf(state)
    .flatMap((pile) => faceUpIn(state, pile))
    .find(({ id, rank, suit }) => id !== card?.id && rank === card?.rank && suit === card.suit)?.id;
}
