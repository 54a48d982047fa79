import { expect, test } from 'vitest';
import { DRAW, FULL, move, position } from '../support/positions.js';
import { useBrowser } from './player.js';

const web = useBrowser();

const TWO_TO_DRAW = ['foundations: KC KC KS KS KD KD KH JH', 'stock: QH KH'].join('\n');

/** All columns are blocked by cards that fit nowhere. */
const blocked = (piles) => position({ ...FULL, 1: '5C', 2: '5C', waste: 'KD', ...piles }, 'waste');

const hint = (player) => player.host.evaluate((element) => element.hint());

const followHints = (player) =>
  player.host.evaluate(async (element) => {
    const seen = new Set();
    while (element.game.state.status !== 'won') {
      const position = globalThis.FortyThieves.formatPosition(element.game.state);
      const { command } = await element.hint();
      if (seen.has(position) || !element.game.send(command).ok) return 'astray';
      seen.add(position);
    }
    return 'won';
  });

test.each([
  ['standard', 'on'],
  ['hard', 'off'],
  ['classic', 'on'],
  ['single:2', 'off'],
])('following hints wins a winnable %s deal, with collection %s, in a worker', async (rules, collect) => {
  const player = await web.open({ rules, 'auto-collect': collect });
  expect(await followHints(player)).toBe('won');
  expect(player.page.workers()).toHaveLength(1);
});

test('a page opens on a winnable deal with no search, and starts no worker until a hint is wanted', async () => {
  const player = await web.open();
  await player.send(...Array(4 * 65 - 1).fill(DRAW));
  expect(player.page.workers()).toHaveLength(0);
  expect((await hint(player)).kind).toBe('undo');
});

test('a hint draws an arrow or marks the stock, says it in words, and goes with the next move', async () => {
  const player = await web.open({ position: TWO_TO_DRAW });
  const arrows = () => player.part('arrow').locator('path').count();
  await player.press('Hint');
  await expect.poll(player.message).toBe('Hint: draw a card.');
  expect([await player.part('hinted').getAttribute('aria-label'), await arrows()]).toEqual(['Stock, 2 cards', 0]);
  await player.keys('d', 'h');
  await expect.poll(player.heard).toBe('Hint: move queen of hearts from waste to foundation.');
  expect(await arrows()).toBeGreaterThan(0);
  await player.keys('w', 'f');
  expect([await arrows(), await player.message()]).toEqual([0, '']);
});

test('on a winnable deal that is thrown away, Hint has a way back, also after a reload', async () => {
  const player = await web.open({ rules: 'hard' });
  await player.send(...Array(64).fill(DRAW));
  await player.reload();
  await player.press('Continue');
  const { kind, count, proven } = await hint(player);
  expect(kind).toBe('undo');
  expect(await player.message()).toContain(proven ? 'cannot be won' : 'No win found');
  await player.host.getByRole('button', { name: `Go back ${count} move` }).press('Enter');
  expect([await player.moves(), await player.heard(), await player.focused()]).toEqual([
    64 - count,
    expect.stringMatching(new RegExp(`^(Went back ${count} move)`)),
    expect.stringMatching(/^Stock/),
  ]);
  expect(await followHints(player)).toBe('won');
});

test('a game that is lost from the start says so, and offers a winnable deal', async () => {
  const player = await web.open({ position: blocked({}), rules: 'hard' });
  expect(await hint(player)).toEqual({ kind: 'none', proven: true });
  expect(await player.message()).toContain('cannot be won');
  await player.press('Deal a winnable game');
  await expect.poll(player.deal).toBeGreaterThan(0);
  expect([(await player.state()).rules.passes, (await hint(player)).kind]).toEqual([1, 'move']);
});

test('a dead end is announced when the last useful move is made, and not before', async () => {
  const player = await web.open({ position: blocked({ 1: '5C AH' }), rules: 'hard' });
  expect(await player.message()).toBe('');
  await player.send(move(1));
  expect(await player.heard()).toBe(
    'Ace of hearts to foundation. Uncovers 5 of clubs. Dead end: no useful move is left. Button after the table: Find a way back.',
  );
  await player.press('Undo');
  expect(await player.message()).toBe('');
});

test('the indicator is off by default, and then follows each move', async () => {
  const player = await web.open({ rules: 'hard' });
  const shown = () => player.part('indicator').textContent();
  expect(await shown()).toBe('');
  await player.choose('can still be won');
  await expect.poll(shown).toBe('Can still be won');
  await player.send(...Array(64).fill(DRAW));
  await expect.poll(shown).toMatch(/Cannot be won|No win found/);
  await player.send({ type: 'restart' });
  await expect.poll(shown).toBe('Can still be won');
});

test('a slow answer shows that it is thinking, and a move cancels it', async () => {
  const player = await web.open({ deal: 24 }, {}, () => {
    // A worker that has started, and never finishes.
    window.Worker = class {
      postMessage(request) {
        (window.requests ??= []).push(request);
        this.onmessage({ data: [0] });
      }
      terminate() {}
    };
  });
  const answer = hint(player);
  await expect.poll(player.message).toBe('Looking for a win…');
  await player.send(DRAW);
  expect([await answer, await player.message()]).toEqual([undefined, '']);
  expect(await player.page.evaluate(() => window.requests)).toEqual([[1, expect.anything()], [1]]);
});
