import type { Change } from 'forty-thieves';
import { px } from '../../dom/nodes.js';
import type { Layout, Point } from './layout.js';

const GLIDE_MS = 220;
/** Automatic moves leave one after another, but never take longer than this in all. */
const CASCADE_MS = 1000;
/** A place in the stacking order above any card at rest. */
export const FLYING = 200;

/** Where a card lies, and its place in the stacking order. */
export interface Pose extends Point {
  readonly layer: number;
}

export const translation = ({ x, y }: Point): string => `translate(${px(x)},${px(y)})`;

export const motionWanted = (): boolean => !matchMedia('(prefers-reduced-motion: reduce)').matches;

let landing = 0;

/** Whether every card that has glided is there by now. */
export const allLanded = (): boolean => performance.now() > landing;

/** A card is in its place at once, and this only acts out how it got there. So no input has to wait. */
export function glide(card: HTMLElement, from: Pose, to: Pose, delay = 0): void {
  landing = Math.max(landing, performance.now() + delay + GLIDE_MS);
  // Held by an animation that is still waiting to start, which costs nothing from frame to frame.
  const holdFor = (wait: number, zIndex: number): unknown =>
    card.animate([{ zIndex, visibility: 'visible', offset: 0 }], { delay: wait, fill: 'backwards' });
  // It flies above the others, and one going back to the stock shows until it is there.
  if (from.x !== to.x || from.layer !== to.layer) holdFor(delay + GLIDE_MS, FLYING + to.layer);
  if (delay) holdFor(delay, from.layer);
  card.animate(
    { transform: [translation(from), translation(to)] },
    { duration: GLIDE_MS, delay, fill: 'backwards', easing: 'cubic-bezier(.3,.5,.3,1)' },
  );
}

/** How long each card waits before it sets off, by id. */
export function cascade(changes: readonly Change[]): number[] {
  const step = Math.min(110, CASCADE_MS / changes.length);
  const delays: number[] = [];
  changes.forEach((change, order) => {
    if (change.type === 'moved') for (const { id } of change.cards) delays[id] = order * step;
  });
  return delays;
}

/** The cards wheel out of the foundations into a ring, and home again. */
export function celebrate(cards: readonly HTMLElement[], layout: Layout): Animation[] {
  const x = (layout.width - layout.cardWidth) / 2;
  const y = (layout.height - layout.cardHeight) / 2;
  return cards.map((card, index) => {
    const onRing = (offset: number): Keyframe => {
      const turn = index / cards.length + offset / 3;
      const angle = turn * 2 * Math.PI;
      const place = translation({ x: x + x * 0.85 * Math.sin(angle), y: y - y * 0.85 * Math.cos(angle) });
      return { offset, transform: `${place}rotate(${turn}turn)` };
    };
    return card.animate([0.15, 0.3, 0.45, 0.6, 0.75, 0.88].map(onRing), { duration: 3400, delay: 250 + index * 12 });
  });
}
