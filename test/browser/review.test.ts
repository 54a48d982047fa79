import { expect, test } from 'vitest';
import { DRAW, move, NEARLY_WON } from '../support/positions.js';
import { BLUNDER, ONE_SPACE, SLIP } from '../support/slips.js';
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

async function blundered(options?) {
  const player = await web.open({ position: ONE_SPACE }, options);
  await player.send(DRAW, BLUNDER);
  await player.host.evaluate((element) => element.open('review'));
  await player.button('Play out the win').waitFor();
  return player;
}

const arrows = (player) => player.part('arrow').locator('path').count();
const turn = (player) => player.host.evaluate((element) => element.controller.snapshot.review.turn);

test('a review is asked for, stepped through and closed by keys, on the real table', async () => {
  const player = await drawnOut();
  const stock = () => player.pile('stock').getAttribute('aria-label');
  await player.reveal('review');
  await player.button('Review').press('Enter');
  expect(await player.dialog.innerText()).toContain('a win will then count as one with hints');
  await player.dialog.getByRole('button', { name: 'Review' }).press('Enter');
  await expect.poll(player.heard).toContain('the win slipped away at move 5.');
  expect([await player.focused(), player.page.workers().length]).toEqual(['Timeline', 1]);

  // The slider says the place, and the announcement only what happened.
  await player.keys('Home', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'PageDown');
  expect([await stock(), await arrows(player)]).toEqual(['Stock, 8 cards', 2]);
  expect(await player.heard()).toMatch(/^Drew 6 of spades/);
  await player.keys('ArrowRight');
  expect(await timeline(player).getAttribute('aria-valuetext')).toMatch(/^After move 5 of 12\. Chance of a win, \S+%$/);
  expect(await player.heard()).toMatch(/^Drew jack of diamonds.* Cannot be won\./);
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
  expect(await player.heard()).toMatch(/^Review closed\..* Back at Waste/);
});

test('a tap near a mark of the graph goes to it, and shows the better play with its reason', async () => {
  const player = await blundered(PHONE);
  expect(await arrows(player)).toBe(0);
  const { x, y, width } = await player.part('graph').boundingBox();
  await player.page.touchscreen.tap(x + 3, y + 20);
  expect(await turn(player)).toBe(0);
  await player.page.touchscreen.tap(x + width / 2 + 6, y + 20);
  expect([await turn(player), await arrows(player)]).toEqual([1, 2]);
  expect(await finding(player)()).toMatch(
    /Blunder at move 2\.\s+You moved .* That fills empty column 8\. It was better/,
  );
  expect(await player.part('review-panel').innerText()).not.toContain('%');
  await player.swipe({ x: x + width / 2, y: y + 20 }, { x: x + width - 2, y: y + 20 });
  expect([await turn(player), await arrows(player)]).toEqual([2, 0]);
});

test('a mistake is tried again on the table, by keys and by dragging', async () => {
  const player = await blundered();
  await player.button('Learn from your mistakes').press('Enter');
  expect([await player.heard(), await player.focused()]).toEqual([
    expect.stringMatching(/^Mistake 1 of 1\..* Find a better play/),
    expect.stringMatching(/^Stock/),
  ]);
  await player.keys('6', '8');
  await expect.poll(player.heard).toContain('Try again. Undone: king of diamonds back to column 6.');
  await expect.poll(() => player.pile(8).getAttribute('aria-label')).toBe('Column 8, empty');
  await player.keys('h');
  expect([await arrows(player), await violations(player)]).toEqual([2, []]);
  await player.drag(await player.pointOn(4), await player.pointOver(8));
  await expect.poll(finding(player)).toContain('Yes!');
  await player.keys('PageDown');
  expect(await player.heard()).toMatch(/^Back to the review\./);
  expect([await player.button('Learn from your mistakes').isVisible(), await player.moves()]).toEqual([true, 2]);
});

test('Records plots the chance given away in reviewed games, as a list of figures', async () => {
  const player = await web.open({ deal: 24, rules: 'hard' }, PHONE);
  await player.host.evaluate(({ controller }) => {
    const past = [0.02, 0.1, undefined, 0.3, 0.25].map((cost) => ({ rules: 'hard', cost }));
    controller.pastGames = () => [{ rules: 'easy', cost: 1 }, ...past];
  });
  await player.press('Records');
  const heard = await player.part('improvement').getByRole('list').ariaSnapshot();
  expect(heard.match(/(?<=listitem: ).*/g)).toEqual(['25%', '30%', '10%', '2%']);
  expect(await player.part('improvement').innerText()).toContain('Lately you give away less.');
  expect(await violations(player)).toEqual([]);
});

test('in a game with no percentages, each bar of that plot is heard beside the average', async () => {
  const player = await web.open({ deal: 24, rules: 'forty-and-eight' }, PHONE);
  await player.host.evaluate(({ controller }) => {
    controller.pastGames = () => [0.1, 0.21, 0.3].map((cost) => ({ rules: 'forty-and-eight', cost }));
  });
  await player.press('Records');
  const heard = await player.part('improvement').getByRole('list').ariaSnapshot();
  expect(heard.match(/(?<=listitem: )\w+/g)).toEqual(['More', 'About', 'Less']);
  expect(await player.part('improvement').innerText()).not.toContain('%');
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
          (box) => box.width && (box.left < frame.left || box.right > frame.right + 1 || box.bottom > frame.bottom + 1),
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
  await player.newGame({ deal: 'random' });
  await player.press('Records', 'Past games');
  expect(await player.part('past-game').innerText()).toContain('Lucas, Gentle');
});
