// Trains the player who does not peek, and then measures the scales of the grades with it:
// npm run train:coach [-- weights | scales]
// It uses no clock and no chance, so every run writes the same files.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { FAMILY, RULES } from '../../src/index.js';
import { run } from '../../src/solver/search/budget.js';
import { measureScale, trialRules } from '../../src/solver/coach/trial.js';
import { firstGuess } from './first-guess.js';
import { trainBySelfPlay, type Course } from './self-play.js';

const ONE_SUIT: Course = { rules: ['hard'], rounds: [2000, 2500, 3000, 3500, 4000] };
const MIXED_SUITS: Course = {
  rules: ['streets', 'maria', 'emperor', 'number-ten', 'rank-and-file', 'indian'],
  rounds: [900, 1200, 1800],
};

const DEALS_PER_SCALE = 36;

async function write(name: string, source: string): Promise<void> {
  const file = new URL(`../../src/solver/coach/${name}`, import.meta.url);
  const text = `// Written by \`npm run train:coach\`.\n${source}`;
  writeFileSync(file, await format(text, { ...(await resolveConfig(file)), parser: 'typescript' }));
}

function rounded(value: unknown, digits: number): string {
  return JSON.stringify(value, (_, each) => (typeof each === 'number' ? Number(each.toFixed(digits)) : each));
}

function writeWeights(): Promise<void> {
  const oneSuit = trainBySelfPlay(ONE_SUIT, firstGuess());
  const mixedSuits = trainBySelfPlay(MIXED_SUITS, oneSuit);
  return write(
    'weights.ts',
    `import type { Weights } from './appraiser.js';

    /** For games that build in one suit. */
    export const ONE_SUIT: Weights = ${rounded(oneSuit, 2)};

    /** For the other builds. */
    export const MIXED_SUITS: Weights = ${rounded(mixedSuits, 2)};`,
  );
}

function writeScales(): Promise<void> {
  const named = new Set([...Object.values(RULES), ...Object.values(FAMILY)].map(trialRules));
  const scales = Object.fromEntries([...named].map((rules) => [rules, run(measureScale(rules, DEALS_PER_SCALE))]));
  return write(
    'scales.ts',
    `import type { Scale } from './trial.js';

    export const SCALES: Readonly<Record<string, Scale>> = ${rounded(scales, 3)};`,
  );
}

const [part] = process.argv.slice(2);
if (part === 'scales') await writeScales();
else if (part === 'weights') await writeWeights();
else if (part === undefined) {
  await writeWeights();
  // A process of its own reads the new weights.
  const scales = [...process.execArgv, fileURLToPath(import.meta.url), 'scales'];
  process.exitCode = spawnSync(process.execPath, scales, { stdio: 'inherit' }).status ?? 1;
} else {
  console.error(`There is no part "${part}". Choose weights or scales, or leave it out for both.`);
  process.exitCode = 2;
}
