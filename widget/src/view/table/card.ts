import type { Face } from 'forty-thieves';
import { fill, html, setAttribute, setParts, setStyle } from '../../dom/nodes.js';
import type { Words } from 'forty-thieves/controller';
import { drawArt, drawSuit } from './card-art.js';
import type { Showing } from './poses.js';

/**
 * Draws a face on an element, once. A covered card shows only its rank and suit, so that no half of a pip peeps out,
 * and its art is not drawn until it is first seen whole.
 */
export class CardFace {
  readonly #element: HTMLElement;
  readonly #face: Face;
  #label = '';
  #bold = false;
  #hasArt = false;
  #shows: Showing | undefined;

  constructor(element: HTMLElement, face: Face) {
    this.#element = element;
    this.#face = face;
  }

  get shows(): Showing | undefined {
    return this.#shows;
  }

  /** `label` is the rank as the player's language writes it. */
  draw(label: string, bold: boolean, shows: Showing): void {
    const element = this.#element;
    const rank = (kind: string): HTMLElement => html('b', label.length > 1 ? `${kind} wide` : kind, label);
    if (label !== this.#label || bold !== this.#bold) {
      this.#label = label;
      this.#bold = bold;
      this.#hasArt = false;
      setAttribute(element, 'data-look', bold ? 'bold' : 'classic');
      fill(element, rank('rank'), drawSuit(this.#face.suit));
    }
    if (shows === 'face' && !this.#hasArt) {
      this.#hasArt = true;
      element.prepend(drawArt(this.#face, bold));
      if (!bold) element.append(rank('turned'));
    }
    if (shows !== this.#shows) element.dataset.shows = this.#shows = shows;
  }
}

/** A card by itself, outside the table. Its width is the custom property `--width`. */
export function looseCard(card: Face, words: Words, bold: boolean): HTMLElement {
  const element = html('div', { role: 'img', 'aria-label': words.card(card) });
  setParts(element, 'card', card.suit);
  setStyle(element, { 'font-size': `calc(var(--width) * ${bold ? 0.5 : 0.235})` });
  new CardFace(element, card).draw(words.index(card.rank), bold, 'face');
  return element;
}
