// Trains the judge's weights and writes them to src/solver/weights.ts: npm run train [-- GENERATIONS]
// It uses no clock and a seeded generator, so every run writes the same weights.
import { writeFileSync } from 'node:fs';
import { createGame, type State } from '../src/index.js';
import { beamSearch } from '../src/solver/beam.js';
import { Board } from '../src/solver/board.js';
import { run } from '../src/solver/budget.js';
import * as feature from '../src/solver/features.js';
import type { Weights } from '../src/solver/judge.js';
import { evolveWeights } from './evolution.js';

/** Far from the deals that the benchmark plays, and from the daily ones. */
const FIRST_DEAL = 1_000_000_000_000;
const POOL_SIZE = 1500;
const GENERATIONS = Number(process.argv[2] ?? 1100);
/** Beam widths: the one that is trained, one that marks a deal as too easy, and one that marks it as within reach. */
const WIDTH = 14;
const NARROW = 4;
const WIDE = 96;

/** A plain count, in tenths of a point. */
function firstGuess(): Weights {
  const guess = new Array<number>(feature.FEATURES).fill(0);
  guess[feature.CARD_ON_LOWER_FOUNDATION] = 10;
  guess[feature.CARD_ON_HIGHER_FOUNDATION] = 3;
  guess[feature.EMPTY_COLUMN] = 70;
  guess[feature.BURIED_CARD] = -12;
  guess[feature.TALON_CARD] = -40;
  return [...guess, ...guess];
}

/** How far to vary each weight: least for what is counted many times over. */
function spreads(): Weights {
  const spread = new Array<number>(feature.FEATURES).fill(10);
  for (const often of [
    feature.CARD_ON_LOWER_FOUNDATION,
    feature.CARD_ON_HIGHER_FOUNDATION,
    feature.FREE_RUN_CARD,
    feature.COVERING_RUN_CARD,
  ]) {
    spread[often] = 2.5;
  }
  spread[feature.BURIED_CARD] = spread[feature.TALON_CARD] = 5;
  spread[feature.BURIED_CARD_WAIT] = spread[feature.WASTE_CARD_WAIT] = 20;
  return [...spread, ...spread];
}

function wins(state: State, weights: Weights, width: number): boolean {
  return run(beamSearch(Board.collected(state), weights, width)) !== undefined;
}

/** Hard deals on which the weights make a difference. Hopeless and trivial ones would cost time and teach nothing. */
function closeDeals(weights: Weights): State[] {
  const pool = [];
  for (let deal = FIRST_DEAL; pool.length < POOL_SIZE; deal++) {
    const { state } = createGame({ deal, rules: 'hard' });
    if (!wins(state, weights, NARROW) && wins(state, weights, WIDE)) pool.push(state);
  }
  return pool;
}

function write(weights: Weights): void {
  const row = (start: number): string =>
    weights
      .slice(start, start + feature.FEATURES)
      .map(Math.round)
      .join(', ');
  writeFileSync(
    new URL('../src/solver/weights.ts', import.meta.url),
    `// Written by \`npm run train\`.
import type { Weights } from './judge.js';

// prettier-ignore
export const WEIGHTS: Weights = [
  ${row(0)},
  ${row(feature.FEATURES)},
];
`,
  );
}

const pool = closeDeals(firstGuess());
let played = 0;
write(
  evolveWeights(firstGuess(), spreads(), GENERATIONS, (one, other) => {
    const state = pool[played++ % pool.length];
    return [wins(state, one, WIDTH), wins(state, other, WIDTH)];
  }),
);
