import type { Face, Suit } from 'forty-thieves';
import { pipPath, shapesOf } from '../../art/shapes.js';
import { svg } from '../../dom/nodes.js';

/** The suit that goes with a rank. */
export function drawSuit(suit: Suit): SVGElement {
  return svg(
    'svg',
    { class: 'pip', viewBox: '-21 -21 42 42', 'aria-hidden': true },
    svg('path', { d: pipPath(suit, 0, 0, 100) }),
  );
}

export function drawArt(face: Face, bold: boolean): SVGElement {
  const paths = shapesOf(face, bold).map(([paint, d]) => svg('path', { class: paint, d }));
  // The card's top left fifth, which the art overflows: a browser that forces dark colours on a page turns black pips
  // white only in small pictures. The card is a little larger than the grid, which keeps the courts clear of the ranks.
  return svg('svg', { class: 'art', viewBox: '-52.5 -73.5 21 29.4', 'aria-hidden': true }, ...paths);
}
