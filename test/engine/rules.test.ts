import { createGame, decide, isSafe, topRun } from 'forty-thieves';
import { describe, expect, test } from 'vitest';
import { COLLECT, DRAW, FULL, given, move, NEARLY_WON, position, text, UNDO } from '../support/positions.js';

describe('refusals teach the rule', () => {
  const table = {
    ...FULL,
    1: 'KD 9S 8S 7S',
    2: 'TS',
    3: '9S',
    4: 'AH',
    5: '5D',
    foundations: '2D AD KC',
    waste: '4H 3H',
  };
  Object.assign(table, { 6: 'JC', 7: 'JH', 8: 'JH', 9: 'JS', 10: 'JS' });

  test.each([
    [move(5, 3), 'wrong-card', 'Only the 8 of spades can go on the 9 of spades.'],
    [move(5, 4), 'nothing-on-ace', 'Nothing can go on an ace.'],
    [
      move(5, 'foundation'),
      'foundation-needs',
      'The foundation needs the 3 of diamonds or the 2 of diamonds, not the 5 of diamonds.',
    ],
    [move(2, 'foundation'), 'foundation-needs', 'The foundation needs the ace of spades, not the 10 of spades.'],
    [move(4, 'foundation-1'), 'foundation-needs', 'The foundation needs the 3 of diamonds, not the ace of hearts.'],
    [move(5, 'foundation-8'), 'foundation-empty', 'Only an ace can start a foundation.'],
    [move(5, 'foundation-3'), 'foundation-complete', 'That foundation is complete.'],
    [move(1, 'foundation', 2), 'foundation-one-card', 'Cards go to a foundation one at a time.'],
    [
      move(1, 2, 4),
      'not-a-run',
      'The king of diamonds is covered. Cards move together only as a run: one suit, in descending order.',
    ],
    [move(1, 2), 'run-too-long', 'Only 1 card can move at a time with no empty column.'],
    [move(1), 'run-too-long', 'Only 1 card can move at a time with no empty column.'],
    [move(1, 2, 9), 'too-few-cards', 'Column 1 does not have 9 cards.'],
    [move('foundation-1', 2), 'from-foundation', 'Cards never leave a foundation.'],
    [move('stock', 2), 'from-stock', 'A stock card must be drawn first.'],
    [move('waste', 2, 2), 'waste-top-only', 'Only the top card of the waste can be played.'],
    [move(2, 2), 'same-pile', 'The card is already there.'],
    [move(2, 'waste'), 'not-a-target', 'Cards never move to the waste.'],
    [move(5), 'no-place', 'There is no place for the 5 of diamonds.'],
    [UNDO, 'nothing-to-undo', 'There is nothing to undo.'],
    [{ type: 'redo' }, 'nothing-to-redo', 'There is nothing to redo.'],
    [move(11, 2), 'bad-command', '"from" must be a pile such as column-1, not "column-11".'],
    [move(1, 2, 0), 'bad-command', '"count" must be a whole number from 1, not 0.'],
    [null, 'bad-command', '"type" must be one of draw, move, collect, undo, redo, restart, not undefined.'],
  ])('%j is %s', (command, code, message) => {
    expect(given(table, 'hard').send(command)).toBeRefused(code, { message });
  });

  test('a wrong card’s refusal carries its facts', () => {
    expect(given(table).send(move(5, 3))).toBeRefused('wrong-card', {
      card: expect.objectContaining({ rank: 5, suit: 'diamonds' }),
      onto: expect.objectContaining({ rank: 9, suit: 'spades' }),
      needed: { rank: 8, suit: 'spades' },
    });
  });

  test('an empty pile has nothing to move', () => {
    expect(given({}).send(move(4, 1))).toBeRefused('empty-pile', { message: 'Column 4 is empty.' });
    expect(given({}).send(move('waste', 1))).toBeRefused('empty-pile', { message: 'The waste is empty.' });
  });

  test('decide takes plays, not steps through history', () => {
    expect(decide(given({}).state, UNDO)).toBeRefused('bad-command', { field: 'type' });
  });
});

describe('runs', () => {
  const run = { 1: 'KD 9S 8S 7S 6S 5S', 2: 'TS' };

  test('move at any length under runs', () => {
    const game = given({ ...FULL, ...run });
    game.send(move(1, 2));
    expect(text(game.state.columns[1])).toBe('TS 9S 8S 7S 6S 5S');
    expect(game.state.moves).toBe(1);
  });

  test('never move under single, however many columns are empty', () => {
    expect(given(run, 'classic').send(move(1, 2))).toBeRefused('run-too-long', {
      limit: 1,
      message: 'Only 1 card can move at a time under these rules.',
    });
  });

  test('a supermove doubles with each empty column', () => {
    const refused = (message) => ['run-too-long', { message }];
    const send = (empty) => given({ ...FULL, ...run, ...empty }, 'hard').send(move(1, 2));
    expect(send({ 3: '' })).toBeRefused(...refused('Only 2 cards can move together with 1 empty column.'));
    expect(send({ 3: '', 4: '' })).toBeRefused(...refused('Only 4 cards can move together with 2 empty columns.'));
    expect(send({ 3: '', 4: '', 5: '' }).ok).toBe(true);
  });

  test('a supermove does not count the empty column that it fills', () => {
    expect(given({ ...FULL, 1: 'KD 9S 8S', 2: '' }, 'hard').send(move(1, 2, 2))).toBeRefused('run-too-long', {
      limit: 1,
      intoEmpty: true,
      message: 'Only 1 card can move at a time with no other empty column.',
    });
  });

  test('without a count, an empty column gets as much as the rules allow', () => {
    const game = given({ ...FULL, ...run, 3: '', 4: '' }, 'hard');
    game.send(move(1, 3));
    expect(text(game.state.columns[2])).toBe('6S 5S');
  });

  test('the waste has no run', () => {
    const { state } = given({ ...run, waste: '4H 3H', foundations: '2D' });
    const runs = ['column-1', 'waste', 'column-3', 'foundation-1', 'stock'].map((pile) => text(topRun(state, pile)));
    expect(runs).toEqual(['9S 8S 7S 6S 5S', '3H', '', '', '']);
  });
});

describe('the best place', () => {
  const placeFor = (piles) => given(piles).send(move(5)).events[0].to;

  test('is a foundation, then a build, then an empty column, and the lowest of each', () => {
    expect(placeFor({ 5: '2H', 7: '3H', foundations: '- AH AH' })).toBe('foundation-2');
    expect(placeFor({ 5: '2H', 7: '3H', 9: '3H' })).toBe('column-7');
    expect(placeFor({ 1: 'KS', 5: '2H' })).toBe('column-2');
  });

  test('any empty foundation takes any ace', () => {
    expect(given({ 1: 'AD' }).send(move(1, 'foundation-6')).events[0].to).toBe('foundation-6');
  });
});

describe('the stock', () => {
  const ending = (rules, pass) => createGame({ position: position({ waste: '4H 9D', pass }, '1'), rules });

  test('a redeal keeps the order and turns up no card', () => {
    const game = ending('runs:2', 1);
    expect(game.send(DRAW).events).toEqual([{ type: 'redealt', pass: 2 }]);
    expect(game.state).toMatchObject({ waste: [], pass: 2, moves: 1 });
    game.send(DRAW);
    expect(text(game.state.waste)).toBe('4H');
  });

  test('passes run out, unless they are unlimited', () => {
    expect(ending('standard', 4).send(DRAW)).toBeRefused('no-pass-left', { passes: 4 });
    expect(ending('easy', 400).send(DRAW).ok).toBe(true);
  });

  test('an empty waste is not turned over', () => {
    expect(createGame({ position: NEARLY_WON }).send(DRAW)).toBeRefused('nothing-to-draw');
  });
});

describe('collection', () => {
  test('a two is not safe while one of its aces is out', () => {
    const two = { rank: 2, suit: 'hearts' };
    expect(isSafe(given({ foundations: '5H AD' }).state, two)).toBe(false);
    expect(isSafe(given({ foundations: '5H AH' }).state, two)).toBe(true);
    expect(given({ 1: '2H', foundations: 'AH' }).send(COLLECT)).toBeRefused('nothing-to-collect');
  });

  test('takes the first safe card of the waste and the columns, again and again', () => {
    const { events } = given({ 1: '2H', 2: 'AH', 3: 'AS', waste: 'AH' }).send(COLLECT);
    expect(events.map(({ from, to, automatic }) => [from, to, automatic])).toEqual([
      ['waste', 'foundation-1', false],
      ['column-2', 'foundation-2', true],
      ['column-1', 'foundation-1', true],
      ['column-3', 'foundation-3', true],
    ]);
  });

  test('the last card wins, and a won game takes no more plays', () => {
    const game = createGame({ position: NEARLY_WON });
    expect(game.send(COLLECT).events.map(({ type }) => type)).toEqual(['moved', 'moved', 'won']);
    expect(game.state).toMatchObject({ status: 'won', moves: 2 });
    expect(game.send(DRAW)).toBeRefused('game-won');
    game.send(UNDO);
    expect(game.state.status).toBe('playing');
  });
});
