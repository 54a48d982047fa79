import { loadGame, parseRules } from 'forty-thieves';
import { english } from 'forty-thieves/controller';
import { describe, expect, test, vi } from 'vitest';
import released from '../fixtures/storage-v1.json';
import { DRAW, REDO } from '../support/positions.js';
import { counts, draw, open, start, storageOf, tally, winEnding } from './support.js';

const [SETTINGS, RECORDS, GAME] = ['settings', 'records', 'game:1:standard'].map((name) => `forty-thieves:${name}`);

describe('what the first release stored', () => {
  test('opens whole', async () => {
    const controller = await open({ storage: storageOf(released) });
    const { tallies, days } = JSON.parse(released[RECORDS]);
    expect(controller.snapshot).toMatchObject({
      phase: 'resumable',
      title: 'Daily Deal 2026-12-24, Standard',
      timeMs: 83_000,
      settings: { fourColour: true, autoCollect: true },
      message: undefined,
    });
    expect(controller.snapshot.records).toEqual({ tallies, days, recent: [] });
    await controller.continueGame(controller.snapshot.waiting[0].slot);
    expect(controller.game.state).toEqual(loadGame(JSON.parse(released[GAME]).save).state);
    expect([controller.snapshot.hints, controller.send(REDO).ok, counts(controller).played]).toEqual([2, true, 3]);
  });

  /** As that release counts a win: it changes the totals in place, and writes back only the fields that it knows. */
  function winInOlderScript(storage, id) {
    const { tallies, days, counted } = JSON.parse(storage.getItem(RECORDS));
    for (const rules of Object.keys(tallies)) expect(parseRules(rules).variant).toBeUndefined();
    const { standard } = tallies;
    standard.played++;
    standard.unaided.won++;
    standard.streak++;
    storage.setItem(
      RECORDS,
      JSON.stringify({ version: 1, tallies, days, counted: [...counted.slice(1), `${id} won`] }),
    );
  }

  test('can still be added to by that release, in turns with this one', async () => {
    const storage = storageOf(released);
    const controller = await open({ storage, deal: 1, rules: 'lucas' });
    await draw(controller);
    for (let turn = 0; turn < 3; turn++) {
      winInOlderScript(storage, `a${turn}`);
      await controller.refresh();
      winInOlderScript(storage, `b${turn}`);
      controller.configure({ rules: 'standard' });
      await winEnding(controller, turn);
      await controller.flush();
    }
    const later = await open({ storage });
    expect([counts(later).played, counts(later).won, counts(later, 'lucas').played]).toEqual([3 + 9, 1 + 9, 1]);
    expect(JSON.parse(storage.getItem(RECORDS)).tallies.standard).toMatchObject(tally(later));
  });

  test('is counted once, however often it is read while that release plays on', async () => {
    const storage = storageOf(released);
    const controller = await open({ storage });
    for (const id of ['a', 'b', 'c']) {
      winInOlderScript(storage, id);
      await controller.refresh();
    }
    expect(counts(controller)).toMatchObject({ played: 6, won: 4 });
  });

  test('keeps what is not understood, and uses the rest', async () => {
    const storage = storageOf({
      [RECORDS]: released[RECORDS].replace('"classic"', '"tough"'),
      [SETTINGS]: '{"version":1,"chosen":{"fourColour":true,"brief":"yes","pace":3}}',
    });
    const controller = await open({ storage });
    expect(controller.snapshot).toMatchObject({ message: undefined, settings: { fourColour: true, brief: false } });
    controller.changeSettings({ sound: true });
    await winEnding(controller, 0);
    await controller.flush();
    expect(JSON.parse(storage.getItem(SETTINGS)).chosen).toEqual({
      fourColour: true,
      brief: 'yes',
      pace: 3,
      sound: true,
    });
    expect(JSON.parse(storage.getItem(RECORDS)).tallies).toMatchObject({
      tough: { played: 7 },
      standard: { played: 4 },
    });
  });
});

describe('text that cannot be read', () => {
  const RUBBISH = ['', 'null', '[]', '7', '{}', '{"version":1}', '{"version":"1"}', '['.repeat(100_000)];

  test.each([
    ...[SETTINGS, RECORDS, GAME].map((key) => [key, [...RUBBISH, released[key].slice(0, -1)], 'damaged']),
    ...['ledger', 'history', 'games'].map((name) => [`forty-thieves:${name}`, RUBBISH, 'damaged']),
    [
      GAME,
      [
        ['"hints":2', '"hints":-2'],
        ['\\"deal\\":24', '\\"deal\\":25'],
      ].map((swap) => released[GAME].replace(...swap)),
      'damaged',
    ],
    [GAME, [released[GAME].replace('\\"version\\":1', '\\"version\\":9'), '{"version":2}'], 'tooNew'],
  ])('under %s stays as it is, with a message, and play is kept beside it', async (key, texts, trouble) => {
    for (const text of texts) {
      const storage = storageOf({ [key]: text });
      const controller = await open({ storage, deal: 'random' });
      expect(controller.snapshot.message?.text, text).toBe(english[trouble]);
      await draw(controller, 2);
      const later = await open({ storage, deal: 'random' });
      expect([storage.getItem(key), later.snapshot.moves, counts(later).played]).toEqual([text, 2, 1]);
    }
  });

  test('under every key still leaves a game to play', async () => {
    const setItem = vi.fn();
    const controller = await open({ deal: 1, storage: { getItem: () => '<html>', setItem, removeItem: setItem } });
    await draw(controller);
    expect([controller.snapshot.moves, controller.snapshot.unsaved, setItem.mock.calls]).toEqual([1, true, []]);
  });
});

describe('a storage in trouble', () => {
  function withFakeTimers({ onTestFinished }) {
    vi.useFakeTimers();
    onTestFinished(vi.useRealTimers);
  }

  test('has a standing sign, one message, and is written once it recovers', async (context) => {
    withFakeTimers(context);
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

  test.for(['rejects', 'never answers'])(
    'that %s lets play go on, and loses nothing when it is back',
    async (how, context) => {
      withFakeTimers(context);
      const server = storageOf(released);
      let down = true;
      const through =
        (method) =>
        async (...args) => {
          if (down) await new Promise((_, reject) => how === 'rejects' && reject(new Error('offline')));
          return server[method](...args);
        };
      const storage = { getItem: through('getItem'), setItem: through('setItem'), removeItem: through('removeItem') };
      const controller = start({ storage, deal: 'random' });
      await vi.advanceTimersByTimeAsync(1000);
      if (how !== 'rejects')
        expect(controller.snapshot).toMatchObject({ phase: 'dealing', message: { text: english.loading } });
      await vi.advanceTimersByTimeAsync(5000);
      expect(controller.snapshot).toMatchObject({
        phase: 'playing',
        unsaved: true,
        message: { text: english.cannotLoad },
      });
      const { deal } = controller.game;
      controller.send(DRAW);
      controller.changeSettings({ sound: true });

      down = false;
      await vi.advanceTimersByTimeAsync(60_000);
      expect([controller.game.deal, controller.snapshot.unsaved, counts(controller).played]).toEqual([deal, false, 4]);
      expect(controller.snapshot.settings).toMatchObject({ sound: true, fourColour: true });
      expect(server.getItem(GAME)).toBe(released[GAME]);
      expect((await open({ storage: server })).snapshot.waiting.map(({ title }) => title).sort()).toEqual(
        ['Deal 24, Standard', `Deal ${deal}, Standard`].sort(),
      );
    },
  );
});

test('another storage opens the game that is kept there, and leaves the first as it was', async () => {
  const first = storageOf();
  const controller = await open({ storage: first, deal: 'random' });
  await draw(controller, 2);
  controller.configure({ storage: storageOf(released) });
  expect(controller.snapshot.phase).toBe('dealing');
  await controller.ready;
  expect([controller.snapshot.date, (await open({ storage: first })).snapshot.moves]).toEqual(['2026-12-24', 2]);
});

test('the key off stores nothing, and another key keeps its data apart', async () => {
  const storage = storageOf();
  await draw(await open({ storage, storageKey: 'off' }));
  expect(storage.items.size).toBe(0);
  await draw(await open({ storage, storageKey: 'a b' }));
  expect([...storage.items.keys()].every((key) => key.startsWith('forty-thieves/a%20b:'))).toBe(true);
  expect((await open({ storage })).snapshot.moves).toBe(0);
});
