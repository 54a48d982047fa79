import { svg } from '../../dom/nodes.js';
import type { Point } from './layout.js';

/** A hint's arrow. It bows, so that it is clear of the row of cards between its ends. */
export function drawArrow(from: Point, to: Point, cardWidth: number): SVGElement[] {
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  const bend = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 + Math.min(distance / 3, cardWidth * 1.5) };
  const angle = Math.atan2(bend.y - to.y, bend.x - to.x) || 0;
  const length = 6 + cardWidth / 6;
  const barb = (turn: number): string =>
    `${to.x + length * Math.cos(angle + turn)} ${to.y + length * Math.sin(angle + turn)}`;
  const d = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}M${barb(-0.55)} ${to.x} ${to.y} ${barb(0.55)}`;
  // Twice: a dark edge, and the colour on it.
  return [svg('path', { d }), svg('path', { d })];
}
