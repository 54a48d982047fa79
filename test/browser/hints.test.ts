import { expect, test } from 'vitest';
import { DRAW } from '../support/positions.js';
import { SLIP } from '../support/slips.js';
import { useBrowser } from './player.js';

const web = useBrowser();

const TWO_TO_DRAW = ['foundations: KC KC KS KS KD KD KH JH', 'stock: QH KH'].join('\n');

/** The same "random" deal in every run. */
function seeded() {
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  Math.random();
}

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

test('following hints wins a winnable Hard deal, in a worker', async () => {
  const player = await web.open({ rules: 'hard', 'auto-collect': 'on' }, {}, seeded);
  expect(await followHints(player)).toBe('won');
  expect(player.page.workers()).toHaveLength(1);
});

test('a page opens on a winnable deal with no search, and starts no worker until a hint is wanted', async () => {
  const player = await web.open({}, {}, seeded);
  expect(player.page.workers()).toHaveLength(0);
  expect((await hint(player)).kind).toBe('move');
  expect(player.page.workers()).toHaveLength(1);
});

test('a hint draws an arrow or marks the stock, says it and why, and goes with the next move', async () => {
  const player = await web.open({ position: TWO_TO_DRAW });
  const arrows = () => player.part('arrow').locator('path').count();
  await player.press('Hint');
  await expect.poll(player.message).toBe('Hint: draw a card. No card can move.');
  expect([await player.part('hinted').getAttribute('aria-label'), await arrows()]).toEqual(['Stock, 2 cards', 0]);
  await player.keys('d', 'h');
  await expect
    .poll(player.heard)
    .toBe('Hint: move queen of hearts from waste to foundation. No card on the table can need it.');
  expect(await arrows()).toBeGreaterThan(0);
  await player.keys('w', 'f');
  expect([await arrows(), await player.message()]).toEqual([0, '']);
});

test('the way back is a button, which hands the focus to the table', async () => {
  const player = await web.open({ position: SLIP });
  await player.send(...Array(12).fill(DRAW));
  await player.press('Hint');
  await expect.poll(player.message).toContain('only the best play left. Hint: move');
  expect(await player.part('arrow').locator('path').count()).toBe(2);
  await player.button('Go back 8 moves').press('Enter');
  expect([await player.moves(), await player.heard(), await player.focused()]).toEqual([
    4,
    expect.stringMatching(/^Went back 8 moves/),
    expect.stringMatching(/^Stock/),
  ]);
});

test('the indicator is off by default, and then follows each move', async () => {
  const player = await web.open({ position: SLIP });
  const shown = () => player.part('indicator').textContent();
  expect(await shown()).toBe('');
  await player.choose('can still be won');
  await expect.poll(shown).toBe('Can still be won');
  await player.send(...Array(12).fill(DRAW));
  await expect.poll(shown).toBe('Cannot be won');
  await player.send({ type: 'restart' });
  expect(await shown()).toBe('Can still be won');
});

test('a slow answer shows that it is thinking, and a move cancels it', async () => {
  const player = await web.open({ deal: 24 }, {}, () => {
    // A worker that has started, and never finishes.
    window.Worker = class {
      postMessage(request) {
        (window.requests ??= []).push(request);
        this.onmessage({ data: { id: 0 } });
      }
      terminate() {}
    };
  });
  const answer = hint(player);
  await expect.poll(player.message).toBe('Looking for a win…');
  await player.send(DRAW);
  expect([await answer, await player.message()]).toEqual([undefined, '']);
  expect(await player.page.evaluate(() => window.requests)).toEqual([{ id: 1, task: expect.anything() }, { id: 1 }]);
});
