import type { PileId } from 'forty-thieves';
import { icon, ICONS } from '../../dom/icons.js';
import { fill, html, px, setAttribute, setParts, setStyle, setText } from '../../dom/nodes.js';
import { drawSuit } from './card-art.js';
import { transformOf } from './geometry.js';
import type { Layout } from './layout.js';

/** What lies under the cards: the outline of each pile, and the stock's back with its count. */
export class Slots {
  readonly element = html('div', 'slots');
  readonly #shelf = html('div', 'shelf');
  readonly #stock = html('div', { part: 'slot' });
  readonly #count = html('b', { part: 'count' });
  readonly #slots = new Map<PileId, HTMLElement>([['stock', this.#stock]]);
  #stockLook = '';

  /** `ace` is that rank as the player's language writes it. */
  arrange({ spots, shelf }: Layout, ace: string): void {
    this.#shelf.hidden = !shelf;
    if (shelf)
      setStyle(this.#shelf, {
        transform: transformOf({ ...shelf, scale: 1 }),
        width: px(shelf.width),
        height: px(shelf.height),
      });
    const slots = spots.map(({ pile, kind, home, number, suit }) => {
      const slot = this.#slots.get(pile) ?? html('div', { part: 'slot' });
      this.#slots.set(pile, slot);
      setStyle(slot, { transform: transformOf(home), '--ratio': home.ratio ?? '' });
      setAttribute(slot, 'data-number', number);
      if (kind !== 'foundation') return slot;
      setAttribute(slot, 'data-mark', !suit && ace);
      fill(slot, suit && drawSuit(suit));
      return slot;
    });
    if (1 + slots.length !== this.element.childElementCount) fill(this.element, this.#shelf, ...slots);
  }

  showStock(length: number, canDraw: boolean): void {
    setText(this.#count, `${length}`);
    const look = length ? 'back' : canDraw ? 'redeal' : 'cross';
    if (look === this.#stockLook) return;
    this.#stockLook = look;
    setParts(this.#stock, 'slot', look === 'back' && look);
    fill(this.#stock, look === 'back' ? this.#count : icon(ICONS[look]));
  }
}
