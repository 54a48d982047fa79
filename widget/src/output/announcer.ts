import { fill, html } from '../dom/nodes.js';

export interface Announcer {
  readonly element: HTMLElement;
  say(text: string): void;
  /** Speaks after what has been said, and neither wipes that out nor says it again. */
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
/** Until a text has stood for this long, there is no knowing whether a screen reader has had it. */
const TAKING_MS = 800;

/** When a dialog opens or closes, a live region must wait for the screen reader to find it, and to tell of the focus. */
export const FINDING_MS = 600;

export function createAnnouncer(className = 'unseen'): Announcer {
  const element = html('div', { class: className, role: 'status' });
  let last = '';
  let lastAt = -Infinity;
  let padded = true;
  /** Lasts while the task that wrote the text runs, as when a save fails just after a move, so nothing has read it. */
  let unread: ReturnType<typeof setTimeout> | undefined;
  let waiting: string[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  const justSpoke = (): boolean => performance.now() - lastAt < JUST_NOW_MS;

  function cancel(): void {
    clearTimeout(timer);
    waiting = [];
  }

  function markRead(): void {
    clearTimeout(unread);
    unread = undefined;
  }

  function write(text: string): void {
    cancel();
    // Screen readers skip a message that equals the one before, so every other one ends in a hard space.
    padded = !padded;
    element.textContent = padded ? `${text}\u00A0` : text;
  }

  function say(text: string): void {
    last = text;
    lastAt = performance.now();
    unread ??= setTimeout(markRead);
    write(text);
  }

  function add(text: string): void {
    if (unread) return say(`${last} ${text}`);
    const wait = lastAt + TAKING_MS - performance.now();
    const all = [...waiting, text];
    if (wait <= 0) return say(all.join(' '));
    cancel();
    waiting = all;
    timer = setTimeout(() => say(all.join(' ')), wait);
  }

  function hush(): void {
    cancel();
    fill(element);
  }

  return {
    element,
    say,
    add,
    breakSilence(text) {
      if (justSpoke() || waiting.length) return;
      cancel();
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
      markRead();
      hush();
    },
  };
}
