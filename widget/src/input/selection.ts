import { cardsIn, topRun, type Command, type PileId, type State } from 'forty-thieves';
import { countMoved, kindOf, moveOf, targetsFor, type Held } from '../piles.js';
import type { Marks } from '../view/table/marks.js';

/** What the selection needs from the rest of the game. */
export interface Surroundings {
  state(): State | undefined;
  send(command: Command): void;
  changed(marks: Marks, reason?: 'picked' | 'returned' | 'walked' | 'left'): void;
  /** Asks how many cards of a run should go, from 1 to `most`. */
  askCount(from: PileId, most: number, answer: (count: number) => void): void;
}

/** The one model behind taps, drags and keys: what is in the hand, and the commands that follow from it. */
export interface Selection {
  readonly held: Held | undefined;
  /** Picks up, puts down or draws. `count` chooses part of a run. A `bare` click cannot choose, and is asked later. */
  activate(pile: PileId, count?: number, bare?: boolean): void;
  pickUp(held: Held): void;
  /** Puts exactly the held cards on a pile, or with no pile in their best place. */
  putDown(to?: PileId): void;
  putBack(): void;
  /** Sends the held card, or else the top card of `pile`, to a foundation. */
  sendUp(pile: PileId): void;
  /** Moves `step` cards deeper into the held run, or else into `pile`. */
  walk(pile: PileId, step: number): void;
  endWalk(): void;
  /** Empties the hand and ends the walk, for a caller that is about to show the table anyway. */
  reset(): void;
}

export function createSelection({ state, send, changed, askCount }: Surroundings): Selection {
  let held: Held | undefined;
  let lifted = 0;
  let cursor: Held | undefined;

  function set(nextHeld?: Held, nextCursor?: Held, reason?: Parameters<Surroundings['changed']>[1]): void {
    [held, cursor] = [nextHeld, nextCursor];
    const targets = held ? targetsFor(state()!, held) : [];
    // With no count chosen, the hand holds as much of the run as can go anywhere.
    const counts = targets.map((to) => countMoved(state()!, moveOf(held!, to)));
    lifted = held?.count ?? Math.max(1, ...counts);
    changed({ held: held && { ...held, count: lifted }, cursor, targets }, reason);
  }

  function pickUp(cards: Held): void {
    // What cannot be lifted is sent as a move all the same, so that the engine says why.
    if ((cards.count ?? 1) > topRun(state()!, cards.from).length) send(moveOf(cards));
    else set(cards, undefined, 'picked');
  }

  /** Where only one thing can be meant, that is done: the foundation that takes the card, the part that fits. */
  function putDown(position: State, cards: Held, pile: PileId, exact: boolean): void {
    const places = kindOf(pile) === 'foundation' ? [pile, 'foundation' as const] : [pile];
    const fitted =
      exact || (kindOf(pile) === 'column' && !cardsIn(position, pile).length) ? cards : { from: cards.from };
    const moves = places.map((to) => moveOf(fitted, to));
    send(moves.find((move) => countMoved(position, move)) ?? moveOf(cards, pile));
  }

  function putBack(): void {
    if (held) set(undefined, undefined, 'returned');
  }

  return {
    get held() {
      return held;
    },
    activate(pile, count = cursor?.from === pile ? cursor.count : undefined, bare) {
      const position = state();
      if (!position) return;
      if (pile === 'stock') return send({ type: 'draw' });
      if (!held || (held.from === pile && count && held.count && count !== held.count)) {
        return pickUp({ from: pile, count });
      }
      if (held.from === pile) return putBack();

      const { from } = held;
      const most =
        bare && !held.count && !cardsIn(position, pile).length ? countMoved(position, moveOf(held, pile)) : 0;
      if (most > 1) askCount(from, most, (count) => send(moveOf({ from, count }, pile)));
      else putDown(position, held, pile, false);
    },
    pickUp,
    putDown(to) {
      if (held && to) putDown(state()!, held, to, true);
      else if (held) send(moveOf(held));
    },
    putBack,
    sendUp: (pile) => send(moveOf({ from: held?.from ?? pile }, 'foundation')),
    walk(pile, step) {
      const position = state();
      if (!position) return;
      const within = (count: number, most: number): number => Math.max(1, Math.min(most, count + step));
      const run = held ? topRun(position, held.from).length : 0;
      if (held && run > 1) return set({ from: held.from, count: within(lifted, run) }, undefined, 'picked');

      const { length } = cardsIn(position, pile);
      const depth = (cursor?.from === pile && cursor.count) || 1;
      if (length && pile !== 'stock') set(held, { from: pile, count: within(depth, length) }, 'walked');
    },
    endWalk: () => cursor && set(held, undefined, 'left'),
    reset: () => set(),
  };
}
