import fc from 'fast-check';
import { expect } from 'vitest';

export const error = (code, message = '') =>
  expect.objectContaining({ name: 'FortyThievesError', code, message: expect.stringContaining(message) });

export const anyVariant = fc
  .record({
    columns: fc.integer({ min: 8, max: 13 }),
    depth: fc.integer({ min: 1, max: 5 }),
    faceDown: fc.nat(4),
    build: fc.constantFrom('suit', 'alternate', 'other-suit'),
    acesUp: fc.boolean(),
  })
  .map((variant) => ({ ...variant, faceDown: variant.faceDown % variant.depth }));

export const anyRules = fc.record({
  moves: fc.constantFrom('single', 'supermove', 'runs'),
  passes: fc.constantFrom(1, 2, 4, 'unlimited'),
  variant: fc.option(anyVariant, { nil: undefined, freq: 3 }),
});

/** Seeded whole numbers below a bound. */
export function random(seed) {
  return (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
}
