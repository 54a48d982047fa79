// Keys that are held down, and keys on a page that has shortcuts of its own.
import { expect, test } from 'vitest';
import { DRAW } from '../support/positions.js';
import { useBrowser } from './player.js';

const web = useBrowser();

async function hold({ page: { keyboard } }, key, repeats = 30) {
  for (let repeat = 0; repeat < repeats; repeat++) await keyboard.down(key);
  await keyboard.up(key);
}

test('a key that is held stops where it has no more to do, and presses a button once', async () => {
  const player = await web.open({ deal: 24 });
  await player.host.evaluate((element) => {
    window.refusals = 0;
    element.addEventListener('gamerefusal', () => window.refusals++);
  });
  await player.send(DRAW, DRAW, DRAW);
  await player.pile(1).focus();
  await hold(player, 'ArrowRight');
  expect(await player.focused()).toMatch(/^Column 10,/);
  await hold(player, 'z');
  expect([await player.moves(), await player.page.evaluate('refusals')]).toEqual([0, 1]);
  await player.button('Redo').focus();
  await hold(player, 'Enter');
  expect(await player.moves()).toBe(1);
});

test('a key that the game uses does not reach the page, and any other is left to the browser', async () => {
  const player = await web.open({ deal: 24 });
  await player.page.evaluate(() => {
    window.heard = [];
    for (const type of ['keydown', 'keypress', 'keyup'])
      addEventListener(type, ({ key, defaultPrevented }) => defaultPrevented || window.heard.push(key));
  });
  const reaching = async (...keys) => {
    await player.keys(...keys);
    return [...new Set(await player.page.evaluate('heard.splice(0)'))];
  };
  await player.pile('stock').focus();
  expect(await reaching('d', ' ', 'Enter', 'ArrowLeft', '1', 'Escape')).toEqual([]);
  expect(await reaching('x', 'Shift+ArrowLeft', 'b', 'F2')).toEqual(['x', 'Shift', 'ArrowLeft', 'F2']);
  await player.button('Undo').focus();
  expect(await reaching('Enter', ' ')).toEqual([]);

  await player.host.evaluate((element) => element.open('review'));
  await player.host.getByRole('slider').focus();
  expect(await reaching('Home', 'ArrowRight', 'End', 'ArrowLeft', 'x', 'Escape')).toEqual(['x']);
  await player.host.evaluate((element) => element.open('help'));
  await player.dialog.waitFor();
  expect(await reaching('ArrowDown', 'Escape')).toEqual([]);
});

test('a key is played, spoken and drawn at once', async () => {
  const player = await web.open({ deal: 24 });
  await player.part('card').first().waitFor();
  const seen = await player.host.evaluate(({ shadowRoot, game }) => {
    const [stock, voice, count] = ['.stock', '.voice [role=status]', '.count'].map((name) =>
      shadowRoot.querySelector(name),
    );
    stock.dispatchEvent(new KeyboardEvent('keydown', { key: 'd', bubbles: true }));
    return [game.state.stock.length, voice.textContent.slice(0, 6), count.textContent, stock.ariaLabel];
  });
  expect(seen).toEqual([63, 'Drew 9', '63', expect.stringContaining('63')]);
});
