import { fill, html } from '../dom/nodes.js';

export interface Announcer {
  readonly element: HTMLElement;
  say(text: string): void;
  repeat(): void;
  /** Empties the region. One that a dialog has covered is read out again when the dialog closes. */
  hush(): void;
}

export function createAnnouncer(className = 'unseen'): Announcer {
  const element = html('div', { class: className, role: 'status' });
  let last = '';
  let padded = true;

  function say(text: string): void {
    last = text;
    // Screen readers skip a message that equals the one before, so every other one ends in a hard space.
    padded = !padded;
    element.textContent = padded ? `${text}\u00A0` : text;
  }

  return { element, say, repeat: () => say(last), hush: () => fill(element) };
}
