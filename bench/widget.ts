// The script-tag build in Chromium, with the page's CPU slowed four times.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { createGame } from 'forty-thieves';
import { solve } from 'forty-thieves/solver';
import type {} from 'forty-thieves/widget';
import type { CDPSession, Page } from 'playwright-core';
import { launchChromium } from '../test/support/chromium.js';
import { pageOf, SCRIPT, startSite } from '../test/support/site.js';
import { percentile, report } from './report.js';

const [browser, site] = await Promise.all([launchChromium(), startSite()]);

// Page code is given as text, since the TypeScript runner adds helpers to functions that the page would lack.
const MARK_START = `<script>
  window.startedAt = performance.now();
  window.playable = new Promise((resolve) => addEventListener('gamestart', () =>
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - startedAt)))));
</script>`;

const STARTED = `<script>dispatchEvent(new Event('gamestart'))</script>`;

const TIME_INPUTS = `window.delays = [];
  addEventListener('keydown', ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => delays.push(performance.now() - timeStamp);
    port2.postMessage(0);
  }), true)`;

async function open(body: string, slowdown = 4): Promise<[Page, CDPSession]> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  // A blank page of the same site first, so that starting the renderer is not counted.
  await page.goto(site.add(pageOf('<p>Forty Thieves</p>', '')));
  await page.waitForTimeout(700);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.goto(site.add(pageOf(body, MARK_START + SCRIPT)));
  // Asking the page anything at once would run the driver's own code in the middle of the start.
  await page.waitForTimeout(1000);
  await page.evaluate('playable');
  return [page, session];
}

async function metrics(session: CDPSession): Promise<Record<string, number>> {
  const { metrics } = await session.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

const PLAIN_PAGE = `<button onkeydown="this.textContent++">0</button>${STARTED}`;

/** The limits are the figures in docs/embedding.md, with room for the noise between runs. */
const VISIT_LIMIT = 5.5;

const FIRST_VISITS = [
  { label: 'Script to one plain button, median of 15 visits', body: PLAIN_PAGE },
  { label: '…to a playable table', body: '<forty-thieves></forty-thieves>' },
  { label: '…under Hard rules', body: '<forty-thieves rules="hard"></forty-thieves>' },
];

/** The pages take turns, so that a busy spell of the machine weighs on all alike. */
async function startUp(): Promise<void> {
  const times = FIRST_VISITS.map((): number[] => []);
  for (let run = 0; run < 15; run++) {
    for (const [index, { body }] of FIRST_VISITS.entries()) {
      const [page] = await open(body);
      times[index].push(await page.evaluate('playable'));
      await page.close();
    }
  }
  const medians = times.map((all) => percentile(all, 0.5));
  FIRST_VISITS.forEach(({ label }, index) => {
    report(label, medians[index], 'ms');
    if (index) report('    as a multiple of the plain button’s', medians[index] / medians[0], '', VISIT_LIMIT);
  });
}

const FRAME_MS = 1000 / 60;
/** At each share of the keys, the most times the plain button's time, or one frame's if that is more. */
const KEY_LIMITS = [
  { name: 'median', share: 0.5, limit: 4.8 },
  { name: '95th percentile', share: 0.95, limit: 6.5 },
];
const KEY_ROUNDS = 2;
const KEY_GAP_MS = 150;

const GAME = '<forty-thieves deal="24" auto-collect="off"></forty-thieves>';
const searcher = (attributes = ''): string =>
  `<forty-thieves hidden deal="1" rules="hard" ${attributes}></forty-thieves>`;

/** A second, hidden widget searches a hard deal for as long as the page is open. */
const KEEP_SEARCHING = `void (async (other) => {
  while (other) { await other.hint(); other.game.send({ type: 'draw' }); other.game.send({ type: 'undo' }); }
})(document.querySelector('[hidden]'))`;

const KEYED_PAGES = [
  { label: 'Key to paint on a plain button', body: PLAIN_PAGE },
  { label: '…on the table', body: GAME },
  { label: '…with the solver in its worker', body: GAME + searcher() },
  { label: '…with it on the main thread', body: GAME + searcher('worker="off"') },
];

/** The keys for the first 100 commands of a win. */
function keysOfAGame(): string[] {
  const solution = solve(createGame({ deal: 24 }).state, { work: 5_000_000 });
  if (solution.status !== 'winnable') throw new Error('The solver did not win deal 24.');
  const keyOf = (pile = ''): string => (pile.startsWith('column') ? pile.slice(-1) : pile[0]);
  return solution.line
    .slice(0, 100)
    .flatMap((play) => (play.type === 'move' ? [keyOf(play.from), keyOf(play.to)] : ['d']));
}

/** The time from each key to the end of the next frame. */
async function timeKeys(body: string, keys: readonly string[]): Promise<number[]> {
  const [page] = await open(body);
  await page.getByRole('button', { name: /^(Stock|0)/ }).focus();
  await page.evaluate(KEEP_SEARCHING);
  await page.evaluate(TIME_INPUTS);
  for (const key of keys) {
    await page.keyboard.press(key);
    await sleep(KEY_GAP_MS);
  }
  const delays = await page.evaluate<number[]>('delays');
  const moves = await page.evaluate<number | undefined>(`document.querySelector('forty-thieves')?.game.state.moves`);
  if (moves !== undefined && moves !== 100) throw new Error(`The keys made ${moves} moves, not 100.`);
  await page.close();
  return delays;
}

async function keyToPaint(): Promise<void> {
  const keys = keysOfAGame();
  const delays = KEYED_PAGES.map((): number[] => []);
  for (let round = 0; round < KEY_ROUNDS; round++) {
    for (const [index, { body }] of KEYED_PAGES.entries()) delays[index].push(...(await timeKeys(body, keys)));
  }
  for (const { name, share, limit } of KEY_LIMITS) {
    const figures = delays.map((all) => percentile(all, share));
    KEYED_PAGES.forEach(({ label }, index) => {
      report(`${label}, ${name}`, figures[index], 'ms');
      if (index)
        report(
          '    as a multiple of the plain button’s, or of a frame',
          figures[index] / Math.max(figures[0], FRAME_MS),
          '',
          limit,
        );
    });
  }
}

async function dragAndIdle(): Promise<void> {
  const [page, session] = await open('<forty-thieves deal="1"></forty-thieves>');
  const column = await page.getByRole('button', { name: /^Column 1,/ }).boundingBox();
  if (!column) throw new Error('The table is not on show.');
  const { x, y, width } = column;
  await page.mouse.move(x + width / 2, y + 150);
  await page.mouse.down();
  await page.mouse.move(x + width, y + 190, { steps: 3 });
  await page.waitForTimeout(500);
  const lifted = await metrics(session);
  await page.mouse.move(x + 700, y + 250, { steps: 60 });
  if ((await page.locator('.carried').count()) !== 1) throw new Error('The benchmark did not drag a card.');
  report('Layouts in 60 steps of a drag', (await metrics(session)).LayoutCount - lifted.LayoutCount, '', 0);
  await page.mouse.up();

  await page.keyboard.press('Tab');
  await page.evaluate(`document.querySelector('forty-thieves').hint().then(() => {
    window.calls = 0;
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      const original = window[name];
      window[name] = (...args) => (calls++, original(...args));
    }
  })`);
  await page.waitForTimeout(1000);
  const calm = await metrics(session);
  await page.evaluate('calls = 0');
  await page.waitForTimeout(3000);
  const restyles = (await metrics(session)).RecalcStyleCount - calm.RecalcStyleCount;
  report('Timers and frames in 3 s idle, clock not started', restyles + (await page.evaluate<number>('calls')), '', 0);
  await page.evaluate(`document.querySelector('forty-thieves').game.send({ type: 'draw' })`);
  // Saving the move is not idling.
  await page.waitForTimeout(500);
  await page.evaluate('calls = 0');
  await page.waitForTimeout(3500);
  report('Timers in 3.5 s idle, clock running', await page.evaluate('calls'), '', 4);
  await page.close();
}

/** The bytes of the page's own data. Compiled code and the browser's bookkeeping grow with use, and are no leak. */
async function dataBytes(session: CDPSession): Promise<number> {
  let text = '';
  const collect = ({ chunk }: { chunk: string }): void => void (text += chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(text) as {
    snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
    nodes: number[];
  };
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[nodes[node + fields.indexOf('type')]];
    if (type !== 'code' && type !== 'native') bytes += nodes[node + fields.indexOf('self_size')];
  }
  return bytes;
}

async function mounts(): Promise<void> {
  const [page, session] = await open('<forty-thieves hidden deal="1"></forty-thieves>', 1);
  async function after(count: number): Promise<Record<string, number>> {
    await page.evaluate(`(async () => {
      for (let mount = 0; mount < ${count}; mount++) {
        const element = document.body.appendChild(Object.assign(document.createElement('forty-thieves'), { deal: 24 }));
        await element.hint();
        element.game.send({ type: 'draw' });
        element.game.send({ type: 'undo' });
        await new Promise(requestAnimationFrame);
        element.remove();
      }
    })()`);
    await page.waitForTimeout(3000);
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    return { ...(await metrics(session)), dataBytes: await dataBytes(session) };
  }
  // The first mounts fill caches, which is no leak.
  const warm = await after(20);
  const later = await after(200);
  report('Data left by 200 mounts', (later.dataBytes - warm.dataBytes) / 1000, 'kB', 50);
  report('Nodes left by 200 mounts', later.Nodes - warm.Nodes, '', 0);
  report('Listeners left by 200 mounts', later.JSEventListeners - warm.JSEventListeners, '', 0);
  report('Workers left by 200 mounts', page.workers().length, '', 0);
  await page.close();
}

const only = process.argv[2];
const PARTS: Record<string, () => Promise<void>> = {
  start: startUp,
  input: keyToPaint,
  drag: dragAndIdle,
  mounts,
};
report('Script, gzipped', gzipSync(readFileSync('dist/forty-thieves.min.js'), { level: 9 }).length, 'bytes');
for (const [name, run] of Object.entries(PARTS)) if (!only || only === name) await run();
await browser.close();
site.close();
