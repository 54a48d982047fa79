// Whatever has once been stored, exported or shared opens in every later release. These examples never change.
import { readFileSync } from 'node:fs';
import { loadGame } from 'forty-thieves';
import { describe, expect, test } from 'vitest';
import stored from '../fixtures/storage-v1-ledger.json';
import summed from '../fixtures/storage-v1-summaries.json';
import first from '../fixtures/storage-v1.json';
import { REDO } from '../support/positions.js';
import { counts, draw, open, siteOf, storageOf, win } from '../controller/support.js';

const LONG_DEAL = 'Deal 98765432109876543210, Emperor';
const GAME_LINK =
  '#forty-thieves=game/eyJmb3JtYXQiOiJmb3J0eS10aGlldmVzIiwidmVyc2lvbiI6MiwicnVsZXMiOiJlbXBlcm9yIiwiZGVhbCI6Ijk4NzY1NDMyMTA5ODc2NTQzMjEwIiwiYXV0b0NvbGxlY3QiOmZhbHNlLCJ0dXJucyI6Ii4uIiwidW5kb25lIjoxfQ';

function expectTheRecords(controller) {
  expect(['standard', 'streets', 'emperor'].map((rules) => counts(controller, rules))).toEqual([
    { played: 2, won: 1, streak: 1 },
    { played: 1, won: 0, streak: 0 },
    { played: 1, won: 0, streak: 0 },
  ]);
  expect(controller.snapshot).toMatchObject({
    settings: { oneTap: true },
    records: { recent: [{ won: true, moves: 2 }] },
  });
}

test.each([
  ['version 0.2 in a browser', () => storageOf(stored)],
  ['version 0.2 on a server', () => siteOf(new Map(Object.entries(stored)))],
])('what %s stored opens whole, and again once it is migrated', async (_, storageFor) => {
  const storage = storageFor();
  expectTheRecords(await open({ storage }));
  expect([...storage.items.keys()].filter((key) => key in stored)).toEqual([]);
  const controller = await open({ storage });
  expectTheRecords(controller);
  expect(controller.snapshot).toMatchObject({
    title: LONG_DEAL,
    timeMs: 6000,
    undos: 1,
    waiting: [{ date: '2026-12-24' }, { title: 'Deal 7, Streets' }],
    message: undefined,
  });
  expect(controller.send(REDO).ok).toBe(true);
});

test('an export opens whole', async () => {
  const controller = await open({ deal: 'random' });
  expect(await controller.importGames(readFileSync('test/fixtures/export-v1.json', 'utf8'))).toBe(3);
  expectTheRecords(controller);
  expect(controller.snapshot.waiting.map(({ title }) => title).sort()).toEqual([
    'Daily Deal 2026-12-24, Standard',
    'Deal 7, Streets',
    LONG_DEAL,
  ]);
});

test.each([
  ['#forty-thieves=deal/24/streets:runs:2/', 'Deal 24, Streets (runs, 2 passes)', 0],
  ['#forty-thieves=daily/2026-01-02', 'Daily Deal 2026-01-02, Standard', 0],
  [GAME_LINK, `Practice: ${LONG_DEAL}`, 1],
])('the link %s opens', async (save, title, moves) => {
  const controller = await open({ deal: 1 });
  await controller.newGame({ save });
  expect(controller.snapshot).toMatchObject({ title, moves });
});

test('what version 0.1 stored opens whole', async () => {
  const controller = await open({ storage: storageOf(first) });
  const { tallies, days } = JSON.parse(first['forty-thieves:records']);
  expect(controller.snapshot).toMatchObject({
    phase: 'resumable',
    title: 'Daily Deal 2026-12-24, Standard',
    timeMs: 83_000,
    settings: { fourColour: true, autoCollect: true },
    message: undefined,
  });
  expect(controller.snapshot.records).toEqual({ tallies, days, recent: [] });
  await controller.continueGame(controller.snapshot.waiting[0].slot);
  expect(controller.game.state).toEqual(loadGame(JSON.parse(first['forty-thieves:game:1:standard']).save).state);
  expect([controller.snapshot.hints, controller.send(REDO).ok, counts(controller).played]).toEqual([2, true, 3]);
});

describe('a storage that version 0.2 took over from 0.1, and played in until it summed up its first games', () => {
  const entries = () => new Map(Object.entries(summed.storage));

  /** As that version itself showed it. */
  function expectWhole({ snapshot: { title, records, waiting } }) {
    const { waiting: titles, ...shown } = summed.shown;
    expect({ title, ...records, recent: records.recent.map(({ id, won, moves }) => ({ id, won, moves })) }).toEqual(
      shown,
    );
    expect(waiting.map((game) => game.title).sort()).toEqual([...titles].sort());
  }

  test('opens whole, and an earlier export of it adds nothing to the totals', async () => {
    const controller = await open({ storage: storageOf(summed.storage) });
    expectWhole(controller);
    await controller.importGames(summed.early);
    expect(controller.snapshot.records.tallies).toEqual(summed.shown.tallies);
  });

  test('leaves no game waiting that a later export has given up', async () => {
    const controller = await open({ deal: 1 });
    const early = JSON.parse(summed.early);
    const { id, save } = early.games.find(({ round }) => round.save.includes('"deal":24')).round;
    const past = {
      id,
      at: 1,
      won: false,
      deal: '24',
      rules: 'standard',
      moves: 9,
      timeMs: 0,
      hints: 0,
      undos: 0,
      save,
    };
    await controller.importGames(summed.early);
    await controller.importGames(JSON.stringify({ ...early, games: [], history: { era: 0, games: [past] } }));
    expect(controller.snapshot.waiting.map(({ title }) => title)).not.toContain('Deal 24, Standard');
  });

  test('does not count a position again that it had won', async () => {
    const controller = await open({ storage: storageOf(summed.storage) });
    await controller.newGame({ position: 'foundations: KC KC KS KS KH KH KD JD\n1: QD\n9: KD' });
    await win(controller);
    expect([controller.snapshot.practice, counts(controller).won]).toEqual([
      true,
      counts(await open({ storage: storageOf(summed.storage) })).won,
    ]);
  });

  test('loses nothing wherever its migration is cut short', async () => {
    const whole = siteOf(entries());
    await open({ storage: whole });
    const { length } = whole.requests;
    for (const cut of [
      1,
      20,
      ...Array.from({ length: 14 }, (_, index) => length - 3 * index),
      length - 1,
      length - 2,
    ]) {
      const site = siteOf(entries());
      site.before = () => (site.offline = site.requests.length >= cut);
      (await open({ storage: site })).close();
      expectWhole(await open({ storage: siteOf(site.items) }));
    }
  });

  test('loses nothing when two tabs migrate it at once, and one plays on', async () => {
    const items = entries();
    const slow = siteOf(items);
    slow.before = () => new Promise((resolve) => setImmediate(resolve));
    const [, b] = await Promise.all([
      open({ storage: slow }),
      open({ storage: siteOf(items) }).then((tab) => draw(tab, 2).then(() => tab)),
    ]);
    const later = await open({ storage: siteOf(items) });
    expectWhole(later);
    expect(later.snapshot.moves).toBe(b.snapshot.moves);
  });
});

describe('format 2', () => {
  const frozen = JSON.parse(readFileSync('test/fixtures/storage-v2.json', 'utf8'));

  async function expectWhole(controller) {
    expectTheRecords(controller);
    expect((await controller.loadPastGame(controller.pastGames()[0])).save).toContain('1: QD');
    expect([controller.snapshot.title, ...controller.snapshot.waiting.map(({ title }) => title)]).toEqual(
      expect.arrayContaining(['Daily Deal 2026-12-24, Standard', 'Deal 7, Streets', LONG_DEAL]),
    );
  }

  test('opens whole from storage', async () => expectWhole(await open({ storage: storageOf(frozen) })));

  test('opens whole from an export', async () => {
    const controller = await open({ deal: 1 });
    await controller.importGames(readFileSync('test/fixtures/export-v2.json', 'utf8'));
    await expectWhole(controller);
  });
});
