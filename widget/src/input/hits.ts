// What lies under a pointer.
import type { PileId } from 'forty-thieves';
import { around, cardBox, contains, grown, shifted, type Box, type Point } from '../view/table/geometry.js';
import type { Cards } from '../view/table/marks.js';
import { pileIn, type LaidPile, type Scene } from '../view/table/scene.js';

export interface Hit {
  readonly pile: PileId;
  /** Of the card that was hit, from the top of the pile; 0 where the pile has none. */
  readonly depth: number;
  /** Whether it was the bare felt below a column. */
  readonly felt: boolean;
}

/** A finger that lands this many pixels off a pile still means it. */
const REACH = 12;

/** The box around all of a pile's cards, or around its outline. */
function extentOf({ layout }: Scene, { spot, poses }: LaidPile): Box {
  return around([spot.home, ...poses.map(({ place }) => place)].map((place) => cardBox(place, layout.cardWidth)));
}

function distance({ x, y, width, height }: Box, point: Point): number {
  return Math.hypot(Math.max(0, x - point.x, point.x - x - width), Math.max(0, y - point.y, point.y - y - height));
}

export function hitAt(scene: Scene, point: Point): Hit | undefined {
  // Every card and outline, topmost first, so that it wins among those that the point is on.
  const candidates = scene.piles.flatMap(({ spot, poses }) => {
    const places = poses.length ? poses.map(({ place }) => place).reverse() : [spot.home];
    return places.map((place, above) => ({
      hit: { pile: spot.pile, depth: poses.length && above + 1, felt: false },
      away: distance(cardBox(place, scene.layout.cardWidth), point),
    }));
  });
  const nearest = candidates.reduce((best, next) => (next.away < best.away ? next : best));
  if (nearest.away <= REACH) return nearest.hit;
  const column = scene.layout.spots.find(({ kind, area }) => kind === 'column' && contains(area, point));
  return column && { pile: column.pile, depth: 0, felt: true };
}

/**
 * The pile that dragged cards are dropped on: the one that they cover most. One that takes them wins, since a drop is
 * seldom exact. There is none if the pointer, at `point`, has left the table.
 */
export function dropTarget(scene: Scene, { from, count }: Cards, offset: Point, point: Point): PileId | undefined {
  const first = pileIn(scene, from)?.poses.at(-count);
  if (!first || distance({ x: 0, y: 0, ...scene.layout }, point) > REACH) return undefined;
  const card = cardBox(shifted(first.place, offset), scene.layout.cardWidth);
  const overlap = (start: number, length: number, otherStart: number, otherLength: number): number =>
    Math.max(0, Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart)) / length;
  const covered = scene.piles
    .map((pile) => {
      const { x, y, width, height } = pile.spot.kind === 'column' ? pile.spot.area : grown(extentOf(scene, pile), 2);
      return {
        pile: pile.spot.pile,
        share: overlap(card.x, card.width, x, width) * overlap(card.y, card.height, y, height),
      };
    })
    .filter(({ share }) => share > 0.15)
    .sort((a, b) => b.share - a.share)
    .map(({ pile }) => pile);
  if (covered[0] === from) return undefined;
  return covered.find((pile) => scene.marks.targets?.includes(pile)) ?? covered[0];
}
