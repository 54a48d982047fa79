import { cardName, cardsIn, loadGame, pilesOf } from 'forty-thieves';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { COLLECT, DRAW, FULL, move, position, REDO, UNDO } from '../support/positions.js';
import { MindsEye } from './minds-eye.js';
import { open } from './support.js';

const RUN = position({ ...FULL, 1: 'KD 9S 8S 7S', 2: 'TS', 3: 'AH 8S', 4: '', 5: 'AH', waste: '4D 6S', stock: '2H' });

/** A number or a pile's name is a press on that pile. A command is sent, and a topic is asked about. */
function act(controller, step) {
  if (typeof step === 'function') step(controller);
  else if (typeof step !== 'object') controller.select(typeof step === 'number' ? `column-${step}` : step);
  else if (step.about) controller.ask(step);
  else controller.send(step);
}

async function lastSaid(options, steps, settings = {}) {
  const controller = await open(options);
  controller.changeSettings(settings);
  for (const step of steps) act(controller, step);
  return controller.heard.speech.at(-1);
}

const card = (rank, suit) => ({ about: 'card', card: { rank, suit } });
const LAST_MESSAGE = { about: 'last-message' };
const WRONG_CARD = 'Only the 6 of spades can go on the 7 of spades.';

describe('a turn', () => {
  test.each([
    [
      [1],
      'Picked up run from 9 of spades. Fits column 2 or empty 4. 7 of spades fits column 3.',
      '9 spades run: 2. 7 spades: 3.',
    ],
    [['waste', 1], 'To column 1. Uncovers 4 of diamonds.', 'To 1. 4 diamonds.'],
    [[1, 3], '7 of spades to column 3. Uncovers 8 of spades.', '7 spades to 3. 8 spades.'],
    [
      [move(1, 2)],
      'Run from 9 of spades to column 2. Uncovers king of diamonds.',
      'Run from 9 spades to 2. King diamonds.',
    ],
    [[5, 'foundation-1'], 'To foundation. Column 5 is empty.', 'Up. 5 empty.'],
    [[DRAW], 'Drew 2 of hearts. Fits empty 4.', '2 hearts. Fits empty 4.'],
    [[move(5), DRAW], 'Drew 2 of hearts. Fits foundation.', '2 hearts. Fits foundation.'],
    [[move(3, 4), DRAW], 'Drew 2 of hearts.', '2 hearts.'],
    [
      [DRAW, UNDO],
      'Undone: 2 of hearts back to stock. Waste shows 6 of spades.',
      'Undone: 2 hearts back to stock. Waste: 6 spades.',
    ],
    [
      [COLLECT, UNDO, REDO],
      'Redone. Ace of hearts to foundation. Column 5 is empty.',
      'Redone. Ace hearts to foundation. 5 empty.',
    ],
    [[2, 1], `${WRONG_CARD} Put back 10 of spades on column 2.`],
    [[move(2, 1)], WRONG_CARD],
  ])('%j says "%s"', async (steps, full, brief = full) => {
    expect(await lastSaid({ position: RUN }, steps)).toBe(full);
    expect(await lastSaid({ position: RUN }, steps, { brief: true })).toBe(brief);
  });

  test('the stock is counted at each ten, and for its last three cards', async () => {
    const controller = await open({ deal: 1 });
    for (let drawn = 0; drawn < 64; drawn++) controller.send(DRAW);
    const counts = controller.heard.speech.flatMap((said) => /(\d+) left/.exec(said)?.[1] ?? []);
    expect(counts.join(' ')).toBe('60 50 40 30 20 10 3 2 1 0');
  });

  test('where runs cannot move, only the top card is picked up', async () => {
    expect(await lastSaid({ position: RUN, rules: 'classic' }, [1])).toBe(
      'Picked up 7 of spades. Fits column 3 or empty 4.',
    );
  });
});

describe('a question', () => {
  test.each([
    [
      [{ about: 'pile', pile: 'column-1' }],
      'Column 1, 4 cards, from the top: a run from 7 of spades to 9 of spades, king of diamonds.',
    ],
    [
      [{ about: 'top-cards' }],
      /^1: 7 of spades\. 2: 10 of spades\. 3: 8 of spades\. 4: empty\. .* Waste: 6 of spades\.$/,
    ],
    [
      [{ about: 'moves' }],
      /^6 of spades, waste to column 1\. Run from 9 of spades, column 1 to column 2\. .* empty column 4\. Or draw\.$/,
    ],
    [
      [{ about: 'needed' }],
      'Ace of hearts: top of column 5 and column 3 under 1. In the stock: ace of clubs, ace of diamonds and ace of spades.',
    ],
    [
      [move(5), DRAW, move('waste'), move(3, 4), move(3), { about: 'foundations' }],
      'Clubs: none. Diamonds: none. Hearts: 2 and ace. Spades: none. 3 cards up, 101 to go.',
    ],
    [[card(8, 'spades')], '8 of spades: top of column 3, and column 1 under 1.'],
    [[card(4, 'diamonds')], '4 of diamonds: waste under 1, and in the stock.'],
    [[move(5), card(1, 'hearts')], 'Ace of hearts: column 3 under 1, and on a foundation.'],
    [[card(2, 'hearts')], '2 of hearts: both in the stock.'],
    [
      [move(5), { about: 'nearly-empty' }],
      'Columns 4 and 5 are empty. Column 2 has 1 card. Column 6 has 1 card. Column 7 has 1 card.',
    ],
    [[LAST_MESSAGE], 'There has been no message.'],
    [[move(2, 1), LAST_MESSAGE], WRONG_CARD],
    [[move(2, 1), { about: 'moves' }, 1, LAST_MESSAGE, LAST_MESSAGE], `Earlier: ${WRONG_CARD}`],
  ])('%j is answered', async (steps, said) => {
    expect(await lastSaid({ position: RUN }, steps)).toEqual(
      typeof said === 'string' ? said : expect.stringMatching(said),
    );
  });

  test('a run that moves together is as near to empty as one card', async () => {
    const pairs = { 3: '2D 2C', 4: '3D 3C', 5: '4D 4C', 6: '5D 5C', 7: '6D 6C', 8: '7D 7C', 9: '8D 8C', 10: '9D 9C' };
    const table = position({ ...pairs, 1: '9S 8S 7S', 2: 'QH 3H' });
    expect(await lastSaid({ position: table }, [{ about: 'nearly-empty' }])).toMatch(
      /^Column 1 has 3 cards, all one run\. Column 2 /,
    );
    expect(await lastSaid({ position: table, rules: 'classic' }, [{ about: 'nearly-empty' }])).toMatch(
      /^Column 2 has 2 cards\. Column 3 /,
    );
  });

  test('progress has the time, unless the clock is hidden', async () => {
    let now = 0;
    const steps = [DRAW, () => (now += 25_000), (controller) => controller.flush(), { about: 'progress' }];
    const counts = '63 cards in the stock, 1 in the waste. Pass 1 of 4, after 1 move.';
    expect(await lastSaid({ deal: 1, now: () => now }, steps)).toBe(`${counts} Time: 25 seconds. Deal 1, Standard.`);
    expect(await lastSaid({ deal: 1 }, steps, { clock: false })).toBe(`${counts} Deal 1, Standard.`);
  });

  test('the last message is said again with its buttons, which stay', async () => {
    const controller = await open({ position: 'foundations: KC KC KS KS KD KD KH 8H\n1: KH QH JH TH 9H' });
    controller.send(move(1, 'foundation'));
    const { message } = controller.snapshot;
    controller.ask(LAST_MESSAGE);
    expect(controller.heard.speech.at(-1)).toBe('Nothing is left to decide. Button after the table: Finish the game.');
    expect(controller.snapshot.message).toEqual(message);
  });
});

describe('deal 24, won in 162 commands', () => {
  const { turns } = loadGame(readFileSync('test/fixtures/deal-24-won.json', 'utf8'));

  /** As by keys: every card is picked up by its pile, and then put down or sent up. */
  function play(controller, [event]) {
    if (event.type !== 'moved') return controller.send(DRAW);
    const { from, to, cards } = event;
    controller.select(from);
    if (to.startsWith('foundation')) return controller.sendUp(from);
    const intoEmpty = !cardsIn(controller.snapshot.state, to).length;
    while (intoEmpty && controller.snapshot.held.count > cards.length) controller.walk(from, -1);
    controller.select(to);
  }

  test.each([
    ['full', 2200],
    ['brief', 1100],
  ])('takes few words in %s speech: at most %i', async (speech, most) => {
    const controller = await open({ deal: 24, autoCollect: true });
    controller.changeSettings({ brief: speech === 'brief' });
    for (const turn of turns) play(controller, turn);
    expect([turns.length, controller.snapshot.phase]).toEqual([162, 'won']);
    expect(controller.heard.speech.join(' ').split(/\s+/).length).toBeLessThanOrEqual(most);
  });

  test.each(['full', 'brief'])('can be followed card for card from %s speech alone', async (speech) => {
    const controller = await open({ deal: 24, autoCollect: true });
    const piles = [...pilesOf(controller.snapshot.state).columns, 'waste'];
    const table = () =>
      Object.fromEntries(piles.map((pile) => [pile, cardsIn(controller.snapshot.state, pile).map(cardName)]));
    const eye = new MindsEye();
    const read = (pile) => eye.read(pile, controller.describe({ about: 'pile', pile })[0]);
    let questions = 0;
    controller.changeSettings({ brief: speech === 'brief' });
    piles.forEach(read);
    for (const turn of turns) {
      controller.heard.speech.length = 0;
      play(controller, turn);
      const unsure = eye.hear(controller.heard.speech, turn[0].from);
      questions += unsure.length;
      unsure.forEach(read);
      expect(eye.piles).toEqual(table());
    }
    expect(questions).toBeLessThan(5);
  });
});
