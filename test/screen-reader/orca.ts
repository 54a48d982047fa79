import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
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
const PATIENCE_MS = 60_000;
/** Orca has finished when it has been silent for this long. */
const QUIET_MS = 900;

async function until(done, patienceMs = PATIENCE_MS) {
  for (const end = Date.now() + patienceMs; !done(); await sleep(100)) if (Date.now() > end) return false;
  return true;
}

async function waitFor(what, done) {
  if (!(await until(done))) throw new Error(`${what} did not start.`);
}

/** A desktop of its own, with the real Orca reading a real Chromium. Only one Orca can run for each user. */
export async function startOrca(onFinished) {
  for (const program of ['orca', 'Xvfb', 'dbus-daemon', 'xdotool', 'setxkbmap', 'speech-dispatcher', 'openbox']) {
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
  await waitFor('D-Bus', () => existsSync(bus));
  start('/usr/libexec/at-spi-bus-launcher', '--launch-immediately', '--a11y=1', '--screen-reader=1');
  start('openbox');
  start('speech-dispatcher', '--run-single', '--timeout', '0');
  await sleep(1000);
  start('orca', '--disable', 'braille', '--debug-file', log);
  const spoken = speechIn(log);
  await waitFor('Orca', () => spoken().length);

  const sandbox = process.getuid() === 0 ? ['--no-sandbox', '--test-type'] : [];
  start(findChromium(), ...CHROMIUM_FLAGS, ...sandbox, `--user-data-dir=${join(home, 'profile')}`, 'about:blank');
  await waitFor('Chromium', () => spoken().some((words) => words.includes('Chrom')));

  const run = (command, ...args) => execFileSync(command, args, { env });

  /** What Orca says after `act`, once it has said `awaited` and fallen quiet. A slash parts its utterances. */
  async function listen(act, awaited = '', patienceMs = 20_000) {
    const before = spoken().length;
    const heard = () => spoken().slice(before).join(' / ');
    act();
    await until(() => heard() && heard().includes(awaited), awaited ? patienceMs : 3000);
    for (let count = -1; count !== spoken().length; await sleep(QUIET_MS)) count = spoken().length;
    return heard();
  }

  async function press(keys, awaited) {
    const said = [];
    const all = keys.split(' ');
    for (const [index, key] of all.entries()) {
      said.push(await listen(() => run('xdotool', 'key', key), index === all.length - 1 ? awaited : ''));
    }
    return said.filter(Boolean).join(' / ');
  }

  return {
    /** Presses real keys, named as xdotool names them, and gives what Orca says. */
    press,
    listen,
    /** Runs a program on this desktop. */
    run,
    async open(url) {
      await press('ctrl+l');
      await listen(() => run('xdotool', 'type', '--delay', '0', `${url}\n`), 'Finished loading', PATIENCE_MS);
    },
  };
}

/** Gives the function that lists all that Orca has said so far. The log grows fast, so each part is read once. */
function speechIn(log) {
  const said = [];
  let read = 0;
  return () => {
    if (!existsSync(log)) return said;
    const file = openSync(log);
    const fresh = Buffer.alloc(fstatSync(file).size - read);
    readSync(file, fresh, 0, fresh.length, read);
    closeSync(file);
    const whole = fresh.subarray(0, fresh.lastIndexOf('\n') + 1);
    read += whole.length;
    for (const [, words] of `${whole}`.matchAll(/SPEECH OUTPUT: '([^]*?)' ?(?:voice=\w+)? ?\{/g)) {
      if (words.trim()) said.push(words.replace(/\s+/g, ' ').trim());
    }
    return said;
  };
}
