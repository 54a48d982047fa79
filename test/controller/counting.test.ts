import { english } from 'forty-thieves/controller';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DRAW, move, NEARLY_WON, REDO, UNDO } from '../support/positions.js';
import { counts, draw, open, saveOf, storageOf, tally, win, winEnding } from './support.js';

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

test('dealing gives up the game on the table and no other, and a daily deal never', async () => {
  const controller = await open({ deal: 'random' });
  await winEnding(controller, 0);
  await controller.requestGame({ deal: 1 });
  controller.send(DRAW);
  for (const day of [20, 21, 22, 23, 24]) {
    await controller.requestGame({ deal: `daily:2026-12-${day}` });
    controller.send(DRAW);
  }
  await controller.requestGame({ save: '#forty-thieves=deal/5/hard/' });
  controller.send(DRAW);
  await controller.newGame({ deal: 'random', rules: 'streets' });
  expect([counts(controller).streak, controller.snapshot.waiting.length]).toEqual([1, 6]);
  expect(controller.snapshot.records.recent[0]).toMatchObject({ deal: '5', won: false });

  controller.giveUp(controller.snapshot.waiting.find(({ date }) => !date).slot);
  expect(controller.snapshot.question.text).toContain('(Deal 1, Standard) will count as not won');
  controller.answer(0);
  expect([counts(controller).streak, controller.heard.happenings.at(-1)]).toMatchObject([
    0,
    { type: 'end', detail: { won: false } },
  ]);
});

test('a deal that the page names spares the player’s own game, which the next visit opens once that is won', async () => {
  const storage = storageOf();
  const controller = await open({ storage, deal: 'random' });
  await draw(controller, 3);
  await controller.newGame({ deal: 24 });
  controller.send(DRAW);
  await winEnding(controller, 0);
  await controller.flush();
  expect(controller.snapshot).toMatchObject({
    waiting: [{ moves: 3 }],
    records: { recent: [{ won: true }, { deal: '24' }] },
  });
  expect((await open({ storage })).snapshot.moves).toBe(3);
});

test('practice is kept when the page deals, and the player is asked before they do', async () => {
  const controller = await open({ deal: 1 });
  await controller.requestGame({ save: saveOf({ deal: 5 }, DRAW) });
  controller.send(DRAW);
  await controller.requestGame({ deal: 2 });
  expect(controller.snapshot.question.text).toContain('will not be kept');
  await controller.newGame({ deal: 3 });
  expect(controller.snapshot.waiting).toMatchObject([{ title: 'Practice: Deal 5, Standard', moves: 2 }]);
});

test('a position counts once, however many games ago it was won, and also by a link', async () => {
  const controller = await open({ deal: 1 });
  await winEnding(controller, 0);
  const { dealLink } = controller.share('');
  for (let game = 1; game < 70; game++) await winEnding(controller, game);
  await controller.requestGame({ save: dealLink });
  await win(controller);
  expect([controller.snapshot.practice, counts(controller).won]).toEqual([true, 70]);
});

test('after a reset, an export and an import, the game in play is played once and won once', async () => {
  const controller = await open({ position: NEARLY_WON });
  controller.send(move(1));
  controller.resetRecords();
  await controller.importGames(await controller.exportGames());
  controller.send(move(2));
  expect(counts(controller)).toEqual({ played: 1, won: 1, streak: 1 });
});

test('a daily deal counts again after a reset', async () => {
  const storage = storageOf();
  const first = await open({ storage, ...DAILY });
  await win(first);
  first.resetRecords();
  await first.flush();
  const back = await open({ storage, ...DAILY });
  await win(back);
  expect(back.snapshot).toMatchObject({ practice: false, records: { days: ['2026-12-24'] } });
});

test('a daily deal that is restarted is still begun', async () => {
  const controller = await open(DAILY);
  [DRAW, { type: 'restart' }].forEach(controller.send);
  expect(controller.snapshot.begun).toBe(true);
  await controller.requestGame({ deal: 1 });
  expect(controller.snapshot.waiting).toMatchObject([{ date: '2026-12-24' }]);
});

test('a day that has not come is a plain deal for the player', async () => {
  const controller = await open({ deal: 1, now: () => +new Date(2026, 11, 24) });
  await controller.requestGame({ deal: 'daily:2026-12-25' });
  expect(controller.snapshot).toMatchObject({ date: undefined, title: 'Deal 20261225, Standard' });
});

describe('a win is aided', () => {
  test('if the indicator was on before a reload', async () => {
    const page = { storage: storageOf(), position: NEARLY_WON };
    const first = await open(page);
    first.changeSettings({ indicator: true });
    first.changeSettings({ indicator: false });
    await first.flush();
    const back = await open(page);
    await win(back);
    expect(tally(back)).toMatchObject({ hinted: { won: 1 }, unaided: { won: 0 } });
  });

  test.each([
    ['reviewed', (controller) => controller.review()],
    ['given up after a hint', (controller) => controller.hint()],
  ])('if the same cards were %s, and the player is told as they are dealt', async (_, getHelp) => {
    const controller = await open({ position: NEARLY_WON });
    controller.send(move(1));
    await getHelp(controller);
    await controller.newGame({ position: NEARLY_WON });
    expect(controller.snapshot).toMatchObject({ aided: true, message: { text: english.seenCards } });
    await win(controller);
    expect(tally(controller)).toMatchObject({ hinted: { won: 1 }, unaided: { won: 0 } });
  });

  test('if the hint was taken in a practice copy of it', async () => {
    const controller = await open({ position: NEARLY_WON });
    controller.send(move(1));
    await controller.requestGame({ save: controller.game.save() });
    await controller.hint();
    await controller.continueGame(controller.snapshot.waiting[0].slot);
    controller.send(move(2));
    expect(tally(controller)).toMatchObject({ hinted: { won: 1 }, unaided: { won: 0 } });
  });

  test('by a review only once the player has agreed to that', async () => {
    const controller = await open({ position: NEARLY_WON });
    controller.send(move(1));
    controller.requestReview();
    expect(controller.snapshot).toMatchObject({ aided: false, review: undefined, question: { kind: 'review' } });
    controller.answer(0);
    expect(controller.snapshot).toMatchObject({ aided: true, review: { turns: 1 } });
  });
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
