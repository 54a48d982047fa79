import type { Variant } from 'forty-thieves';
import { svg } from '../../dom/nodes.js';
import { range } from './parts.js';

const [WIDTH, HEIGHT] = [78, 44];
const PITCH = 6;
const CARD = { width: 5, height: 7.5, rx: 0.8 };
const STEP = 4.2;

/** How a game is laid out: its foundations, its stock, and each card of its columns, face up or down. */
export function gamePicture({ columns, depth, faceDown, acesUp }: Variant): SVGElement {
  const left = (WIDTH - columns * PITCH + 1) / 2;
  const card = (place: number, y: number, look: string): SVGElement =>
    svg('rect', { ...CARD, class: look, x: place, y });
  return svg(
    'svg',
    { class: 'game-picture', viewBox: `-3 0 ${WIDTH + 6} ${HEIGHT}`, 'aria-hidden': true },
    ...range(8).map((index) => card(9 + index * PITCH, 3, acesUp ? 'up' : 'place')),
    card(WIDTH - 14, 3, 'face-down'),
    ...range(depth).flatMap((row) =>
      range(columns).map((column) => card(left + column * PITCH, 15 + row * STEP, row < faceDown ? 'face-down' : 'up')),
    ),
  );
}
