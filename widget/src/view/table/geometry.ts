// All lengths are in pixels, from the table's top left corner.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

/** The top left corner of a card, and its size as a multiple of a card in the columns. */
export interface Place extends Point {
  readonly scale: number;
  /** Its height in its widths, where that is not the usual one. */
  readonly ratio?: number;
}

/** A card's height, in card widths. */
export const CARD_HEIGHT = 1.4;

export const clamp = (least: number, value: number, most: number): number => Math.max(least, Math.min(most, value));

export function placeAt(x: number, y: number, scale = 1, ratio?: number): Place {
  return { x: Math.round(x), y: Math.round(y), scale, ratio };
}

export const samePlace = (a: Place, b: Place): boolean =>
  a.x === b.x && a.y === b.y && a.scale === b.scale && a.ratio === b.ratio;

export const shifted = (place: Place, by: Point): Place => ({ ...place, x: place.x + by.x, y: place.y + by.y });

/** A place as it is seen from `origin`. */
export const relativeTo = (origin: Point, place: Place): Place => shifted(place, { x: -origin.x, y: -origin.y });

export const cardBox = ({ x, y, scale, ratio = CARD_HEIGHT }: Place, cardWidth: number): Box => ({
  x,
  y,
  width: cardWidth * scale,
  height: cardWidth * scale * ratio,
});

export const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

export const contains = ({ x, y, width, height }: Box, point: Point): boolean =>
  point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;

/** The smallest box around all of `boxes`. */
export function around(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) - y;
  return { x, y, width, height };
}

export const transformOf = ({ x, y, scale }: Place): string => `translate(${x}px,${y}px) scale(${scale})`;
