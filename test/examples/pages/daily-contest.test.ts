import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createGame, dailyDeal } from 'forty-thieves';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PHONE, playerAt, useBrowser, winningLine } from '../../browser/player.js';
import { DRAW } from '../../support/positions.js';

const web = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'forty-thieves-'));
const DATE = '2025-12-24';
const deal = dailyDeal(DATE);
let server, origin, line;

/** What `npm run contest` runs. */
const SERVER = ['--import', 'tsx', 'examples/daily-contest/server.ts'];

async function start() {
  server = spawn(process.execPath, [...SERVER, '0', folder], { stdio: ['ignore', 'pipe', 'inherit'] });
  [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(await once(server.stdout, 'data'));
}

const stop = () => (server.kill(), once(server, 'exit'));

beforeAll(async () => {
  await start();
  line = winningLine({ deal });
});

afterAll(async () => {
  await stop();
  rmSync(folder, { recursive: true });
});

/** A browser that shares nothing with any other. */
async function deviceOf(name, options = {}) {
  const page = await (await web.context(options, /Failed to load resource/)).newPage();
  await page.goto(`${origin}/?date=${DATE}`);
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: 'Sign in' }).click();
  const player = playerAt(page);
  await player.ready();
  return player;
}

const ownButton = ({ page }, name) => page.locator('nav').getByRole('button', { name });
const snapshot = ({ host }, part) => host.evaluate((element, name) => element.controller.snapshot[name], part);
const flush = ({ host }) => host.evaluate((element) => element.controller.flush());
const winners = ({ page }) => page.locator('#winners bdi').allTextContents();

/** The line sends every card up itself. */
async function playsByHand({ host }) {
  await host.evaluate(({ controller, game }) => {
    controller.changeSettings({ autoCollect: false });
    if (game.state.moves) throw new Error('This deal sends cards up by itself.');
  });
}

test('a reader begins on a desktop, wins on a phone, and is listed under a name that stays text', async () => {
  const name = '<img src=x onerror=alert(1)> & 李';
  const desktop = await deviceOf(name);
  expect(await desktop.deal()).toBe(deal);
  expect(await desktop.part('hint').isVisible()).toBe(false);
  await playsByHand(desktop);
  await desktop.send(...line.slice(0, 20));
  expect(await flush(desktop)).toBe(true);
  expect(await desktop.page.evaluate(() => localStorage.length)).toBe(0);

  const phone = await deviceOf(name, PHONE);
  expect(await phone.state()).toEqual(await desktop.state());
  await phone.press('Continue');
  await phone.send(...line.slice(20));
  await expect.poll(() => winners(phone)).toEqual([name]);
  expect(await phone.page.textContent('#winners span')).toMatch(new RegExp(`^${line.length} moves · \\d+:\\d\\d$`));
  expect(await phone.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await flush(phone)).toBe(true);

  await desktop.reload();
  expect([await snapshot(desktop, 'phase'), (await snapshot(desktop, 'records')).days]).toEqual(['won', [DATE]]);
  expect(await winners(desktop)).toEqual([name]);

  const other = await deviceOf('Another reader');
  expect([await other.moves(), await winners(other)]).toEqual([0, [name]]);
});

test('the page’s own buttons pause the game, open its dialogs and sign out', async () => {
  const player = await deviceOf('A reader with buttons');
  await ownButton(player, 'Pause').click();
  expect(await snapshot(player, 'paused')).toBe(true);
  await ownButton(player, 'Pause').click();
  await player.keys('d');
  expect(await player.moves()).toBe(1);

  await ownButton(player, 'How to play').click();
  expect(await player.dialog.innerText()).toContain('Build all eight foundations');
  await player.keys('Escape');
  await player.page.getByRole('button', { name: 'Sign out' }).click();
  await player.page.getByLabel('Your name').waitFor();

  await player.page.goto(`${origin}/?date=yesterday`);
  await expect.poll(() => player.page.textContent('#problem')).toMatch(/date.*"yesterday"/);
});

test('a win that does not reach the server can be sent again', async () => {
  const player = await deviceOf('A reader in a tunnel');
  await playsByHand(player);
  await player.page.context().setOffline(true);
  await player.send(...line);
  await expect.poll(() => player.page.textContent('#problem')).toMatch(/^Your win is not listed yet/);
  await player.page.context().setOffline(false);
  await player.press('Close');
  await ownButton(player, 'Send my win again').click();
  await expect.poll(() => winners(player)).toContain('A reader in a tunnel');
});

/** Signs in, and gives a function that calls the server as that reader. */
async function callerNamed(reader) {
  const headers = { 'content-type': 'application/json' };
  const session = await fetch(`${origin}/api/session`, {
    method: 'PUT',
    headers,
    body: JSON.stringify({ name: reader }),
  });
  const [cookie] = session.headers.get('set-cookie').split(';');
  return async (method, path, query = {}, body?) => {
    const response = await fetch(`${origin}/api/${path}?${new URLSearchParams({ reader, ...query })}`, {
      method,
      headers: { ...headers, cookie },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    return { status: response.status, ...(await response.json()) };
  };
}

function saveOf(plays) {
  const game = createGame({ deal });
  plays.forEach(game.send);
  return game.save();
}

test('the server says why it refuses, and keeps nothing that it refused', async () => {
  const call = await callerNamed('A careless reader');
  const win = (fields) => call('POST', 'win', {}, { date: DATE, save: saveOf(line), timeMs: 1, ...fields });
  const refused = (status, cause) => ({ status, error: expect.stringMatching(cause) });

  expect(await win({ save: saveOf([DRAW]) })).toEqual(refused(422, /not won/));
  expect(await win({ date: '2025-12-23' })).toEqual(refused(422, /not the deal/));
  expect(await win({ date: '2999-01-01' })).toEqual(refused(400, /has not begun/));
  expect(await win({ timeMs: 'quick' })).toEqual(refused(400, /timeMs/));
  expect(await call('POST', 'win', {}, '{"date":')).toEqual(refused(400, /not JSON/));
  expect(await call('PUT', 'session', {}, { name: 'n'.repeat(41) })).toEqual(refused(400, /from 1 to 40/));
  expect(await call('PUT', 'item', { key: 'k' }, { value: 'v'.repeat(2_000_000) })).toEqual(
    refused(413, /500000 bytes/),
  );
  expect(await call('GET', 'item', { key: 'k', reader: 'Another reader' })).toEqual(refused(403, /signed out/));

  expect(await call('GET', 'item', { key: 'k' })).toEqual({ status: 200, value: null });
  const { winners } = await call('GET', 'contest', { date: DATE });
  expect(winners.map(({ name }) => name)).not.toContain('A careless reader');
});

test('a reader has only so much room', async () => {
  const call = await callerNamed('A hoarder');
  const statuses = [];
  for (let key = 0; key < 11; key++)
    statuses.push((await call('PUT', 'item', { key }, { value: 'v'.repeat(490_000) })).status);
  expect(statuses).toEqual([...Array(10).fill(200), 413]);
});

test('a second server on the same port says why it cannot start', async () => {
  const second = promisify(execFile)(process.execPath, [...SERVER, new URL(origin).port, folder]);
  const stderr = expect.stringMatching(/^The contest could not start\..*already in use.*\n$/);
  await expect(second).rejects.toMatchObject({ stderr, code: 1 });
});

test('data and first wins outlast the server', async () => {
  const call = await callerNamed('A loyal reader');
  await call('PUT', 'item', { key: 'kept' }, { value: 'ünder ♠' });
  for (const timeMs of [5000, 1000]) await call('POST', 'win', {}, { date: DATE, save: saveOf(line), timeMs });
  await stop();
  await start();
  expect((await call('GET', 'item', { key: 'kept' })).value).toBe('ünder ♠');
  const { winners } = await call('GET', 'contest', { date: DATE });
  expect(winners.filter(({ name }) => name === 'A loyal reader')).toEqual([
    { name: 'A loyal reader', moves: line.length, timeMs: 5000 },
  ]);
});
