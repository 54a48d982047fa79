// The same player in two tabs, or on two devices.
import { describe, expect, test } from 'vitest';
import { DRAW, move, NEARLY_WON, position, UNDO } from '../support/positions.js';
import { counts, draw, open, storageOf, tabOn, win, winEnding } from './support.js';

/** Two tabs on the same game, two draws in. */
async function twoTabs(options = {}) {
  const storage = storageOf();
  const a = await open({ storage, deal: 24, ...options });
  await draw(a, 2);
  return { storage, a, b: await open({ storage, deal: 24, ...options }) };
}

const ORDINARY = { deal: 'random' };

describe('a game that is played on elsewhere', () => {
  test('is caught up with on return, with a word', async () => {
    const { a, b } = await twoTabs();
    await draw(b, 10);
    await a.refresh();
    expect([a.snapshot.moves, a.heard.speech.at(-1)]).toEqual([12, expect.stringMatching(/^Caught up/)]);
  });

  test('is not overwritten by a move that comes first, and that move is not kept as a game of its own', async () => {
    const { storage, a, b } = await twoTabs();
    await draw(b, 10);
    await draw(a);
    await a.refresh();
    expect([a.snapshot.moves, (await open({ storage, deal: 24 })).snapshot]).toMatchObject([
      12,
      { moves: 12, waiting: [] },
    ]);
  });

  test('shows the win, whose time stands, if it is won there', async () => {
    let time = 0;
    const { storage, a, b } = await twoTabs({ now: () => time });
    b.send({ type: 'restart' });
    time += 5000;
    await win(b);
    time += 20_000;
    await a.flush();
    await a.refresh();
    const later = await open({ storage });
    expect([a.snapshot, later.snapshot]).toMatchObject([
      { phase: 'won', timeMs: b.snapshot.timeMs },
      { waiting: [], records: { recent: [{ timeMs: b.snapshot.timeMs }] } },
    ]);
  });

  test('keeps the moves that were made after it was given up there', async () => {
    const { storage, a, b } = await twoTabs(ORDINARY);
    await b.newGame();
    await b.flush();
    await draw(a, 3);
    const { snapshot } = await open({ storage, ...ORDINARY });
    expect([snapshot.moves, snapshot.id]).toEqual([5, a.snapshot.id]);
  });

  test('is followed back when moves are undone there', async () => {
    const { a, b } = await twoTabs();
    b.send(UNDO);
    await b.flush();
    await a.refresh();
    expect([a.snapshot.moves, a.snapshot.undos]).toEqual([1, 1]);
  });

  test('keeps the hints that either place was given', async () => {
    const { storage, a, b } = await twoTabs();
    await b.hint();
    await b.flush();
    await draw(a);
    expect((await open({ storage, deal: 24 })).snapshot).toMatchObject({ moves: 3, hints: 1 });
  });

  test('is kept twice if it has gone two ways', async () => {
    const { a, b } = await twoTabs();
    await draw(b, 10);
    expect(a.send(move(7, 3)).ok).toBe(true);
    await a.refresh();
    expect([a.snapshot.moves, a.snapshot.message.text]).toEqual([3, expect.stringContaining('Both games are kept')]);
    expect([a.snapshot.title, a.snapshot.waiting[0].title]).toEqual([
      'Deal 24, Standard',
      'Deal 24, Standard, 12 moves',
    ]);
    a.accept('continue-other');
    expect([a.snapshot.moves, a.snapshot.waiting[0].moves, counts(a).played]).toEqual([12, 3, 1]);

    // The game goes on in its other line, so giving up one is no loss.
    a.giveUp(a.snapshot.waiting[0].slot);
    a.answer(0);
    expect([a.snapshot.waiting, a.snapshot.records.recent]).toEqual([[], []]);
  });
});

test('a new game in a tab that has not seen the other’s play loses neither game', async () => {
  let time = Date.now();
  const options = { storage: storageOf(), now: () => time, ...ORDINARY };
  const [a, b] = [await open(options), await open(options)];
  await draw(b, 30);
  time += 1000;
  await a.requestGame({ deal: 7 });
  await draw(a);
  expect((await open(options)).snapshot).toMatchObject({
    title: 'Deal 7, Standard',
    waiting: [{ moves: 30 }],
  });
});

test('a game that is given up in one tab gives way, in the other, to the one that was dealt', async () => {
  const { a, b } = await twoTabs(ORDINARY);
  const { deal } = await b.newGame();
  await b.flush();
  await a.refresh();
  expect([a.game.deal, a.snapshot.waiting]).toEqual([deal, []]);
});

describe('records', () => {
  test('that wait for a full storage do not replace what is won in the meantime', async () => {
    const storage = storageOf();
    const tab = tabOn(storage);
    const [a, b] = [await open({ storage: tab, deal: 1 }), await open({ storage, deal: 2 })];
    tab.failing = 'writes';
    await draw(a);
    tab.failing = '';
    for (let game = 0; game < 5; game++) await winEnding(b, game);
    await b.flush();
    await a.newGame({ deal: 3 });
    await draw(a);
    expect(counts(await open({ storage }))).toMatchObject({ played: 7, won: 5 });
  });

  test('do not count a game as given up that was won in the other tab', async () => {
    const storage = storageOf();
    const a = await open({ storage, position: NEARLY_WON });
    a.send(move(1));
    await a.flush();
    const b = await open({ storage, position: NEARLY_WON });
    b.send(move(2));
    await b.flush();
    await a.newGame({ deal: 1 });
    await a.flush();
    const later = await open({ storage });
    expect([counts(later), later.snapshot.records.recent.map(({ won }) => won)]).toEqual([
      { played: 1, won: 1, streak: 1 },
      [true],
    ]);
  });

  test('add up when two tabs win at the same moments', async () => {
    const storage = storageOf();
    const tabs = [await open({ storage }), await open({ storage })];
    for (let game = 0; game < 15; game++) await Promise.all(tabs.map((tab, side) => winEnding(tab, 2 * game + side)));
    await Promise.all(tabs.map((tab) => tab.flush()));
    const later = await open({ storage });
    expect([counts(later), later.snapshot.records.recent.length]).toEqual([{ played: 30, won: 30, streak: 30 }, 30]);
  });

  test('stay reset when the other tab writes again', async () => {
    const storage = storageOf();
    const [a, b] = [await open({ storage }), await open({ storage })];
    await winEnding(a, 0);
    await a.flush();
    await b.refresh();
    b.resetRecords();
    await b.flush();
    await winEnding(a, 1);
    await a.flush();
    expect(counts(await open({ storage }))).toMatchObject({ won: 1 });
  });
});

test('settings that two tabs change are both kept', async () => {
  const { a, b } = await twoTabs();
  a.changeSettings({ sound: true });
  b.changeSettings({ brief: true });
  await Promise.all([a.flush(), b.flush()]);
  await a.refresh();
  expect(a.snapshot.settings).toMatchObject({ sound: true, brief: true });
});

test.each([24, 'daily'])(
  'on a page whose deal is %s, the game that the player dealt outlasts a reload',
  async (deal) => {
    const storage = storageOf();
    const first = await open({ storage, deal });
    first.send(DRAW);
    await first.requestGame({ deal: 777 });
    first.answer(0);
    await first.ready;
    await draw(first, 3);
    expect((await open({ storage, deal })).snapshot).toMatchObject({ title: 'Deal 777, Standard', moves: 3 });
    expect((await open({ storage, deal: 5 })).game.deal).toBe(5);
  },
);

test('tables with different rules each keep their own daily deal', async () => {
  const storage = storageOf();
  const pages = ['easy', 'hard'].map((rules) => ({ storage, rules, ...ORDINARY }));
  for (const [index, page] of pages.entries()) {
    const table = await open(page);
    await table.requestGame({ deal: 'daily' });
    await draw(table, index + 1);
  }
  expect(await Promise.all(pages.map(async (page) => (await open(page)).snapshot.moves))).toEqual([1, 2]);
});

test('a deal or position that a page names resumes only itself, and a new game there spares the ordinary one', async () => {
  const storage = storageOf();
  const pages = [{ deal: 'random' }, { deal: 5 }, { deal: 5, rules: 'hard' }, { deal: 6 }, { position: position({}) }];
  for (const [index, page] of pages.entries()) await draw(await open({ storage, ...page }), index + 1);
  const daily = await open({ storage, deal: 'daily' });
  await daily.newGame({ deal: 'random' });
  await draw(daily);
  for (const [index, page] of pages.entries())
    expect((await open({ storage, ...page })).snapshot.moves).toBe(index + 1);
});

test('an untouched deal stays on the table when another tab leaves it, and through a refresh that spares the game', async () => {
  const storage = storageOf();
  const [a, b] = [await open({ storage, ...ORDINARY }), await open({ storage, ...ORDINARY })];
  const { game } = a;
  await b.requestGame({ deal: 'daily' });
  await b.flush();
  await a.refresh();
  await draw(b, 2);
  await Promise.all([a.refresh({ game: false }), a.refresh({ game: false })]);
  expect(a.game).toBe(game);
});
