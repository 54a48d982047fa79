import { fill, html } from '../dom/nodes.js';

export interface Announcer {
  readonly element: HTMLElement;
  say(text: string): void;
  /** Joins what has only just been said, which a screen reader has not yet begun on. Later, it stands alone. */
  add(text: string): void;
  /** Speaks after a moment, unless something else is said about now. `repeat` passes over it. */
  breakSilence(text: () => string | undefined): void;
  /** False if there is nothing to repeat. */
  repeat(): boolean;
  /** Empties the region. One that a dialog has covered is read out again when the dialog closes. */
  hush(): void;
  /** Empties the region, and leaves nothing to repeat. */
  forget(): void;
}

const JUST_NOW_MS = 100;

/** When a dialog opens or closes, a live region must wait for the screen reader to find it, and to tell of the focus. */
export const FINDING_MS = 600;

export function createAnnouncer(className = 'unseen'): Announcer {
  const element = html('div', { class: className, role: 'status' });
  let last = '';
  let lastAt = -Infinity;
  let padded = true;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const justSpoke = (): boolean => performance.now() - lastAt < JUST_NOW_MS;

  function write(text: string): void {
    clearTimeout(timer);
    // Screen readers skip a message that equals the one before, so every other one ends in a hard space.
    padded = !padded;
    element.textContent = padded ? `${text}\u00A0` : text;
  }

  function say(text: string): void {
    last = text;
    lastAt = performance.now();
    write(text);
  }

  function hush(): void {
    clearTimeout(timer);
    fill(element);
  }

  return {
    element,
    say,
    add: (text) => say(justSpoke() ? `${last} ${text}` : text),
    breakSilence(text) {
      clearTimeout(timer);
      if (justSpoke()) return;
      timer = setTimeout(() => {
        const words = text();
        if (words) write(words);
      }, FINDING_MS);
    },
    repeat() {
      if (last) say(last);
      return !!last;
    },
    hush,
    forget() {
      last = '';
      hush();
    },
  };
}
