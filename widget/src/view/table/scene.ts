import { cardsIn, type Pile, type PileId, type State } from 'forty-thieves';
import { samePlace } from './geometry.js';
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
export function sceneOf(layout: Layout, state: State, given: Marks, before?: Scene): Scene {
  const marks = onOwnPair(given, layout, state);
  const kept = before?.layout.spots === layout.spots ? before : undefined;
  if (kept?.state === state) return { ...kept, marks };
  const piles = layout.spots.map((spot, place): LaidPile => {
    const cards = cardsIn(state, spot.pile);
    const column = (spot.number ?? 0) - 1;
    const same =
      kept?.piles[place].cards === cards &&
      kept.state.faceDown?.[column] === state.faceDown?.[column] &&
      (spot.kind !== 'waste' || samePlace(kept.layout.waste.first, layout.waste.first));
    return same ? kept.piles[place] : { spot, cards, poses: posesIn(layout, state, spot) };
  });
  return { layout, state, marks, piles };
}

/** Any empty foundation takes an ace. Where they are paired, it will be seen to go to its own pair, so that is marked. */
function onOwnPair(marks: Marks, { spots }: Layout, state: State): Marks {
  function shown(from: PileId, to: PileId): PileId {
    const wanted = cardsIn(state, from).at(-1)?.suit;
    const { suit = wanted } = spots.find(({ pile }) => pile === to) ?? {};
    if (suit === wanted) return to;
    return spots.find((spot) => spot.suit === wanted && !cardsIn(state, spot.pile).length)?.pile ?? to;
  }

  const { held, targets, hint } = marks;
  return {
    ...marks,
    targets: held ? targets?.map((to) => shown(held.from, to)) : targets,
    hint:
      hint?.type === 'move' && hint.to && hint.to !== 'foundation' ? { ...hint, to: shown(hint.from, hint.to) } : hint,
  };
}

export const pileIn = ({ piles }: Scene, pile: string | undefined): LaidPile | undefined =>
  piles.find(({ spot }) => spot.pile === pile);
