import { variantOf, type Rules } from '../../index.js';
import type { Network } from './network.js';
import { BY_OTHER_SUITS, BY_SUIT } from './weights.js';

/** The weights are stored as whole numbers, this many times too large. A power of two keeps every sum exact. */
export const SCALE = 64;

const unpack = (weights: readonly number[]): Network => Float64Array.from(weights, (weight) => weight / SCALE);

const NETWORKS = { bySuit: unpack(BY_SUIT), byOtherSuits: unpack(BY_OTHER_SUITS) };

export function networkFor(rules: Rules): Network {
  return variantOf(rules).build === 'suit' ? NETWORKS.bySuit : NETWORKS.byOtherSuits;
}
