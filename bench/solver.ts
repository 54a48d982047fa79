// The solver's figures: npm run bench -- solver [ROW…] [--rival FOLDER] [--first DEAL] [--scale SHARE]
// FOLDER is another checkout of this project, built. Its solver gets the same Hard deals and time, turn about.
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { PROVEN_RULES, provenDeals, provenPlan } from '../src/controller/solver/proven.js';
import { FAMILY, createGame, dailyDeal, legalMoves, parseRules, type State } from '../src/engine/index.js';
import { findWinnableDeal, hint, isDeadEnd, solve, solveAsync, type Budget } from '../src/solver/index.js';
import { mean, percentile, report, timed } from './report.js';

interface Score {
  readonly times: number[];
  /** The length of each line that was found. */
  readonly lengths: number[];
  proofs: number;
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rival: { type: 'string' },
    first: { type: 'string', default: '1' },
    scale: { type: 'string', default: '1' },
  },
});
const rival: typeof solve | undefined =
  options.rival && (await import(pathToFileURL(resolve(options.rival, 'dist/solver.js')).href)).solve;

const GAMES = ['hard', ...Object.keys(FAMILY)];
const FAMILY_WORK = 150_000;

const numbers = (count: number): number[] =>
  Array.from({ length: Math.ceil(count * +options.scale) }, (_, index) => +options.first + index);

/** A score for each solver. They take turns on each deal, so that a busy machine slows them alike. */
function race(solvers: (typeof solve)[], rules: string, deals: number[], budget: Budget): Score[] {
  const scores = solvers.map((): Score => ({ times: [], lengths: [], proofs: 0 }));
  for (const deal of deals) {
    const { state } = createGame({ deal, rules });
    const statuses = scores.map((score, index) => {
      const solution = timed(score.times, () => solvers[index](state, budget));
      if (solution.status === 'winnable') score.lengths.push(solution.line.length);
      if (solution.status === 'unwinnable') score.proofs++;
      return solution.status;
    });
    if (statuses.includes('winnable') && statuses.includes('unwinnable')) {
      throw new Error(`Deal ${deal} is both won and called lost.`);
    }
  }
  return scores;
}

function reportScore({ times, lengths, proofs }: Score, timeMs: number): void {
  report('won', (100 * lengths.length) / times.length, '%');
  report('proven lost', (100 * proofs) / times.length, '%');
  report('mean time', mean(times), 'ms');
  report('slowest', percentile(times, 1), 'ms', timeMs + Math.max(10, timeMs / 10));
  report('median line', percentile(lengths, 0.5), 'commands');
}

function hard(count: number, timeMs: number): void {
  const [ours, theirs] = race(rival ? [solve, rival] : [solve], 'hard', numbers(count), { timeMs });
  console.log(`hard, ${ours.times.length} deals, up to ${timeMs} ms each`);
  reportScore(ours, timeMs);
  if (!theirs) return;
  report('won by the rival', (100 * theirs.lengths.length) / theirs.times.length, '%');
  report('wins, against the rival', ours.lengths.length / theirs.lengths.length, 'times');
}

function winAll(rules: string, deals: number[]): void {
  const timeMs = 2000;
  const [score] = race([solve], rules, deals, { timeMs });
  console.log(`${rules}, ${deals.length} deals, up to ${timeMs} ms each`);
  reportScore(score, timeMs);
  report('not won', deals.length - score.lengths.length, 'deals', 0);
}

/** By work, so that every machine gives the same shares. */
function family(): void {
  const deals = numbers(200);
  console.log(`each game, ${deals.length} deals, with a work of ${FAMILY_WORK}`);
  for (const rules of GAMES) {
    const [{ lengths, proofs }] = race([solve], rules, deals, { work: FAMILY_WORK });
    report(`${rules}: won (and ${proofs} proven lost)`, (100 * lengths.length) / deals.length, '%');
  }
}

function dailyDeals(): number[] {
  const deals = [];
  for (const day = new Date('2020-01-01'); day.getUTCFullYear() < 2100; day.setUTCDate(day.getUTCDate() + 1)) {
    deals.push(dailyDeal(day.toISOString().slice(0, 10)));
  }
  return deals.slice(0, Math.ceil(deals.length * +options.scale));
}

/** The deals that the widget opens with, by the very search that gives its first hint a plan. */
async function proven(): Promise<void> {
  for (const rules of PROVEN_RULES) {
    const times: number[] = [];
    let unplanned = 0;
    for (const deal of provenDeals(parseRules(rules))) {
      const start = performance.now();
      if (!(await provenPlan(createGame({ deal, rules })))) unplanned++;
      times.push(performance.now() - start);
    }
    console.log(`${rules}, the ${times.length} deals that the widget opens with`);
    report('not won', unplanned, 'deals', 0);
    report('median time', percentile(times, 0.5), 'ms');
    report('slowest', percentile(times, 1), 'ms');
  }
}

function winnable(): void {
  console.log(`a winnable deal, ${numbers(100).length} times in each game`);
  for (const rules of GAMES) {
    const times: number[] = [];
    for (const start of numbers(100)) {
      if (!timed(times, () => findWinnableDeal({ rules, from: start * 100 }))) throw new Error(`No ${rules} deal.`);
    }
    report(`${rules}: 95th percentile`, percentile(times, 0.95), 'ms', 1000);
  }
}

/** A Hard game in which every play is picked evenly from the legal ones, until so many cards are left in the stock. */
function playedAtRandom(deal: number, stock: number): State {
  const game = createGame({ deal, rules: 'hard' });
  for (let seed = deal; game.state.stock.length > stock;) {
    const plays = legalMoves(game.state);
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    game.send(plays[Math.floor((seed / 2 ** 32) * plays.length)]);
  }
  return game.state;
}

function lost(): void {
  const times: number[] = [];
  const states = numbers(400).map((deal) => playedAtRandom(deal, 16));
  const open = states
    .map((state) => timed(times, () => solve(state, { timeMs: 1000 })).status)
    .filter((status) => status !== 'winnable');
  console.log(`Hard, ${open.length} games of random play that are not won, with 16 cards in the stock`);
  report(
    'not proven lost within 1 s (the aim is 10)',
    (100 * open.filter((status) => status === 'unknown').length) / open.length,
    '%',
  );
  report('median time', percentile(times, 0.5), 'ms');
}

function memory(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function settledMemory(): Promise<number> {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  // Arrays are freed on another thread.
  await setTimeout(50);
  return memory();
}

/** What a page feels: hints on a plan, the check after each move, the longest slice, and memory. */
async function manners(): Promise<void> {
  const hints: number[] = [];
  const checks: number[] = [];
  for (const start of numbers(20)) {
    const { deal, line, plan } = findWinnableDeal({ rules: 'hard', from: start * 100 })!;
    const game = createGame({ deal, rules: 'hard' });
    for (const play of line) {
      timed(hints, () => hint(game, { timeMs: 1000, plan }));
      game.send(play);
    }
  }
  for (const state of numbers(400).map((deal) => playedAtRandom(deal, 0))) timed(checks, () => isDeadEnd(state));

  const gaps: number[] = [];
  let held = 0;
  const states = numbers(8).flatMap((deal) => [
    ...['hard', 'maria', '8x5-other-suit:single:1'].map((rules) => createGame({ deal, rules }).state),
    playedAtRandom(deal, 16),
  ]);
  for (const state of states) {
    const before = await settledMemory();
    let searching = true;
    void solveAsync(state, { timeMs: 2000 }).then(() => (searching = false));
    while (searching) {
      const start = performance.now();
      await new Promise(setImmediate);
      gaps.push(performance.now() - start);
      held = Math.max(held, memory() - before);
    }
  }
  console.log('in a game');
  report('a hint on the plan, 99th percentile', percentile(hints, 0.99), 'ms', 5);
  report('isDeadEnd, 99th percentile', percentile(checks, 0.99), 'ms', 2);
  report('an asynchronous slice, median', percentile(gaps, 0.5), 'ms', 4);
  report('…99th percentile, which other programs stretch', percentile(gaps, 0.99), 'ms');
  report('most memory for a search of 2 s, garbage included', held / 2 ** 20, 'MB', 100);
}

const ROWS: Record<string, () => unknown> = {
  manners,
  quick: () => hard(400, 250),
  easy: () => ['standard', 'easy'].forEach((rules) => winAll(rules, numbers(1000))),
  winnable,
  lost,
  second: () => hard(400, 1000),
  daily: () => winAll('standard', dailyDeals()),
  proven,
  long: () => hard(200, 10_000),
  family,
};
const SLOW_ROWS = ['second', 'daily', 'proven', 'long', 'family'];

for (const row of positionals.length ? positionals : Object.keys(ROWS).filter((name) => !SLOW_ROWS.includes(name))) {
  if (!Object.hasOwn(ROWS, row)) {
    console.error(`There is no row "${row}". Choose from: ${Object.keys(ROWS).join(', ')}.`);
    process.exit(2);
  }
  await ROWS[row]();
}
