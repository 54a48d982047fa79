import { topRun, type PileId } from 'forty-thieves';
import { fill, hasFocus, html, px, setAttribute, setParts, setStyle, zoomOf } from '../../dom/nodes.js';
import type { Words } from 'forty-thieves/controller';
import { pileLabel } from 'forty-thieves/controller';
import { around, cardBox, transformOf, type Box, type Point } from './geometry.js';
import type { Layout, Spot } from './layout.js';
import { hintedPile } from './marks.js';
import { type LaidPile, type Scene } from './scene.js';

const READING_ORDER: readonly Spot['kind'][] = ['stock', 'waste', 'foundation', 'column'];

/** One transparent button for each pile, with one tab stop between them. They name the piles, and show their frames. */
export class PileButtons {
  readonly element = html('div', { role: 'toolbar' });
  readonly #buttons = new Map<PileId, HTMLButtonElement>();
  /** The grips are where a touch takes hold of cards, rather than scrolls the page. */
  readonly #grips = new Map<PileId, HTMLElement>();
  readonly #wasteGrip = html('span', 'grip');
  readonly #corners = new WeakMap<EventTarget, Point>();
  #current: PileId = 'stock';

  get buttons(): ReadonlyMap<PileId, HTMLButtonElement> {
    return this.#buttons;
  }

  /** The pile that has the tab stop. */
  get current(): PileId {
    return this.#current;
  }

  /** Where on the table a pointer is. Offsets hold when the page scrolls, shifts, scales or rotates, but leave out `zoom`. */
  pointOf({ target, offsetX, offsetY }: MouseEvent): Point {
    const { x, y } = (target && this.#corners.get(target)) ?? { x: 0, y: 0 };
    const zoom = zoomOf(this.element);
    return { x: x + offsetX / zoom, y: y + offsetY / zoom };
  }

  arrange({ spots }: Layout, words: Words): void {
    setAttribute(this.element, 'aria-label', words.table);
    if (spots.length !== this.#buttons.size) this.#makeButtons(spots);
    for (const { pile, area, home } of spots) {
      const [button, grip] = [this.#buttons.get(pile), this.#grips.get(pile)];
      if (!button || !grip) continue;
      this.#place(button, area);
      setStyle(button, { '--ratio': home.ratio ?? '' });
      this.#corners.set(grip, area);
    }
  }

  /** Names the piles of a table that has no game yet. */
  nameEmpty(words: Words): void {
    for (const [pile, button] of this.#buttons) setAttribute(button, 'aria-label', words.emptyPile(words.pile(pile)));
  }

  /** Names a pile whose cards have changed. */
  name({ layout, state }: Scene, { spot, poses }: LaidPile, words: Words): void {
    const { pile, area, home } = spot;
    const [button, grip] = [this.#buttons.get(pile), this.#grips.get(pile)];
    if (!button || !grip) return;
    const run = topRun(state, pile).length;
    setAttribute(button, 'aria-label', pileLabel(words, state, pile));
    setAttribute(button, 'aria-description', run > 1 && words.runOf(run));

    const top = cardBox(poses.at(-1)?.place ?? home, layout.cardWidth);
    setStyle(grip, { height: px(poses.length ? top.y + top.height - area.y : 0) });
    if (pile === 'waste')
      this.#place(this.#wasteGrip, around([top, ...poses.map(({ place }) => cardBox(place, layout.cardWidth))]));
  }

  mark(scene: Scene, { spot, poses }: LaidPile): void {
    const { held, targets, hint } = scene.marks;
    const { pile, kind, area, home } = spot;
    const button = this.#buttons.get(pile);
    if (!button) return;
    const [target, hinted] = [!!targets?.includes(pile), hintedPile(hint) === pile];
    setParts(button, 'pile', kind, target && 'target', hinted && 'hinted');
    // Not `aria-pressed`: Orca says "blank" when a button with the focus becomes a toggle.
    setAttribute(button, 'aria-current', held?.from === pile);
    const { x, y, scale } = poses.at(-1)?.place ?? home;
    if (target || hinted) setStyle(button, { '--top': transformOf({ x: x - area.x, y: y - area.y, scale }) });
  }

  #place(element: HTMLElement, box: Box): void {
    setStyle(element, { transform: transformOf({ ...box, scale: 1 }), width: px(box.width), height: px(box.height) });
    this.#corners.set(element, box);
  }

  /** Adds and takes away columns. The other buttons stay where they are, and keep the focus. */
  #makeButtons(spots: readonly Spot[]): void {
    if (!this.#buttons.size) fill(this.element, this.#wasteGrip);
    for (const [pile, button] of this.#buttons) {
      if (spots.some((spot) => spot.pile === pile)) continue;
      if (pile === this.#current) this.#takeTabStop('stock');
      if (hasFocus(button)) this.#buttons.get('stock')?.focus({ preventScroll: true });
      button.remove();
      this.#buttons.delete(pile);
    }
    for (const { pile, kind } of READING_ORDER.flatMap((kind) => spots.filter((spot) => spot.kind === kind))) {
      if (this.#buttons.has(pile)) continue;
      const grip = html('span', 'grip');
      const onfocus = (): void => this.#takeTabStop(pile);
      const tabindex = pile === this.#current ? 0 : -1;
      const button = html('button', { type: 'button', part: `pile ${kind}`, tabindex, onfocus }, grip);
      this.#buttons.set(pile, this.element.appendChild(button));
      this.#grips.set(pile, grip);
    }
  }

  #takeTabStop(pile: PileId): void {
    this.#current = pile;
    for (const [other, button] of this.#buttons) setAttribute(button, 'tabindex', other === pile ? 0 : -1);
  }
}
