/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Picker = (bound: number) => number;

/** The generator that PySolFC uses for this deal number. Deals are promised for ever, so none of this may change. */
export function pickerFor(deal: number): Picker {
  return deal < 32000 ? linearCongruential(deal) : mersenneTwister(deal);
}

function linearCongruential(seed: number): Picker {
  return (bound) => {
    seed = (Math.imul(seed, 214013) + 2531011) >>> 0;
    return ((seed >>> 16) & 0x7fff) % bound;
  };
}

const WORDS = 624;

/** MT19937, by Matsumoto and Nishimura. */
function mersenneTwister(seed: number): Picker {
  const words = seededWords(seed < 2 ** 32 ? [seed] : [seed >>> 0, Math.floor(seed / 2 ** 32)]);
  let index = 0;
  const next = (): number => {
    const following = (index + 1) % WORDS;
    const joined = (words[index] & 0x80000000) | (words[following] & 0x7fffffff);
    let word = (words[index] = words[(index + 397) % WORDS] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0));
    index = following;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return word ^ (word >>> 18);
  };
  return (bound) => Math.floor(bound * (((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53));
}

/** The generator's `init_by_array`. */
function seededWords(key: readonly number[]): Int32Array {
  const words = new Int32Array(WORDS);
  const spread = (index: number, factor: number): number =>
    Math.imul(words[index - 1] ^ (words[index - 1] >>> 30), factor);
  words[0] = 19650218;
  for (let index = 1; index < WORDS; index++) words[index] = spread(index, 1812433253) + index;
  for (let step = 0, index = 1; step < 2 * WORDS - 1; step++) {
    const part = step % key.length;
    words[index] =
      step < WORDS
        ? (words[index] ^ spread(index, 1664525)) + key[part] + part
        : (words[index] ^ spread(index, 1566083941)) - index;
    if (++index === WORDS) {
      words[0] = words[WORDS - 1];
      index = 1;
    }
  }
  words[0] = 0x80000000;
  return words;
}
