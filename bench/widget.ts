// The script-tag build in Chromium, with the page's CPU slowed four times.
import { readFileSync } from 'node:fs';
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

const FIRST_VISITS: [label: string, body: string, limit?: number][] = [
  ['Script to playable table, median of 15 first visits', '<forty-thieves></forty-thieves>', 200],
  ['…under Hard rules, with a search for the deal', '<forty-thieves rules="hard"></forty-thieves>'],
  ['…to one plain button, for scale', `<button>Deal</button>${STARTED}`],
];

/** The pages take turns, so that a busy spell of the machine weighs on all alike. */
async function startUp(): Promise<void> {
  const times = FIRST_VISITS.map((): number[] => []);
  for (let run = 0; run < 15; run++) {
    for (const [index, [, body]] of FIRST_VISITS.entries()) {
      const [page] = await open(body);
      times[index].push(await page.evaluate('playable'));
      await page.close();
    }
  }
  FIRST_VISITS.forEach(([label, , limit], index) => report(label, percentile(times[index], 0.5), 'ms', limit));
}

/** The 95th percentile of the time from a key to its paint. */
async function timeKeys(page: Page, keys: readonly string[]): Promise<number> {
  await page.evaluate(TIME_INPUTS);
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(150);
  }
  return percentile(await page.evaluate('delays'), 0.95);
}

/** Plays a winning line by keys. With `busy`, a second widget searches a hard deal all the while. */
async function inputToPaint(label: string, attributes: string, busy: boolean): Promise<void> {
  const searcher = `<forty-thieves hidden deal="1" rules="hard" ${attributes}></forty-thieves>`;
  const [page] = await open(`<forty-thieves deal="24" auto-collect="off"></forty-thieves>${busy ? searcher : ''}`);
  await page.getByRole('button', { name: /^Stock/ }).focus();
  if (busy) {
    await page.evaluate(`void (async (other) => {
      for (;;) { await other.hint(); other.game.send({ type: 'draw' }); other.game.send({ type: 'undo' }); }
    })(document.querySelector('[hidden]'))`);
  }
  const solution = solve(createGame({ deal: 24 }).state, { timeMs: 10_000 });
  const keyOf = (pile = ''): string => (/\d/.test(pile) && pile[0] === 'c' ? pile.slice(-1) : pile[0]);
  const line = solution.status === 'winnable' ? solution.line.slice(0, 100) : [];
  const keys = line.flatMap((play) => (play.type === 'move' ? [keyOf(play.from), keyOf(play.to)] : ['d']));
  report(label, await timeKeys(page, keys), 'ms', 50);
  await page.close();
}

async function plainInput(): Promise<void> {
  const [page] = await open(`<button onkeydown="this.textContent++">0</button>${STARTED}`);
  await page.getByRole('button').focus();
  report('…of one plain button, for scale', await timeKeys(page, Array<string>(160).fill('d')), 'ms');
  await page.close();
}

async function dragAndIdle(): Promise<void> {
  const [page, session] = await open('<forty-thieves deal="1"></forty-thieves>');
  const { x, y, width } = (await page.getByRole('button', { name: /^Column 1,/ }).boundingBox())!;
  await page.mouse.move(x + width / 2, y + 170);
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
  await page.waitForTimeout(3000);
  const restyles = (await metrics(session)).RecalcStyleCount - calm.RecalcStyleCount;
  report('Timers and frames in 3 s idle, clock not started', restyles + (await page.evaluate<number>('calls')), '', 0);
  await page.evaluate(`document.querySelector('forty-thieves').game.send({ type: 'draw' }); calls = 0`);
  await page.waitForTimeout(3500);
  report('Timers in 3.5 s idle, clock running', await page.evaluate('calls'), '', 4);
  await page.close();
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
    return metrics(session);
  }
  // The first mounts leave compiled code behind, which is no leak.
  const warm = await after(100);
  const later = await after(200);
  report('Heap growth over 200 mounts', (later.JSHeapUsedSize - warm.JSHeapUsedSize) / 1000, 'kB', 200);
  report('Nodes left by 200 mounts', later.Nodes - warm.Nodes, '', 0);
  report('Listeners left by 200 mounts', later.JSEventListeners - warm.JSEventListeners, '', 0);
  report('Workers left by 200 mounts', page.workers().length, '', 0);
  await page.close();
}

const only = process.argv[2];
const PARTS: Record<string, () => Promise<void>> = {
  start: startUp,
  async input() {
    await inputToPaint('Input to paint, 95th percentile', '', false);
    await inputToPaint('…while the solver runs in its worker', '', true);
    await inputToPaint('…while it runs on the main thread', 'worker="off"', true);
    await plainInput();
  },
  drag: dragAndIdle,
  mounts,
};
report('Script, gzipped', gzipSync(readFileSync('dist/forty-thieves.min.js'), { level: 9 }).length, 'bytes', 40_000);
for (const [name, run] of Object.entries(PARTS)) if (!only || only === name) await run();
await browser.close();
site.close();
