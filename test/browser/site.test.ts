// What a site with a games page of its own needs: its storage, a contest, and links that its readers can pass on.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DRAW, move, NEARLY_WON, UNDO } from '../support/positions.js';
import { pageOf } from '../support/site.js';
import { playerAt, tag, useBrowser } from './player.js';

const web = useBrowser();
const GAME = tag({ deal: 24, 'auto-collect': 'off' });
const title = (player) => player.part('title').innerText();
const openDialog = (player, name) => player.host.evaluate((element, which) => element.open(which), name);
const snapshot = (player, name) => player.host.evaluate((element, key) => element.controller.snapshot[key], name);

async function pageWithClock(body) {
  const context = await web.context();
  await context.clock.install();
  const player = await web.visit(web.site.add(pageOf(body)), context);
  await context.clock.pauseAt(Date.now() + 60_000);
  /** How much of so many seconds a widget's clock counts. */
  async function counted(seconds, timed = player) {
    const before = await snapshot(timed, 'timeMs');
    await context.clock.runFor(seconds * 1000);
    return Math.round(((await snapshot(timed, 'timeMs')) - before) / 1000);
  }
  return { player, counted };
}

test('a site’s own storage is waited for once, and after that its game opens with no network', async () => {
  const own = `<script>
    const items = ${readFileSync('test/fixtures/storage-v1.json', 'utf8')};
    const answered = new Promise((resolve) => (window.answer = resolve));
    document.querySelector('forty-thieves').storage = {
      id: 'ann',
      getItems: () => answered.then(() => items),
      setItem: async (key, text) => (items[key] = text),
      removeItem: async (key) => delete items[key],
    };
    navigator.storage.persist = async () => (window.persisted = true);
  </script>`;
  const page = await (await web.context()).newPage();
  await page.goto(web.site.add(pageOf(tag() + own)));
  const player = playerAt(page);
  await expect.poll(player.message).toBe('Loading your game…');
  await page.evaluate('answer()');
  await player.press('Continue');
  await player.send(DRAW);
  const state = await player.state();
  expect([await title(player), await player.message()]).toEqual(['Daily Deal 2026-12-24, Standard', '']);
  await player.reload();
  expect(await player.state()).toEqual(state);
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => !key.startsWith('forty-thieves@ann'))),
  ).toEqual([]);
  await player.newGame({ deal: 1 });
  await player.send(DRAW);
  expect(await page.evaluate('window.persisted')).toBe(true);
});

test('a storage with no id gets an error that says so, and play goes on in localStorage', async () => {
  const own = `<script>
    addEventListener('gameerror', ({ detail }) => (window.error = detail.error.message));
    document.querySelector('forty-thieves').storage = { getItem() {}, setItem() {}, removeItem() {} };
  </script>`;
  const player = await web.visit(web.site.add(pageOf(GAME + own)));
  await player.send(DRAW);
  await player.reload();
  expect([await player.page.evaluate('window.error'), await player.moves()]).toEqual([
    expect.stringMatching(/id and getItems/),
    1,
  ]);
});

describe('a contest', () => {
  test('paused stops the clock and the player, covers the cards, and gives the focus back', async () => {
    const { player, counted } = await pageWithClock(GAME);
    await player.host.evaluate((element) => element.focus());
    await player.keys('d');
    await player.host.evaluate((element) => (element.paused = true));
    await player.keys('d', 'Space', 't');
    await openDialog(player, 'table-as-text');
    expect([
      await counted(5),
      await player.moves(),
      await player.host.locator('.card:visible, dialog[open]').count(),
    ]).toEqual([0, 1, 0]);
    await player.host.evaluate((element) => (element.paused = false));
    await player.keys('d');
    expect([await counted(5), await player.moves()]).toEqual([5, 2]);
  });

  test('with assists off, no button, key, method or setting gives help', async () => {
    const player = await web.open({ deal: 'daily:2026-12-24', assists: 'off' });
    await player.pile('stock').press('h');
    expect([await player.deal(), await player.host.evaluate((element) => element.hint())]).toEqual([
      20261224,
      undefined,
    ]);
    await player.press('Settings');
    expect([await player.part('hint').isVisible(), await snapshot(player, 'hints')]).toEqual([false, 0]);
    expect(await player.dialog.innerText()).not.toMatch(/hint|be won/i);
  });

  test('events tell one game from another, and a resumed one from a new', async () => {
    const record = `<script>window.seen = []; for (const type of ['gamestart', 'gamehint', 'gamewin'])
      addEventListener(type, ({ detail: { game, ...facts } }) => seen.push(facts))</script>`;
    const player = await web.visit(web.site.add(pageOf(tag({ position: NEARLY_WON, 'auto-collect': 'off' }) + record)));
    const [{ id, resumed }] = await player.page.evaluate('seen');
    await player.send(move(1), UNDO);
    await player.reload();
    const hint = await player.host.evaluate((element) => element.hint());
    await player.send(move(1), move(2));
    expect([resumed, ...(await player.page.evaluate('seen'))]).toMatchObject([
      false,
      { id, resumed: true },
      { hint },
      { id, hints: 1, undos: 1 },
    ]);
  });

  test('the site’s own buttons open each dialog, over the widget even in a tall iframe', async () => {
    const page = await (await web.context()).newPage();
    const inner = web.site.add(pageOf(tag({ deal: 24, controls: 'off', style: 'height:600px' })));
    await page.goto(web.site.add(pageOf(`<iframe width="900" height="3000" src="${inner}"></iframe>`, '')));
    const player = playerAt(page, page.frames()[1]);
    const names = {
      'new-game': 'New game',
      daily: 'Daily Deal',
      records: 'Records',
      settings: 'Settings',
      help: 'Help',
    };
    for (const [name, heading] of Object.entries({ ...names, 'see-waste': 'Waste', share: 'Share' })) {
      await openDialog(player, name);
      await player.dialog.getByRole('heading', { name: heading, exact: true }).waitFor();
      const { y, height } = await player.dialog.boundingBox();
      expect(y + height, name).toBeLessThan(760);
    }
    await expect(openDialog(player, 'shop')).rejects.toThrow(/must be one of/);
  });
});

describe('sharing', () => {
  const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

  test('a link is copied, opens on the two-line page with its rules, and spares the game that was there', async () => {
    const url = web.site.add(pageOf(tag()));
    const sender = await web.visit(url, await web.context(CLIPBOARD));
    await sender.newGame({ deal: 7, rules: 'streets' });
    await sender.send(DRAW, DRAW);
    await sender.press('Share', 'Share the game so far');
    await sender.dialog.getByText('The link is copied.').waitFor();
    const link = await sender.page.evaluate(() => navigator.clipboard.readText());

    const receiver = await web.visit(url);
    const own = await title(receiver);
    await receiver.send(DRAW);
    await receiver.page.goto(link);
    await expect.poll(receiver.state).toEqual(await sender.state());
    await receiver.send(DRAW);
    await receiver.reload();
    expect([receiver.page.url(), (await receiver.state()).waste.length > 0]).toEqual([url, true]);
    await receiver.press('New game', 'Unfinished games', own);
    await expect.poll(() => title(receiver)).toBe(own);
  });

  test('the system’s share sheet gets the result and a link to the site’s own address', async () => {
    const player = await web.open({ position: NEARLY_WON, 'share-url': '/solitaire' }, {}, () => {
      navigator.share = async (data) => void (window.shared = data);
    });
    await player.send(move(1), move(2));
    await player.dialog.getByRole('button', { name: 'Share' }).click();
    await player.press('Share this deal');
    expect(await player.page.evaluate('shared')).toEqual({
      text: expect.stringContaining('2 moves'),
      url: expect.stringContaining(`${web.site.origin}/solitaire#forty-thieves=`),
    });
    await player.keys('Escape');
    await player.set('share-url', 'off');
    await player.press('Show the result');
    expect(await player.button('Share').count()).toBe(0);
  });

  test('a damaged link gets a message and an ordinary game, and New game takes what is pasted', async () => {
    const player = await web.visit(`${web.site.add(pageOf(tag()))}#forty-thieves=game/eyJmb3JtYXQi`);
    expect(await player.message()).toMatch(/damaged or cut short/);
    const field = player.host.getByRole('textbox');
    await player.press('New game', 'Deal by number');
    await field.fill('{"format":"forty-thieves","version":99}');
    await field.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
    expect(await player.dialog.getByRole('status').innerText()).toBe('');
    await field.press('Enter');
    await player.dialog.getByText('from a newer version').waitFor();
    await field.fill('Forty Thieves, Deal 98765432109876543210, Hard (Classic): 301 moves in 9:05');
    await field.press('Enter');
    await expect.poll(() => title(player)).toBe('Deal 98765432109876543210, Hard (Classic)');
  });

  test('a file takes the games to another browser', async () => {
    const [from, to] = [await web.open(), await web.open()];
    await from.send(DRAW, DRAW);
    const [download] = await Promise.all([
      from.page.waitForEvent('download'),
      from.press('Records', 'Export, import or reset', 'Export to a file'),
    ]);
    await to.press('Records', 'Export, import or reset');
    const picker = to.host.locator('[type=file]');
    await picker.setInputFiles({ name: 'photo.json', mimeType: 'image/png', buffer: Buffer.from([137, 80]) });
    await to.dialog.getByText('Nothing was imported.').first().waitFor();
    await picker.setInputFiles(await download.path());
    await to.dialog.getByText('1 game in progress').first().waitFor();
    expect(await to.state()).toEqual(await from.state());
  });
});

describe('the same player in two places', () => {
  test('a tab catches up when the player comes back to it, and says so', async () => {
    const context = await web.context();
    const url = web.site.add(pageOf(GAME));
    const first = await web.visit(url, context);
    await first.send(DRAW, DRAW);
    const second = await web.visit(url, context);
    await second.send(...Array(10).fill(DRAW));
    await second.choose('Four-colour deck');
    await first.part('four-colour').waitFor();
    await first.pile('stock').hover();
    await expect.poll(first.message).toMatch(/^Caught up/);
    await first.pile('stock').click();
    expect(await first.moves()).toBe(13);
    // A write takes a moment to reach another tab, and one that landed after the clearing would bring all back.
    await second.page.waitForFunction(() => Object.values(localStorage).join().includes('.'.repeat(13)));
    await second.page.evaluate(() => localStorage.clear());
    await first.part('four-colour').waitFor({ state: 'detached' });
  });

  test.each([
    ['by innerHTML', (main, html) => (main.innerHTML = html)],
    [
      'by inserting before removing',
      (main, html) => {
        const old = [...main.children];
        main.insertAdjacentHTML('afterbegin', html);
        old.forEach((element) => element.remove());
      },
    ],
    [
      'by a transition that shows both for a moment',
      async (main, html) => {
        const old = [...main.children];
        await new Promise((resolve) => setTimeout(resolve, 1000));
        main.insertAdjacentHTML('afterbegin', html);
        await new Promise((resolve) => setTimeout(resolve, 50));
        old.forEach((element) => element.remove());
      },
    ],
  ])('widgets that are swapped %s keep their games, in any order', async (_, swap) => {
    const [easy, hard] = ['easy', 'hard'].map((rules) => tag({ rules, deal: 'random', 'auto-collect': 'off' }));
    const first = await web.visit(web.site.add(pageOf(easy + hard)));
    const second = playerAt(first.page, first.page, 1);
    await first.send(DRAW, DRAW);
    await second.send(DRAW);
    const before = [await first.state(), await second.state()];
    await first.page.locator('main').evaluate(swap, hard + easy);
    await expect.poll(async () => [await second.state(), await first.state()]).toEqual(before);
  });

  test('the clock stands while the widget is inert, or another is being played', async () => {
    const { player, counted } = await pageWithClock(GAME + tag({ deal: 1 }));
    const other = playerAt(player.page, player.page, 1);
    await player.send(DRAW);
    await player.page.locator('main').evaluate((main) => (main.inert = true));
    expect(await counted(5)).toBe(0);
    await player.page.locator('main').evaluate((main) => (main.inert = false));
    expect(await counted(5)).toBe(5);
    await other.send(DRAW);
    expect([await counted(5), await counted(5, other)]).toEqual([0, 5]);
  });

  test.each([
    [
      'folded away',
      '<details open>GAME</details>',
      (main) => main.firstChild.toggleAttribute('open'),
      (main) => main.firstChild.toggleAttribute('open'),
    ],
    ['hidden by a style', 'GAME', (main) => (main.style.display = 'none'), (main) => (main.style.display = '')],
    [
      'behind a dialog that is then removed unclosed',
      'GAME',
      () => document.body.appendChild(document.createElement('dialog')).showModal(),
      () => document.querySelector('body > dialog').remove(),
    ],
    [
      'slotted into something inert',
      '<div><template shadowrootmode="open"><p><slot></slot></p></template>GAME</div>',
      (main) => (main.firstChild.shadowRoot.firstChild.inert = true),
      (main) => (main.firstChild.shadowRoot.firstChild.inert = false),
    ],
  ])('the clock stands just while the widget is %s', async (_, html, hide, show) => {
    const { player, counted } = await pageWithClock(html.replace('GAME', GAME));
    await player.send(DRAW);
    await player.page.locator('main').evaluate(hide);
    expect(await counted(20)).toBeLessThanOrEqual(1);
    await player.page.locator('main').evaluate(show);
    await player.send(DRAW);
    expect(await counted(5)).toBe(5);
  });

  test('a random deal beside a plain one keeps its own game, and a link from it opens in it', async () => {
    const url = web.site.add(pageOf(tag() + tag({ deal: 'random' })));
    const first = await web.visit(url, await web.context({ permissions: ['clipboard-read', 'clipboard-write'] }));
    const second = playerAt(first.page, first.page, 1);
    await first.send(DRAW);
    await second.send(DRAW, DRAW);
    const states = [await first.state(), await second.state()];
    await first.reload();
    await expect.poll(async () => [await first.state(), await second.state()]).toEqual(states);
    await second.press('Share', 'Share the game so far');
    await second.dialog.getByText('The link is copied.').waitFor();
    const receiver = await web.visit(await first.page.evaluate(() => navigator.clipboard.readText()));
    await expect.poll(playerAt(receiver.page, receiver.page, 1).state).toEqual(states[1]);
    expect([await snapshot(receiver, 'begun'), receiver.page.url()]).toEqual([false, url]);
  });

  test('a hint that is asked for just before removal leaves no worker, and a document with no window is harmless', async () => {
    const player = await web.visit(web.site.add(pageOf(GAME)));
    const hint = await player.host.evaluate((element) => {
      const asked = element.hint();
      document.implementation.createHTMLDocument().body.append(element);
      return asked;
    });
    expect(hint).toBeUndefined();
    await expect.poll(() => player.page.workers()).toEqual([]);
  });
});
