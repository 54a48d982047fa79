// Whatever has once been stored, exported or shared opens in every later release. These examples never change.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import stored from '../fixtures/storage-v1-ledger.json';
import { REDO } from '../support/positions.js';
import { counts, open, storageOf } from './support.js';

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

test('stored entries open whole', async () => {
  const controller = await open({ storage: storageOf(stored) });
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
  [GAME_LINK, `${LONG_DEAL} (practice)`, 1],
])('the link %s opens', async (save, title, moves) => {
  const controller = await open({ deal: 1 });
  await controller.newGame({ save });
  expect(controller.snapshot).toMatchObject({ title, moves });
});
