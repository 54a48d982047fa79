import { createGame } from 'forty-thieves';
import { expect, test } from 'vitest';
import { DRAW, FULL, move, NEARLY_WON, position, text } from '../support/positions.js';
import { pageOf } from '../support/site.js';
import { PHONE, tag, useBrowser, winningLine } from './player.js';

const web = useBrowser();
const RUN = position({ ...FULL, 1: 'KD 9S 8S 7S', 2: 'TS', 3: '8S', 4: '', 5: 'AH', 6: 'TS' });
const column = async (player, number) => text((await player.state()).columns[number - 1]);

/** A finger. Its events carry their own times, so a slow machine cannot stretch the gaps between them. */
async function fingerOf(player) {
  const session = await player.page.context().newCDPSession(player.page);
  let now = Date.now();
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (now += 20) / 1000 });
  return {
    touch,
    async tap(point, { afterMs = 900, slip = 0 } = {}) {
      now += afterMs;
      await touch('touchStart', point);
      if (slip) await touch('touchMove', { x: point.x + slip, y: point.y });
      await touch('touchEnd');
    },
    async drag(from, to, end = 'touchEnd') {
      now += 900;
      await touch('touchStart', from);
      await touch('touchMove', { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 + 20 });
      await touch('touchMove', to);
      if (end) await touch(end);
    },
  };
}

const holding = (player) => player.host.evaluate(({ controller }) => controller.snapshot.held);

/** Where a finger would take hold of a play's cards, and where it would put them. One call, since a game has many. */
const pointsFor = (player, play) =>
  player.host.evaluate(({ shadowRoot, game }, { from, to = 'stock', count = 1 }) => {
    const card = from && window.FortyThieves.cardsIn(game.state, from).at(-count);
    const name = to[0].toUpperCase() + to.slice(1).replace('-', ' ');
    return [card && `[data-id="${card.id}"]`, `[aria-label^="${name},"]`].map((selector) => {
      const box = selector && shadowRoot.querySelector(selector).getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + 6 };
    });
  }, play);

test('a whole game is won on a phone, by taps and drags alone', async () => {
  const player = await web.open({ deal: 24 }, PHONE);
  const finger = await fingerOf(player);
  const engine = createGame({ deal: 24 });
  for (const [turn, play] of winningLine({ deal: 24 }).entries()) {
    const [from, to] = await pointsFor(player, play);
    if (from && turn % 4 === 0) await finger.drag(from, to);
    else for (const point of from ? [from, to] : [to]) await finger.tap(point);
    engine.send(play);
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
  await expect.poll(framed).toEqual(['Column 2', 'Column 4', 'Column 6'].map((name) => [name, 'dotted']));
  expect(await player.part('held').count()).toBe(3);
  await player.page.mouse.click(x, y, { delay: 400 });
  await expect.poll(framed).toEqual([]);
  expect(await player.moves()).toBe(0);
});

test('two taps or clicks up to half a second apart send a card or a run to its best place', async () => {
  const player = await web.open({ position: RUN }, PHONE);
  const finger = await fingerOf(player);
  const [run, ace] = [await player.pointOn(1, 3), await player.pointOn(5)];
  await player.page.mouse.dblclick(run.x, run.y);
  expect(await column(player, 2)).toBe('TS 9S 8S 7S');
  await finger.tap(ace);
  await finger.tap(ace, { afterMs: 600 });
  expect([await player.moves(), await holding(player)]).toEqual([1, undefined]);

  // Also while another card is held, and though the finger slips.
  await finger.tap(await player.pointOn(3), { slip: 9 });
  expect(await holding(player)).toEqual({ from: 'column-3', count: 1 });
  await finger.tap(ace);
  await finger.tap(ace, { afterMs: 400, slip: 9 });
  expect(text((await player.state()).foundations[0])).toBe('AH');
});

test('a right click plays a card, and with the setting so does one tap, but not the card under it too', async () => {
  const player = await web.open({ position: position({ ...FULL, 1: '2S 2H AH', 2: 'AS', waste: '2D AD' }) }, PHONE);
  const finger = await fingerOf(player);
  await player.page.evaluate(() => addEventListener('contextmenu', (event) => (window.menu = !event.defaultPrevented)));
  const { x, y } = await player.pointOn(2);
  await player.page.mouse.click(x, y, { button: 'right' });
  expect([await column(player, 2), await player.page.evaluate('menu')]).toEqual(['', false]);

  await player.host.evaluate(({ controller }) => controller.changeSettings({ oneTap: true }));
  const waste = await player.pointOn('waste');
  await finger.tap(waste);
  await finger.tap(waste, { afterMs: 420 });
  expect(text((await player.state()).waste)).toBe('2D');
  await finger.tap(waste);
  expect(text((await player.state()).waste)).toBe('');
});

test('no tap moves a card that was not meant: not on a covered card, nor on the felt below a column', async () => {
  const player = await web.open({ position: position({ ...FULL, 1: '8H 4C AH', 2: '9H', waste: 'AD 5C' }) }, PHONE);
  const finger = await fingerOf(player);
  const buried = await (await player.card('waste', 2)).boundingBox();
  const covered = [
    [await player.pointOn(1, 3), '8 of hearts is covered'],
    [{ x: buried.x + 7, y: buried.y + 20 }, 'top card'],
  ];
  for (const [point, reason] of covered) {
    await finger.tap(point);
    expect([await player.message(), await holding(player)]).toEqual([expect.stringContaining(reason), undefined]);
    await finger.tap(point, { afterMs: 100 });
  }
  const felt = { x: covered[0][0].x, y: covered[0][0].y + 200 };
  await finger.tap(await player.pointOn(2));
  await finger.tap(felt);
  await finger.tap(felt, { afterMs: 100 });
  expect([await player.moves(), await player.message(), await holding(player)]).toEqual([0, '', undefined]);
  expect(await player.host.locator(':focus-visible').count()).toBe(0);
});

test('the felt below a column takes the held card, if the column does', async () => {
  const player = await web.open({ position: RUN });
  const [from, to] = [await player.pointOn(1), await player.pointOn(3)];
  await player.page.mouse.click(from.x, from.y);
  await player.page.mouse.click(to.x, to.y + 250);
  expect(await column(player, 3)).toBe('8S 7S');
});

test('a finger that reports no size still drags, and a drag that is cut short leaves no card in the air', async () => {
  const sizeless = () => Object.defineProperty(PointerEvent.prototype, 'width', { get: () => 0 });
  const player = await web.open({ position: RUN }, PHONE, sizeless);
  const finger = await fingerOf(player);
  const [home, to] = [await player.pointOn(1), await player.pointOn(3)];
  await finger.drag(home, to, 'touchCancel');
  expect([await player.pointOn(1), await holding(player)]).toEqual([home, undefined]);
  await finger.drag(home, to);
  expect(await column(player, 3)).toBe('8S 7S');
});

test('a hint that arrives during a drag leaves the card in the hand, and Escape takes it back', async () => {
  const player = await web.open({ position: RUN });
  const { mouse } = player.page;
  const home = await player.pointOn(1);
  await player.drag(home, await player.pointOver(3), false);
  await player.keys('Escape');
  expect(await player.pointOn(1)).toEqual(home);
  await mouse.up();

  await player.drag(home, await player.pointOver(3), false);
  const carried = await player.pointOn(1);
  await player.host.evaluate((element) => element.hint());
  expect(await player.pointOn(1)).toEqual(carried);
  await mouse.up();
  expect([await column(player, 3), await player.moves()]).toEqual(['8S 7S', 1]);
});

test.each([
  ['another button of the mouse', ({ page }) => page.mouse.click(300, 300, { button: 'right' })],
  ['Tab', (player) => player.keys('Tab')],
  ['a dialog', (player) => player.keys('?')],
  ['another window', ({ page }) => page.evaluate(() => dispatchEvent(new Event('blur')))],
  ['a turn of the screen', ({ page }) => page.setViewportSize({ width: 1060, height: 760 })],
])('a drag that is left for %s plays no card', async (_, leave) => {
  const player = await web.open({ position: RUN });
  const to = await player.pointOver(4);
  await player.drag(await player.pointOn(1), to, false);
  await leave(player);
  await player.page.evaluate(() => new Promise(requestAnimationFrame));
  await player.page.mouse.move(to.x, to.y + 5);
  await player.page.mouse.up();
  expect([await player.moves(), await holding(player), await player.host.locator('.carried').count()]).toEqual([
    0,
    undefined,
    0,
  ]);
});

test('a card that is let go off the table goes back', async () => {
  const player = await web.open({ position: position({ ...FULL, 1: 'AH' }) });
  const [foundation, status] = [await player.pointOver('foundation-1'), await player.part('status').boundingBox()];
  await player.drag(await player.pointOn(1), { x: foundation.x, y: status.y + 5 });
  expect([await player.moves(), await holding(player)]).toEqual([0, undefined]);
});

test('a pinch zooms the page, though a finger is on a card', async () => {
  const player = await web.open({ position: RUN }, PHONE);
  const finger = await fingerOf(player);
  const [a, b] = [await player.pointOn(5), await player.pointOn(7)];
  const apart = (by) => [
    { ...a, x: a.x - by, id: 0 },
    { ...b, x: b.x + by, id: 1 },
  ];
  await finger.touch('touchStart', ...apart(0));
  for (let by = 10; by <= 80; by += 10) await finger.touch('touchMove', ...apart(by));
  await finger.touch('touchEnd');
  await expect.poll(() => player.page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.5);
  expect([await player.moves(), await holding(player)]).toEqual([0, undefined]);
});

test('a double tap on the last card of the stock draws it, and does not turn the waste over', async () => {
  const player = await web.open({ position: position({ stock: 'KD' }, 'waste') }, PHONE);
  const finger = await fingerOf(player);
  const stock = await player.pointOver('stock');
  await finger.tap(stock);
  await finger.tap(stock, { afterMs: 200 });
  expect(await player.state()).toMatchObject({ stock: [], pass: 1 });
  await finger.tap(stock);
  expect((await player.state()).pass).toBe(2);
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
  expect([await player.message(), await player.heard()]).toEqual([reason, expect.stringContaining(reason)]);
  await expect.poll(() => player.pointOn(3)).toEqual(home);
  expect(await player.page.evaluate(() => window.glided)).toBe(true);
});

test('a finger that drags a covered card, or a foundation’s, is told why it cannot, and the page stays', async () => {
  const table = tag({ position: position({ ...FULL, foundations: 'AD', 1: 'KD 7S' }), 'auto-collect': 'off' });
  const player = await web.visit(web.site.add(pageOf(`${table}<p style="height:3000px">`)), await web.context(PHONE));
  for (const [from, reason] of [
    [await player.pointOn(1, 2), 'king of diamonds is covered'],
    [await player.pointOn('foundation-1'), 'never leave a foundation'],
  ]) {
    await player.swipe(from, { x: from.x + 200, y: from.y - 30 });
    expect([await player.message(), await player.page.evaluate('scrollY')]).toEqual([
      expect.stringContaining(reason),
      0,
    ]);
  }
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

test.each(['transform:scale(0.6)', 'transform:translate(40px, 30px) rotate(8deg) scale(0.8)', 'zoom:1.4', 'zoom:0.7'])(
  'under an ancestor with %s, the card stays under the pointer',
  async (style) => {
    const player = await web.visit(web.site.add(pageOf(`<div style="${style}">${tag({ position: RUN })}</div>`)));
    const centre = async () => {
      const { x, y, width, height } = await (await player.card(3)).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const from = await centre();
    await player.drag(from, { x: from.x + 150, y: from.y + 60 }, false);
    const now = await centre();
    expect(Math.hypot(now.x - from.x - 150, now.y - from.y - 60)).toBeLessThan(3);
    expect(await holding(player)).toEqual({ from: 'column-3', count: 1 });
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
