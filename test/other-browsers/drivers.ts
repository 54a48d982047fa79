import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';
import { onPath } from '../support/chromium.js';

/** The little that the test needs of a browser. `run` takes an expression, and awaits it. */
export interface Driver {
  open(url: string): Promise<unknown>;
  run(expression: string): Promise<unknown>;
  /** Presses at the first point, and lets go at the last. */
  press(...points: { x: number; y: number }[]): Promise<unknown>;
  type(keys: string): Promise<unknown>;
  close(): Promise<unknown>;
}

function need(names, debianPackages) {
  const path = onPath(names);
  if (!path) throw new Error(`${names[0]} is not on PATH. On Debian: apt-get install ${debianPackages}`);
  return path;
}

export async function firefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: need(['firefox-esr', 'firefox'], 'firefox-esr'),
    defaultViewport: { width: 1100, height: 760 },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (expression) => page.evaluate(expression),
    async press(first, ...rest) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 4 });
      await page.mouse.up();
    },
    type: (keys) => page.keyboard.type(keys),
    close: () => browser.close(),
  };
}

function freePort(): Promise<number> {
  const server = createServer();
  return new Promise((resolve) =>
    server.listen(0, '127.0.0.1', () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    }),
  );
}

export async function webkit(): Promise<Driver> {
  const port = await freePort();
  const command = [need(['WebKitWebDriver'], 'webkit2gtk-driver'), `--port=${port}`];
  const driver = spawn(need(['xvfb-run'], 'xvfb xauth'), ['-a', '-s', '-screen 0 1280x1000x24', ...command], {
    detached: true,
    stdio: 'ignore',
  });
  let base = `http://127.0.0.1:${port}/session`;
  async function call(path, body, method = 'POST') {
    const { value } = await (await fetch(base + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  try {
    base += `/${(await vi.waitFor(() => call('', { capabilities: {} }), { timeout: 30_000, interval: 500 })).sessionId}`;
  } catch (error) {
    process.kill(-driver.pid);
    throw error;
  }
  const act = (type, actions) => call('/actions', { actions: [{ type, id: type, actions }] });
  const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 50 });
  return {
    open: (url) => call('/url', { url }),
    run: (expression) => call('/execute/sync', { script: `return ${expression}`, args: [] }),
    press: (first, ...rest) =>
      act('pointer', [
        moveTo(first),
        { type: 'pointerDown', button: 0 },
        ...rest.map(moveTo),
        { type: 'pointerUp', button: 0 },
      ]),
    type: (keys) =>
      act(
        'key',
        [...keys].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    close: () => call('', undefined, 'DELETE').finally(() => process.kill(-driver.pid)),
  };
}
