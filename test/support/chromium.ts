import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

export function onPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium(): string | undefined {
  const named = process.env.CHROME_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROME_PATH names ${named}, which does not exist.`);
  return named || (onPath(NAMES) ?? [MAC_CHROME, chromium.executablePath()].find(existsSync));
}

/** Prefers the headless shell: the whole browser spends over a second on the toolbar of each test's window. */
function findHeadless(): string | undefined {
  return (!process.env.CHROME_PATH && onPath(['chromium-headless-shell', 'chrome-headless-shell'])) || findChromium();
}

function run(command: string): void {
  console.log(`No Chromium was found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

/** Installs Chromium if there is none, and never lets the browser tests be skipped. */
export function setup(): void {
  if (!findHeadless() && process.getuid?.() === 0 && onPath(['apt-get'])) {
    run(
      'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium-headless-shell fonts-liberation',
    );
  }
  if (!findHeadless()) run('npx playwright-core install chromium');
  if (!findHeadless()) throw new Error('Chromium could not be installed. Install it, or set CHROME_PATH to Chrome.');
}

export function launchChromium(args: readonly string[] = []): Promise<Browser> {
  setup();
  return chromium.launch({ executablePath: findHeadless(), args: ['--disable-quic', ...args] });
}
