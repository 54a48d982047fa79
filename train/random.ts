/** Gives a whole number from 0 up to, but not including, a bound. */
export type Random = (bound: number) => number;

/** The same numbers for the same seed. */
export function seeded(seed: number): Random {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}
