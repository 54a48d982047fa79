import type { Words } from 'forty-thieves/controller';
import { hasFocus } from '../dom/nodes.js';
import type { Announcer } from './announcer.js';

/** Says where the focus is after a dialog has closed, since a screen reader does not always notice that it has moved. */
export function sayWhereFocusIs(announcer: Announcer, frame: HTMLElement, words: Words): void {
  const focused = (): Element | null => (frame.getRootNode() as ShadowRoot).activeElement;
  const returnedTo = hasFocus(frame) ? focused() : null;
  if (!returnedTo) return;
  announcer.breakSilence(() => {
    const label = returnedTo.getAttribute('aria-label') ?? returnedTo.textContent;
    // A player who has moved on has been told where to.
    return label && focused() === returnedTo ? words.backAt(label) : undefined;
  });
}
