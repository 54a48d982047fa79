// A screen reader does not always notice that the focus has moved, when what had it has gone.
import type { Words } from 'forty-thieves/controller';
import { hasFocus } from '../dom/nodes.js';
import type { Announcer } from './announcer.js';

const focusIn = (frame: HTMLElement): Element | null =>
  hasFocus(frame) ? (frame.getRootNode() as ShadowRoot).activeElement : null;

function backAt(focused: Element | null, words: Words): string | undefined {
  const label = focused?.getAttribute('aria-label') ?? focused?.textContent;
  return label ? words.backAt(label) : undefined;
}

/** Says where the focus is after a dialog has closed, unless there is other news. */
export function sayWhereFocusIs(announcer: Announcer, frame: HTMLElement, words: Words): void {
  const returnedTo = focusIn(frame);
  // A player who has moved on has been told where to.
  if (returnedTo) announcer.breakSilence(() => (focusIn(frame) === returnedTo ? backAt(returnedTo, words) : undefined));
}

/** Says where the focus is, after the news. */
export function addWhereFocusIs(announcer: Announcer, frame: HTMLElement, words: Words): void {
  const text = backAt(focusIn(frame), words);
  if (text) announcer.add(text);
}
