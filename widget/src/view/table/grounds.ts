import { html } from '../../dom/nodes.js';
import { placeAt, type Point } from './geometry.js';
import { Mover } from './mover.js';
import type { Ground } from './sprite.js';

const CORNER = placeAt(0, 0);

export const tableGround = (element: HTMLElement): Ground => ({ element, origin: CORNER, now: () => CORNER });

/** The waste's covered cards move as one piece, so that a draw paints none of them again. */
export class WasteGround implements Ground {
  readonly element = html('div', 'waste-grid');
  readonly #mover = new Mover(this.element);
  origin = CORNER;

  constructor(table: HTMLElement) {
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
