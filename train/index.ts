// Trains the judge's weights and writes them to src/solver/search/weights.ts: npm run train
// It uses no clock and a seeded generator, so every run writes the same weights.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { createGame } from '../src/engine/index.js';
import * as feature from '../src/solver/search/features.js';
import type { Weights } from '../src/solver/search/judge.js';
import { fit } from './fit.js';
import { lessonsFrom, type Lesson } from './lessons.js';
import { seeded } from './random.js';

/** How one set of weights is trained. Each round plays new deals with the weights of the round before. */
interface Course {
  /** Games of one pass, played in turn. */
  readonly games: readonly string[];
  readonly layersPerLesson: number;
  readonly rounds: readonly { readonly deals: number; readonly width: number }[];
}

const ONE_SUIT: Course = {
  games: ['hard', 'hard', 'hard', 'josephine'],
  layersPerLesson: 2,
  rounds: [
    { deals: 500, width: 16 },
    { deals: 1000, width: 32 },
    // A wide beam wins by lines that the judge thinks little of, and those teach it most.
    { deals: 1600, width: 128 },
    { deals: 2800, width: 256 },
  ],
};

const MIXED_SUITS: Course = {
  games: ['maria', 'streets', 'emperor', 'maria:runs:1'],
  layersPerLesson: 3,
  rounds: [
    { deals: 300, width: 12 },
    { deals: 1200, width: 24 },
  ],
};

/** Far from the deals that the benchmark plays, and from the daily ones. */
const FIRST_DEAL = 1_000_000_000_000;
const OUTPUT = new URL('../src/solver/search/weights.ts', import.meta.url);

/** A plain count. */
function firstGuess(): Weights {
  const guess = new Array<number>(feature.FEATURES).fill(0);
  guess[feature.PAIRS_ON_LOWER_FOUNDATION] = 20;
  guess[feature.PAIRS_ON_HIGHER_FOUNDATION] = 8;
  guess[feature.EMPTY_COLUMN] = 60;
  guess[feature.BURIED + feature.CARD] = -13;
  guess[feature.IN_TALON + feature.CARD] = -42;
  return { early: guess, late: guess };
}

function train({ games, layersPerLesson, rounds }: Course): Weights {
  const random = seeded(40);
  let weights = firstGuess();
  let deal = FIRST_DEAL;
  for (const { deals, width } of rounds) {
    const wins: Lesson[][] = [];
    for (let played = 0; played < deals; played++) {
      const { state } = createGame({ deal: deal++, rules: games[played % games.length] });
      const lessons = lessonsFrom(state, weights, { width, layersPerLesson }, random);
      if (lessons.length) wins.push(lessons);
    }
    weights = fit(weights, wins.flat(), random);
    console.log(`${[...new Set(games)].join(', ')}: a beam of ${width} won ${wins.length} of ${deals} deals`);
  }
  return weights;
}

const source = `// Written by \`npm run train\`.
import type { Weights } from './judge.js';

/** For games that build in one suit. */
export const ONE_SUIT: Weights = ${JSON.stringify(train(ONE_SUIT))};

/** For the other builds. */
export const MIXED_SUITS: Weights = ${JSON.stringify(train(MIXED_SUITS))};
`;
writeFileSync(OUTPUT, await format(source, { ...(await resolveConfig(OUTPUT)), parser: 'typescript' }));
