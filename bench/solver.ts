// The solver's figures: npm run bench -- solver [ROW…] [--baseline FILE] [--first DEAL] [--scale SHARE]
// FILE is a module whose `solveWithin(layout, rules, timeMs)` gives a line or undefined. It gets the same deals and time.
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createGame, dailyDeal, legalMoves, type Card, type Rules, type State } from '../src/index.js';
import { findWinnableDeal, hint, isDeadEnd, solve, solveAsync } from '../src/solver/index.js';
import { LAST_PROVEN, PROVEN_RULES, provenPlan } from '../src/controller/solver/proven.js';
import { percentile, report } from './report.js';

interface Baseline {
  solveWithin(layout: { columns: string[]; stock: string }, rules: Rules, timeMs: number): unknown[] | undefined;
}

interface Score {
  times: number[];
  lengths: number[];
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    baseline: { type: 'string' },
    first: { type: 'string', default: '1' },
    scale: { type: 'string', default: '1' },
  },
});
const baseline: Baseline | undefined = options.baseline && (await import(pathToFileURL(options.baseline).href));

const numbers = (count: number): number[] =>
  Array.from({ length: Math.ceil(count * +options.scale) }, (_, index) => +options.first + index);
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const text = (cards: readonly Card[]): string =>
  cards.map((card) => 'A23456789TJQK'[card.rank - 1] + card.suit[0].toUpperCase()).join(' ');

function timed<T>(times: number[], act: () => T): T {
  const start = performance.now();
  const result = act();
  times.push(performance.now() - start);
  return result;
}

function race(rules: string, deals: number[], timeMs: number, rival?: Baseline): [ours: Score, theirs: Score] {
  const [ours, theirs]: Score[] = [0, 1].map(() => ({ times: [], lengths: [] }));
  let proofs = 0;
  for (const deal of deals) {
    const { state } = createGame({ deal, rules });
    const solution = timed(ours.times, () => solve(state, { timeMs }));
    if (solution.status === 'winnable') ours.lengths.push(solution.line.length);
    if (solution.status === 'unwinnable') proofs++;
    const layout = { columns: state.columns.map(text), stock: text(state.stock.toReversed()) };
    const line = rival && timed(theirs.times, () => rival.solveWithin(layout, state.rules, timeMs));
    if (line) theirs.lengths.push(line.length);
    if (line && solution.status === 'unwinnable')
      throw new Error(`Deal ${deal} is called lost, but the baseline wins.`);
  }
  console.log(`${rules}, ${deals.length} deals, up to ${timeMs} ms each`);
  report('won', (100 * ours.lengths.length) / deals.length, '%');
  report('proven lost', (100 * proofs) / deals.length, '%');
  report('mean time', mean(ours.times), 'ms');
  report('slowest', percentile(ours.times, 1), 'ms', timeMs + Math.max(10, timeMs / 10));
  report('median line', percentile(ours.lengths, 0.5), 'commands');
  if (rival) report('won by the baseline', (100 * theirs.lengths.length) / deals.length, '%');
  return [ours, theirs];
}

function hard(count: number, timeMs: number): void {
  const [ours, theirs] = race('hard', numbers(count), timeMs, baseline);
  if (baseline) report('wins, against the baseline', ours.lengths.length / theirs.lengths.length, 'times');
}

function winAll(rules: string, deals: number[], rival?: Baseline): void {
  const [ours, theirs] = race(rules, deals, 2000, rival);
  report('not won', deals.length - ours.lengths.length, 'deals', 0);
  if (!rival) return;
  report('mean time, against the baseline', mean(ours.times) / mean(theirs.times), 'times', 10);
  const ratio = percentile(ours.lengths, 0.5) / percentile(theirs.lengths, 0.5);
  report('median line, against the baseline', ratio, 'times', 0.9);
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
    for (const deal of numbers(LAST_PROVEN)) {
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
  const times: number[] = [];
  for (const start of numbers(1000)) timed(times, () => findWinnableDeal({ rules: 'hard', from: start * 100 }));
  console.log(`a winnable Hard deal, ${times.length} times`);
  report('median', percentile(times, 0.5), 'ms', 50);
  report('99th percentile', percentile(times, 0.99), 'ms', 500);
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
  const states = numbers(12).flatMap((deal) => [createGame({ deal, rules: 'hard' }).state, playedAtRandom(deal, 16)]);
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
  report('most memory for a search of 2 s, garbage included', held / 2 ** 20, 'MB', 64);
}

const ROWS: Record<string, () => unknown> = {
  manners,
  quick: () => hard(400, 250),
  easy: () => ['standard', 'easy'].forEach((rules) => winAll(rules, numbers(1000), baseline)),
  winnable,
  lost,
  second: () => hard(400, 1000),
  daily: () => winAll('standard', dailyDeals()),
  proven,
  long: () => race('hard', numbers(200), 10_000),
};
const SLOW_ROWS = ['second', 'daily', 'proven', 'long'];

for (const row of positionals.length ? positionals : Object.keys(ROWS).filter((name) => !SLOW_ROWS.includes(name))) {
  if (!Object.hasOwn(ROWS, row)) {
    console.error(`There is no row "${row}". Choose from: ${Object.keys(ROWS).join(', ')}.`);
    process.exit(2);
  }
  await ROWS[row]();
}
