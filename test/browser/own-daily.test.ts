// A site's own daily deal, as a contest: no undo and no assists.
import { createGame, verifyWin } from 'forty-thieves';
import { beforeAll, expect, test } from 'vitest';
import { pageOf } from '../support/site.js';
import { playerAt, useBrowser, winningLine } from './player.js';

const web = useBrowser();
/** It is still the 9th in New York, where the reader is, and the 10th in Tokyo, where the paper is. */
const NOW = new Date('2026-03-09T16:00:00Z');
const [TODAY, SECRET] = ['2026-03-10', 731_000_010];
const RULES = 'runs:3';
const CONTEST = 'deal="daily" undo="off" assists="off"';
const SET_DAILY = `document.querySelector('forty-thieves').daily = {
  timeZone: 'Asia/Tokyo',
  first: '2026-03-05',
  game: async (date) => (await fetch('/game/' + date)).json(),
};`;
let line;

beforeAll(() => void (line = winningLine({ deal: SECRET, rules: RULES })));

async function open(attributes = CONTEST, { script = SET_DAILY, down = false, hash = '' } = {}) {
  const context = await web.context({ timezoneId: 'America/New_York' }, /Failed to load resource/);
  const server = { down, asked: [], rules: RULES };
  await context.clock.setSystemTime(NOW);
  await context.addInitScript(() => {
    window.heard = [];
    for (const type of ['firstmove', 'win', 'end', 'error'])
      addEventListener(`game${type}`, ({ detail }) => window.heard.push({ type, ...detail }));
  });
  await context.route('**/game/*', (route) => {
    const date = route.request().url().slice(-10);
    server.asked.push(date);
    return server.down
      ? route.abort()
      : route.fulfill({ json: { deal: 731e6 + +date.slice(-2), rules: server.rules } });
  });
  const page = await context.newPage();
  const tag = `<forty-thieves auto-collect="off" ${attributes}></forty-thieves><script>${script}</script>`;
  await page.goto(web.site.add(pageOf(tag)) + hash);
  const player = playerAt(page);
  if (!down) await player.ready();
  const snapshot = (name) => player.host.evaluate(({ controller }, part) => controller.snapshot[part], name);
  const shared = () => player.host.evaluate(({ controller }) => controller.share(location.href));
  return { ...player, server, snapshot, shared, events: () => page.evaluate('heard') };
}

test('the calendar, the streak, the result and its link follow the site’s days, and never show the number', async () => {
  const player = await open();
  expect([await player.deal(), player.server.asked]).toEqual([SECRET, [TODAY]]);
  await player.send(...line);
  await player.dialog.waitFor();
  const { text, dealLink, gameLink } = await player.shared();
  expect([text.includes(TODAY), dealLink.endsWith(`daily/${TODAY}`), gameLink]).toEqual([true, true, undefined]);
  expect(text + (await player.host.evaluate(({ shadowRoot }) => shadowRoot.textContent))).not.toContain('731');

  await player.press('Close', 'New game');
  await player.dialog.getByRole('button', { name: /^Daily/ }).click();
  expect(await player.snapshot('dailyStreak')).toBe(1);
  expect(await player.dialog.locator('.day:enabled').allTextContents()).toEqual(['5', '6', '7', '8', '9', '10']);
  expect(await player.part('won').allTextContents()).toEqual(['10']);
  expect(await player.button('Previous month').getAttribute('aria-disabled')).toBe('true');

  const friend = await open('', { hash: '#forty-thieves=daily/2026-03-07' });
  await expect.poll(friend.deal).toBe(731_000_007);
  const early = await open('', { hash: '#forty-thieves=daily/2026-03-11' });
  expect([early.server.asked, await early.snapshot('date')]).toEqual([[], undefined]);
});

test('a win has one number of moves on the screen, in the result, the records, the event and on a server', async () => {
  const deal = [1, 2, 3, 4, 5, 6].find((deal) => createGame({ deal, autoCollect: true }).state.moves);
  const script = `document.querySelector('forty-thieves').daily = { game: () => ({ deal: ${deal} }) };`;
  const player = await open('deal="daily"', {
    script: `${script} document.querySelector('forty-thieves').autoCollect = true`,
  });
  await player.host.evaluate(({ controller, game }) => {
    controller.changeSettings({ autoCollect: false });
    window.FortyThieves.solve(game.state, { timeMs: 60_000 }).line.forEach(game.send);
  });
  const { moves } = verifyWin(await player.host.evaluate(({ game }) => game.save()), { deal });
  expect(moves).toBeLessThan(await player.moves());
  const { tallies, recent } = await player.snapshot('records');
  const id = await player.snapshot('id');
  expect(await player.events()).toMatchObject([
    { type: 'firstmove', id },
    { type: 'end', id, won: true },
    { type: 'win', id, moves },
  ]);
  expect([tallies.standard.unaided.moves, recent[0].moves]).toEqual([moves, moves]);
  expect(await player.part('moves').textContent()).toBe(`${moves} moves`);
  expect((await player.shared()).text).toContain(`${moves} moves`);
  expect(await player.dialog.locator('dd').first().innerText()).toBe(`${moves}`);
});

test('a deal that cannot be fetched is said, with Try again, and a game that is begun opens without it', async () => {
  const player = await open(CONTEST, { down: true });
  await player.button('Try again').waitFor();
  expect(await player.host.evaluate(({ game }) => game)).toBeNull();
  player.server.down = false;
  await player.press('Try again');
  await player.ready();
  await player.pile('stock').click();

  player.server.down = true;
  await player.reload();
  expect([await player.deal(), await player.moves(), player.server.asked.length]).toEqual([SECRET, 1, 2]);
  await player.host.evaluate((element) => element.open('daily'));
  expect(await player.part('unfinished').allTextContents()).toEqual(['10']);
  await player.part('day').nth(5).click();
  await player.button('Try again').waitFor();
  expect([await player.dialog.count(), await player.deal()]).toEqual([0, SECRET]);
  player.server.down = false;
  await player.press('Try again');
  await expect.poll(player.deal).toBe(731_000_006);
});

test('no button, key, number or link takes a move back or leads to the day’s cards another way', async () => {
  const player = await open();
  await player.pile('stock').click();
  await player.keys('z', 'Control+z', 'y', 'h');
  for (const part of ['undo', 'redo', 'hint', 'review'])
    expect(await player.part(part).getAttribute('hidden')).not.toBeNull();
  await player.keys('?');
  const listed = await player.dialog.locator('dt').allInnerTexts();
  expect(['Z, Y', 'H', 'C'].filter((keys) => listed.includes(keys))).toEqual(['C']);
  await player.keys('Escape');
  const id = await player.snapshot('id');
  const expectSameGame = async () => expect([await player.snapshot('id'), await player.moves()]).toEqual([id, 1]);
  await expectSameGame();

  for (const pasted of [`${SECRET}`, TODAY, createGame({ deal: SECRET, rules: 'easy' }).save()]) {
    await player.newGame({ deal: 5 });
    await player.press('New game');
    expect(await player.dialog.innerText()).not.toContain('Restart');
    await player.press('Deal by number');
    await player.dialog.getByRole('textbox').fill(pasted);
    await player.keys('Enter');
    await expect.poll(player.deal).toBe(SECRET);
    await expectSameGame();
  }
  await player.host.evaluate((element) => (element.open('review'), element.controller.requestRestart()));
  expect([await player.snapshot('review'), await player.snapshot('question')]).toEqual([undefined, undefined]);
  await player.host.evaluate(({ controller }) => controller.resetRecords());
  await player.reload();
  await expectSameGame();
});

test('a daily that is set late takes the place of the public one, even if its server is down', async () => {
  const player = await open('deal="daily"', { script: '' });
  expect(await player.deal()).toBe(20260309);
  player.server.down = true;
  await player.page.evaluate(SET_DAILY);
  await player.button('Try again').waitFor();
  expect(await player.host.evaluate(({ game }) => game)).toBeNull();
  player.server.down = false;
  await player.press('Try again');
  await player.ready();
  expect([await player.deal(), await player.snapshot('date')]).toEqual([SECRET, TODAY]);
});

test('a page that sets its daily anew at every event neither loops nor loses a move', async () => {
  const script = `const set = () => { ${SET_DAILY} }; set(); addEventListener('gameerror', set); window.set = set;`;
  const player = await open(CONTEST, { script, down: true });
  await player.button('Try again').waitFor();
  player.server.down = false;
  await player.press('Try again');
  await player.ready();
  expect(player.server.asked).toHaveLength(2);
  await player.host.evaluate(async (element) => {
    window.set();
    await new Promise((resolve) => setTimeout(resolve));
    element.game.send({ type: 'draw' });
    await element.controller.ready;
  });
  expect(await player.moves()).toBe(1);
});

test('a registered table has its title everywhere, stays in New game, and stores nothing under its name', async () => {
  const register = (name, title) =>
    `FortyThieves.registerGame('${name}', { rules: '9x2:runs:unlimited', title: '${title}' })`;
  const player = await open('rules="harbour" games="harbour lucas" deal="3"');
  await player.page.evaluate(register('harbour', 'Harbour <b>Patience'));
  await expect.poll(() => player.part('title').innerText()).toBe('Deal 3, Harbour <b>Patience');
  expect(await player.message()).toBe('');
  await player.pile('stock').click();
  expect((await player.shared()).text).toContain('Harbour <b>Patience');

  await player.newGame({ rules: 'lucas', deal: 1 });
  await player.press('New game', 'Other games');
  expect(await player.dialog.innerText()).toMatch(/Harbour <b>Patience[^]*Lucas/);
  await player.page.evaluate(register('harbour', 'Quay'));
  await player.host.evaluate((element) => element.open('records'));
  expect(await player.dialog.innerText()).toContain('Quay');
  await player.newGame({ rules: 'Harbour', deal: 4 });
  expect(await player.part('title').innerText()).toBe('Deal 4, Quay');

  player.server.rules = 'harbour';
  await player.newGame({ deal: 'daily' });
  expect(await player.part('title').innerText()).toMatch(/Quay$/);
  expect(await player.page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/harbour|quay/i);
});
