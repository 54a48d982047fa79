// The shapes on a card, as SVG paths. The widget and the picture both draw them.
import type { Face, Suit } from 'forty-thieves';

// A card is drawn on a 100 by 140 grid with the origin at its centre, so that half a turn gives its other end.

/** Each fits a box of 40 around the point where it starts. Drawn, because phones turn suit glyphs into emoji. */
const SUIT_SHAPES: Record<Suit, string> = {
  hearts: 'm0 20c-6-10-19-18-19-28 0-12 16-14 19-2 3-12 19-10 19 2 0 10-13 18-19 28',
  diamonds: 'm0-21q6 11 16 21-10 10-16 21-6-11-16-21 10-10 16-21',
  spades: 'm0-20c6 10 18 16 18 25 0 10-12 10-16 3q0 8 6 12h-16q6-4 6-12c-4 7-16 7-16-3 0-9 12-15 18-25',
  clubs:
    'm-4-4c-8-4-5-16 4-16s12 12 4 16c6-4 15 0 15 8 0 9-13 11-17 2q0 10 6 14h-16q6-4 6-14c-4 9-17 7-17-2 0-8 9-12 15-8',
};

/**
 * Heights of the pips from ace to ten: those in both side lines, then those in the middle line. Each one above the
 * centre has a twin at the other end, but for the seven's odd one.
 */
const PIPS: [sides: number[], middle: number[]][] = [
  [[], [0]],
  [[], [-36]],
  [[], [-36, 0]],
  [[-36], []],
  [[-36], [0]],
  [[-36, 0], []],
  [[-36, 0], [-18]],
  [[-36, 0], [-18]],
  [[-36, -12], [0]],
  [[-36, -12], [-24]],
];

export type Paint = 'suit' | 'panel' | 'robe' | 'gold' | 'skin' | 'steel' | 'line';
type Shape = [paint: Paint, path: string];

const PANEL: Shape = ['panel', 'M-27-53h54V53h-54z'];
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

// Shapes are joined into few paths, since a table of separate pips takes a slow phone too long to lay out.
const scaledPaths = new Map<string, string>();

/** A suit's sign around a point. At 100 percent it fills a box of 40. */
export function pipPath(suit: Suit, x: number, y: number, percent: number): string {
  const key = `${suit} ${percent}`;
  const path =
    scaledPaths.get(key) ?? SUIT_SHAPES[suit].replace(/-?[\d.]+/g, (length) => ` ${(+length * percent) / 100}`);
  scaledPaths.set(key, path);
  return `M${x} ${y}${path}`;
}

/** A path with its copy at the card's other end. Half a turn changes every sign. */
const bothEnds = (path: string): string => path + path.replace(/[\d.]+/g, ' -$&').replaceAll('- -', ' ');

function classicShapes({ rank, suit }: Face): Shape[] {
  const underRank = pipPath(suit, -38.5, -38, 28);
  if (rank > PIPS.length) {
    const half: Shape[] = [...COURTS[rank - 11], ['suit', underRank + pipPath(suit, 20, -31, 23)]];
    return [PANEL, ...half.map(([paint, path]): Shape => [paint, bothEnds(path)])];
  }

  function line(x: number, heights: number[]): string {
    const pips = heights.map((y) => {
      const path = pipPath(suit, x, y, rank > 1 ? 48 : 120);
      return y && (x || rank !== 7) ? bothEnds(path) : path;
    });
    return pips.join('');
  }

  const [sides, middle] = PIPS[rank - 1];
  return [['suit', bothEnds(underRank) + line(-19, sides) + line(0, middle) + line(19, sides)]];
}

/** All of a face but its ranks and the suit in its corner: pips or a court, or one large pip if it is to be `bold`. */
export function shapesOf(face: Face, bold: boolean): Shape[] {
  return bold ? [['suit', pipPath(face.suit, 0, 30, 150)]] : classicShapes(face);
}
