// What a long history costs, and what a stranger's file can.
import { spawnSync } from 'node:child_process';
import { FortyThievesError } from 'forty-thieves';
import { createController, type Controller } from 'forty-thieves/controller';
import { damage, fixture, HOSTILE, saveWith, unfinished } from '../test/store/damage.js';
import { percentile, report } from './report.js';

const SIZES = [200, 2000, 20_000];
/** Ten times the games may take this many times as long. Ten is linear. */
const MOST_GROWTH = 25;
const HEAP_MB = 256;
const FUZZ_RUNS = 400;

type Storage = Pick<typeof localStorage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

function storageOf(items: Map<string, string>): Storage {
  let keys: string[] = [];
  return {
    get length() {
      return (keys = [...items.keys()]).length;
    },
    key: (index) => keys[index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

async function opened(items: Map<string, string>): Promise<Controller> {
  const controller = createController({ storage: storageOf(items), deal: 1, rules: 'easy' });
  await controller.ready;
  await controller.flush();
  return controller;
}

/** In processor time, which other work on the machine disturbs less than the clock's. */
async function cost(act: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await act();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** A daily deal won on each of so many days, with a move list of a real game's length. */
function history(games: number): string {
  const ids = Array.from({ length: games }, (_, index) => index.toString(36).padStart(9, '0'));
  const dateOf = (index: number): string => new Date(Date.UTC(2026, 0, -index)).toISOString().slice(0, 10);
  return JSON.stringify({
    format: 'forty-thieves-export',
    version: 2,
    result: ids.map((id, index) => {
      const deal = dateOf(index).replaceAll('-', '');
      return [1.7e12 + index, `list${id}`, true, id, 'standard', 240, 612_000, 0, 3, deal, dateOf(index), false];
    }),
    end: ids.map((id, index) => [1.7e12 + index, id, { [id]: 240 }]),
    lists: Object.fromEntries(ids.map((id) => [`list${id}`, saveWith(1, '.'.repeat(450))])),
  });
}

async function importing(items: Map<string, string>, file: string, mayFail = false): Promise<void> {
  const controller = await opened(items);
  await controller.importGames(file).catch((error: unknown) => {
    if (!mayFail || !(error instanceof FortyThievesError)) throw error;
  });
  await controller.flush();
  controller.close();
}

async function measure(games: number): Promise<Record<string, number>> {
  const items = new Map<string, string>();
  const [file, inProgress] = [history(games), unfinished(games / 10, '.'.repeat(30))];
  const costs: Record<string, number> = { Import: await cost(() => importing(items, file)) };
  costs['Import a tenth as many unfinished'] = await cost(() => importing(new Map(), inProgress));
  costs.Open = await cost(async () => (await opened(items)).close());
  const controller = await opened(items);
  if (controller.pastGames().length !== games) throw new Error('The history was not stored whole.');
  costs.Export = await cost(controller.exportGames);
  const moves: number[] = [];
  for (let batch = 0; batch < 15; batch++) {
    const time = await cost(async () => {
      for (let move = 0; move < 100; move++) {
        controller.send({ type: move % 2 ? 'undo' : 'draw' });
        await controller.flush();
      }
    });
    moves.push(time / 100);
  }
  controller.close();
  const kept = [...items].filter(([key]) => !key.includes(',moves:'));
  return { ...costs, 'A move': percentile(moves, 0.5), bytes: kept.flat().join('').length / games };
}

async function sizes(): Promise<void> {
  await measure(SIZES[0]);
  const all = [];
  for (const games of SIZES) all.push(await measure(games));
  const [, middle, largest] = all;
  for (const name of Object.keys(largest).filter((each) => each !== 'bytes')) {
    all.forEach((costs, index) => report(`${name}, at ${SIZES[index]} games`, costs[name], 'ms'));
    report('  ratio of the last two', largest[name] / middle[name], '', name === 'A move' ? 2 : MOST_GROWTH);
  }
  report('Characters stored for a game, besides its moves', largest.bytes, '');
}

/** Runs in a process of its own, whose small heap ends it if a reader needs more. */
async function strangers(): Promise<void> {
  const plain = history(5000);
  const perMegabyte = (await cost(() => importing(new Map(), plain))) / (plain.length / 1e6);
  report('An ordinary export, for each MB', perMegabyte, 'ms');
  for (const [name, text] of Object.entries(HOSTILE)) {
    const file = text();
    report(`An export with ${name}`, await cost(() => importing(new Map(), file, true)), 'ms');
  }

  const stored = ['storage-v1', 'storage-v1-ledger', 'storage-v2'].map((name) => Object.entries(fixture(name)));
  const files = ['export-v1', 'export-v2'].map((name) => JSON.stringify(fixture(name)));
  const times: number[] = [];
  for (let run = 0; run < FUZZ_RUNS; run++) {
    const how = [run * 7919, run];
    const entries = stored[run % stored.length];
    const items = new Map(
      entries.map(([key, text], index) => [key, index === run % entries.length ? damage(text, how) : text]),
    );
    times.push(await cost(() => importing(items, damage(files[run % files.length], how), true)));
  }
  report('Damaged storage and export, median', percentile(times, 0.5), 'ms');
  report('  the slowest, in ordinary exports of 1 MB', Math.max(...times) / perMegabyte, '', 5);
}

if (process.argv.includes('strangers')) await strangers();
else {
  await sizes();
  const flags = [...process.execArgv, `--max-old-space-size=${HEAP_MB}`];
  const { status } = spawnSync(process.execPath, [...flags, process.argv[1], 'strangers'], { stdio: 'inherit' });
  report(`Failures within ${HEAP_MB} MB of heap`, status === 0 ? 0 : 1, '', 0);
}
