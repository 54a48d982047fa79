// The widget's height in a page, and the place of its messages.
import { expect, test } from 'vitest';
import { pageOf, SCRIPT } from '../support/site.js';
import { tag, useBrowser } from './player.js';

const web = useBrowser();
const GAME = tag({ deal: 24, 'auto-collect': 'off' });
const TEXT = `<p>${'Some words about the game. '.repeat(300)}</p>`;
const header = (height) => `<header style="height:${height}px"></header>`;
const visit = async (body, width, height, head = '') =>
  web.visit(web.site.add(pageOf(body, head + SCRIPT)), await web.context({ viewport: { width, height } }));
const heightOf = async (locator) => (await locator.boundingBox()).height;

/** The parts that are not wholly in the window. */
const outOfSight = (player, selector = '.card, .slot, .bar > *, .message') =>
  player.host
    .locator(selector)
    .evaluateAll((nodes) =>
      nodes
        .filter((node) => node.getBoundingClientRect().top < 0 || node.getBoundingClientRect().bottom > innerHeight)
        .map((node) => node.className),
    );

test.each([
  [360, 740],
  [844, 390],
  [1366, 650],
  [1920, 1080],
])(
  'under a header, in a window of %i by %i, the cards, a message and the buttons are in sight',
  async (width, height) => {
    const player = await visit(header(120) + GAME + TEXT, width, height);
    await player.part('card').first().waitFor();
    const table = await player.part('table').boundingBox();
    await player.host.evaluate((element) => element.hint());
    await player.part('message').waitFor();
    expect(await outOfSight(player)).toEqual([]);
    expect(await player.part('table').boundingBox()).toEqual(table);
    expect(await heightOf(player.host)).toBeGreaterThan(height - 150);
  },
);

test('it makes room for a banner that loads late, and takes the whole window when it starts too far down', async () => {
  const player = await visit(header(50) + GAME + TEXT, 1000, 700);
  const grow = (height) => player.page.locator('header').evaluate((node, to) => (node.style.height = to), height);
  await grow('200px');
  await expect.poll(() => heightOf(player.host)).toBe(700 - 200 - 16);
  await grow('600px');
  await expect.poll(() => heightOf(player.host)).toBe(700 - 16);
});

test.each([
  ['CSS zoom', `${header(100)}<div style="zoom:1.5">${GAME}</div>`, 584],
  ['a parent that holds it at the foot', `<div style="height:684px;display:grid;align-items:end">${GAME}</div>`, 684],
])('under %s it still fills the room', async (_, body, height) => {
  const player = await visit(body, 1200, 700);
  await player.page.evaluate(() => dispatchEvent(new Event('resize')) && new Promise(requestAnimationFrame));
  expect(Math.abs((await heightOf(player.host)) - height)).toBeLessThan(10);
  expect(await outOfSight(player)).toEqual([]);
});

test('a message is in sight when the top of the widget has scrolled away', async () => {
  const player = await visit(GAME + TEXT, 360, 740);
  await player.page.evaluate(() => scrollTo(0, 300));
  await player.host.evaluate((element) => element.hint());
  await player.part('message').waitFor();
  expect(await outOfSight(player, '.message')).toEqual([]);
});

test('with text at 200%, a long message takes its room only after the finger has left', async () => {
  const player = await visit(GAME, 360, 740);
  const session = await player.page.context().newCDPSession(player.page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await player.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const from = await player.pointOn(1);
  const table = await player.part('table').boundingBox();
  await player.drag(from, { x: from.x + 30, y: from.y + 30 }, false);
  await player.host.evaluate(({ controller }) => controller.notify(() => 'A message of many words. '.repeat(6)));
  expect(await player.part('table').boundingBox()).toEqual(table);
  await player.page.mouse.move(from.x, from.y);
  await player.page.mouse.up();
  await player.host.evaluate(({ controller }) => controller.notify(() => 'Another of many words. '.repeat(6)));
  await expect.poll(() => heightOf(player.part('table'))).toBeLessThan(table.height);
});

test.each([
  [360, 740],
  [844, 390],
  [1366, 650],
])('with no buttons and no status, the table has all of the widget, at %i by %i', async (width, height) => {
  const style = '<style>forty-thieves::part(status) { display: none }</style>';
  const player = await visit(tag({ deal: 24, controls: 'off' }), width, height, style);
  expect(await player.part('table').boundingBox()).toEqual(await player.host.boundingBox());
});
