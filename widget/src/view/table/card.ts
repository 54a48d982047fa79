import type { Face } from 'forty-thieves';
import { html, setParts } from '../../dom/nodes.js';
import type { Words } from 'forty-thieves/controller';
import { drawArt, drawSuit } from './card-art.js';
import { faceName } from './deck.js';
import type { Showing } from './poses.js';

export interface FaceLooks {
  /** Its rank, as the player's language writes it. */
  readonly label: string;
  readonly bold: boolean;
  readonly shows: Showing;
  /** The size of its rank, as a CSS length. */
  readonly index: string;
  /** Whether the suit stands under the rank, and the two fill the card. */
  readonly stacked?: boolean;
}

/**
 * Draws a face on an element. A covered card shows only its rank and suit, so that no half of a pip peeps out. Its art
 * is drawn once, when it is first seen whole.
 */
export class CardFace {
  readonly #element: HTMLElement;
  readonly #face: Face;
  #drawn: FaceLooks | undefined;
  #corner: Element[] = [];
  #hasArt = false;

  constructor(element: HTMLElement, face: Face) {
    this.#element = element;
    this.#face = face;
    element.dataset.face = faceName(face);
  }

  get shows(): Showing | undefined {
    return this.#drawn?.shows;
  }

  draw(looks: FaceLooks): void {
    const [element, before] = [this.#element, this.#drawn];
    const { label, bold, shows, index, stacked } = looks;
    const afresh = label !== before?.label || bold !== before.bold;
    const newCorner = afresh || index !== before.index || stacked !== before.stacked;
    if (!newCorner && shows === before.shows) return;
    this.#drawn = looks;
    const rank = (kind: string): HTMLElement => html('b', label.length > 1 ? `${kind} wide` : kind, label);

    if (afresh) {
      this.#hasArt = false;
      element.replaceChildren();
    }
    element.dataset.shows = shows;
    // New nodes, since the browser would count old ones that move as a shift of the page's layout.
    if (newCorner) {
      element.dataset.look = stacked ? 'stacked' : bold ? 'bold' : 'classic';
      element.style.fontSize = index;
      for (const node of this.#corner) node.remove();
      this.#corner = [rank('rank'), drawSuit(this.#face.suit)];
      element.prepend(...this.#corner);
    }
    if (shows === 'face' && !stacked && !this.#hasArt) {
      this.#hasArt = true;
      element.append(drawArt(this.#face, bold), ...(bold ? [] : [rank('turned')]));
    }
  }
}

/** A card by itself, outside the table. Its width is the custom property `--width`. */
export function looseCard(card: Face, words: Words, bold: boolean): HTMLElement {
  const element = html('div', { role: 'img', 'aria-label': words.card(card), translate: 'no' });
  setParts(element, 'card', card.suit);
  const index = `calc(var(--width) * ${bold ? 0.5 : 0.235})`;
  new CardFace(element, card).draw({ label: words.index(card.rank), bold, shows: 'face', index });
  return element;
}
