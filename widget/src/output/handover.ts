// When the focus leaves an element that has just gone, or gone inert, Orca follows it in silence and stays in the wrong
// mode, so that keys stop working. It does so with any page's dialog. It misses only that one step, so it is given a
// step to miss: for a moment, an empty element is the active descendant of the one that has the focus.
import { html } from '../dom/nodes.js';

/** Long enough for a busy browser to tell of the two steps apart. */
export const STEP_MS = 300;

const WHERE_ORCA_RUNS = /\(X11;(?! CrOS)/;

/** Makes sure that a screen reader notices when the focus is handed over inside `frame`, for a player on keys. */
export function announceHandovers(frame: HTMLElement): void {
  // Other screen readers have no need of it, and might speak of the step.
  if (!WHERE_ORCA_RUNS.test(navigator.userAgent)) return;
  // An element with no id would be left out of what a screen reader is told.
  const stepIn = (place: string): HTMLElement => html('div', { id: `${place}-step`, class: 'unseen' });
  const steps = { frame: stepIn('frame'), dialog: stepIn('dialog') };
  let last: Element | undefined;
  let usesKeys = false;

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

  frame.addEventListener('keydown', () => (usesKeys = true), { capture: true });
  frame.addEventListener('pointerdown', () => (usesKeys = false), { capture: true });
  // Afterwards, since the focus may be passed on twice, and what had it may be taken away just after.
  frame.addEventListener('focusin', () =>
    queueMicrotask(() => {
      const to = (frame.getRootNode() as ShadowRoot).activeElement;
      if (!to || to === last) return;
      if (usesKeys) follow(last, to);
      last = to;
    }),
  );
}
