import type { Play } from 'forty-thieves';
import { svg } from '../../dom/nodes.js';
import { cardBox, type Point } from './geometry.js';
import { pileIn, type Scene } from './scene.js';

/** The paths of a hint's arrow, if the hint is a move. */
export function drawArrow(scene: Scene, hint?: Play): SVGElement[] {
  if (hint?.type !== 'move') return [];
  const { cardWidth, height } = scene.layout;

  // Below the rank and the suit, which must stay in sight.
  function pointOn(name: string | undefined): Point | undefined {
    const pile = pileIn(scene, name);
    const box = pile && cardBox(pile.poses.at(-1)?.place ?? pile.spot.home, cardWidth);
    return box && { x: box.x + box.width / 2, y: box.y + box.height * (pile.spot.home.ratio ? 0.92 : 0.72) };
  }

  const [from, to] = [pointOn(hint.from), pointOn(hint.to)];
  if (!from || !to) return [];
  // It bows, so that it is clear of the row of cards between its ends.
  const bow = Math.min(Math.abs(to.x - from.x) / 3, cardWidth * 1.5);
  const bend = { x: (from.x + to.x) / 2, y: Math.min(height, (from.y + to.y) / 2 + bow) };
  const angle = Math.atan2(bend.y - to.y, bend.x - to.x);
  const length = 6 + cardWidth / 6;
  const barb = (turn: number): string =>
    `${to.x + length * Math.cos(angle + turn)} ${to.y + length * Math.sin(angle + turn)}`;
  const d = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}M${barb(-0.55)} ${to.x} ${to.y} ${barb(0.55)}`;
  // Twice: a dark edge, and the colour on it.
  return [svg('path', { d }), svg('path', { d })];
}
