import { fill, html } from '../dom/nodes.js';

export interface Announcer {
  readonly element: HTMLElement;
  say(text: string): void;
  /** Joins what has only just been said, which a screen reader has not yet begun on. Later, it stands alone. */
  add(text: string): void;
  repeat(): void;
  /** Empties the region. One that a dialog has covered is read out again when the dialog closes. */
  hush(): void;
}

const JUST_NOW_MS = 100;

export function createAnnouncer(className = 'unseen'): Announcer {
  const element = html('div', { class: className, role: 'status' });
  let last = '';
  let lastAt = -Infinity;
  let padded = true;

  function say(text: string): void {
    last = text;
    lastAt = performance.now();
    // Screen readers skip a message that equals the one before, so every other one ends in a hard space.
    padded = !padded;
    element.textContent = padded ? `${text}\u00A0` : text;
  }

  const add = (text: string): void => say(performance.now() - lastAt < JUST_NOW_MS ? `${last} ${text}` : text);

  return { element, say, add, repeat: () => say(last), hush: () => fill(element) };
}
