import { expect, test } from 'vitest';
import { DRAW, move, NEARLY_WON } from '../support/positions.js';
import { SLIP } from '../support/slips.js';
import { PHONE, useBrowser } from './player.js';
import { violations } from './violations.js';

const web = useBrowser();

const finding = (player) => () => player.part('finding').innerText();
const timeline = (player) => player.host.getByRole('slider', { name: 'Timeline' });

async function drawnOut(attributes = {}, options?) {
  const player = await web.open({ position: SLIP, ...attributes }, options);
  await player.send(...Array(12).fill(DRAW));
  return player;
}

test('a review is opened, stepped through and closed by keys, on the real table', async () => {
  const player = await drawnOut();
  const stock = () => player.pile('stock').getAttribute('aria-label');
  await player.reveal('review');
  await player.button('Review').press('Enter');
  await expect.poll(player.heard).toContain('The win slipped away at move 5.');
  expect([await player.focused(), await stock()]).toEqual(['Timeline', 'Stock, 8 cards']);
  expect(await player.part('arrow').locator('path').count()).toBeGreaterThan(0);
  expect(player.page.workers()).toHaveLength(1);

  await player.keys('ArrowRight');
  expect(await timeline(player).getAttribute('aria-valuetext')).toBe('After move 5 of 12. Cannot be won');
  await player.pile('waste').focus();
  await player.keys('PageDown');
  expect(await player.heard()).toMatch(/^Move 6\. Drew king of diamonds/);
  await player.keys('z', 'PageUp', 'd');
  expect([await stock(), await player.message()]).toEqual([
    'Stock, 8 cards',
    expect.stringMatching(/^This is a review/),
  ]);

  await timeline(player).press('Escape');
  expect([await player.part('review-panel').isVisible(), await player.moves()]).toEqual([false, 12]);
  expect([await player.focused(), await stock()]).toEqual([
    expect.stringMatching(/^Waste/),
    expect.stringMatching(/empty/),
  ]);
});

test('its panel covers no card, fits and passes axe, from a narrow phone to a desktop', async () => {
  const player = await drawnOut({}, PHONE);
  await player.host.evaluate((element) => element.open('review'));
  await expect.poll(finding(player)).toContain('slipped away');
  for (const [width, height, theme] of [
    [320, 568, 'light'],
    [568, 320, 'dark'],
    [1366, 650, 'high-contrast'],
  ]) {
    await player.page.setViewportSize({ width, height });
    await player.set('theme', theme);
    const misplaced = () =>
      player.host.evaluate(({ shadowRoot }) => {
        const boxes = (selector) => [...shadowRoot.querySelectorAll(selector)].map((e) => e.getBoundingClientRect());
        const [[panel], [frame]] = [boxes('.review-panel'), boxes('.frame')];
        const covered = boxes('.card').filter((card) => card.right > panel.left + 1 && card.bottom > panel.top + 1);
        const cut = boxes('.review-panel :is(button, input)').filter(
          (box) => box.left < frame.left || box.right > frame.right + 1 || box.bottom > frame.bottom + 1,
        );
        return { covered: covered.length, cut: cut.length };
      });
    await expect.poll(misplaced, { message: `${width}` }).toEqual({ covered: 0, cut: 0 });
    expect(await violations(player), `${width}`).toEqual([]);
  }
  // The bar was away while the size changed.
  await player.press('Close the review');
  expect(await player.button('Records').isVisible()).toBe(true);
});

test('the result of a win leads to its review, with assists off too', async () => {
  const player = await web.open({ position: NEARLY_WON, assists: 'off' });
  await player.send(move(1));
  await player.host.evaluate((element) => element.open('review'));
  expect([await player.part('review-panel').isVisible(), await player.part('review').isVisible()]).toEqual([
    false,
    false,
  ]);
  await player.send(move(2));
  await player.dialog.getByRole('button', { name: 'Review' }).click();
  await expect.poll(finding(player)).toContain('takes 2 moves');
  expect([await player.dialog.count(), await player.focused()]).toEqual([0, 'Timeline']);
});

test('Records lists past games, to review on their own table, share or try again', async () => {
  const player = await web.open({ deal: 24 }, PHONE);
  await player.newGame({ deal: 5, rules: 'lucas' });
  await player.send(DRAW, DRAW, { type: 'undo' });
  await player.newGame({ deal: 6, rules: 'standard' });
  const pastGame = async (action) => {
    await player.press('Records', 'Past games');
    await player.part('past-game').click();
    await player.part('past-game').getByRole('button', { name: action }).click();
  };

  await player.press('Records', 'Past games');
  await player.part('past-game').click();
  expect(await player.part('past-game').innerText()).toMatch(
    /Deal 5, Lucas\s+Not won: 1 move.*\s+.* · 0 hints, 1 undo/,
  );
  expect(await violations(player)).toEqual([]);
  await player.press('Close');
  await pastGame('Review');
  expect(await player.part('column').count()).toBe(13);
  await player.press('Close the review');
  expect(await player.part('column').count()).toBe(10);
  await pastGame('Share');
  expect(await player.dialog.innerText()).toContain('Deal 5, Lucas');
  await player.press('Close');
  await pastGame('Try again');
  await expect.poll(player.deal).toBe(5);
  await expect.poll(() => player.dialog.count()).toBe(0);
});

test('New game deals a graded game, under the chosen rules', async () => {
  const player = await web.open({ deal: 24, rules: 'lucas' }, {}, () => {
    Math.random = () => 0.25;
  });
  await player.press('New game', 'Difficulty');
  await player.host.getByRole('radio', { name: 'Gentle' }).check();
  await player.press('Deal');
  await expect.poll(player.deal, { timeout: 60_000 }).not.toBe(24);
  const grade = await player.host.evaluate(({ game }) =>
    globalThis.FortyThieves.gradeDeal(game.deal, game.state.rules),
  );
  expect([grade, (await player.state()).columns.length]).toEqual([1, 13]);
  await player.send(DRAW);
  await player.press('New game');
  expect(await player.button('New deal').innerText()).toContain('Lucas, Gentle');
  await player.newGame({ deal: 1 });
  await player.press('Records', 'Past games');
  expect(await player.part('past-game').innerText()).toContain('Lucas, Gentle');
});
