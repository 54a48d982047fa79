// How much room the table has, and when that may change.
import { px, zoomOf } from '../dom/nodes.js';

/** The longest pause within a double tap, which is the systems' usual setting for a mouse. */
export const DOUBLE_TAP_MS = 500;

/** How far down the page an element stands, before any scrolling, in its own pixels. */
function depthOf(element: HTMLElement): number {
  let depth = 0;
  for (let node: Element | null = element; node && 'offsetTop' in node; node = (node as HTMLElement).offsetParent) {
    depth += (node as HTMLElement).offsetTop * zoomOf(node);
  }
  return depth / zoomOf(element);
}

/** Tells the style sheet how much of the window the page has taken above the widget. */
export function measureAbove(box: HTMLElement): void {
  const { style } = box;
  if (style.getPropertyValue('--above') !== px(depthOf(box))) {
    // Measured at full height, since a page that centres the widget would move it each time that it shrank.
    style.removeProperty('--above');
    style.setProperty('--above', px(depthOf(box)));
  }
  style.setProperty('--zoom', `${zoomOf(box)}`);
}

/** Measures again whenever the page changes its size, as when a banner loads, until the signal aborts. */
export function watchAbove(box: HTMLElement, signal: AbortSignal): void {
  const { defaultView: window, documentElement } = box.ownerDocument;
  if (!window) return;
  // In the next frame, since an observer may not resize what it observes.
  const measure = (): unknown => window.requestAnimationFrame(() => measureAbove(box));
  const observer = new window.ResizeObserver(measure);
  observer.observe(documentElement);
  signal.addEventListener('abort', () => observer.disconnect());
  for (const type of ['load', 'resize']) window.addEventListener(type, measure, { signal });
}

/** A long message takes room from the table, but not from under a finger, nor between the two taps of a double one. */
export function holdStillUnderPointer(layout: HTMLElement, table: HTMLElement, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  table.addEventListener('pointerdown', hold, { capture: true, signal });
  for (const type of ['pointerup', 'pointercancel']) table.addEventListener(type, releaseSoon, { signal });
  signal.addEventListener('abort', release);

  function hold(): void {
    clearTimeout(timer);
    const [status] = getComputedStyle(layout).gridTemplateRows.split(' ');
    // The browser reports the length rounded, and would round it down again.
    layout.style.gridTemplateRows = `calc(${status} + 0.001px) minmax(0, 100cqh)`;
  }

  function releaseSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(release, DOUBLE_TAP_MS);
  }

  function release(): void {
    clearTimeout(timer);
    layout.style.gridTemplateRows = '';
  }
}
