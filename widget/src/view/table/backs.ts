import type { PileId } from 'forty-thieves';
import { html } from '../../dom/nodes.js';
import { transformOf, type Place } from './geometry.js';
import { EDGE_ON, FLAT, Mover, type Glide } from './mover.js';

/** The first half of turning a card over. */
export const HALF_TURN_MS = 130;

/** The face-down cards of the columns. They are all alike, and nothing ties one to the card that it stands for. */
export class Backs {
  readonly #table: HTMLElement;
  readonly #columns = new Map<PileId, Mover[]>();

  constructor(table: HTMLElement) {
    this.#table = table;
  }

  /** Shows a back as a column's card at `index`. With `arrival`, one that is new glides there. */
  show(pile: PileId, index: number, place: Place, arrival?: Glide): void {
    const backs = this.#columns.get(pile) ?? [];
    this.#columns.set(pile, backs);
    if (index < backs.length) {
      if (!backs[index].isAt(place)) backs[index].put(place);
      return;
    }
    const back = new Mover(this.#table.appendChild(html('div', { part: 'back face-down' })));
    back.element.style.zIndex = `${1 + index}`;
    backs.push(back);
    if (arrival) back.glide(place, arrival);
    else back.put(place);
  }

  /** Takes away all but `count` of a column's backs. One for which `turnsAt` gives a time is seen to turn over then. */
  keep(pile: PileId, count: number, turnsAt: (index: number) => number | undefined): void {
    for (const [above, back] of (this.#columns.get(pile)?.splice(count) ?? []).entries()) {
      const { element } = back;
      const [delay, place] = [turnsAt(count + above), back.now()];
      if (delay === undefined || !place) {
        element.remove();
        continue;
      }
      const transform = [FLAT, EDGE_ON].map((turn) => `${transformOf(place)} ${turn}`);
      const turn = element.animate({ transform }, { duration: HALF_TURN_MS, delay, easing: 'ease-in', fill: 'both' });
      turn.onfinish = () => element.remove();
    }
  }

  clear(): void {
    for (const pile of this.#columns.keys()) this.keep(pile, 0, () => undefined);
  }
}
