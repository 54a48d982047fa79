/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Picker = (bound: number) => number;

/** The generator that PySolFC uses for this deal number. Deals are promised for ever, so none of this may change. */
export function pickerFor(deal: bigint): Picker {
  if (deal < 32000n) return linearCongruential(Number(deal));
  const twister = new MersenneTwister(wordsOf(deal));
  return (bound) => Math.floor(bound * twister.fraction());
}

function linearCongruential(seed: number): Picker {
  return (bound) => {
    seed = (Math.imul(seed, 214013) + 2531011) >>> 0;
    return ((seed >>> 16) & 0x7fff) % bound;
  };
}

/** The number's words of 32 bits, the lowest first. */
function wordsOf(number: bigint): number[] {
  const words: number[] = [];
  for (let rest = number; rest > 0n; rest >>= 32n) words.push(Number(rest & 0xffffffffn));
  return words;
}

const WORDS = 624;

/** MT19937, by Matsumoto and Nishimura. */
class MersenneTwister {
  readonly #words = new Int32Array(WORDS);
  #index = 0;

  /** The generator's `init_by_array`. */
  constructor(key: readonly number[]) {
    const words = this.#words;
    const spread = (index: number, factor: number): number =>
      Math.imul(words[index - 1] ^ (words[index - 1] >>> 30), factor);
    const after = (index: number): number => {
      if (index + 1 < WORDS) return index + 1;
      words[0] = words[WORDS - 1];
      return 1;
    };

    words[0] = 19650218;
    for (let index = 1; index < WORDS; index++) words[index] = spread(index, 1812433253) + index;
    let index = 1;
    for (let step = 0; step < WORDS; step++, index = after(index)) {
      const part = step % key.length;
      words[index] = (words[index] ^ spread(index, 1664525)) + key[part] + part;
    }
    for (let step = 1; step < WORDS; step++, index = after(index)) {
      words[index] = (words[index] ^ spread(index, 1566083941)) - index;
    }
    words[0] = 0x80000000;
  }

  /** From 0 up to 1, with 53 bits. */
  fraction(): number {
    const high = this.#next() >>> 5;
    const low = this.#next() >>> 6;
    return (high * 2 ** 26 + low) / 2 ** 53;
  }

  #next(): number {
    const words = this.#words;
    const index = this.#index;
    this.#index = (index + 1) % WORDS;
    const joined = (words[index] & 0x80000000) | (words[this.#index] & 0x7fffffff);
    words[index] = words[(index + 397) % WORDS] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);

    let word = words[index];
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return word ^ (word >>> 18);
  }
}
