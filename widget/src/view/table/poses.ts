import { cardsIn, type State } from 'forty-thieves';
import { placesInFan } from './fan.js';
import { CARD_HEIGHT, placeAt, type Place } from './geometry.js';
import type { Layout, Spot } from './layout.js';

/** What can be seen of a card: all of its face, a strip along one edge, its back, or nothing. */
export type Showing = 'face' | 'top' | 'left' | 'right' | 'back' | 'nothing';

/** How a card lies. */
export interface Pose {
  readonly place: Place;
  readonly shows: Showing;
  /** The size of its rank, before the card is scaled. It shrinks to fit the strip that shows. */
  readonly index: number;
}

/** A face-down card needs only this share of the strip of a face-up one. */
const BACK_SHARE = 0.4;
/** A rank may be this share of its strip, and still stand clear of both edges. */
const RANK_SHARE = 0.93;
/** Where there is room, the strip of a small card grows to this many pixels, for a finger. */
const FINGER = 32;

/** How each card of a pile lies, bottom card first. */
export function posesIn(layout: Layout, state: State, spot: Spot): Pose[] {
  const { length } = cardsIn(state, spot.pile);
  const { home, kind, number } = spot;
  const { index, fan } = layout;
  if (number) return columnPoses(layout, spot, length, state.faceDown?.[number - 1] ?? 0);

  const top: Pose = { place: home, shows: 'face', index };
  if (kind === 'waste') {
    const shows = fan.step > 0 ? 'left' : 'right';
    return placesInFan(fan, home, length).map((place, at) =>
      at === length - 1 ? top : { place, shows, index: fan.index / home.scale },
    );
  }
  const buried: Pose = { place: home, shows: 'nothing', index };
  return Array.from({ length }, (_, at) => (kind === 'foundation' && at === length - 1 ? top : buried));
}

/** A long column closes up evenly, so that each card can still be read and picked. */
function columnPoses({ cardWidth, bold, index }: Layout, { home, area }: Spot, length: number, down: number): Pose[] {
  const room = Math.max(1, area.height - cardWidth * CARD_HEIGHT - 6);
  const comfortable = Math.round(Math.max(index * 1.38, bold ? Math.min(FINGER, cardWidth) : 0));
  const stripsAbove = (at: number): number => Math.min(at, down) * BACK_SHARE + Math.max(0, at - down);
  const step = Math.min(comfortable, room / Math.max(1, stripsAbove(length - 1)));
  const stripIndex = Math.min(index, Math.floor(step * RANK_SHARE));
  return Array.from({ length }, (_, at) => {
    const place = placeAt(home.x, home.y + stripsAbove(at) * step);
    if (at === length - 1) return { place, shows: 'face', index };
    return { place, shows: at < down ? 'back' : 'top', index: stripIndex };
  });
}
