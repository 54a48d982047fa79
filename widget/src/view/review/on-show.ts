import type { Snapshot } from 'forty-thieves/controller';

/** The snapshot with the cards, the hand and the figures that are on show: a review's, while one is open. */
export function onShow(snapshot: Snapshot): Snapshot {
  if (!snapshot.review) return snapshot;
  const { title, timeMs, state, moves, held, targets, twin, cursor } = snapshot.review;
  return { ...snapshot, title, timeMs, state, moves, held, targets, twin, cursor, outlook: undefined };
}
