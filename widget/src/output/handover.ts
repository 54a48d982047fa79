// When the focus leaves an element that has just gone, or gone inert, Orca follows it in silence and stays in the wrong
// mode, so that keys stop working. It does so with any page's dialog. It misses only that one step, so it is given a
// step to miss: for a moment, an empty element is the active descendant of the one that has the focus.
import { html } from '../dom/nodes.js';

/** Long enough for the browser to tell a screen reader of the two steps apart. */
const STEP_MS = 120;

/** Makes sure that a screen reader notices when the focus is handed over inside `frame`. */
export function announceHandovers(frame: HTMLElement): void {
  const steps = { frame: html('span', 'unseen'), dialog: html('span', 'unseen') };
  let last: Element | undefined;

  function follow(from: Element | undefined, to: Element): void {
    const modal = to.closest('dialog');
    const isGone = from ? !from.getClientRects().length || !!from.closest('[inert]') : false;
    if (!isGone && !(modal && !modal.contains(from ?? null))) return;
    const step = modal ? steps.dialog : steps.frame;
    if (!step.isConnected) (modal ?? frame).append(step);
    to.ariaActiveDescendantElement = step;
    // After the next frame, in which the browser tells of the first step.
    requestAnimationFrame(() => setTimeout(() => (to.ariaActiveDescendantElement = null), STEP_MS));
  }

  frame.addEventListener('focusin', ({ target }) => {
    const from = last;
    const to = (last = target as Element);
    // What had the focus may be taken away just after it has passed it on.
    queueMicrotask(() => follow(from, to));
  });
}
