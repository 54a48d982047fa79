import type { Card } from 'forty-thieves';
import { fill, html, setParts } from '../../dom/nodes.js';
import type { Words } from '../../locales/words.js';
import { drawFace } from './card-art.js';

const drawn = new WeakMap<HTMLElement, string>();

/** Gives an element a card's face, unless it has that face already. One that is not `whole` has only its top strip. */
export function paintCard(element: HTMLElement, card: Card, words: Words, bold: boolean, whole: boolean): void {
  const label = words.index(card.rank);
  const look = label + bold;
  if (drawn.get(element) === look + true || drawn.get(element) === look + whole) return;
  drawn.set(element, look + whole);
  const index = (place: string): HTMLElement => html('b', `${place}${label.length > 1 ? ' wide' : ''}`, label);
  fill(element, drawFace(card, bold, whole), index(bold ? 'bold' : ''), whole && !bold && index('turned'));
}

/** A card by itself, outside the table. Its width is the custom property `--width`. */
export function looseCard(card: Card, words: Words, bold: boolean): HTMLElement {
  const element = html('div', { role: 'img', 'aria-label': words.card(card) });
  setParts(element, 'card', card.suit);
  paintCard(element, card, words, bold, true);
  return element;
}
