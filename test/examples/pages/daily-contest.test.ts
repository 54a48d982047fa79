import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createGame, dailyDeal } from 'forty-thieves';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PHONE, useBrowser, winningLine } from '../../browser/player.js';
import { DRAW } from '../../support/positions.js';

const web = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'forty-thieves-'));
const DATE = '2025-12-24';
/** The deal sends no card up by itself. */
const GAME = { deal: 731000002, rules: 'hard' };
let server, origin, line;

/** What `npm run contest` runs. */
const SERVER = ['--import', 'tsx', 'examples/daily-contest/server.ts'];

async function start() {
  server = spawn(process.execPath, [...SERVER, '0', folder], { stdio: ['ignore', 'pipe', 'inherit'] });
  [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(await once(server.stdout, 'data'));
}

const stop = () => (server.kill(), once(server, 'exit'));

beforeAll(async () => {
  writeFileSync(join(folder, `game-${DATE}.json`), JSON.stringify(GAME));
  await start();
  line = winningLine(GAME);
});

afterAll(async () => {
  await stop();
  rmSync(folder, { recursive: true });
});

async function signIn(player, name) {
  await player.page.getByLabel('Your name').fill(name);
  await player.page.getByRole('button', { name: 'Sign in' }).click();
  await player.page.getByRole('button', { name: 'Sign out' }).waitFor();
  await player.ready();
}

async function signOut(player) {
  await player.page.getByRole('button', { name: 'Sign out' }).click();
  await player.page.getByLabel('Your name').waitFor();
  await player.ready();
}

/** A browser that shares nothing with any other. With no name, its reader is a guest. */
async function deviceOf(name?, options = {}) {
  const player = await web.visit(`${origin}/?date=${DATE}`, await web.context(options, /Failed to load resource/));
  if (name) await signIn(player, name);
  return player;
}

const snapshot = ({ host }, part) => host.evaluate((element, name) => element.controller.snapshot[name], part);
const flush = ({ host }) => host.evaluate((element) => element.controller.flush());
const winners = ({ page }) => page.locator('#winners bdi').allTextContents();

/** The line sends every card up itself. */
async function play(player, plays) {
  await player.host.evaluate(({ controller }) => controller.changeSettings({ autoCollect: false }));
  await player.send(...plays);
}

test('a reader begins as a guest, signs in, wins on a phone, and is listed once under a name that stays text', async () => {
  const name = '<img src=x onerror=alert(1)> Ann & 李';
  const desktop = await deviceOf();
  expect([await desktop.deal(), await desktop.part('title').innerText()]).toEqual([
    GAME.deal,
    expect.stringMatching(/Hard/),
  ]);
  for (const part of ['hint', 'undo']) expect(await desktop.part(part).isVisible()).toBe(false);
  await play(desktop, line.slice(0, 20));
  await signIn(desktop, name);
  await desktop.page.waitForFunction(() => !sessionStorage.length);
  await expect.poll(desktop.moves).toBe(20);
  expect(await flush(desktop)).toBe(true);

  const phone = await deviceOf(name.toLowerCase(), PHONE);
  await expect.poll(phone.state).toEqual(await desktop.state());
  await play(phone, line.slice(20));
  await expect.poll(() => winners(phone)).toEqual([name.toLowerCase()]);
  expect(await phone.page.textContent('#winners span')).toMatch(new RegExp(`^${line.length} moves · \\d+:\\d\\d$`));
  expect(await phone.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await flush(phone)).toBe(true);

  await desktop.reload();
  await expect.poll(async () => (await snapshot(desktop, 'records')).days).toEqual([DATE]);
  await expect.poll(() => winners(desktop)).toHaveLength(1);

  await signOut(desktop);
  await signIn(desktop, 'The next reader');
  await desktop.page.waitForFunction(() => !sessionStorage.length);
  expect([await desktop.moves(), await snapshot(desktop, 'waiting')]).toEqual([0, []]);
});

test('a win with the server out of reach is listed at a later visit, and the advert comes before the next game', async () => {
  const player = await deviceOf('A reader in a tunnel');
  await play(player, line.slice(0, 5));
  await player.page.route('**/api/**', (route) => route.abort());
  await player.reload();
  await play(player, line.slice(5));
  await expect.poll(() => player.page.textContent('#problem')).toMatch(/^Your wins are safe/);
  expect(await player.page.getByRole('link', { name: 'share card' }).getAttribute('href')).toBe(
    `card.svg?date=${DATE}`,
  );

  await player.newGame({ deal: 1 });
  await player.page.getByRole('button', { name: 'Play on' }).click();
  await player.pile('stock').click();
  await player.page.goto('about:blank');
  await player.page.unrouteAll();
  await player.page.goto(`${origin}/`);
  const call = await callerNamed('A reader in a tunnel');
  const listed = async () => (await call('GET', 'contest', { date: DATE })).winners.map(({ name }) => name);
  await expect.poll(listed).toContain('A reader in a tunnel');
});

test('readers on both sides of the date line get the paper’s day, and its deal', async () => {
  const { date } = await (await fetch(`${origin}/api/contest`)).json();
  const { deal } = await (await fetch(`${origin}/api/game`)).json();
  for (const timezoneId of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    const player = await web.visit(origin, await web.context({ timezoneId }));
    expect([await snapshot(player, 'date'), await player.deal()]).toEqual([date, deal]);
  }
  expect(deal).not.toBe(dailyDeal(date));
});

test('HEAD and another app’s cookie do no harm, nothing is cached, and tomorrow is a secret', async () => {
  const headers = { cookie: 'reader=AAAA; gazette-reader=AA' };
  for (const path of ['', 'api/session', `card.svg?date=${DATE}`]) {
    const response = await fetch(`${origin}/${path}`, { method: 'HEAD', headers });
    expect([response.status, response.headers.get('cache-control')]).toEqual([200, 'no-store']);
  }
  for (const path of ['api/game', 'card.svg'])
    expect((await fetch(`${origin}/${path}?date=2999-01-01`)).status).toBe(404);
  expect(await (await fetch(`${origin}/card.svg?date=${DATE}`)).text()).not.toContain(GAME.deal);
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
    const response = await fetch(
      `${origin}/api/${path}?${new URLSearchParams({ reader: reader.toLowerCase(), ...query })}`,
      {
        method,
        headers: { ...headers, cookie },
        body: typeof body === 'object' ? JSON.stringify(body) : body,
      },
    );
    return { status: response.status, ...(await response.json()) };
  };
}

function saveOf(plays) {
  const game = createGame(GAME);
  plays.forEach(game.send);
  return game.save();
}

test('the server says why it refuses, and keeps nothing that it refused', async () => {
  const call = await callerNamed('A careless reader');
  const win = (fields) => call('POST', 'win', {}, { date: DATE, save: saveOf(line), timeMs: 1, ...fields });
  const refused = (status, cause) => ({ status, error: expect.stringMatching(cause) });

  expect(await win({ save: saveOf([DRAW]) })).toEqual(refused(422, /not won/));
  expect(await win({ date: '2025-12-23' })).toEqual(refused(422, /another deal/));
  expect(await win({ date: '2999-01-01' })).toEqual(refused(404, /has not begun/));
  expect(await win({ timeMs: 'quick' })).toEqual(refused(400, /timeMs/));
  expect(await call('POST', 'win', {}, '{"date":')).toEqual(refused(400, /not JSON/));
  expect(await call('PUT', 'session', {}, { name: 'n'.repeat(41) })).toEqual(refused(400, /from 1 to 40/));
  expect(await call('PUT', 'item', { key: 'k' }, { value: 'v'.repeat(2_000_000) })).toEqual(
    refused(413, /500000 bytes/),
  );
  expect(await call('GET', 'items', { prefix: '', reader: 'another reader' })).toEqual(refused(403, /signed out/));

  expect(await call('GET', 'items', { prefix: '' })).toEqual({ status: 200 });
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
  expect((await call('GET', 'items', { prefix: 'ke' })).kept).toBe('ünder ♠');
  const { winners } = await call('GET', 'contest', { date: DATE });
  expect(winners.filter(({ name }) => name === 'A loyal reader')).toEqual([
    { id: 'a loyal reader', name: 'A loyal reader', moves: line.length, timeMs: 5000 },
  ]);
});
