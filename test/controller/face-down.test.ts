import { cardName, cardsIn, decide, pilesOf } from 'forty-thieves';
import { pileLabel } from 'forty-thieves/controller';
import { expect, test } from 'vitest';
import { lookAlike, midGame, seeded } from '../support/hidden-cards.js';
import { COLLECT, FULL, move, position } from '../support/positions.js';
import { open } from './support.js';

const GAMES = ['number-ten', 'rank-and-file', 'emperor', 'indian', '13x4-down3-suit:supermove:1'];
const TOPICS = ['top-cards', 'moves', 'needed', 'foundations', 'nearly-empty', 'progress', 'last-message'];
const FACES = ['clubs', 'diamonds', 'hearts', 'spades'].flatMap((suit) =>
  Array.from({ length: 13 }, (_, index) => ({ suit, rank: index + 1 })),
);

/** All that a player can be told of a position without making a move. */
async function everythingAbout(text, rules, brief) {
  const controller = await open({ position: text, rules, now: () => 0 });
  controller.changeSettings({ brief });
  const { state, words } = controller.snapshot;
  const { columns, foundations } = pilesOf(state);
  const piles = ['stock', 'waste', ...columns, ...foundations];
  const marks = [];
  controller.subscribe(() => {
    const { held, targets, cursor, twin, can, message } = controller.snapshot;
    // A card's id is not told, and depends on where its twin lies.
    marks.push([held, targets, cursor, twin !== undefined, can, message]);
  });

  for (const from of ['waste', ...columns]) {
    for (let count = 1; count <= cardsIn(state, from).length && count <= 5; count++) {
      controller.walk(from, 1);
      controller.pickUp({ from, count });
      controller.putBack();
      const refused = [undefined, 'foundation', columns[count], columns.at(-count)]
        .map((to) => move(from, to, count))
        .filter((command) => !decide(state, command).ok);
      refused.forEach(controller.send);
    }
    for (let depth = 0; depth < 5; depth++) controller.walk(from, 1);
    controller.select(from);
    controller.putBack();
  }
  if (!decide(state, COLLECT).ok) controller.send(COLLECT);
  const topics = [
    ...TOPICS.map((about) => ({ about })),
    ...piles.map((pile) => ({ about: 'pile', pile })),
    ...FACES.map((card) => ({ about: 'card', card })),
  ];
  topics.forEach(controller.ask);
  const labels = piles.map((pile) => pileLabel(words, state, pile));
  expect(controller.snapshot.state).toBe(state);
  return JSON.stringify([controller.heard.speech, topics.map(controller.describe), labels, marks], null, 1);
}

test.each(GAMES)('in %s, nothing that is said, labelled or marked depends on a hidden card', async (rules) => {
  const random = seeded(GAMES.indexOf(rules) + 1);
  for (const brief of [false, true]) {
    const state = midGame(rules, 1 + Math.floor(random() * 1000), random() * 50, random);
    const [one, other] = [lookAlike(state, random), lookAlike(state, random)];
    expect(one).not.toBe(other);
    expect(await everythingAbout(one, rules, brief)).toBe(await everythingAbout(other, rules, brief));
  }
});

test.each([false, true])(
  'every card that turns up is named, even one that goes straight up (brief: %s)',
  async (brief) => {
    const table = position({ ...FULL, 1: 'KD AS AH AD | 9S', 2: 'TH' });
    const controller = await open({ position: table, rules: '10x5-down4-alternate:single:1', autoCollect: true });
    controller.changeSettings({ brief });
    const turned = controller.send(move(1, 2)).events.flatMap(({ revealed }) => revealed ?? []);
    expect(turned.length).toBeGreaterThan(3);
    for (const card of turned) {
      const name = brief ? cardName(card).replace(' of', '') : cardName(card);
      expect(controller.heard.speech.at(-1)).toContain(`Column 1 turns up ${name}.`);
    }
  },
);
