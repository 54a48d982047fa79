import { expect, test } from 'vitest';
import { DRAW } from '../support/positions.js';
import { pageOf, SCRIPT } from '../support/site.js';
import { PHONE, tag, useBrowser } from './player.js';

const web = useBrowser();

async function openInArabic(deal: string) {
  const page = pageOf(
    tag({ deal, lang: 'ar', 'auto-collect': 'off' }),
    `${SCRIPT}<script src="/locales/ar.js"></script>`,
  );
  return web.visit(web.site.add(page), await web.context(PHONE));
}

const leftOf = async (locator) => (await locator.boundingBox()).x;

/** Which way the focus goes on the screen: -1 is to the left, and 1 to the right. */
async function wayOf(player, key) {
  const focus = player.host.locator(':focus');
  const before = await leftOf(focus);
  await player.keys(key);
  return Math.sign((await leftOf(focus)) - before);
}

test('the bar and dialogs run right to left, and the cards and a date left to right', async () => {
  const player = await openInArabic('daily:2024-03-14');
  expect(await leftOf(player.part('undo'))).toBeGreaterThan(await leftOf(player.part('redo')));
  expect(await leftOf(await player.card(1))).toBeLessThan(await leftOf(await player.card(10)));
  const [year, day] = await player.host.locator('.status [part~=title]').evaluate(({ firstChild: text }) =>
    ['2024', '14'].map((digits) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(digits));
      range.setEnd(text, text.data.indexOf(digits) + digits.length);
      return range.getBoundingClientRect().x;
    }),
  );
  expect(year).toBeLessThan(day);

  await player.send(DRAW, DRAW);
  await player.press('المهملات');
  const cards = player.dialog.locator('.card');
  expect(await leftOf(cards.first())).toBeGreaterThan(await leftOf(cards.last()));
  expect(await cards.first().evaluate((card) => getComputedStyle(card).direction)).toBe('ltr');
});

test('Table as text lists the cards of a pile with the language’s own comma', async () => {
  const player = await openInArabic('24');
  await player.host.evaluate((element) => element.open('table-as-text'));
  expect(await player.dialog.getByRole('cell').first().innerText()).toMatch(/^([^,،]+، ){3}[^,،]+$/);
});

test('arrow keys follow what is seen on the table, in the menu, in the calendar and in a review', async () => {
  const player = await openInArabic('24');
  await player.host.locator('button[aria-label^="العمود 5،"]').focus();
  expect([await wayOf(player, 'ArrowRight'), await wayOf(player, 'ArrowLeft')]).toEqual([1, -1]);

  await player.part('menu-button').click();
  const { x, width } = await player.part('menu').boundingBox();
  expect([x >= 0, x + width <= PHONE.viewport.width]).toEqual([true, true]);
  await player.keys('ArrowDown');
  expect(await player.host.locator('.menu > :visible').first().and(player.host.locator(':focus')).count()).toBe(1);
  await player.keys('Escape');

  await player.host.evaluate((element) => element.open('daily'));
  await player.press('الشهر السابق');
  // The second day of a week has a neighbour on each side.
  const days = player.part('day');
  const lefts = await days.evaluateAll((all) => all.map((day) => day.getBoundingClientRect().x));
  await days.nth(lefts.indexOf(Math.max(...lefts)) + 1).focus();
  expect([await wayOf(player, 'ArrowLeft'), await wayOf(player, 'ArrowRight')]).toEqual([-1, 1]);
  await player.keys('Escape');

  await player.send(DRAW, DRAW, DRAW);
  await player.host.evaluate((element) => element.open('review'));
  const slider = player.host.getByRole('slider');
  const { width: length } = await slider.boundingBox();
  await slider.click({ position: { x: length - 2, y: 16 } });
  expect(await slider.inputValue()).toBe('0');
  await player.keys('ArrowLeft', 'ArrowLeft', 'ArrowRight');
  expect(await player.host.evaluate((element) => element.controller.snapshot.review.turn)).toBe(1);
  expect(await leftOf(player.part('step-back'))).toBeGreaterThan(await leftOf(player.part('step-forward')));
});
