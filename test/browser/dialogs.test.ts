import { RULES } from 'forty-thieves';
import { describe, expect, test } from 'vitest';
import { DRAW, move, NEARLY_WON } from '../support/positions.js';
import { pageOf } from '../support/site.js';
import { playerAt, tag, useBrowser, winningLine } from './player.js';

const web = useBrowser();
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const title = (player) => player.part('title').innerText();
const openDialog = (player, name) => player.host.evaluate((element, given) => element.open(given), name);
const lines = (player) =>
  player.dialog.locator('.body button').evaluateAll((all) => all.map((one) => one.innerText.split('\n')[0]));
const clipboard = (player) => player.page.evaluate(() => navigator.clipboard.readText());

/** Notes what the dialogs ask the controller to deal, and deals nothing. */
async function noteDeals(player) {
  await player.host.evaluate(({ controller }) => {
    controller.requestGame = async (options) => void (window.asked = options);
  });
  return () => player.page.evaluate('asked');
}

describe('New game', () => {
  test('shows one button and a short list, and Enter deals another game like the last', async () => {
    const player = await web.open({ deal: 1, rules: 'easy' });
    await player.newGame({ deal: 2, rules: 'lucas' });
    await player.press('New game');
    expect(await lines(player)).toEqual(['New deal', 'Daily Deal', 'Difficulty', 'Other games', 'Deal by number']);
    await player.keys('Enter');
    await expect.poll(() => title(player)).toMatch(/^Deal \d{2,}, Lucas/);
  });

  test('Back returns to the line that was chosen', async () => {
    const player = await web.open({ deal: 1 });
    await player.press('New game', 'Other games');
    await player.keys('Shift+Tab', 'Shift+Tab', 'Enter');
    expect(await player.focused()).toBe('Other games');
  });

  test('offers the family, whose single moves can be Relaxed, each with its own Help and records', async () => {
    const player = await web.open({ deal: 1 });
    await player.press('New game', 'Other games');
    expect(await player.host.locator('.game-picture:visible').count()).toBe(13);
    await player.press('Emperor');
    await expect.poll(() => title(player)).toMatch(/^Deal \d+, Emperor$/);
    await player.press('New game', 'Difficulty');
    await player.host.getByRole('radio', { name: 'Relaxed' }).check();
    await player.press('Deal');
    await expect.poll(() => title(player)).toMatch(/^Deal \d+, Emperor \(Relaxed/);
    await player.press('Help');
    expect(await player.dialog.innerText()).toMatch(/3 cards face down.*other colour/s);
    await player.press('Close', 'Records');
    await player.dialog.getByRole('heading', { name: /^Emperor/ }).waitFor();
  });

  test('offers only the games that the site names', async () => {
    const player = await web.open({ deal: 1, rules: 'lucas', games: 'lucas, indian' });
    await player.press('New game');
    expect(await lines(player)).not.toContain('Daily Deal');
    await player.press('Other games');
    expect(await lines(player)).toEqual(['Lucas', 'Indian']);
  });

  test.each([
    ['9x5-alternate:runs:2', /^Custom 9 × 5/],
    ['runs:3', /^Custom \(runs, 3 passes/],
  ])('keeps the page’s own rules, %s, after another game has been chosen', async (rules, name) => {
    const player = await web.open({ deal: 1, rules });
    const own = (await player.state()).rules;
    await player.newGame({ deal: 2, rules: 'lucas' });
    const asked = await noteDeals(player);
    await player.press('New game', 'Other games');
    await player.dialog.getByRole('button', { name }).click();
    expect(await asked()).toMatchObject({ rules: own });
  });

  test('deals a number under the game that is chosen for it', async () => {
    const player = await web.open({ deal: 1 });
    await player.press('New game', 'Deal by number');
    await player.dialog.getByRole('combobox').selectOption('Maria');
    await player.dialog.getByRole('textbox').pressSequentially('24\n');
    await expect.poll(() => title(player)).toBe('Deal 24, Maria');
  });

  test('with "Winnable deals only" off, the next deal after a win is any deal', async () => {
    const player = await web.open({ position: NEARLY_WON });
    await player.press('New game', 'Difficulty');
    await player.dialog.getByText('Winnable deals only').click();
    expect(await player.host.getByRole('radio', { name: 'Tough' }).count()).toBe(0);
    await player.press('Close');
    const asked = await noteDeals(player);
    await player.send(move(1), move(2));
    await player.press('New deal');
    expect(await asked()).toEqual({ deal: 'random', rules: RULES.standard });
  });

  test('keeps the calendar’s arrow in place, and takes a double tap for one', async () => {
    const player = await web.open({ deal: 1 }, { viewport: { width: 844, height: 340 }, hasTouch: true });
    await openDialog(player, 'new-game');
    await player.button('Daily Deal').scrollIntoViewIfNeeded();
    const { x, y } = await player.button('Daily Deal').boundingBox();
    await player.tapTwice({ x: x + 30, y: y + 20 }, 150);
    await player.button('Play today’s deal').waitFor();
    await player.page.setViewportSize({ width: 844, height: 800 });
    await openDialog(player, 'daily');
    const places = new Set();
    for (let month = 0; month < 6; month++) {
      await player.press('Previous month');
      places.add((await player.button('Previous month').boundingBox()).y);
    }
    expect([places.size, await player.deal()]).toEqual([1, 1]);
  });
});

describe('while a deal is being searched for', () => {
  // The worker never answers.
  const searching = async () => {
    const player = await web.open({ deal: 1, rules: 'hard' }, {}, () => (Worker.prototype.postMessage = () => {}));
    const isSearching = () => player.host.evaluate(({ controller }) => controller.snapshot.searching);
    return { player, isSearching };
  };

  test('the dialog says so, Cancel leads back, and Escape keeps the game on the table', async () => {
    const { player, isSearching } = await searching();
    await player.press('New game', 'New deal');
    await player.dialog.getByText('Finding a winnable deal').first().waitFor();
    await player.press('Cancel');
    expect([await isSearching(), await player.focused()]).toEqual([false, expect.stringMatching(/^New deal/)]);
    await player.keys('Enter');
    await expect.poll(isSearching).toBe(true);
    await player.keys('Escape');
    expect([await isSearching(), await player.dialog.count(), await player.deal()]).toEqual([false, 0, 1]);
    await expect.poll(player.heard).toBe('The new deal was cancelled.');
  });

  test('Escape at the table cancels it too, and a pause does not', async () => {
    const { player, isSearching } = await searching();
    await player.press('New game', 'New deal');
    await player.host.evaluate((element) => (element.paused = true));
    await player.host.evaluate((element) => (element.paused = false));
    expect(await isSearching()).toBe(true);
    await player.pile('stock').press('Escape');
    expect(await isSearching()).toBe(false);
  });
});

describe('lists of games', () => {
  const play = (player, deals) =>
    player.host.evaluate(async (element, all) => {
      for (const deal of all) (await element.newGame({ deal })).send({ type: 'draw' });
    }, deals);

  test('each unfinished game can be continued or given up, and an empty list leads back', async () => {
    const player = await web.open({ deal: 1 });
    await play(player, ['daily:2024-01-01', 'daily:2024-01-02']);
    await player.press('New game', 'Unfinished games');
    expect(await player.dialog.innerText()).toMatch(/2024-01-01, Standard\s+1 move · \d+:\d\d · /);
    await player.press('Daily Deal 2024-01-01, Standard');
    await expect.poll(() => title(player)).toContain('2024-01-01');
    await player.press('New game', 'Unfinished games', 'Give up Daily Deal 2024-01-02, Standard', 'Cancel');
    expect(await player.focused()).toMatch(/^Give up/);
    await player.keys('Enter');
    await player.press('Leave game');
    await expect.poll(() => lines(player)).toContain('New deal');
    expect(await lines(player)).not.toContain('Unfinished games');
  });

  test('past games come a page at a time, back to the first, whose moves can still be shared', async () => {
    const player = await web.open({ deal: 1 });
    await play(
      player,
      Array.from({ length: 56 }, (_, index) => index + 101),
    );
    await player.reload();
    await openDialog(player, 'records');
    await player.press('Past games');
    const listed = async () => (await player.part('past-game').allInnerTexts()).map((text) => +/\d+/.exec(text)[0]);
    expect(await listed()).toHaveLength(10);
    await player.dialog.getByRole('combobox').selectOption('41–50');
    await player.press('Earlier games');
    expect(await player.dialog.getByRole('status').textContent()).toBe('51–55');
    expect((await listed()).sort()).toEqual([101, 102, 103, 104, 105]);
    await player.part('past-game').last().click();
    await player.press('Share');
    await player.button('Share the game so far').waitFor();
    await player.press('Back');
    expect([await player.focused(), (await listed()).length]).toEqual(['Share', 5]);
  });
});

describe('the result', () => {
  test('waits for a pause that is set at the win, returns after a later one, and opens by name', async () => {
    const player = await web.open({ position: NEARLY_WON });
    const pause = (paused) => player.host.evaluate((element, on) => (element.paused = on), paused);
    const isShown = () => player.dialog.getByRole('heading', { name: 'You won!' }).isVisible();
    await openDialog(player, 'result');
    expect(await player.dialog.count()).toBe(0);
    await player.page.clock.install();
    await player.host.evaluate((element) => element.addEventListener('gamewin', () => (element.paused = true)));
    await player.send(move(1), move(2));
    await player.page.clock.runFor(30_000);
    const seen = [await isShown()];
    for (const paused of [false, true, false]) seen.push(await pause(paused).then(isShown));
    expect(seen).toEqual([false, true, false, true]);
    await player.keys('Escape');
    await pause(true);
    expect(await pause(false).then(isShown)).toBe(false);
    await openDialog(player, 'result');
    expect(await isShown()).toBe(true);
  });
});

describe('where the browser says nothing of a failure', () => {
  test('a share sheet that closes with nothing shared leaves the link to be copied', async () => {
    const player = await web.open({ deal: 24 }, CLIPBOARD, () => {
      navigator.share = () => Promise.reject(new DOMException('No share targets', 'AbortError'));
    });
    await player.press('Share', 'Share this deal');
    await player.dialog.getByText('Nothing was shared.').waitFor();
    await player.press('Copy');
    await expect.poll(() => clipboard(player)).toContain('#forty-thieves=');
  });

  test('an export from an iframe that may not download can be copied', async () => {
    const page = await (await web.context({}, /Download is disallowed|permissions policy/i)).newPage();
    const inner = web.site.add(pageOf(tag({ deal: 24 })));
    await page.goto(
      web.site.add(pageOf(`<iframe sandbox="allow-scripts" src="${inner}" width="900" height="700"></iframe>`, '')),
    );
    const player = playerAt(page, page.frames()[1]);
    await player.ready();
    await player.host.evaluate((element) => {
      const items = new Map();
      element.storage = {
        id: 'reader',
        getItems: () => Object.fromEntries(items),
        setItem: (key, value) => items.set(key, value),
        removeItem: (key) => items.delete(key),
      };
      return element.controller.ready;
    });
    await player.send(DRAW);
    await player.press('Records', 'Export, import or reset', 'Export to a file');
    await player.dialog.getByText('If no file was saved').waitFor();
    await player.press('Copy');
    const other = await web.open();
    const text = await player.dialog.getByRole('textbox').inputValue();
    expect(await other.host.evaluate(({ controller }, file) => controller.importGames(file), text)).toBe(1);
  });
});

test('Settings and the calendar follow another tab, and the focus stays where it was', async () => {
  const context = await web.context();
  await context.clock.setFixedTime('2026-03-01T12:00:00');
  const url = web.site.add(pageOf(tag({ 'auto-collect': 'off' })));
  const [first, second] = [await web.visit(url, context), await web.visit(url, context)];
  await first.press('Settings');
  await second.choose('Four-colour deck');
  await first.dialog.getByRole('checkbox', { name: 'Four-colour deck', checked: true }).waitFor();

  await openDialog(first, 'daily');
  await first.button('Previous month').press('Enter');
  await second.newGame({ deal: 'daily:2026-02-28' });
  await second.send(...winningLine({ deal: 20260228 }));
  await first.button('February 28, 2026, won').waitFor();
  expect(await first.focused()).toBe('Previous month');
});

test('under CSS zoom, a dialog is in the window, in the middle of the widget', async () => {
  const player = await web.open({ deal: 1 });
  for (const [selector, zoom] of [
    ['main', 2],
    ['main', 0.5],
    ['html', 1.5],
  ]) {
    await player.page.addStyleTag({ content: `main { zoom: 1; margin-left: 60px } ${selector} { zoom: ${zoom} }` });
    for (const name of ['new-game', 'help']) {
      await openDialog(player, name);
      const [box, frame] = [await player.dialog.boundingBox(), await player.host.boundingBox()];
      const gaps = [box.x, box.y, 1100 - box.x - box.width, 760 - box.y - box.height];
      expect(Math.min(...gaps), `${name} at ${zoom}`).toBeGreaterThan(0);
      if (name === 'new-game') expect(Math.abs(box.x + box.width / 2 - frame.x - frame.width / 2)).toBeLessThan(3);
    }
  }
});

test('each dialog says its name and what has the focus, which a screen reader may have missed', async () => {
  const player = await web.open({ deal: 1 });
  await player.page.clock.install();
  for (const [presses, words] of [
    [['New game'], 'New game Enter presses New deal.'],
    [['Difficulty'], 'Difficulty Standard.'],
    [['Back'], 'New game Enter presses Difficulty.'],
    [['Close', 'Settings'], 'Settings Enter presses Close.'],
  ]) {
    await player.press(...presses);
    await player.page.clock.runFor(700);
    expect((await player.dialog.locator('> [aria-live]').textContent()).replaceAll('\n', ' ')).toBe(words);
  }
});
