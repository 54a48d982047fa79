import type { Face, Suit } from 'forty-thieves';
import { svg } from '../dom.js';

// A card is drawn on a 100 by 140 grid with the origin at its centre, so that half a turn gives its other end.

/** Each fits a box of 20 around the origin. Drawn, because phones turn a font's suit glyphs into emoji. */
const SUIT_SHAPES: Record<Suit, string> = {
  hearts: 'M0 10C-3 5-9.5 1-9.5-4c0-6 8-7 9.5-1 1.5-6 9.5-5 9.5 1C9.5 1 3 5 0 10',
  diamonds: 'M0-10.5Q3-5 8 0 3 5 0 10.5-3 5-8 0-3-5 0-10.5',
  spades: 'M0-10C3-5 9-2 9 2.5c0 5-6 5-8 1.5q0 4 3 6h-8q3-2 3-6c-2 3.5-8 3.5-8-1.5C-9-2-3-5 0-10',
  clubs: 'M-2.5-2a4.4 4.4 0 1 1 5 0A4.4 4.4 0 1 1 1 3q0 5 3 7h-8q3-2 3-7a4.4 4.4 0 1 1-1.5-5',
};

/** Heights of the pips from ace to ten: those in both side lines, then those in the middle line. */
const PIPS: [sides: number[], middle: number[]][] = [
  [[], [0]],
  [[], [-36, 36]],
  [[], [-36, 0, 36]],
  [[-36, 36], []],
  [[-36, 36], [0]],
  [[-36, 0, 36], []],
  [[-36, 0, 36], [-18]],
  [
    [-36, 0, 36],
    [-18, 18],
  ],
  [[-36, -12, 12, 36], [0]],
  [
    [-36, -12, 12, 36],
    [-24, 24],
  ],
];

type Shape = [paint: 'robe' | 'gold' | 'skin' | 'steel' | 'line', path: string];

const BODY: Shape[] = [
  ['robe', 'M-27 0v-5q1-12 19-16H8q18 4 19 16v5'],
  ['gold', 'M-16-18-5 0H5l11-18-8-3H-8z'],
  ['steel', 'M-9-21 0-3l9-18z'],
];
const HEAD: Shape[] = [
  ['skin', 'M-8-38H8v9q-1 9-8 10-7-1-8-10z'],
  ['line', 'M-5-32h2m6 0h2m-5 0v4m-2 3q2 1 4 0'],
];

/** The upper half of the jack, the queen and the king, from back to front. */
const COURTS: Shape[][] = [
  [
    ['gold', 'M-22-9v-28l-3-3 4-9 4 9-3 3v28zM-10-38q-5 14-1 16h22q4-2-1-16'],
    ...BODY,
    ...HEAD,
    ['steel', 'M2-44q3-8 14-6-3 7-14 6'],
    ['robe', 'M-11-36q-8-9 9-10 18 0 13 8z'],
  ],
  [
    ['line', 'M-21-8v-26'],
    ['gold', 'M-23-38c-5-6 9-6 4 0 7-3 3 9-2 3-5 6-9-6-2-3'],
    ...BODY,
    ['steel', 'M-8-40c-9 8-2 14-8 22q7 4 11-4H5q4 8 11 4c-6-8 1-14-8-22z'],
    ...HEAD,
    ['gold', 'M-9-37l-3-9q6 4 7-2 3 3 5-3 2 6 5 3 1 6 7 2l-3 9q-9-3-18 0'],
  ],
  [
    ['steel', 'M-23-12v-32l2-5 2 5v32'],
    ...BODY,
    ['gold', 'M-26-21h10v3h-10z'],
    ['steel', 'M-9-38q-5 9-4 17h26q1-8-4-17'],
    ...HEAD,
    ['steel', 'M-8-30q3 5 8 3 5 2 8-3 1 12-8 17-9-5-8-17'],
    ['gold', 'M-10-37l-3-12 7 5 6-7 6 7 7-5-3 12z'],
  ],
];

function pip(suit: Suit, x: number, y: number, size: number, upsideDown = false): SVGElement {
  return svg('path', { d: SUIT_SHAPES[suit], transform: `translate(${x} ${y})scale(${upsideDown ? -size : size})` });
}

function index(label: string, x: number, y: number, size: number, widest: number): SVGElement {
  const narrowed = label.length > 1 && { textLength: widest, lengthAdjust: 'spacingAndGlyphs' };
  return svg('text', { x, y, 'font-size': size, ...narrowed }, label);
}

function bothEnds(draw: () => SVGElement[]): SVGElement[] {
  return [...draw(), svg('g', { transform: 'rotate(180)' }, ...draw())];
}

function pips({ rank, suit }: Face): SVGElement[] {
  const [sides, middle] = PIPS[rank - 1];
  const line = (x: number, heights: number[]): SVGElement[] =>
    heights.map((y) => pip(suit, x, y, rank > 1 ? 0.95 : 2.4, y > 0));
  return [...line(-17.5, sides), ...line(0, middle), ...line(17.5, sides)];
}

function court({ rank, suit }: Face): SVGElement[] {
  const half = (): SVGElement[] => [
    ...COURTS[rank - 11].map(([paint, d]) => svg('path', { class: paint, d })),
    pip(suit, 20, -31, 0.5),
  ];
  return [svg('path', { class: 'panel', d: 'M-27-53h54V53h-54z' }), ...bothEnds(half)];
}

/** A card's face. Rank and suit both stand in its top strip, which is all that shows of a covered card. */
export function drawFace(face: Face, label: string, bold: boolean): SVGElement {
  const { suit } = face;
  const shapes = bold
    ? [index(label, -21, -26, 52, 50), pip(suit, 27, -45, 1.8), pip(suit, 0, 32, 3)]
    : [
        ...bothEnds(() => [index(label, -37.5, -48, 22, 20), pip(suit, -38, -38, 0.45), pip(suit, 38, -56, 0.75)]),
        ...(face.rank > PIPS.length ? court(face) : pips(face)),
      ];
  return svg('svg', { viewBox: '-50 -70 100 140', 'aria-hidden': true }, ...shapes);
}

/** The faint letter on an empty foundation. */
export function drawAceMark(label: string): SVGElement {
  return svg('svg', { viewBox: '-10 -10 20 20' }, index(label, 0, 6, 17, 20));
}
