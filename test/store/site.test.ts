// A site's own storage: what it is asked, and what happens when it cannot be reached.
import { english } from 'forty-thieves/controller';
import { describe, expect, test, vi } from 'vitest';
import { counts, draw, ending, open, siteOf, start, storageOf, win, winEnding } from '../controller/support.js';
import { DRAW, move, UNDO } from '../support/positions.js';

const ANY = { deal: 'random' };

function withFakeTimers({ onTestFinished }) {
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
}

test('with 50 wins stored, opening, a move, a first move and a win each take few requests', async () => {
  const site = siteOf();
  const options = { storage: site, localCopy: storageOf(), ...ANY };
  async function cost(act) {
    site.requests.length = 0;
    await act();
    return {
      methods: site.requests.map(({ method }) => method),
      bytes: site.requests.reduce((sum, { bytes }) => sum + bytes, 0),
    };
  }
  const costs = { open: [], first: [], move: [], win: [] };
  for (let game = 0; game < 51; game++) {
    let controller;
    costs.open.push(await cost(async () => (controller = await open(options))));
    // Short games do for most, but each is played over two visits, as a long one would be.
    await controller.newGame(
      game < 49 ? { position: ending(game).position.replace(/\d+: KD/, 'stock: KD') } : { deal: 24 },
    );
    await controller.flush();
    costs.first.push(await cost(() => draw(controller)));
    controller.close();
    await controller.flush();
    costs.open.push(await cost(async () => (controller = await open(options))));
    for (const command of [UNDO, DRAW, UNDO])
      costs.move.push(await cost(() => controller.send(command) && controller.flush()));
    costs.win.push(await cost(() => win(controller)));
    controller.close();
  }
  const most = (all) => [
    Math.max(...all.map(({ methods }) => methods.length)),
    Math.max(...all.map(({ bytes }) => bytes)),
  ];
  expect(new Set(costs.move.map(({ methods }) => methods.join()))).toEqual(new Set(['PUT']));
  for (const [name, requests, bytes] of [
    ['open', 3, 15_000],
    ['first', 4, 10_000],
    ['win', 4, 10_000],
  ]) {
    expect(most(costs[name])[0], name).toBeLessThanOrEqual(requests);
    expect(most(costs[name])[1], name).toBeLessThanOrEqual(bytes);
  }
});

test('a past game’s moves are fetched when they are asked for', async () => {
  const site = siteOf();
  const first = await open({ storage: site, deal: 24 });
  await win(first);
  const later = await open({ storage: siteOf(site.items), ...ANY });
  const [past] = later.snapshot.records.recent;
  expect([past.save, (await later.loadPastGame(past)).save]).toEqual([undefined, first.game.save()]);

  const other = await open({ storage: siteOf(site.items), ...ANY });
  other.review(past);
  await expect.poll(() => other.snapshot.review?.state.status).toBe('won');
});

test('a slow write from one device does not undo what another has played meanwhile', async () => {
  const fast = siteOf();
  const slow = siteOf(fast.items);
  const a = await open({ storage: fast, deal: 24 });
  await draw(a, 2);
  const b = await open({ storage: slow, deal: 24 });
  let arrive;
  slow.before = () => new Promise((resolve) => (arrive = resolve));
  b.send(move(7, 3));
  await draw(a, 2);
  a.close();
  await a.flush();
  slow.before = () => {};
  arrive();
  await b.flush();
  const { snapshot } = await open({ storage: fast, deal: 24 });
  expect([snapshot.moves, snapshot.waiting[0].moves].sort()).toEqual([3, 4]);
});

test('a write that timed out, and arrives after the next, does not take its place', async () => {
  const site = siteOf();
  const { setItem } = site;
  const controller = await open({ storage: site, deal: 24 });
  await draw(controller);
  let late;
  site.setItem = (...request) => Promise.reject((late = request));
  await draw(controller);
  site.setItem = setItem;
  await draw(controller);
  await setItem(...late);
  expect((await open({ storage: site, deal: 24 })).snapshot.moves).toBe(3);
});

test('a line that is still open is not deleted by a device that has played on from it', async () => {
  const { items } = siteOf();
  const [fast, slow] = [siteOf(items), siteOf(items)];
  const a = await open({ storage: fast, deal: 24 });
  await draw(a, 2);
  const b = await open({ storage: slow, deal: 24 });
  await draw(b, 2);
  for (let visit = 0; visit < 3; visit++) await b.refresh();
  const deleted = slow.requests.filter(({ method }) => method === 'DELETE').map(({ key }) => key);
  fast.requests.length = 0;
  await draw(a);
  expect(fast.requests).toMatchObject([{ method: 'PUT' }]);
  expect(deleted).not.toContain(fast.requests[0].key);
});

test('a line that a crash left open goes after a week', async () => {
  const site = siteOf();
  await draw(await open({ storage: site, deal: 24 }), 2);
  const lines = () => [...site.items.keys()].filter((key) => key.includes(':line:')).length;
  const later = await open({ storage: site, deal: 24, now: () => Date.now() + 8 * 86_400_000 });
  await draw(later);
  await later.refresh();
  expect(lines()).toBe(1);
});

describe('with a local copy', () => {
  test('a win with no network is sent at the next visit, with its moves', async () => {
    const [site, localCopy] = [siteOf(), storageOf()];
    const controller = await open({ storage: site, localCopy, deal: 24 });
    site.offline = true;
    await draw(controller);
    expect(controller.snapshot).toMatchObject({ unsaved: true, message: { text: english.sendLater } });
    controller.send({ type: 'restart' });
    await win(controller);
    controller.close();
    expect(await controller.flush()).toBe(false);

    await open({ storage: siteOf(site.items), localCopy, ...ANY });
    const elsewhere = await open({ storage: siteOf(site.items), ...ANY });
    expect(counts(elsewhere)).toEqual({ played: 1, won: 1, streak: 1 });
    expect((await elsewhere.loadPastGame(elsewhere.pastGames()[0])).save).toBe(controller.game.save());
  });

  test.each(['fails', 'never answers'])('the reader’s game opens at once from a site that %s', async (how) => {
    const [site, localCopy] = [siteOf(), storageOf()];
    const first = await open({ storage: site, localCopy, ...ANY });
    await draw(first, 3);
    site.before = () => new Promise((_, reject) => how === 'fails' && reject(new Error('offline')));
    const later = start({ storage: site, localCopy, ...ANY });
    await later.ready;
    expect(later.snapshot).toMatchObject({ id: first.snapshot.id, moves: 3, phase: 'resumable' });
  });

  test('a copy that is behind gives way to the game that another device has gone on to', async () => {
    const [site, localCopy] = [siteOf(), storageOf()];
    const laptop = await open({ storage: site, localCopy, ...ANY });
    await winEnding(laptop, 0);
    await laptop.flush();
    const phone = await open({ storage: site, ...ANY });
    await draw(phone, 4);
    expect((await open({ storage: site, localCopy, ...ANY })).snapshot).toMatchObject({
      id: phone.snapshot.id,
      moves: 4,
    });
  });

  test('one reader’s games reach no other, though they are unsent when the next signs in', async () => {
    const [ann, bob, localCopy] = [siteOf(), siteOf(new Map(), 'bob'), storageOf()];
    const controller = await open({ storage: ann, localCopy, ...ANY });
    ann.offline = true;
    await draw(controller, 3);
    const { id } = controller.snapshot;
    ann.offline = false;
    ann.requests.length = 0;
    controller.configure({ storage: bob });
    await controller.importGames(localCopy);
    await controller.flush();
    expect([ann.requests, [...bob.items].join().includes(id), controller.snapshot.moves]).toEqual([[], false, 0]);
    expect((await open({ storage: localCopy })).snapshot).toMatchObject({ moves: 0, waiting: [] });
    expect((await open({ storage: ann, localCopy })).snapshot).toMatchObject({ id, moves: 3 });
  });

  test('signing in carries the signed-out games into the account, and not into the next', async () => {
    const [site, local] = [siteOf(), storageOf()];
    const controller = await open({ storage: local, localCopy: local, ...ANY });
    await winEnding(controller, 0);
    await controller.newGame({ deal: 5 });
    await draw(controller, 3);
    controller.configure({ storage: site });
    expect([await controller.importGames(local), await controller.importGames(local)]).toEqual([1, 0]);
    expect([controller.snapshot.moves, await controller.flush()]).toEqual([3, true]);
    const elsewhere = await open({ storage: siteOf(site.items) });
    expect([elsewhere.snapshot.moves, counts(elsewhere)]).toEqual([3, { played: 2, won: 1, streak: 1 }]);
    expect((await elsewhere.loadPastGame(elsewhere.pastGames()[0])).save).toContain('QD');

    controller.configure({ storage: siteOf(new Map(), 'bob') });
    expect([await controller.importGames(local), controller.snapshot.records.tallies]).toEqual([0, {}]);
  });

  test('signed-out games outlast a sign-in with no network, and an earlier reset, and go to that reader alone', async () => {
    const [site, local] = [siteOf(), storageOf()];
    const guest = await open({ storage: local });
    await winEnding(guest, 0);
    await guest.flush();
    const account = await open({ storage: site, now: () => Date.now() + 1000 });
    account.resetRecords();
    await account.flush();
    site.offline = true;
    const ann = await open({ storage: site, localCopy: local, now: () => Date.now() + 2000 });
    await ann.importGames(local);
    site.offline = false;
    await ann.flush();
    expect([counts(await open({ storage: site })).won, counts(await open({ storage: local })).won]).toEqual([1, 0]);
  });

  test('a win is kept when the page signs in, or sets the same reader’s storage again, as it hears of it', async () => {
    const [site, local] = [siteOf(), storageOf()];
    const controller = await open({ storage: local, localCopy: local });
    await winEnding(controller, 0);
    controller.configure({ storage: site });
    await controller.importGames(local);
    await winEnding(controller, 1);
    controller.configure({ storage: { ...site } });
    expect([controller.snapshot.phase, await controller.flush()]).toEqual(['won', true]);
    expect(counts(await open({ storage: site })).won).toBe(2);
  });

  test('a win that the copy cannot take is still sent after signing out', async () => {
    const [site, localCopy] = [siteOf(), storageOf()];
    const controller = await open({ storage: site, localCopy });
    localCopy.failing = 'writes';
    await winEnding(controller, 0);
    controller.configure({ storage: null });
    await expect.poll(() => [...site.items].join()).toContain('"result"');
  });
});

test.for(['rejects', 'never answers'])(
  'with no copy, a site that %s lets play go on, and loses nothing',
  async (how, context) => {
    const site = siteOf();
    const stored = await open({ storage: siteOf(site.items), deal: 'random' });
    await draw(stored, 5);
    withFakeTimers(context);
    site.before = () => new Promise((_, reject) => how === 'rejects' && reject(new Error('offline')));
    const controller = start({ storage: site, ...ANY });
    await vi.advanceTimersByTimeAsync(1000);
    if (how !== 'rejects')
      expect(controller.snapshot).toMatchObject({ phase: 'dealing', message: { text: english.loading } });
    await vi.advanceTimersByTimeAsync(5000);
    expect(controller.snapshot).toMatchObject({
      phase: 'playing',
      unsaved: true,
      message: { text: english.cannotLoad },
    });
    controller.send(DRAW);

    site.before = () => {};
    await vi.advanceTimersByTimeAsync(60_000);
    expect(controller.snapshot).toMatchObject({ moves: 1, unsaved: false, waiting: [{ moves: 5 }] });
    expect(counts(await open({ storage: site })).played).toBe(2);
  },
);

test('flush on a closed controller settles, even if the site never answers', async (context) => {
  const site = siteOf();
  const controller = await open({ storage: site, position: ending(0).position });
  withFakeTimers(context);
  site.before = () => new Promise(() => {});
  controller.send(ending(0).plays[0]);
  controller.close();
  const flushed = controller.flush();
  await vi.advanceTimersByTimeAsync(60_000);
  expect([await flushed, vi.getTimerCount()]).toEqual([false, 0]);
});

test('a site’s storage with no id or getItems gets an error that says so, and play goes on in the local one', async () => {
  const [{ getItem, setItem, removeItem, items }, localCopy] = [storageOf(), storageOf()];
  const controller = await open({ storage: { getItem, setItem, removeItem }, localCopy, deal: 1 });
  await draw(controller);
  expect(controller.heard.happenings[0].detail.error).toMatchObject({
    code: 'bad-options',
    message: /id and getItems/,
  });
  expect([items.size, (await open({ storage: localCopy, deal: 1 })).snapshot.moves]).toEqual([0, 1]);
});

test('an export is not made while the site cannot be read', async () => {
  const site = siteOf();
  const controller = await open({ storage: site });
  site.offline = true;
  await expect(controller.exportGames()).rejects.toMatchObject({ code: 'unavailable' });
});

test.each([[[]], [new Map()]])('a site that gives %o for no items is saved to', async (nothing) => {
  const site = Object.assign(siteOf(), { getItems: () => nothing });
  await draw(await open({ storage: site, deal: 1 }));
  expect((await open({ storage: siteOf(site.items), deal: 1 })).snapshot.moves).toBe(1);
});
