import { html } from '../../dom/nodes.js';
import { placeAt, type Point } from './geometry.js';
import { Mover } from './mover.js';
import type { Ground } from './sprite.js';

const CORNER = placeAt(0, 0);

/** In the stacking order: above every card of a column. */
const FIRST_ROW = 110;

export const tableGround = (element: HTMLElement): Ground => ({ element, origin: CORNER, now: () => CORNER });

/** A row of the waste. A draw moves it as one piece, so that none of its cards is painted again. */
export class WasteRow implements Ground {
  readonly element = html('div', 'waste-row');
  readonly #mover = new Mover(this.element);
  origin = CORNER;

  constructor(table: HTMLElement, number: number) {
    this.element.style.zIndex = `${FIRST_ROW + number}`;
    table.append(this.element);
  }

  now(): Point {
    return this.#mover.now() ?? this.origin;
  }

  moveTo({ x, y }: Point, gliding: boolean): void {
    const from = this.#mover.now();
    this.origin = placeAt(x, y);
    if (this.#mover.isAt(this.origin)) return;
    if (gliding && from && this.element.firstChild) this.#mover.glide(this.origin, { from });
    else this.#mover.put(this.origin);
  }
}
