import type { PileId, State } from 'forty-thieves';
import { DOUBLE_TAP_MS } from '../view/room.js';
import type { Cards } from '../view/table/marks.js';
import type { Scene } from '../view/table/scene.js';
import type { Point } from '../view/table/geometry.js';
import type { Hit } from './hits.js';

/** What a pointer can ask of the game. */
export interface Intents {
  select(pile: PileId, options?: { count?: number; askCount?: boolean }): void;
  pickUp(cards: Cards): void;
  putDown(to: PileId): void;
  putBack(): void;
  playBest(cards: Cards): void;
}

export interface Tap {
  readonly hit: Hit | undefined;
  readonly point: Point;
  /** When the pointer went down, and when it came up. */
  readonly began: number;
  readonly ended: number;
}

/** A press that is held longer is not the second of two taps. */
const LONGEST_SECOND_TAP_MS = 350;
/** How far a second tap may land from the first. */
const DOUBLE_TAP_DISTANCE = 20;

/** Tells single taps from double ones. */
export class Taps {
  readonly #intents: Intents;
  #last: { readonly tap: Tap; readonly state: State; readonly emptyHanded: boolean } | undefined;

  constructor(intents: Intents) {
    this.#intents = intents;
  }

  /** Something else came between two taps. */
  forget(): void {
    this.#last = undefined;
  }

  tapped(tap: Tap, { state, marks }: Scene): void {
    const intents = this.#intents;
    const { hit } = tap;
    const last = this.#last;
    this.#last = undefined;
    if (!hit || (hit.felt && !marks.targets?.includes(hit.pile))) return marks.held && intents.putBack();

    const first = last && continues(last.tap, tap) ? last : undefined;
    if (hit.pile === 'stock') {
      // Quick taps each draw a card, but the one after the last card does not turn the waste over.
      if (first?.state.stock.length && !state.stock.length) return;
    } else if (first?.state === state) {
      if (hit.depth && hit.depth === first.tap.hit?.depth)
        return intents.playBest({ from: hit.pile, count: hit.depth });
    } else if (first?.emptyHanded) {
      // The first tap played the card, and this one is not meant for the card that lay under it.
      return;
    }

    this.#last = { tap, state, emptyHanded: !marks.held };
    intents.select(hit.pile, { count: hit.depth || undefined });
  }
}

function continues(first: Tap, second: Tap): boolean {
  const apart = Math.hypot(first.point.x - second.point.x, first.point.y - second.point.y);
  const quick = second.began - first.ended < DOUBLE_TAP_MS && second.ended - second.began < LONGEST_SECOND_TAP_MS;
  return quick && apart < DOUBLE_TAP_DISTANCE && first.hit?.pile === second.hit?.pile;
}
