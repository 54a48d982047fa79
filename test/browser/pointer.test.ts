import { createGame } from 'forty-thieves';
import { expect, test } from 'vitest';
import { DRAW, FULL, move, NEARLY_WON, position, text } from '../support/positions.js';
import { pageOf } from '../support/site.js';
import { PHONE, tag, useBrowser, winningLine } from './player.js';

const web = useBrowser();
const RUN = position({ ...FULL, 1: 'KD 9S 8S 7S', 2: 'TS', 3: '8S', 4: '', 5: 'AH', 6: 'TS' });
const column = async (player, number) => text((await player.state()).columns[number - 1]);

test('a whole game is won by taps and drags', async () => {
  const player = await web.open({ deal: 24 });
  const { mouse } = player.page;
  const engine = createGame({ deal: 24 });
  for (const [turn, play] of winningLine({ deal: 24 }).entries()) {
    const to = await player.pointOver(play.to ?? 'stock');
    const from = play.from && (await player.pointOn(play.from, play.count));
    if (from && turn % 3 === 0) await player.drag(from, to);
    else for (const { x, y } of from ? [from, to] : [to]) await mouse.click(x, y);
    engine.send(play);
    expect(await player.moves()).toBe(turn + 1);
  }
  expect(await player.state()).toEqual(engine.state);
  await player.dialog.getByRole('heading', { name: 'You won!' }).waitFor();
}, 300_000);

test('a tapped card has a dotted frame on every place it can go, and a second tap puts it down', async () => {
  const player = await web.open({ position: RUN });
  const framed = () =>
    player
      .part('target')
      .evaluateAll((piles) =>
        piles.map((pile) => [pile.ariaLabel.split(',')[0], getComputedStyle(pile, '::after').outlineStyle]),
      );
  const { x, y } = await player.pointOn(1, 3);
  await player.page.mouse.click(x, y);
  expect(await framed()).toEqual(['Column 2', 'Column 4', 'Column 6'].map((name) => [name, 'dotted']));
  expect(await player.part('held').count()).toBe(3);
  await player.page.mouse.click(x, y, { delay: 400 });
  expect([await framed(), await player.moves()]).toEqual([[], 0]);
});

test('a double-tap sends a card or a run to its best place, by mouse and by touch', async () => {
  const player = await web.open({ position: RUN }, PHONE);
  const [run, ace] = [await player.pointOn(1, 3), await player.pointOn(5)];
  await player.page.mouse.dblclick(run.x, run.y);
  for (let tap = 0; tap < 2; tap++) {
    await player.page.touchscreen.tap(ace.x, ace.y);
    await player.page.waitForTimeout(500);
  }
  expect(await player.moves()).toBe(1);
  await player.tapTwice(ace, 150);
  await expect.poll(async () => text((await player.state()).foundations[0])).toBe('AH');
  expect(await column(player, 2)).toBe('TS 9S 8S 7S');
});

test('an illegal drop shows and speaks its reason, and the card glides back', async () => {
  const player = await web.open({ position: RUN }, { reducedMotion: 'no-preference' });
  await player.settled();
  const home = await player.pointOn(3);
  await player.drag(home, await player.pointOver(2), false);
  await (
    await player.card(3)
  ).evaluate((card) => addEventListener('pointerup', () => (window.glided = card.getAnimations().length > 0)));
  await player.page.mouse.up();
  const reason = 'Only the 9 of spades can go on the 10 of spades.';
  expect([await player.message(), await player.heard()]).toEqual([reason, reason]);
  await expect.poll(() => player.pointOn(3)).toEqual(home);
  expect(await player.page.evaluate(() => window.glided)).toBe(true);
});

test('dragging a covered card says why it cannot move', async () => {
  const player = await web.open({ position: RUN });
  await player.drag(await player.pointOn(1, 4), await player.pointOver(4));
  expect([await player.message(), await player.moves()]).toEqual([
    expect.stringContaining('king of diamonds is covered'),
    0,
  ]);
});

test('a drag ends harmlessly when the game changes under it', async () => {
  const player = await web.open({ position: RUN });
  const home = await player.pointOn(1, 3);
  await player.drag(home, await player.pointOver(2), false);
  await player.send(DRAW);
  await player.page.mouse.up();
  expect([await player.moves(), await player.pointOn(1, 3)]).toEqual([1, home]);
});

test('a swipe on a movable card drags it, and a swipe on the felt scrolls the page', async () => {
  const player = await web.visit(
    web.site.add(pageOf(`${tag({ position: RUN, 'auto-collect': 'off' })}<p style="height:3000px">`)),
    await web.context(PHONE),
  );
  const scrolled = () => player.page.evaluate(() => scrollY);
  const [from, to] = [await player.pointOn(1, 3), await player.pointOver(6)];
  await player.swipe(from, { x: to.x, y: to.y + 20 });
  expect([await column(player, 6), await scrolled()]).toEqual(['TS 9S 8S 7S', 0]);
  await player.swipe({ x: to.x, y: 340 }, { x: to.x, y: 140 });
  await expect.poll(scrolled).toBeGreaterThan(50);
});

test('fast taps on the stock each draw a card, with no zoom, while the cards are still moving', async () => {
  const player = await web.open({ deal: 1 }, { ...PHONE, reducedMotion: 'no-preference' });
  const { x, y } = await player.pointOver('stock');
  for (let tap = 0; tap < 6; tap++) await player.page.touchscreen.tap(x, y);
  await expect.poll(player.moves).toBe(6);
  expect(await player.page.evaluate(() => visualViewport.scale)).toBe(1);
});

test.each(['scale(0.6)', 'translate(40px, 30px) rotate(8deg) scale(0.8)'])(
  'under an ancestor with %s, the card stays under the pointer',
  async (transform) => {
    const player = await web.visit(
      web.site.add(pageOf(`<div style="transform:${transform}">${tag({ position: RUN })}</div>`)),
    );
    const centre = async () => {
      const { x, y, width, height } = await (await player.card(3)).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const from = await centre();
    await player.drag(from, { x: from.x + 150, y: from.y + 60 }, false);
    const now = await centre();
    expect(Math.hypot(now.x - from.x - 150, now.y - from.y - 60)).toBeLessThan(3);
  },
);

test('content that loads above the board does not send a drag astray', async () => {
  const player = await web.open({ position: RUN });
  await player.drag(await player.pointOn(1), await player.pointOver(3));
  await player.host.evaluate((element) => element.insertAdjacentHTML('beforebegin', '<p style="height:170px">'));
  await player.drag(await player.pointOn(1, 2), await player.pointOver(2));
  expect([await column(player, 3), await column(player, 2)]).toEqual(['8S 7S', 'TS 9S 8S']);
});

test('the empty stock shows whether it can be turned over, and a tap turns it', async () => {
  const player = await web.open({ position: position({ stock: '' }, 'waste'), rules: 'runs:2' });
  const sign = () => player.host.locator('.slot .icon path').getAttribute('d');
  const canTurn = await sign();
  await player.pile('stock').click();
  expect([await player.part('pass').innerText(), await player.part('back').innerText()]).toEqual([
    'Pass 2 of 2',
    '104',
  ]);
  await player.send(...Array(104).fill(DRAW));
  expect(await sign()).not.toBe(canTurn);
  expect(await player.pile('stock').getAttribute('aria-label')).toBe('Stock, empty, nothing left to draw');
});

test.each([
  ['a small phone', 320, 568, 13],
  ['a phone on its side', 667, 375, 7],
  ['a desktop', 1440, 900, 14],
])('on %s the table fits, and the longest column closes up', async (_, width, height, leastStep) => {
  const longest = position({ ...FULL, 1: '2H 5D 9H KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS', 2: 'KD' });
  const player = await web.open({ position: longest }, { viewport: { width, height } });
  const table = await player.part('table').boundingBox();
  const boxes = await player.host
    .locator('.card:not(.down), .control')
    .evaluateAll((all) => all.map((node) => node.getBoundingClientRect().toJSON()));
  expect(boxes.filter((box) => box.left < 0 || box.right > width || box.bottom > height)).toEqual([]);
  const top = await (await player.card(1)).boundingBox();
  expect(top.y + top.height).toBeLessThanOrEqual(table.y + table.height);
  expect(top.y - (await (await player.card(1, 2)).boundingBox()).y).toBeGreaterThanOrEqual(leastStep);
});

test.each([
  ['no-preference', true],
  ['reduce', false],
])('with reduced motion at %s, a win is animated: %s', async (reducedMotion, animated) => {
  const player = await web.open({ position: NEARLY_WON }, { reducedMotion });
  const running = await player.host.evaluate(
    (element, plays) => {
      plays.forEach(element.game.send);
      return element.shadowRoot.getAnimations().length;
    },
    [move(1), move(2)],
  );
  expect(running >= 104).toBe(animated);
  expect(running > 0).toBe(animated);
});
