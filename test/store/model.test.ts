// Devices move, undo, win, deal, import, reset, close and crash, over a storage that delays, reorders, fails and fills.
// The model is a plain graph of what was played. Whatever storage accepted must lead, in it, to something that is kept.
import { legalMoves, loadGame } from 'forty-thieves';
import { createController } from 'forty-thieves/controller';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ending } from '../controller/support.js';
import { UNDO } from '../support/positions.js';
import { siteOf, storageOf, tabOn } from '../support/storages.js';

const STEPS = 90;
const SEEDS = Number(process.env.SEEDS ?? 8);

beforeEach(() => void vi.useFakeTimers({ now: new Date(2026, 11, 24) }));
afterEach(() => void vi.useRealTimers());

function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Lets time pass until a promise settles. */
async function waitFor(promise) {
  let waiting = true;
  const settled = promise.finally(() => (waiting = false));
  settled.catch(() => {});
  while (waiting) await vi.advanceTimersByTimeAsync(1000);
  return settled;
}

const nodes = new Map();

/** A game as it stands: its id, and the moves that lead there. */
function nodeOf(id, save) {
  const text = (events) => events.map(({ type, from, to }) => (from ? from + to : type)).join() + ';';
  if (!nodes.has(save)) nodes.set(save, loadGame(save).turns.map(text).join(''));
  return `${id} ${nodes.get(save)}`;
}

class Model {
  /** What was done from each node: a command, or an end. */
  next = new Map();
  accepted = new Set();
  acceptedResults = new Map();
  /** By id, the name that each game counts under. */
  names = new Map();
  won = new Set();
  resetAt = -1;

  link(from, to) {
    this.next.set(from, [...(this.next.get(from) ?? []), to]);
  }

  accept(key, text) {
    if (key.includes(',moves:')) return;
    const { line = [], result = [] } = JSON.parse(text);
    for (const [, , version, save, , , game] of line)
      if (Object.keys(version).length) this.accepted.add(nodeOf(game, save));
    for (const [at, , won, game] of result)
      this.acceptedResults.set(game, { at, won: won || this.acceptedResults.get(game)?.won });
  }

  /** A node is not lost if it lies on the way to one that is kept, or a player who had it went on to such a one. */
  leadsTo(start, kept) {
    const reached = new Set([start]);
    for (const node of reached) {
      if (node === 'ended' || kept.some((other) => other.startsWith(node))) return true;
      for (const [from, tos] of this.next) if (from.startsWith(node)) tos.forEach((to) => reached.add(to));
    }
    return false;
  }
}

function world(seed, kind) {
  const random = seeded(seed * 7919);
  const model = new Model();
  const shared = storageOf();
  const troubles = { on: true };
  const sleep = () => new Promise((wake) => setTimeout(wake, troubles.on ? random() ** 4 * 12_000 : 0));
  const fails = () => troubles.on && random() < 0.12;
  const copies = [storageOf(), storageOf()];

  function localFor(browser, life) {
    const tab = tabOn(browser);
    const { setItem, removeItem } = tab;
    tab.setItem = (key, text) => {
      if (life.over) throw new Error('closed');
      tab.quota = troubles.on && random() < 0.1 ? 6000 : Infinity;
      setItem(key, text);
      model.accept(key, text);
    };
    tab.removeItem = (key) => life.over || removeItem(key);
    return tab;
  }

  /** A request that fails may have arrived all the same, or may do so much later. */
  function siteFor(life) {
    const server = siteOf(shared.items);
    const through = (method) => async (key, text) => {
      if (life.over) throw new Error('closed');
      if (fails()) {
        if (random() < 0.7) setTimeout(server[method], random() * 100_000, key, text);
        throw new Error('timed out');
      }
      await sleep();
      const answer = await server[method](key, text);
      if (method === 'setItem') model.accept(key, text);
      await sleep();
      return answer;
    };
    return { id: 'ann', getItems: through('getItems'), setItem: through('setItem'), removeItem: through('removeItem') };
  }

  function device(index) {
    const life = { over: false };
    const storage = kind === 'a browser' ? localFor(shared, life) : siteFor(life);
    // Two tabs share one local copy, and one device has none.
    const localCopy =
      kind === 'a site, with local copies' && index < 3 ? localFor(copies[index >> 1], life) : undefined;
    const page = random() < 0.5 ? { deal: 'random' } : { position: ending(Math.floor(random() * 4)).position };
    const controller = createController({ storage, localCopy, ...page, autoCollect: false, random });
    let here;
    controller.subscribe(({ happenings }) => {
      for (const { type, detail } of happenings) {
        const { id, date } = controller.snapshot;
        const { game } = controller;
        if (type === 'win') model.won.add(model.names.get(id));
        if (type === 'win') model.link(here, 'ended');
        if (type !== 'start' && type !== 'change') continue;
        const node = nodeOf(id, game.save());
        if (type === 'change') model.link(here, node);
        else model.names.set(detail.id, date ?? (game.deal ? id : JSON.parse(game.save()).position));
        here = node;
      }
    });
    return { controller, life, here: () => here };
  }

  return { random, model, troubles, shared, device };
}

async function play(seed, kind) {
  const { random, model, troubles, shared, device } = world(seed, kind);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const devices = [0, 1, 2, 3].map(device);
  let file;

  const playOne = ({ controller }) =>
    controller.game && controller.send(pick(legalMoves(controller.game.state)) ?? UNDO);
  function sendAllUp({ controller }) {
    const up = () =>
      controller.game && legalMoves(controller.game.state).find(({ to }) => to?.startsWith('foundation'));
    while (up()) controller.send(up());
  }
  const reopen = (index, { controller }) => {
    controller.close();
    devices[index] = device(index);
  };
  const actions = [
    ...Array(9).fill(playOne),
    ({ controller }) => controller.send(UNDO),
    sendAllUp,
    sendAllUp,
    async ({ controller, here }) => {
      const before = here();
      const { date, id } = controller.snapshot;
      await controller.requestGame(random() < 0.7 ? { position: ending(Math.floor(random() * 4)).position } : {});
      controller.answer(0);
      await controller.ready;
      if (!date && controller.snapshot.id !== id && before) model.link(before, 'ended');
    },
    ({ controller }) => controller.newGame({ deal: pick(['daily:2026-12-23', 'daily']) }),
    ({ controller }) => controller.continueGame(pick(controller.snapshot.waiting)?.slot),
    ...Array(3).fill(({ controller }) => controller.refresh()),
    ({ controller }) => {
      controller.configure({ attended: false });
      void controller.flush();
      controller.configure({ attended: true });
    },
    (each, index) => reopen(index, each),
    (each, index) => reopen(index, each, (each.life.over = true)),
    async ({ controller }) =>
      random() < 0.5 ? (file = await controller.exportGames()) : file && controller.importGames(file),
    ({ controller }) => {
      if (seed % 3) return;
      controller.resetRecords();
      // Entries are timed a little ahead of the clock when many are made at once.
      model.resetAt = Date.now() + 100;
    },
  ];

  for (let step = 0; step < STEPS; step++) {
    const index = Math.floor(random() * devices.length);
    void Promise.resolve(pick(actions)(devices[index], index)).catch(({ code }) =>
      expect(code).toMatch(/cancelled|unavailable/),
    );
    await vi.advanceTimersByTimeAsync(random() ** 3 * 5000);
  }

  // Every tab crashes. Then each browser comes back once, and sends what it has.
  for (const { life, controller } of devices) controller.close((life.over = true));
  troubles.on = false;
  await vi.advanceTimersByTimeAsync(100_000);
  for (const index of [0, 2]) {
    const { controller } = device(index);
    expect(await waitFor(controller.flush())).toBe(true);
    controller.close();
  }

  const { controller } = device(3);
  await waitFor(controller.refresh());
  const kept = [nodeOf(controller.snapshot.id, controller.game.save())];
  for (const { slot } of controller.snapshot.waiting) {
    const reader = createController({ storage: storageOf(Object.fromEntries(shared.items)), deal: 'random' });
    await reader.ready;
    await reader.continueGame(slot);
    kept.push(nodeOf(reader.snapshot.id, reader.game.save()));
    reader.close();
  }
  controller.close();
  return { model, kept, past: controller.pastGames(), tally: controller.snapshot.records.tallies.standard };
}

test.each(['a browser', 'a site', 'a site, with local copies'])(
  'nothing that %s accepted is lost, or counted twice',
  async (kind) => {
    let [moves, wins] = [0, 0];
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { model, kept, past, tally } = await play(seed, kind);
      const lost = [...model.accepted].filter((node) => !model.leadsTo(node, kept));
      expect(lost, `lost moves, seed ${seed}`).toEqual([]);

      const isListed = ([game, { at, won }]) =>
        at <= model.resetAt || past.some((each) => each.id === game && (each.won || !won));
      expect(
        [...model.acceptedResults].filter((result) => !isListed(result)),
        `lost results, seed ${seed}`,
      ).toEqual([]);

      const wonNames = new Set(past.filter(({ won }) => won).map(({ id }) => model.names.get(id)));
      expect(tally ? tally.unaided.won + tally.hinted.won : 0, `wins, seed ${seed}`).toBe(wonNames.size);
      expect([...wonNames].filter((name) => !model.won.has(name))).toEqual([]);
      expect(tally?.played ?? 0, `played, seed ${seed}`).toBeLessThanOrEqual(new Set(model.names.values()).size);
      moves += model.accepted.size;
      wins += wonNames.size;
    }
    expect([moves > 10 * SEEDS, wins > SEEDS / 5]).toEqual([true, true]);
  },
);
