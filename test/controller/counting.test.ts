import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DRAW, move, NEARLY_WON, REDO, UNDO } from '../support/positions.js';
import { counts, draw, open, storageOf, tally, win, winEnding } from './support.js';

const DAILY = { deal: 'daily:2026-12-24' };

describe('a game that counts once', () => {
  test.each([
    ['a daily deal', DAILY],
    ['a position', { position: NEARLY_WON }],
  ])('%s shows its win on return, and a replay is practice', async (_, page) => {
    const storage = storageOf();
    const first = await open({ storage, ...page });
    await first.hint();
    await win(first);
    const { records } = first.snapshot;
    expect(tally(first)).toMatchObject({ hinted: { won: 1 }, unaided: { won: 0 } });

    const back = await open({ storage, ...page });
    expect(back.snapshot).toMatchObject({ phase: 'won', hints: 1, message: { text: 'You have won this game.' } });
    for (const replay of [() => back.accept('play-again'), () => back.newGame(page)]) {
      await replay();
      expect(back.snapshot).toMatchObject({ phase: 'playing', practice: true, hints: 0 });
      await win(back);
      expect([back.snapshot.records, back.heard.happenings.at(-1).detail.practice]).toEqual([records, true]);
    }
    expect((await open({ storage, ...page })).snapshot).toMatchObject({ phase: 'won', hints: 1 });
  });

  test('a daily deal that two devices win before they meet', async () => {
    const storage = storageOf();
    const [a, b] = [await open({ storage, ...DAILY }), await open({ storage, ...DAILY })];
    await Promise.all([win(a), win(b)]);
    expect(counts(await open({ storage }))).toEqual({ played: 1, won: 1, streak: 1 });
  });

  test('a win that is undone is left with no warning, and counts no more when it is redone', async () => {
    const controller = await open({ position: NEARLY_WON });
    [move(1), move(2), UNDO, REDO, UNDO].forEach(controller.send);
    await controller.requestGame({ deal: 1 });
    expect([controller.game.deal, counts(controller)]).toEqual([1, { played: 1, won: 1, streak: 1 }]);
  });
});

test('a win with the indicator on is aided, though it had no hint', async () => {
  const controller = await open({ position: NEARLY_WON });
  controller.changeSettings({ indicator: true });
  await expect.poll(() => controller.snapshot.outlook).toBe('winnable');
  controller.changeSettings({ indicator: false });
  await win(controller);
  expect(tally(controller)).toMatchObject({ hinted: { won: 1 }, unaided: { won: 0 } });
});

test('a game that goes on after a reset counts as played', async () => {
  const controller = await open({ deal: 1 });
  controller.send(DRAW);
  controller.resetRecords();
  expect(counts(controller).played).toBe(0);
  controller.send(DRAW);
  await controller.newGame({ deal: 2 });
  expect(counts(controller)).toEqual({ played: 1, won: 0, streak: 0 });
});

test('giving up ends the streak of its own rules, and going to the daily deal does not', async () => {
  const controller = await open({ deal: 'random' });
  await winEnding(controller, 0);
  await controller.requestGame({ deal: 1 });
  controller.send(DRAW);
  await controller.newGame(DAILY);
  controller.send(DRAW);
  expect([counts(controller).streak, controller.snapshot.waiting.length]).toEqual([1, 1]);
  await controller.newGame({ deal: 'random', rules: 'streets' });
  controller.send(DRAW);
  expect([counts(controller).streak, counts(controller, 'streets').played]).toEqual([0, 1]);
  expect(controller.snapshot.waiting).toMatchObject([{ date: '2026-12-24' }]);
});

test('after many games the totals are whole, and storage has stopped growing', async () => {
  const storage = storageOf();
  const controller = await open({ storage });
  const sizes = [];
  for (let game = 0; game < 160; game++) {
    await winEnding(controller, game);
    if (game % 10 === 9) {
      await controller.flush();
      sizes.push([...storage.items].join().length);
    }
  }
  const later = await open({ storage });
  expect([counts(later), later.snapshot.records.recent.length]).toEqual([{ played: 160, won: 160, streak: 160 }, 50]);
  expect(sizes.at(-1) / sizes[7]).toBeLessThan(1.05);
});

describe('time', () => {
  beforeEach(() => void vi.useFakeTimers({ now: new Date(2026, 11, 24, 23, 0) }));
  afterEach(() => void vi.useRealTimers());

  test('the clock runs from the first move, and only while someone can be playing', async () => {
    const storage = storageOf();
    const controller = await open({ storage, deal: 1 });
    const after = (ms, which = controller) => vi.advanceTimersByTimeAsync(ms).then(() => which.snapshot.timeMs);
    expect(await after(5000)).toBe(0);
    controller.send(DRAW);
    expect(await after(3000)).toBe(3000);
    for (const [stop, go] of [
      [{ attended: false }, { attended: true }],
      [{ paused: true }, { paused: false }],
    ]) {
      const before = controller.snapshot.timeMs;
      controller.configure(stop);
      await after(9000);
      controller.configure(go);
      expect(await after(1000)).toBe(before + 1000);
    }
    controller.close();
    await controller.flush();
    const back = await open({ storage, deal: 1 });
    expect([back.snapshot.phase, await after(9000, back)]).toEqual(['resumable', 5000]);
    back.resume();
    expect(await after(1000, back)).toBe(6000);
  });

  test('a night’s sleep is not counted', async () => {
    let slept = 0;
    const controller = await open({ deal: 1, now: () => Date.now() + slept });
    controller.send(DRAW);
    slept = 8 * 3_600_000;
    await vi.advanceTimersByTimeAsync(2000);
    expect(controller.snapshot.timeMs).toBe(2000);
  });

  test('at midnight an untouched daily deal gives way, and one in progress or with a date does not', async () => {
    const tables = await Promise.all(['daily', 'daily', 'daily:2026-12-24'].map((deal) => open({ deal })));
    await draw(tables[1]);
    tables[1].configure({ attended: false });
    await vi.advanceTimersByTimeAsync(3_600_000);
    expect(tables.map(({ game, snapshot }) => [game.deal, snapshot.today])).toEqual([
      [20261225, '2026-12-25'],
      [20261224, '2026-12-25'],
      [20261224, '2026-12-25'],
    ]);
  });
});
