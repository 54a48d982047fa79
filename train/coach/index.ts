// Trains the player who does not peek, and then measures its chances and the scales of the grades:
// npm run train:coach [-- weights | expert | chances | scales]
// It uses no clock and a seeded generator, so every run writes the same files.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { FAMILY, RULES } from '../../src/engine/index.js';
import { run } from '../../src/solver/search/budget.js';
import { WEIGHT_STEP, ZERO_WEIGHT } from '../../src/solver/coach/expert.js';
import { measureScale, trialRules } from '../../src/solver/coach/trial.js';
import { calibrate } from './calibration.js';
import { trainExpert } from './expert.js';
import { firstGuess } from './first-guess.js';
import { trainBySelfPlay, type Course } from './self-play.js';

const ONE_SUIT: Course = { rules: ['hard'], rounds: [2000, 2500, 3000, 3500, 4000] };
const MIXED_SUITS: Course = {
  rules: ['streets', 'maria', 'emperor', 'number-ten', 'rank-and-file', 'indian'],
  rounds: [900, 1200, 1800],
};

const NAMED = [...new Set([...Object.values(RULES), ...Object.values(FAMILY)].map(trialRules))];
const DEALS_PER_SCALE = 90;
/**
 * Hard's chances must be the truest, and some others did not hold on other deals with fewer than these. With passes to
 * spare nearly every game is won, so few deals tell as much.
 */
const DEALS_TO_CALIBRATE: Partial<Record<string, number>> = {
  hard: 14_000,
  'runs:1': 1500,
  'forty-and-eight:supermove:2': 1500,
  'busy-aces:supermove:1': 1200,
  'limited:supermove:1': 600,
  'rank-and-file': 900,
  'maria:supermove:1': 600,
  'emperor:supermove:1': 600,
  'napoleons-square': 600,
  standard: 30,
  'runs:6': 30,
};
const USUAL_DEALS = 300;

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
    `import type { Weights } from './features.js';

    /** For games that build in one suit. */
    export const ONE_SUIT: Weights = ${rounded(oneSuit, 2)};

    /** For the other builds. */
    export const MIXED_SUITS: Weights = ${rounded(mixedSuits, 2)};`,
  );
}

function writeExpert(): Promise<void> {
  const weights = trainExpert();
  const printable = (code: number): number => Math.max(32, Math.min(code, 126));
  const text = String.fromCharCode(
    ...weights.map((weight) => printable(ZERO_WEIGHT + Math.round(weight / WEIGHT_STEP))),
  );
  return write(
    'expert-weights.ts',
    `
    /** The weights of the expert's network, one to a character. See \`trainedNetwork\`. */
    export const EXPERT_WEIGHTS = ${JSON.stringify(text)};`,
  );
}

function writeChances(): Promise<void> {
  const fits = NAMED.map((rules) => [rules, calibrate(rules, DEALS_TO_CALIBRATE[rules] ?? USUAL_DEALS)]);
  return write(
    'calibrations.ts',
    `
    /** For each named game: what to multiply the odds by, and what to add with no stock and with a full one. */
    export const CALIBRATIONS: Readonly<Record<string, readonly number[]>> = ${rounded(Object.fromEntries(fits), 2)};`,
  );
}

function writeScales(): Promise<void> {
  const scales = Object.fromEntries(NAMED.map((rules) => [rules, run(measureScale(rules, DEALS_PER_SCALE))]));
  return write(
    'scales.ts',
    `import type { Scale } from './trial.js';

    export const SCALES: Readonly<Record<string, Scale>> = ${rounded(scales, 3)};`,
  );
}

/** Each part plays with what those before it have written. */
const PARTS: Record<string, () => Promise<void>> = {
  weights: writeWeights,
  expert: writeExpert,
  chances: writeChances,
  scales: writeScales,
};

const [part] = process.argv.slice(2);
if (part === undefined) {
  // So each runs in a process of its own, which reads the new files.
  const script = [...process.execArgv, fileURLToPath(import.meta.url)];
  for (const name of Object.keys(PARTS)) execFileSync(process.execPath, [...script, name], { stdio: 'inherit' });
} else if (Object.hasOwn(PARTS, part)) await PARTS[part]();
else {
  console.error(`There is no part "${part}". Choose from ${Object.keys(PARTS).join(', ')}, or leave it out for all.`);
  process.exitCode = 2;
}
