// The table draws only what shows of a card. Whatever comes to light must have been drawn by then.
import { expect, test } from 'vitest';
import { DRAW } from '../support/positions.js';
import { pageOf } from '../support/site.js';
import { tag, useBrowser, winningLine } from './player.js';

const web = useBrowser();

/** The ids of the cards that have a corner on show, but not the rank that belongs there. */
const unfinished = (player) =>
  player.host.evaluate(({ shadowRoot }) => {
    const cards = [...shadowRoot.querySelectorAll('.card:not(.down)')];
    const hides = (other, card) => {
      const [over, { right, bottom }] = [other, card].map((node) => node.getBoundingClientRect());
      const above = +other.style.zIndex > +card.style.zIndex;
      return (
        above && over.left < right - 9 && over.right >= right - 1 && over.top < bottom && over.bottom >= bottom - 1
      );
    };
    return cards
      .filter((card) => !card.querySelector('.turned') && !cards.some((other) => hides(other, card)))
      .map((card) => card.dataset.id);
  });

async function resumeAfter(commands, options?) {
  const player = await web.open({ deal: 24 }, options);
  await player.send(...commands);
  await player.reload();
  await player.press('Continue');
  return player;
}

test('a new deal has ten whole cards, and each card that is uncovered becomes whole', async () => {
  const player = await web.open({ deal: 24 });
  await expect.poll(() => player.host.locator('.turned').count()).toBe(10);
  for (const play of winningLine({ deal: 24 }).slice(0, 25)) {
    await player.send(play);
    expect(await unfinished(player)).toEqual([]);
  }
});

test('the card under one that is dragged is whole', async () => {
  const player = await web.open({ deal: 24 });
  const from = await player.pointOn(3);
  await player.drag(from, { x: from.x + 200, y: from.y + 200 }, false);
  expect([await player.host.locator('.carried').count(), await unfinished(player)]).toEqual([1, []]);
});

test('in a resumed game, undoing brings the buried cards of the waste and the foundations to light', async () => {
  const line = winningLine({ deal: 24 }).slice(0, 90);
  const player = await resumeAfter(line);
  for (let turn = 0; turn < 15; turn++) {
    await player.send({ type: 'undo' });
    const { waste, foundations } = await player.state();
    for (const top of [waste, ...foundations].flatMap((pile) => pile.slice(-1))) {
      expect(await player.host.locator(`.card[data-id="${top.id}"] .turned`).count()).toBe(1);
    }
  }
  expect(await unfinished(player)).toEqual([]);
});

test('a resumed game has no nodes for buried cards, and yet all its cards celebrate a win', async () => {
  const line = winningLine({ deal: 24 });
  const player = await resumeAfter(line.slice(0, -1), { reducedMotion: 'no-preference' });
  expect(await player.part('card').count()).toBe(2 * 8 + 1);
  await player.send(line.at(-1));
  expect(await player.host.locator('.card .turned:visible').count()).toBe(104);
});

test('a waste that is turned over leaves no card on show', async () => {
  const player = await resumeAfter(Array(64).fill(DRAW), { reducedMotion: 'no-preference' });
  await player.send(DRAW);
  await player.settled();
  expect(await player.host.locator('.card:visible').count()).toBe(40);
});

test('a card stays in sight until those that cover it have landed', async () => {
  const position = 'foundations: KC KC KS KS KD KD KH 6H\n1: QH JH TH 9H 8H 7H\nstock: KH';
  const player = await web.open({ position }, { reducedMotion: 'no-preference' });
  const { id } = (await player.state()).foundations[7].at(-1);
  const visibility = await player.host.evaluate((element, six) => {
    element.game.send({ type: 'collect' });
    // Lays out and paints every pile again, while the cards are in the air.
    dispatchEvent(new Event('forty-thieves-change'));
    return getComputedStyle(element.shadowRoot.querySelector(`[data-id="${six}"]`)).visibility;
  }, id);
  expect(visibility).toBe('visible');
});

test('while the page loads, the widget has its full height already', async () => {
  const measure = `<script>const host = document.querySelector('forty-thieves'); window.early = [host.game, host.offsetHeight]</script>`;
  const player = await web.visit(web.site.add(pageOf(tag({ deal: 24 }) + measure)));
  const { height } = await player.host.boundingBox();
  expect(await player.page.evaluate('early')).toEqual([null, Math.round(height)]);
});

test('what a page adds to every object does not reach the cards', async () => {
  const player = await web.open({ deal: 24 }, {}, () => (Object.prototype.opacity = '0'));
  const card = await player.card(1);
  expect(
    await card.evaluate((node) => [node.getAttribute('opacity'), getComputedStyle(node).getPropertyValue('opacity')]),
  ).toEqual([null, '1']);
});
