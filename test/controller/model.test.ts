// Three tabs on one storage that is slow and fails, in a seeded order. The model is a plain list of what was played.
import { createController } from 'forty-thieves/controller';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DRAW } from '../support/positions.js';
import { counts, ending, storageOf } from './support.js';

const SWITCHES = ['sound', 'brief', 'fourColour'];
const STEPS = 40;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function seeded(seed) {
  return () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };
}

/** Lets time pass until a promise settles. */
async function waitFor(promise) {
  let waiting = true;
  const settled = promise.finally(() => (waiting = false));
  while (waiting) await vi.advanceTimersByTimeAsync(200);
  return settled;
}

function world(seed) {
  const random = seeded(seed * 7919);
  const server = storageOf();
  const weather = { failures: 0.15, overlaps: 0 };
  const travel = () => new Promise((resolve) => setTimeout(resolve, random() ** 3 * 300));

  /** A request may fail on its way there, or on its way back when it has been carried out. */
  function connection() {
    const writing = new Set();
    const through = (method) => async (key, value) => {
      if (method !== 'getItem' && writing.size === writing.add(key).size) weather.overlaps++;
      try {
        await travel();
        if (random() < weather.failures / 2) throw new Error('lost on the way there');
        const answer = server[method](key, value);
        await travel();
        if (random() < weather.failures / 2) throw new Error('lost on the way back');
        return answer;
      } finally {
        if (method !== 'getItem') writing.delete(key);
      }
    };
    return { getItem: through('getItem'), setItem: through('setItem'), removeItem: through('removeItem') };
  }

  const model = { played: new Set(), won: new Set(), draws: new Map(), settings: {} };

  async function openTab() {
    const tab = createController({ storage: connection(), deal: 'random', autoCollect: false, random });
    tab.subscribe(({ happenings }) => {
      const { id, practice, moves } = tab.snapshot;
      for (const { type } of practice ? [] : happenings) {
        if (type === 'win') model.won.add(id);
        if (type !== 'change') continue;
        model.played.add(id);
        model.draws.set(id, Math.max(moves, model.draws.get(id) ?? 0));
      }
    });
    await waitFor(tab.ready);
    return tab;
  }

  return { random, server, weather, model, openTab };
}

test.each(Array.from({ length: 12 }, (_, seed) => seed + 1))(
  'nothing is lost or counted twice: seed %i',
  async (seed) => {
    const { random, server, weather, model, openTab } = world(seed);
    const tabs = [];
    while (tabs.length < 2 + (seed % 2)) tabs.push(await openTab());

    for (let step = 0; step < STEPS; step++) {
      const side = Math.floor(random() * tabs.length);
      const tab = tabs[side];
      const roll = random();
      if (roll < 0.4) tab.send(DRAW);
      else if (roll < 0.6) {
        const { position, plays } = ending(step);
        await waitFor(tab.newGame({ position }));
        plays.forEach(tab.send);
      } else if (roll < 0.72) {
        await waitFor(tab.requestGame({ deal: 'random' }));
        tab.answer(0);
        await waitFor(tab.ready);
      } else if (roll < 0.82) void tab.refresh();
      else if (roll < 0.92) tab.changeSettings({ [SWITCHES[side]]: (model.settings[SWITCHES[side]] = random() < 0.5) });
      else {
        while (!(await waitFor(tab.flush())));
        tab.close();
        tabs[side] = await openTab();
      }
      await vi.advanceTimersByTimeAsync(random() ** 2 * 600);
    }

    // The storage recovers, and each tab is looked at once more before it is closed.
    weather.failures = 0;
    await waitFor(Promise.all(tabs.map((tab) => tab.flush())));
    for (const tab of tabs) {
      await waitFor(tab.refresh());
      tab.close();
      expect(await waitFor(tab.flush())).toBe(true);
    }
    const later = createController({ storage: server, deal: 'random' });
    await later.ready;
    await later.flush();
    expect(counts(later)).toMatchObject({ played: model.played.size, won: model.won.size });
    expect([weather.overlaps, later.snapshot.settings]).toEqual([0, expect.objectContaining(model.settings)]);

    // Every game is listed as won or given up, or can be continued with all its draws.
    const reached = new Map(later.snapshot.records.recent.map(({ id }) => [id, Infinity]));
    for (const slot of [undefined, ...later.snapshot.waiting.map(({ slot }) => slot)]) {
      if (slot) await later.continueGame(slot);
      const { id, moves } = later.snapshot;
      reached.set(id, Math.max(moves, reached.get(id) ?? 0));
    }
    later.close();
    expect([...model.draws].filter(([id, draws]) => !(reached.get(id) >= draws))).toEqual([]);
  },
);
