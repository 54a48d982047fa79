import { cardsIn, type State } from 'forty-thieves';
import { cardBox, placeAt, type Place } from './geometry.js';
import type { Layout, Spot } from './layout.js';
import { placeInGrid } from './waste.js';

/** What can be seen of a card: all of its face, only its rank and suit, its back, or nothing. */
export type Showing = 'face' | 'top' | 'back' | 'nothing';

/** How a card lies. */
export interface Pose {
  readonly place: Place;
  readonly shows: Showing;
  /** The size of its rank, before the card is scaled. It shrinks to fit the strip that shows. */
  readonly index: number;
  /** Whether its suit stands under its rank, which lets each have the card's whole width. */
  readonly stacked?: boolean;
}

/** A face-down card needs only this share of the strip of a face-up one. */
const BACK_SHARE = 0.4;
/** A rank may be this share of its strip, and still stand clear of both edges. */
const RANK_SHARE = 0.93;
/** Where there is room, the strip of a small card grows to this many pixels, for a finger. */
const FINGER = 32;
/** A stacked rank may be this share of the card's width. With its suit, it is this many times its size in height. */
const [STACKED_SHARE, STACKED_HEIGHT] = [0.82, 2];

/** How each card of a pile lies, bottom card first. */
export function posesIn(layout: Layout, state: State, spot: Spot): Pose[] {
  const { length } = cardsIn(state, spot.pile);
  const { home, kind, number } = spot;
  const { index, cardWidth, waste } = layout;
  if (number) return columnPoses(layout, spot, length, state.faceDown?.[number - 1] ?? 0);

  const top: Pose = { place: home, shows: 'face', index };
  if (kind === 'waste') {
    const small = { shows: 'top', index: cardWidth * 0.78, stacked: true } as const;
    return Array.from({ length }, (_, at) => (at === length - 1 ? top : { ...small, place: placeInGrid(waste, at) }));
  }
  const buried: Pose = { place: home, shows: 'nothing', index };
  return Array.from({ length }, (_, at) => (kind === 'foundation' && at === length - 1 ? top : buried));
}

/** A long column closes up evenly, so that each card can still be read and picked. */
function columnPoses({ cardWidth, bold, index }: Layout, { home, area }: Spot, length: number, down: number): Pose[] {
  const room = Math.max(1, area.height - cardBox(home, cardWidth).height - 6);
  const largest = home.ratio ? Math.floor(Math.min(STACKED_SHARE, home.ratio / STACKED_HEIGHT) * cardWidth) : 0;
  const usual = Math.max(index * 1.5, bold ? Math.min(FINGER, cardWidth) : Math.min(room / 11, cardWidth / 2));
  const comfortable = Math.ceil(home.ratio ? Math.max(largest * STACKED_HEIGHT, home.ratio * cardWidth - 8) : usual);
  const stripsAbove = (at: number): number => Math.min(at, down) * BACK_SHARE + Math.max(0, at - down);
  const step = Math.min(comfortable, room / Math.max(1, stripsAbove(length - 1)));
  const [beside, under] = [Math.min(index, step * RANK_SHARE), Math.min(largest, step / STACKED_HEIGHT)];
  const strip = { index: Math.floor(Math.max(beside, under)), stacked: under >= beside };
  return Array.from({ length }, (_, at) => {
    const place = placeAt(home.x, home.y + stripsAbove(at) * step, 1, home.ratio);
    if (at === length - 1) return { place, shows: 'face', index: largest || index, stacked: !!largest };
    return { place, shows: at < down ? 'back' : 'top', ...strip };
  });
}
