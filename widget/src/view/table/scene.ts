import { cardsIn, type Pile, type State } from 'forty-thieves';
import type { Layout, Spot } from './layout.js';
import type { Marks } from './marks.js';
import { posesIn, type Pose } from './poses.js';

/** A pile as it lies on the table. */
export interface LaidPile {
  readonly spot: Spot;
  readonly cards: Pile;
  /** One for each card. */
  readonly poses: readonly Pose[];
}

/** All that the table shows. */
export interface Scene {
  readonly layout: Layout;
  readonly state: State;
  readonly marks: Marks;
  /** In the order of the layout's spots. */
  readonly piles: readonly LaidPile[];
}

/** A pile that lies just as it did in the scene `before` is the same object, so a move costs only the piles that it touched. */
export function sceneOf(layout: Layout, state: State, marks: Marks, before?: Scene): Scene {
  const kept = before?.layout === layout ? before : undefined;
  if (kept?.state === state) return { ...kept, marks };
  const piles = layout.spots.map((spot, place): LaidPile => {
    const cards = cardsIn(state, spot.pile);
    const column = (spot.number ?? 0) - 1;
    const same = kept?.piles[place].cards === cards && kept.state.faceDown?.[column] === state.faceDown?.[column];
    return same ? kept.piles[place] : { spot, cards, poses: posesIn(layout, state, spot) };
  });
  return { layout, state, marks, piles };
}

export const pileIn = ({ piles }: Scene, pile: string | undefined): LaidPile | undefined =>
  piles.find(({ spot }) => spot.pile === pile);
