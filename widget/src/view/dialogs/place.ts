import { px, setStyle } from '../../dom/nodes.js';

const MARGIN = 8;
/** A dialog may be this tall over a widget that is less. */
const USUAL_HEIGHT = 720;

/** Where something begins over the part of a span that is in the `room`, with a `share` of the slack before it. */
function start([from, to]: number[], size: number, room: number, share: number): number {
  const [first, last] = [Math.max(from, 0), Math.min(to, room)];
  return Math.max(MARGIN, Math.min(first + (last - first - size) * share, room - size - MARGIN));
}

/**
 * Puts a modal dialog over the part of the widget that is in sight, since the middle of a tall iframe may be far from
 * it. It stands high, and its top stays where it is, so that
 * nothing moves from under the pointer when it grows.
 */
export function place(dialog: HTMLDialogElement, over: HTMLElement): void {
  const { style } = dialog;
  style.cssText = '';
  if (!dialog.matches(':modal')) return;
  const { offsetWidth: width, offsetHeight: height, scrollTop } = dialog;
  // Under CSS zoom its pixels are not the window's, so it is stretched over the window to measure that in its own.
  setStyle(dialog, { width: '100%', height: '100%', 'max-width': 'none', 'max-height': 'none' });
  const { offsetWidth: across, offsetHeight: down } = dialog;
  const zoom = dialog.getBoundingClientRect().width / across;
  const frame = over.getBoundingClientRect();
  const tallest = Math.min(down - 2 * MARGIN, Math.max(frame.height / zoom - 2 * MARGIN, USUAL_HEIGHT));
  const top = start([frame.top / zoom, frame.bottom / zoom], Math.min(height, tallest), down, 0.3);
  const left = start([frame.left / zoom, frame.right / zoom], width, across, 0.5);
  style.cssText = '';
  setStyle(dialog, {
    inset: `${px(top)} auto auto ${px(left)}`,
    margin: 0,
    'max-height': `min(${px(tallest)}, 100% - ${px(top + MARGIN)})`,
  });
  dialog.scrollTop = scrollTop;
}
