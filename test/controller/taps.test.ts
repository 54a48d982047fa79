// What a single tap does with one-tap play, and what is said of a card that cannot move.
import { describe, expect, test } from 'vitest';
import { FULL, position, text } from '../support/positions.js';
import { open } from './support.js';

async function withOneTap(options) {
  const controller = await open(options);
  controller.changeSettings({ oneTap: true, autoCollect: false });
  return controller;
}

describe('with one-tap play', () => {
  test('a card with no place is not picked up, so the next tap plays', async () => {
    const controller = await withOneTap({ deal: 24, autoCollect: false });
    controller.select('column-6', { count: 1 });
    const { held, message } = controller.snapshot;
    expect([held, message.text]).toEqual([undefined, 'There is no place for the 9 of hearts.']);
    controller.select('column-7', { count: 1 });
    expect(text(controller.snapshot.state.columns[2].slice(-2))).toBe('5S 4S');
  });

  test.each([
    ['the first card of a run takes the run', { 2: 'TS' }, 3, 'TS 9S 8S 7S'],
    ['a card within a run takes the cards on it', { 2: '9S' }, 2, '9S 8S 7S'],
    ['the top card goes alone to a card that takes it', { 2: '8S', 3: 'TS' }, 1, '8S 7S'],
    ['the top card takes its run to a card', { 2: 'TS', 3: '' }, 1, 'TS 9S 8S 7S'],
    ['the top card takes its run to an empty column', { 2: '' }, 1, '9S 8S 7S'],
  ])('%s', async (_, piles, count, expected) => {
    const controller = await withOneTap({ position: position({ ...FULL, 1: 'KD 9S 8S 7S', ...piles }) });
    controller.select('column-1', { count });
    expect(text(controller.snapshot.state.columns[1])).toBe(expected);
  });

  test.each([
    ['KD', 1],
    ['9S 8S', 1],
    ['9S 8S', 2],
  ])('a column of %s, tapped at depth %i, does not hop to an empty one', async (cards, count) => {
    const controller = await withOneTap({ position: position({ ...FULL, 1: cards, 2: '' }) });
    controller.select('column-1', { count });
    expect([controller.snapshot.moves, controller.snapshot.message.text]).toEqual([
      0,
      expect.stringMatching(/nothing/),
    ]);
  });
});

test.each([
  ['lies on nothing like it', 'KD 4C 8S', '4 of clubs'],
  ['heads a run that has no place', 'KD 4D 3D', '4 of diamonds'],
  ['heads a run that would fit', 'KD 9S 8S', '9 of spades'],
])('where cards move one at a time, a card that %s is said to be covered', async (_, cards, name) => {
  const controller = await open({ position: position({ ...FULL, 1: cards, 2: 'TS' }), rules: 'classic' });
  for (const intent of ['pickUp', 'playBest']) {
    controller[intent]({ from: 'column-1', count: 2 });
    const { held, message } = controller.snapshot;
    expect([held, message.text]).toEqual([
      undefined,
      `The ${name} is covered. Under these rules, cards move one at a time.`,
    ]);
  }
});

test('brief speech shortens what is said of a hint, and nothing on the screen', async () => {
  const [full, brief] = [await open({ deal: 24 }), await open({ deal: 24 })];
  brief.changeSettings({ brief: true });
  await Promise.all([full.hint(), brief.hint()]);
  const shown = ({ snapshot, describe }) => [snapshot.message.text, describe({ about: 'moves' })];
  expect(shown(brief)).toEqual(shown(full));
  expect(brief.heard.speech.at(-1).length).toBeLessThan(full.heard.speech.at(-1).length);
});
