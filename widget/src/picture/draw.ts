// Only plain attributes are used. Style sheets and ids would clash with those of a page that holds the picture, and
// the programs that turn SVG into PNG know few of CSS's features.
import type { Face } from 'forty-thieves';
import { pipPath, shapesOf, type Paint } from '../art/shapes.js';
import { CARD, type Point, type Showing } from './layout.js';
import { rounded, tag } from './markup.js';

/** Those of the widget's light theme. */
export const COLOURS = {
  felt: '#17653f',
  face: '#fffdf8',
  back: '#8f1d2c',
  black: '#1b1d24',
  red: '#b91226',
  accent: '#ffd766',
};

const PAINTS: Readonly<Record<Paint, Record<string, string | number>>> = {
  suit: { stroke: 'none' },
  panel: { fill: '#e8b84b', 'fill-opacity': 0.15 },
  robe: {},
  gold: { fill: '#e8b84b' },
  skin: { fill: '#fbe3c8' },
  steel: { fill: '#9db4d3' },
  line: { fill: 'none' },
};

const OUTLINE = { ...CARD, rx: 7 };
const EDGE = { stroke: '#000', 'stroke-opacity': 0.35, 'stroke-width': 1.5 };
const INDEXES = ['A', 2, 3, 4, 5, 6, 7, 8, 9, 10, 'J', 'Q', 'K'];

const at = ({ x, y }: Point, ...children: string[]): string =>
  tag('g', { transform: `translate(${x} ${y})` }, ...children);

function drawRank({ rank }: Face, x: number, y: number, size: number): string {
  const narrowed = rank === 10 ? ' scale(.7 1)' : '';
  return tag('text', { transform: `translate(${x} ${y})${narrowed}`, 'font-size': size }, `${INDEXES[rank - 1]}`);
}

function drawArt(face: Face, bold: boolean): string {
  const paths = shapesOf(face, bold).map(([paint, d]) => tag('path', { ...PAINTS[paint], d }));
  return tag('g', { transform: 'translate(50 70) scale(.95)', stroke: '#2b2530', 'stroke-width': 0.7 }, ...paths);
}

/** A covered card has only its rank and suit. `bold` is the look of small cards, which have one large pip. */
export function drawFace(place: Point, face: Face, shows: Showing, looks: { bold: boolean; marked: boolean }): string {
  const { bold, marked } = looks;
  const ink = face.suit === 'hearts' || face.suit === 'diamonds' ? COLOURS.red : COLOURS.black;
  const classic = shows === 'face' && !bold;
  const [size, x, y] = classic ? [24, 14, 23] : bold ? [44, 22, 38] : [31, 20, 32];
  const suit = shows === 'left' ? { x, y: y + 21 } : { x: CARD.width - x, y: y - size * 0.36 };
  const rank = drawRank(face, x, y, size);
  const content = [
    rank,
    tag('path', { d: pipPath(face.suit, suit.x, rounded(suit.y), Math.round(size * 1.8)) }),
    shows === 'face' ? drawArt(face, bold) : '',
    classic ? tag('g', { transform: 'rotate(180 50 70)' }, rank) : '',
  ];
  // A covered card ends just under the next, so that its mark goes round what shows of it.
  const outline = { ...OUTLINE, ...(marked && { top: { height: 50 }, left: { width: 50 }, face: {} }[shows]) };
  // A heavy line as well as a colour, so that a mark survives printing in grey.
  const paper = marked
    ? { fill: '#ffe895', stroke: COLOURS.black, 'stroke-width': 3 }
    : { fill: COLOURS.face, ...EDGE };
  const ring = marked ? tag('rect', { ...outline, fill: 'none', stroke: COLOURS.accent, 'stroke-width': 11 }) : '';
  return at(place, ring, tag('rect', { ...outline, ...paper }), tag('g', { fill: ink }, ...content));
}

/** The weave of a back: rows of diamonds, which end at its border. */
const WEAVE = Array.from({ length: 8 }, (_, row) => {
  const zigzag = (rise: number): string => `M5 ${13.125 + row * 16.25}l${`5.625 ${rise} 5.625 ${-rise} `.repeat(8)}`;
  return zigzag(8.125) + zigzag(-8.125);
}).join('');

export function drawBack(place: Point, count?: number): string {
  return at(
    place,
    tag('rect', { ...OUTLINE, fill: COLOURS.face, ...EDGE }),
    tag('rect', { x: 5, y: 5, width: 90, height: 130, rx: 3, fill: COLOURS.back }),
    tag('path', { d: WEAVE, fill: 'none', stroke: '#fff', 'stroke-opacity': 0.2 }),
    count ? tag('rect', { x: 22, y: 104, width: 56, height: 34, rx: 10, fill: COLOURS.face }) : '',
    count ? tag('text', { x: 50, y: 131, 'font-size': 28, fill: COLOURS.black }, `${count}`) : '',
  );
}

export function drawSlot(place: Point): string {
  const paint = { fill: '#000', 'fill-opacity': 0.1, stroke: '#fff', 'stroke-opacity': 0.42, 'stroke-width': 2 };
  return tag('rect', { ...place, ...OUTLINE, ...paint });
}

export function drawNumber({ x, y }: Point, number: number, bold: boolean): string {
  const size = bold ? 28 : 18;
  return tag('text', { x: x + 50, y: y - 8, 'font-size': size, 'font-weight': 400, fill: '#fff' }, `${number}`);
}

/** From one card to another, below their ranks and suits. It bows, so that it is clear of the cards between them. */
export function drawArrow(fromCard: Point, toCard: Point, lowest: number): string {
  const [from, to] = [fromCard, toCard].map(({ x, y }) => ({ x: x + CARD.width / 2, y: y + CARD.height * 0.72 }));
  const bow = Math.min(Math.abs(to.x - from.x) / 3, CARD.width * 1.5);
  const bend = { x: (from.x + to.x) / 2, y: Math.min(lowest, (from.y + to.y) / 2 + bow) };
  const angle = Math.atan2(bend.y - to.y, bend.x - to.x);
  const barb = (turn: number): Point => ({
    x: to.x + 28 * Math.cos(angle + turn),
    y: to.y + 28 * Math.sin(angle + turn),
  });
  const points = (...list: Point[]): string => list.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join(' ');
  const d = `M${points(from)}Q${points(bend, to)}M${points(barb(-0.55), to, barb(0.55))}`;
  const line = (stroke: string, width: number): string =>
    tag('path', { d, fill: 'none', stroke, 'stroke-width': width });
  return line(COLOURS.black, 13) + line(COLOURS.accent, 8);
}
