// Where each card comes from when the position changes. No journey may tell where a hidden card lies.
import type { Card } from 'forty-thieves';
import { HALF_TURN_MS } from './backs.js';
import type { Place } from './geometry.js';
import { dealingDelay, type Script } from './motion.js';
import type { Glide } from './mover.js';
import type { Pose } from './poses.js';
import type { LaidPile, Scene } from './scene.js';

export interface Passage {
  readonly before: Scene | undefined;
  readonly scene: Scene;
  readonly script: Script;
}

/** The glide of a card that is in sight at `from`, to another place. */
export function journeyFrom(from: Place, card: Card, to: LaidPile, { script }: Passage): Glide | undefined {
  if (to.spot.kind === 'stock' && !script.restocking) return undefined;
  return { from, delay: script.delays.get(card.id) };
}

/** The glide of the card at `index`, which was out of sight, or of the back that stands for it. */
export function entrance(to: LaidPile, index: number, { before, scene, script }: Passage): Glide | undefined {
  const { spot, cards, poses } = to;
  const { id } = cards[index];
  const fromStock = { from: scene.layout.stock.home, delay: script.delays.get(id), turning: true };
  const turnedOver = { from: poses[index].place, turning: true };
  if (spot.kind === 'stock') return undefined;
  if (script.dealing) return { ...fromStock, delay: dealingDelay(spot.number ? index : 0, spot.number ?? 0) };
  if (poses[index].shows === 'back') return turnedOver;

  const was = before && whereIs(before, id);
  if (!was || was.pile.spot.kind === 'stock') return fromStock;
  const samePile = was.pile.spot.pile === spot.pile;
  if (was.pose.shows !== 'back') return samePile ? undefined : { from: was.pose.place, delay: script.delays.get(id) };

  const revealedAt = script.revealed.get(id);
  if (revealedAt === undefined) return samePile ? turnedOver : undefined;
  return {
    from: was.pose.place,
    delay: Math.max(revealedAt + HALF_TURN_MS, script.delays.get(id) ?? 0),
    turning: true,
  };
}

function whereIs({ piles }: Scene, id: number): { pile: LaidPile; pose: Pose } | undefined {
  for (const pile of piles) {
    const index = pile.cards.findIndex((card) => card.id === id);
    if (index >= 0) return { pile, pose: pile.poses[index] };
  }
  return undefined;
}
