import { createController, english } from 'forty-thieves/controller';
import { describe, expect, test, vi } from 'vitest';
import { DRAW, FULL, move, NEARLY_WON, position, text, UNDO } from '../support/positions.js';
import { open, siteOf, start, storageOf, win } from './support.js';

const RUN = position({ ...FULL, 1: 'KD 9S 8S 7S', 2: 'TS', 3: '8S', 4: '', 5: 'AH' });

test('two selections pick up and put down, and the listener has the words for each', async () => {
  const controller = await open({ position: RUN });
  controller.select('column-1');
  expect(controller.snapshot).toMatchObject({ held: { from: 'column-1', count: 3 } });
  expect(controller.snapshot.targets).toEqual(['column-2', 'column-3', 'column-4']);
  controller.select('column-2');
  expect([text(controller.snapshot.state.columns[1]), controller.snapshot.held]).toEqual(['TS 9S 8S 7S', undefined]);
  expect(controller.heard.speech).toEqual([expect.stringMatching(/^Picked up/), expect.stringMatching(/column 2/)]);
});

test('a snapshot is frozen, and each part of it is the same object until it changes', async () => {
  const controller = await open({ deal: 1 });
  const frozen = (value) => typeof value !== 'object' || (Object.isFrozen(value) && Object.values(value).every(frozen));
  const before = controller.snapshot;
  expect(Object.isFrozen(before) && Object.values({ ...before, words: 0 }).every(frozen)).toBe(true);
  await controller.refresh();
  controller.putBack();
  expect(controller.snapshot).toBe(before);
  controller.select('column-1');
  expect(controller.snapshot).not.toBe(before);
  for (const part of ['state', 'records', 'settings', 'words', 'can']) {
    expect(controller.snapshot[part]).toBe(before[part]);
  }
});

test('before it is ready it has an empty table, and ignores the player', async () => {
  const controller = start({ rules: 'lucas', deal: 1 });
  expect([controller.snapshot.phase, controller.snapshot.state.columns]).toEqual(['dealing', Array(13).fill([])]);
  expect([controller.game, controller.send(DRAW)]).toEqual([undefined, undefined]);
  await controller.ready;
  expect([controller.snapshot.phase, controller.snapshot.title]).toEqual(['playing', 'Deal 1, Lucas']);
});

test('what is sent to the game itself is heard in order, even if a listener sends or throws', async () => {
  const reported = vi.spyOn(console, 'error').mockImplementation(() => {});
  const controller = await open({ deal: 1 });
  const stop = controller.subscribe(() => {
    stop();
    controller.game.send(move(1, 2));
    controller.send(DRAW);
    throw new Error('a fault in the view');
  });
  controller.game.send(DRAW);
  expect(controller.heard.happenings.map(({ type }) => type)).toEqual([
    'start',
    'firstmove',
    'change',
    'refusal',
    'change',
  ]);
  expect([controller.snapshot.moves, reported.mock.calls.length]).toEqual([2, 1]);
  reported.mockRestore();
});

test('a wrong option is passed over with a message and an error, and wrong storage is thrown', async () => {
  const controller = await open({ deal: 'twelve', rules: 'easy' });
  expect(controller.heard.happenings.map(({ type }) => type)).toEqual(['error', 'start']);
  expect(controller.snapshot.message.text).toContain('not "twelve"');
  for (const options of [null, 7, { storage: {} }]) {
    expect(() => createController(options)).toThrow(expect.objectContaining({ code: 'bad-options' }));
  }
});

test.each([
  [{ deal: 'daily:2026-02-30' }, 'bad-date'],
  [{ deal: 2 ** 60 }, 'bad-deal'],
  [{ deal: {} }, 'bad-deal'],
  [{ grade: 4 }, 'bad-options'],
  [{ save: 7 }, 'bad-save'],
  [[], 'bad-options'],
])('newGame(%j) rejects with %s, and the game goes on', async (options, code) => {
  const controller = await open({ deal: 1 });
  await expect(controller.newGame(options)).rejects.toMatchObject({ code });
  expect(controller.game.deal).toBe(1);
});

test('the moves on show begin at 0, whatever the deal sent up', async () => {
  const controller = await open({ position: position({ 1: 'AH', 2: 'AS', stock: 'KS' }), autoCollect: true });
  expect([controller.snapshot.moves, controller.snapshot.state.moves]).toEqual([0, 2]);
  controller.send(DRAW);
  expect(controller.snapshot.moves).toBe(1);
});

test('Restart asks first, and says that the clock carries over', async () => {
  const controller = await open({ deal: 1 });
  controller.send(DRAW);
  controller.requestRestart();
  expect(controller.snapshot.question.text).toMatch(/clock.*hints/);
  controller.answer();
  expect([controller.snapshot.question, controller.snapshot.moves]).toEqual([undefined, 1]);
  controller.requestRestart();
  controller.answer(0);
  expect([controller.snapshot.moves, controller.snapshot.undos]).toEqual([0, 1]);
});

test('when nothing is left to decide, the game offers to finish, in one announcement', async () => {
  const controller = await open({
    position: 'foundations: KC KC KS KS KH KH 9D 9D\n1: KD QD JD TD\n2: KD QD JD\nstock: TD',
  });
  expect(controller.snapshot.message).toBeUndefined();
  controller.send(DRAW);
  controller.accept('finish');
  expect([controller.snapshot.phase, controller.heard.speech.at(-1)]).toEqual(['won', 'You won in 9 moves!']);
});

test('it does not offer to finish while a card is in the way', async () => {
  const controller = await open({ position: 'foundations: KC KC KS KS KH KH KD 9D\n1: TD JD\n2: KD\nstock: QD' });
  controller.send(DRAW);
  expect(controller.snapshot.message).toBeUndefined();
});

test('while paused, the player can do nothing', async () => {
  const controller = await open({ deal: 1 });
  controller.select('column-1');
  controller.configure({ paused: true });
  controller.select('stock');
  expect([controller.send(DRAW), await controller.hint(), controller.snapshot.held]).toEqual(Array(3).fill(undefined));
  controller.configure({ paused: false });
  expect([controller.snapshot.moves, controller.send(DRAW).ok]).toEqual([0, true]);
});

test('with no assists there is no hint, indicator or way back', async () => {
  const stuck = position({ ...FULL, 1: '5C AH', 2: '5C', waste: 'KD' }, 'waste');
  const controller = await open({ position: stuck, rules: 'hard', assists: false });
  controller.changeSettings({ indicator: true });
  controller.send(move(1));
  expect([await controller.hint(), controller.snapshot.outlook, controller.snapshot.can.hint]).toEqual([
    undefined,
    undefined,
    false,
  ]);
  expect(controller.snapshot.message).toEqual({ text: english.deadEnd, offers: [] });
});

test('a catalogue is laid over English, down to single switches, and a message follows a change of words', async () => {
  const controller = await open({ deal: 1, rules: 'streets' });
  controller.send(UNDO);
  controller.configure({
    words: { switches: { clock: 'Horloge' }, refusal: ({ code }) => ({ 'nothing-to-undo': 'Rien.' })[code] },
  });
  expect(controller.snapshot.words.switches).toEqual({ ...english.switches, clock: 'Horloge' });
  expect(controller.snapshot.message.text).toBe('Rien.');
  controller.send({ type: 'redo' });
  expect(controller.snapshot.message.text).toBe('There is nothing to redo.');
});

test('a long deal number is dealt, named and resumed', async () => {
  const storage = storageOf();
  const first = await open({ storage });
  await first.requestGame({ deal: '98765432109876543210' });
  first.send(DRAW);
  await first.flush();
  const { snapshot, game } = await open({ storage });
  expect([snapshot.title, game.deal, snapshot.moves]).toEqual(['Deal 98765432109876543210, Standard', undefined, 1]);
});

test('after a win, the next visit deals under the rules that the player chose', async () => {
  const storage = storageOf();
  const first = await open({ storage });
  await first.requestGame({ deal: 24, rules: 'easy' });
  await win(first);
  expect((await open({ storage })).snapshot).toMatchObject({ moves: 0, state: { rules: { passes: 'unlimited' } } });
});

test('closing leaves no timer or worker, even with a hint on its way', async ({ onTestFinished }) => {
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
  const worker = { postMessage: vi.fn(), terminate: vi.fn() };
  const controller = await open({ position: NEARLY_WON, worker: () => worker });
  controller.send(move(1));
  const hint = controller.hint();
  expect([vi.getTimerCount() > 0, worker.postMessage.mock.calls.length]).toEqual([true, 1]);
  controller.close();
  expect([await hint, vi.getTimerCount(), worker.terminate.mock.calls.length]).toEqual([undefined, 0, 1]);
});

describe('of several wishes for a game', () => {
  test('a new game follows rules that were only just set, and so does a hint', async () => {
    const controller = await open({ deal: 1 });
    controller.configure({ rules: 'hard' });
    expect((await controller.newGame({ deal: 5 })).state.rules.passes).toBe(1);
    controller.configure({ position: NEARLY_WON });
    expect((await controller.hint()).command).toMatchObject({ from: 'column-1' });
  });

  test('the later wins, whoever makes it', async () => {
    const controller = await open({ deal: 'random' });
    const asked = controller.requestGame({ deal: 1 });
    await Promise.all([asked, controller.newGame({ deal: 2 })]);
    expect(controller.game.deal).toBe(2);
  });

  test('a wrong one changes nothing, then or later', async () => {
    const controller = start({ deal: 24 });
    await controller.continueGame('no such slot');
    await controller.ready;
    const { game } = controller;
    for (const options of [{ deal: 'x' }, { rules: 'standard' }, { deal: '24' }]) {
      controller.configure(options);
      await controller.ready;
      expect(controller.game).toBe(game);
    }
  });

  test('closing drops the opening, and reopening takes it up again', async () => {
    const storage = storageOf();
    const first = await open({ storage, deal: 24 });
    await first.requestGame({ deal: 777 });
    await first.flush();
    const slow = siteOf(storage.items);
    slow.before = () => new Promise((resolve) => setTimeout(resolve, 5));
    const controller = start({ storage: slow, deal: 24 });
    await Promise.resolve();
    controller.close();
    await controller.ready;
    expect(controller.game).toBeUndefined();
    controller.reopen();
    await controller.ready;
    expect([controller.game.deal, controller.snapshot.message]).toEqual([777, undefined]);
  });

  test('one for a daily deal that has had a hint keeps the hint', async () => {
    const controller = await open({ deal: 'daily:2026-12-24' });
    await controller.hint();
    await controller.requestGame({ deal: 'daily:2026-12-24' });
    expect(controller.snapshot.hints).toBe(1);
  });
});

describe('a deal that is being searched for', () => {
  async function searching(ask) {
    const controller = await open({ deal: 1, worker: () => ({ postMessage() {}, terminate() {} }) });
    const asked = controller[ask]({ deal: 'winnable' });
    await expect.poll(() => controller.snapshot.searching).toBe(true);
    return { controller, asked };
  }

  test('is cancelled by a move, and the player is told', async () => {
    const { controller, asked } = await searching('requestGame');
    controller.send(DRAW);
    await asked;
    expect(controller.snapshot).toMatchObject({ moves: 1, searching: false, message: { text: english.dealCancelled } });
  });

  test.each(['cancelDeal', 'putBack', 'close'])(
    'is cancelled by %s, and newGame rejects with a code',
    async (intent) => {
      const { controller, asked } = await searching('newGame');
      controller[intent]();
      await expect(asked).rejects.toMatchObject({ name: 'FortyThievesError', code: 'cancelled' });
      expect(controller.game.deal).toBe(1);
    },
  );
});

test('a player who wants any deal gets one at the next visit, and from a plain newGame', async () => {
  const [storage, worker] = [storageOf(), vi.fn()];
  const first = await open({ storage, deal: 24 });
  first.changeSettings({ winnableOnly: false });
  await first.flush();
  const later = await open({ storage, rules: 'hard', worker });
  await later.newGame();
  expect([later.snapshot.phase, worker.mock.calls]).toEqual(['playing', []]);
});

test('a graded deal has its grade in the title, after a reload, and in the records', async () => {
  const storage = storageOf();
  const first = await open({ storage, rules: 'lucas', deal: 'random', random: () => 0.25 });
  await first.requestGame({ deal: 'winnable', grade: 1 });
  first.send(DRAW);
  await first.flush();
  const back = await open({ storage, rules: 'lucas', deal: 'random' });
  expect(back.snapshot).toMatchObject({ grade: 1, title: expect.stringMatching(/, Lucas, Gentle$/) });
  await back.newGame({ deal: 'random' });
  expect(back.snapshot.records.recent).toMatchObject([{ grade: 1 }]);
});

test('a game that was only just dealt can be come back to from practice, for as long as that goes on', async () => {
  const controller = await open({ deal: 1 });
  controller.send(DRAW);
  await controller.newGame({ deal: 2 });
  controller.review();
  controller.actInReview('play-from-here');
  controller.send(DRAW);
  expect(controller.snapshot).toMatchObject({
    title: 'Practice: Deal 1, Standard',
    waiting: [{ title: 'Deal 2, Standard' }],
  });
  controller.accept('continue-other');
  expect(controller.snapshot).toMatchObject({ title: 'Deal 2, Standard', waiting: [{ moves: 2 }] });
});
