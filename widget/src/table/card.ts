import type { Card } from 'forty-thieves';
import { fill, html, setParts } from '../dom.js';
import type { Words } from '../locales/words.js';
import { drawFace } from './card-art.js';

const drawn = new WeakMap<HTMLElement, string>();

/** Gives an element a card's face, unless it has that face already. */
export function paintCard(element: HTMLElement, card: Card, words: Words, bold: boolean): void {
  const label = words.index(card.rank);
  if (drawn.get(element) === label + bold) return;
  drawn.set(element, label + bold);
  const index = (place: string): HTMLElement => html('b', `${place}${label.length > 1 ? ' wide' : ''}`, label);
  fill(element, drawFace(card, bold), index(bold ? 'bold' : 'corner'), !bold && index('corner turned'));
}

/** A card by itself, outside the table. Its width is the custom property `--width`. */
export function looseCard(card: Card, words: Words, bold: boolean): HTMLElement {
  const element = html('div', { role: 'img', 'aria-label': words.card(card) });
  setParts(element, 'card', card.suit);
  paintCard(element, card, words, bold);
  return element;
}
