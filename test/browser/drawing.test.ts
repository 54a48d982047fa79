// The table draws only what shows of a card. Whatever comes to light must have been drawn by then.
import { createGame, legalMoves } from 'forty-thieves';
import { expect, test } from 'vitest';
import { DRAW, FULL, move, position, UNDO } from '../support/positions.js';
import { pageOf } from '../support/site.js';
import { PHONE, tag, useBrowser, winningLine } from './player.js';

const web = useBrowser();

/** The ids of the cards that have a corner on show, but not the rank that belongs there. */
const unfinished = (player) =>
  player.host.evaluate(({ shadowRoot }) => {
    const cards = [...shadowRoot.querySelectorAll('.picture > .card:not(.down)')];
    const hides = (other, card) => {
      const [over, { right, bottom }] = [other, card].map((node) => node.getBoundingClientRect());
      const above = +other.style.zIndex > +card.style.zIndex;
      return (
        above && over.left < right - 9 && over.right >= right - 1 && over.top < bottom && over.bottom >= bottom - 1
      );
    };
    return cards
      .filter((card) => !card.querySelector('.turned')?.checkVisibility() && !cards.some((other) => hides(other, card)))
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

test('a covered card shows its rank and suit and no part of a pip, once the card on it has landed', async () => {
  const player = await web.open(
    { position: position({ ...FULL, 1: '9H', 2: '8H' }) },
    { reducedMotion: 'no-preference' },
  );
  const nine = await player.card(1);
  const shown = () => nine.evaluate((card) => [...card.children].filter((node) => node.checkVisibility()).length);
  expect(await shown()).toBe(4);
  await player.send(move(2, 1));
  await expect.poll(shown).toBe(2);
});

test('a hint marks the cards that move, in another line than the focus has, and a held card’s twin is marked', async () => {
  const nearly = 'foundations: KC KC KS KS KD KD 9H 9H\n1: TH KH QH JH\n2: TH KH QH JH';
  const player = await web.open({ position: nearly });
  await player.keys('Tab');
  const { command } = await player.host.evaluate((element) => element.hint());
  const line = (locator, pseudo) => locator.evaluate((node, of) => getComputedStyle(node, of).outlineStyle, pseudo);
  expect(await player.part('suggested').count()).toBe(command.count ?? 1);
  expect([
    await line(player.part('suggested').first()),
    await line(player.part('hinted'), '::after'),
    await line(player.host.locator(':focus-visible')),
  ]).toEqual(['double', 'double', 'solid']);

  await player.host.evaluate(({ controller }) => controller.pickUp({ from: 'column-1', count: 2 }));
  expect(await player.part('twin').getAttribute('data-id')).toBe(
    await (await player.card(2, 2)).getAttribute('data-id'),
  );
});

test('the piles follow the game, and the tab stop survives the loss of its column', async () => {
  const player = await web.open({ deal: 1, rules: 'lucas' });
  expect(await player.part('pile').count()).toBe(10 + 13);
  await player.pile(13).focus();
  await player.newGame({ deal: 1, rules: 'forty-and-eight' });
  expect([await player.part('pile').count(), await player.part('card').count(), await player.focused()]).toEqual([
    10 + 8,
    8 * 4,
    expect.stringMatching(/^Stock/),
  ]);
});

test('a face-down card turns over with a motion, and no node stands for it before, after an undo or a new deal', async () => {
  const player = await web.open({ deal: 3, rules: 'emperor' }, { reducedMotion: 'no-preference' });
  const uncovering = legalMoves(createGame({ deal: 3, rules: 'emperor' }).state).find(({ from }) => from !== 'waste');
  // Each look is taken in the same task as the change, while the cards are still moving.
  const after = (command) =>
    player.host.evaluate(async (element, given) => {
      if (given.deal) await element.newGame(given);
      else element.game.send(given);
      const { shadowRoot, game } = element;
      const { columns, faceDown, stock } = game.state;
      const hidden = [...stock, ...columns.flatMap((cards, at) => cards.slice(0, faceDown[at]))];
      const backs = [...shadowRoot.querySelectorAll('.face-down')];
      const turning = shadowRoot
        .getAnimations()
        .filter(({ effect }) => effect.getKeyframes()[0].transform.includes('scaleX(0)'));
      return {
        givenAway: hidden.filter(({ id }) => shadowRoot.querySelector(`[data-id="${id}"]`)).length,
        kindsOfBack: new Set(backs.map((back) => back.outerHTML.replace(/style=".*?"/, ''))).size,
        turning: turning.map(({ effect }) => effect.target.dataset.id ?? 'back'),
        revealed: game.events.at(-1).revealed?.id,
      };
    }, command);
  const discreet = { givenAway: 0, kindsOfBack: 1 };

  const moved = await after(uncovering);
  expect(moved).toMatchObject({ ...discreet, turning: [`${moved.revealed}`] });
  await expect.poll(() => player.part('face-down').count()).toBe(29);
  expect(await after(UNDO)).toMatchObject({ ...discreet, turning: ['back'] });
  expect(await after({ deal: 4, rules: 'emperor' })).toMatchObject(discreet);
  expect(await player.part('face-down').count()).toBe(30);
});

test('however moves cut each other’s motion short, the cards come to rest as they would with none', async () => {
  const rules = 'number-ten:runs:unlimited';
  const game = createGame({ deal: 5, rules });
  const commands = Array.from({ length: 220 }, (_, turn) => {
    const moves = legalMoves(game.state).filter(({ type }) => type === 'move');
    const command = turn % 7 === 6 ? UNDO : turn % 3 === 0 && moves.length ? moves[turn % moves.length] : DRAW;
    game.send(command);
    return command;
  });
  expect([game.state.pass > 1, game.state.faceDown.some((count) => count < 2)]).toEqual([true, true]);

  async function atRest(reducedMotion) {
    const player = await web.open({ deal: 5, rules }, { ...PHONE, reducedMotion });
    return player.host.evaluate(async ({ game, shadowRoot }, all) => {
      for (const [turn, command] of all.entries()) {
        game.send(command);
        if (turn % 8 === 0) await new Promise(requestAnimationFrame);
      }
      while (shadowRoot.getAnimations().length) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      const describe = (node) => {
        const { x, y } = node.getBoundingClientRect();
        return [
          node.dataset.id,
          node.className,
          node.dataset.shows,
          node.style.zIndex,
          Math.round(x),
          Math.round(y),
        ].join();
      };
      return [...shadowRoot.querySelectorAll('.card, .face-down')].map(describe).sort();
    }, commands);
  }
  expect(await atRest('no-preference')).toEqual(await atRest('reduce'));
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
