// A browser's own storage: blocked, full, cleared, and shared by keys.
import { english } from 'forty-thieves/controller';
import { solve } from 'forty-thieves/solver';
import { describe, expect, test, vi } from 'vitest';
import { counts, draw, open, storageOf, win, winEnding } from '../controller/support.js';
import summed from '../fixtures/storage-v1-summaries.json';

const sizeOf = ({ items }) => [...items].flat().join('').length;

test('a storage that fails has a standing sign, one message, and is written once it recovers', async ({
  onTestFinished,
}) => {
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
  const storage = storageOf();
  const controller = await open({ storage, deal: 1 });
  storage.failing = 'writes';
  await draw(controller);
  expect(controller.snapshot).toMatchObject({ unsaved: true, message: { text: english.cannotSave } });
  await draw(controller);
  expect([controller.snapshot.unsaved, controller.snapshot.message, await controller.flush()]).toEqual([
    true,
    undefined,
    false,
  ]);
  storage.failing = '';
  await vi.advanceTimersByTimeAsync(30_000);
  expect([controller.snapshot.unsaved, (await open({ storage, deal: 1 })).snapshot.moves]).toEqual([false, 2]);
});

test('every past game is kept and exported, under few keys but those of the move lists', async () => {
  const storage = storageOf();
  const controller = await open({ storage });
  for (let game = 0; game < 70; game++) {
    await winEnding(controller, game);
    await controller.flush();
  }
  const later = await open({ deal: 1 });
  await later.importGames(await (await open({ storage })).exportGames());
  const past = await Promise.all(later.pastGames().map(later.loadPastGame));
  expect([counts(later), past.filter(({ save }) => save).length, later.snapshot.records.recent.length]).toEqual([
    { played: 70, won: 70, streak: 70 },
    70,
    50,
  ]);
  expect([...storage.items.keys()].filter((key) => key.startsWith('forty-thieves:')).length).toBeLessThan(20);
});

test('when room runs short the oldest move lists give way, the player is told, and every result stays', async () => {
  const storage = storageOf();
  storage.quota = 10_000;
  const controller = await open({ storage });
  for (let game = 0; game < 30; game++) {
    await winEnding(controller, game);
    await controller.flush();
  }
  await controller.newGame({ deal: 1 });
  await draw(controller, 5);
  expect(controller.heard.speech.filter((text) => text.includes(english.listsGaveWay)).length).toBe(1);

  const later = await open({ storage });
  const { recent } = later.snapshot.records;
  expect([counts(later).won, later.snapshot.moves, !!recent[0].save, recent.at(-1).save]).toEqual([
    30,
    5,
    true,
    undefined,
  ]);
  later.review(recent.at(-1));
  await expect.poll(() => later.snapshot.message?.text).toBe(english.movesNotKept);
});

test('a storage that fails for another reason than room loses no move list', async () => {
  const storage = storageOf();
  const controller = await open({ storage, deal: 24 });
  await win(controller);
  storage.failing = 'writes';
  await controller.newGame({ deal: 1 });
  await draw(controller);
  expect([...storage.items.keys()].filter((key) => key.includes(',moves:')).length).toBe(1);
});

test('a daily deal that is won in a full storage counts, in the room that the game had', async () => {
  const storage = storageOf();
  const controller = await open({ storage, deal: 'daily:2026-12-24' });
  const { line } = solve(controller.game.state, { work: 5_000_000 });
  line.slice(0, -1).forEach(controller.send);
  await controller.flush();
  storage.quota = sizeOf(storage);
  controller.send(line.at(-1));
  expect(await controller.flush()).toBe(true);
  expect((await open({ storage })).snapshot.records).toMatchObject({
    days: ['2026-12-24'],
    tallies: { standard: { played: 1 } },
  });
});

test('a win that finds no room at all counts once there is some', async () => {
  const storage = storageOf();
  const controller = await open({ storage });
  storage.quota = sizeOf(storage);
  await winEnding(controller, 0);
  expect(await controller.flush()).toBe(false);
  storage.quota = Infinity;
  expect([await controller.flush(), counts(await open({ storage })).won]).toEqual([true, 1]);
});

test('a reset erases the results and their moves from storage', async () => {
  const storage = storageOf();
  const controller = await open({ storage });
  for (let game = 0; game < 40; game++) await winEnding(controller, game);
  await controller.flush();
  controller.resetRecords();
  await controller.flush();
  expect([...storage.items].flat().join()).not.toMatch(/"result"|,moves:/);
});

test('a cleared storage takes the settings and the records away, and leaves the game in play', async () => {
  const storage = storageOf();
  const controller = await open({ storage });
  controller.changeSettings({ sound: true });
  await winEnding(controller, 0);
  await controller.newGame({ deal: 1 });
  await draw(controller, 2);
  storage.items.clear();
  await controller.refresh();
  const { settings, records, moves } = controller.snapshot;
  expect([settings.sound, records.tallies, moves]).toEqual([false, {}, 2]);
});

test('another storage opens the game that is kept there, and leaves the first as it was', async () => {
  const [first, second] = [storageOf(), storageOf()];
  await draw(await open({ storage: second, deal: 'random' }), 5);
  const controller = await open({ storage: first, deal: 'random' });
  await draw(controller, 2);
  controller.configure({ storage: second });
  expect(controller.snapshot.phase).toBe('dealing');
  await controller.ready;
  expect([controller.snapshot.moves, (await open({ storage: first })).snapshot.moves]).toEqual([5, 2]);
});

test('the key off stores nothing, and another key keeps its data apart', async () => {
  const storage = storageOf();
  await draw(await open({ storage, storageKey: 'off' }));
  expect(storage.items.size).toBe(0);
  await draw(await open({ storage, storageKey: 'a b' }));
  expect([...storage.items.keys()].every((key) => key.startsWith('forty-thieves/a%20b:'))).toBe(true);
  expect((await open({ storage })).snapshot.moves).toBe(0);
});

test('a table that is given a title keeps its game and its records', async () => {
  const [storage, rules] = [storageOf(), '9x5-down1'];
  await draw(await open({ storage, rules, deal: 'random' }), 2);
  const named = await open({ storage, rules, deal: 'random', titles: [{ rules, title: 'The Courier' }] });
  expect(named.snapshot).toMatchObject({ moves: 2, title: expect.stringMatching(/, The Courier$/) });
  expect(Object.values(named.snapshot.records.tallies)).toMatchObject([{ played: 1 }]);
});

describe('a storage that is nearly full', () => {
  async function withGames(count) {
    const storage = storageOf();
    const controller = await open({ storage });
    for (let game = 0; game < count; game++) await winEnding(controller, game);
    await controller.flush();
    return { storage, controller };
  }
  const listsIn = ({ items }) => [...items.keys()].filter((key) => key.includes(',moves:')).length;

  test('goes on saving after a reset', async () => {
    const { storage, controller } = await withGames(20);
    storage.quota = sizeOf(storage) + 100;
    controller.resetRecords();
    await controller.newGame({ deal: 1 });
    await draw(controller, 2);
    expect((await open({ storage })).snapshot).toMatchObject({ moves: 2, unsaved: false, records: { recent: [] } });
  });

  test('gets the move lists back from an export, once there is room', async () => {
    const { storage, controller } = await withGames(6);
    const file = await controller.exportGames();
    for (const key of storage.items.keys()) if (key.includes(',moves:')) storage.removeItem(key);
    const later = await open({ storage });
    await later.importGames(file);
    await later.flush();
    expect(listsIn(storage)).toBe(6);
  });

  test('keeps, in a migration, the move lists that fit once the old keys have gone', async () => {
    const [tight, roomy] = [storageOf(summed.storage), storageOf(summed.storage)];
    tight.quota = sizeOf(tight) + 30_000;
    await Promise.all([open({ storage: tight }), open({ storage: roomy })]);
    expect(listsIn(tight)).toBe(listsIn(roomy));
  });
});

test('a clock that once ran years ahead does not date the games that follow', async () => {
  const storage = storageOf();
  await draw(await open({ storage, now: () => Date.UTC(2031, 0) }));
  const later = await open({ storage, now: () => Date.UTC(2027, 0) });
  await winEnding(later, 0);
  expect(later.snapshot.records.recent).toMatchObject([{ at: Date.UTC(2027, 0) }]);
  later.resetRecords();
  await winEnding(later, 1);
  expect(counts(later).won).toBe(1);
});
