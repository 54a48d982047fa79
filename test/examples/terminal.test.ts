import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { buildSync } from 'esbuild';
import { createGame } from 'forty-thieves';
import { afterAll, expect, test } from 'vitest';
import { checkDaily } from '../../examples/check-daily.js';
import { NEARLY_WON } from '../support/positions.js';
import { winningLine } from '../support/winning-line.js';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'forty-thieves-')));
afterAll(() => rmSync(folder, { recursive: true }));

// Bundled once, a program starts many times sooner than it does under tsx.
const entryPoints = ['examples/terminal.ts', 'examples/check-daily.ts'];
buildSync({
  entryPoints,
  bundle: true,
  platform: 'node',
  format: 'esm',
  outdir: folder,
  outExtension: { '.js': '.mjs' },
});
const bundleOf = (program) => join(folder, `${basename(program, '.ts')}.mjs`);
const run = ([program, ...args], input = '') =>
  spawnSync(process.execPath, [bundleOf(program), ...args], { input, encoding: 'utf8' });

test('the terminal game refuses, saves and loads', () => {
  const file = join(folder, 'My Game.json');
  const { stdout, status } = run(
    ['examples/terminal.ts', '1'],
    `1 2\nd\nsave ${file}\nd\nload examples/terminal.ts\nload ${file}\nq\n`,
  );
  expect(stdout).toContain('Only the 8 of spades can go on the 9 of spades.');
  expect(stdout).toContain('is not a Forty Thieves save');
  expect([stdout.match(/stock \d+/g), status]).toEqual([['stock 64', 'stock 63', 'stock 62', 'stock 63'], 0]);
});

test('the terminal game is won by typing its hints', async () => {
  const child = spawn(process.execPath, ['--import', 'tsx', 'examples/terminal.ts', '24']);
  let output = '';
  for await (const chunk of child.stdout) {
    output += chunk;
    if (!output.endsWith('> ')) continue;
    if (/You won|No win|cannot/.test(output)) break;
    child.stdin.write(`${/Hint: type (.*)/.exec(output)?.[1] ?? 'h'}\n`);
    output = '';
  }
  child.kill();
  expect(output).toMatch(/You won in \d+ moves/);
});

test('the daily check takes only a real win of that day’s deal', () => {
  const saveOf = (options, line) => {
    const game = createGame(options);
    line.forEach(game.send);
    return game.save();
  };
  const line = winningLine({ deal: 20261225 });
  const save = saveOf({ deal: 20261225 }, line);
  const reason = (date, text) => checkDaily(date, text).reason;
  expect(reason('2026-12-24', save)).toMatch(/another deal/);
  expect(reason('2026-12-25', saveOf({ position: NEARLY_WON }, [{ type: 'collect' }]))).toMatch(/another deal/);
  expect(reason('2026-12-25', saveOf({ deal: 20261225, rules: 'easy' }, line))).toMatch(/other rules/);
  expect(reason('2026-12-25', saveOf({ deal: 20261225 }, [...line, { type: 'undo' }]))).toMatch(/not won/);
  expect(reason('2026-12-24', save.replace('20261225', '20261224'))).toMatch(/illegal/);

  writeFileSync(join(folder, 'daily.json'), save);
  const { stdout, status } = run(['examples/check-daily.ts', '2026-12-25', join(folder, 'daily.json')]);
  expect([stdout, status]).toEqual([`Won in ${line.length} moves.\n`, 0]);
});

test('the terminal game hides the cards that lie face down', () => {
  const { stdout } = run(['examples/terminal.ts', '1', 'emperor'], 'q\n');
  expect([stdout.match(/##/g).length, stdout.match(/[♣♦♥♠]/g).length]).toEqual([30, 10]);
});

test.each([
  ['terminal.ts seven', /deal.*"seven"/],
  ['terminal.ts 1 bridge', /"bridge"/],
  ['check-daily.ts 2026-12-25 missing.json', /^The file missing\.json could not be read/],
  ['check-daily.ts 2026-13-01 test/fixtures/save-v1.json', /date.*2026-13-01/],
])('%s ends with one line that names the cause', (command, cause) => {
  const { stdout, stderr, status } = run(`examples/${command}`.split(' '));
  expect([(stdout + stderr).trim().split('\n'), status]).toEqual([[expect.stringMatching(cause)], 1]);
});
