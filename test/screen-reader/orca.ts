import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';
import { findChromium, onPath } from '../support/chromium.js';

const PACKAGES = 'chromium orca xvfb dbus-x11 xdotool at-spi2-core speech-dispatcher openbox';
const CHROMIUM_FLAGS = [
  '--force-renderer-accessibility',
  '--no-first-run',
  '--disable-gpu',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--password-store=basic',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];
/** Reading the page aloud when it loads would move the focus, in a race with the first key. */
const SETTINGS = { enableKeyEcho: false, sayAllOnLoad: false };
const PATIENCE = { timeout: 30_000, interval: 100 };

/** A desktop of its own, with the real Orca reading a real Chromium. Only one Orca can run for each user. */
export async function listenTo(url, onFinished) {
  for (const program of ['orca', 'Xvfb', 'dbus-daemon', 'xdotool', 'speech-dispatcher', 'openbox']) {
    if (!onPath([program])) throw new Error(`${program} is not on PATH. On Debian: apt-get install ${PACKAGES}`);
  }
  if (!findChromium()) throw new Error(`Orca needs a Chromium with windows. On Debian: apt-get install ${PACKAGES}`);
  const home = mkdtempSync(join(tmpdir(), 'orca-'));
  const [log, bus] = [join(home, 'orca.log'), join(home, 'bus')];
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${bus}`,
    GSETTINGS_BACKEND: 'memory',
    ACCESSIBILITY_ENABLED: '1',
    LANG: 'C.UTF-8',
  };
  const files = {
    '.libao': 'default_driver=null',
    '.config/speech-dispatcher/speechd.conf': 'AudioOutputMethod "libao"',
    // Orca buffers its log, which is where its speech is read from.
    '.local/share/orca/orca-customizations.py':
      'import orca.debug; orca.debug.debugFile.reconfigure(line_buffering=True)',
    '.local/share/orca/user-settings.conf': JSON.stringify({
      general: SETTINGS,
      profiles: { default: { profile: ['Default', 'default'], ...SETTINGS } },
      pronunciations: {},
      keybindings: {},
    }),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), `${text}\n`);
  }

  const started = [];
  const start = (command, ...args) =>
    started[started.push(spawn(command, args, { env, stdio: ['ignore', 'pipe', 'ignore'], detached: true })) - 1];
  onFinished(async () => {
    for (const { pid } of started.reverse()) spawnSync('kill', ['-KILL', '--', `-${pid}`]);
    await sleep(500);
    rmSync(home, { recursive: true, force: true });
  });

  const [display] = await once(
    start('Xvfb', '-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp').stdout,
    'data',
  );
  env.DISPLAY = `:${`${display}`.trim()}`;
  start('dbus-daemon', '--session', '--nofork', `--address=${env.DBUS_SESSION_BUS_ADDRESS}`);
  await vi.waitUntil(() => existsSync(bus), PATIENCE);
  start('/usr/libexec/at-spi-bus-launcher', '--launch-immediately', '--a11y=1', '--screen-reader=1');
  start('openbox');
  start('speech-dispatcher', '--run-single', '--timeout', '0');
  await sleep(1000);
  start('orca', '--disable', 'braille', '--debug-file', log);
  const spoken = () =>
    existsSync(log)
      ? [...readFileSync(log, 'utf8').matchAll(/SPEECH OUTPUT: '([^]*?)' ?(?:voice=\w+)? ?\{/g)].map(([, words]) =>
          words.replace(/\s+/g, ' ').trim(),
        )
      : [];
  await vi.waitUntil(() => spoken().length, PATIENCE);

  const sandbox = process.getuid() === 0 ? ['--no-sandbox', '--test-type'] : [];
  start(findChromium(), ...CHROMIUM_FLAGS, ...sandbox, `--user-data-dir=${join(home, 'profile')}`, url);
  await vi.waitUntil(() => spoken().some((words) => words.includes('Chrom')), PATIENCE);
  await sleep(5000);

  /** Presses real keys, and gives what Orca then says, once it has said `awaited` and fallen quiet. */
  return async function press(keys, awaited = '') {
    const before = spoken().length;
    for (const key of keys.split(' ')) {
      execFileSync('xdotool', ['key', key], { env });
      await sleep(900);
    }
    const heard = () => spoken().slice(before).filter(Boolean).join(' / ');
    await vi.waitUntil(() => heard().includes(awaited), { ...PATIENCE, timeout: 5000 }).catch(() => {});
    await sleep(600);
    return heard();
  };
}
