import fc from 'fast-check';
import * as engine from 'forty-thieves';
import { describe, expect, test } from 'vitest';
import pysolfc from '../fixtures/pysolfc-family.json';
import frozen from '../fixtures/save-v2.json';
import { COLLECT, DRAW, given, move, position, text, UNDO } from '../support/positions.js';
import { anyRules, error } from './support.js';

const { createGame, evolve, FAMILY, formatPosition, formatRules, isSafe, legalMoves, loadGame } = engine;
const { parsePosition, parseRules, pilesOf, topRun, variantOf } = engine;

describe.each(Object.entries(pysolfc.games))('%s', (rules, { layouts, walks }) => {
  test.each(layouts)('deal $deal has the cards of the reference', (layout) => {
    const { state } = createGame({ deal: layout.deal, rules });
    expect({
      deal: layout.deal,
      columns: state.columns.map(text),
      faceDown: state.faceDown ?? state.columns.map(() => 0),
      foundations: state.foundations.map(text),
      stock: text(state.stock.toReversed()),
    }).toEqual(layout);
  });

  const playsOf = (word) => {
    if (word === 'D') return [DRAW];
    const [, from, count, targets] = /^(.)(\d*)>(.+)$/.exec(word);
    const pile = (letter) => ({ w: 'waste', F: 'foundation' })[letter] ?? letter.charCodeAt(0) - 96;
    return [...targets].map((to) => move(pile(from), pile(to), Number(count || 1)));
  };
  const setOf = (plays) =>
    new Set(plays.map(({ from, to, count }) => `${from} ${to?.replace(/foundation.*/, 'foundation')} ${count}`));

  test.each(walks)('deal $deal allows the moves of the reference, and no others', ({ deal, steps }) => {
    const game = createGame({ deal, rules });
    game.send(DRAW);
    for (const [taken, legal] of steps.split(', ').map((step) => step.split('|'))) {
      expect(setOf(legalMoves(game.state))).toEqual(setOf(legal.split(' ').flatMap(playsOf)));
      expect(game.send(playsOf(taken)[0]).ok).toBe(true);
    }
  });
});

describe('rules with a variant', () => {
  const { variant } = FAMILY.streets;

  test.each([
    [' Streets ', 'streets'],
    ['streets:single:1', 'streets'],
    ['STREETS : runs : 2', 'streets:runs:2'],
    ['josephine', 'runs:1'],
    ['josephine:runs:4', 'standard'],
    ['10x4', 'classic'],
    ['emperor:runs:1', 'rank-and-file'],
    ['emperor:supermove:1', 'emperor:supermove:1'],
    ['emperor:runs:2', 'rank-and-file:runs:2'],
    ['10x4-alternate', 'streets'],
    ['8x5', '8x5:single:1'],
    ['9x5-down2-other-suit-aces:runs:unlimited', '9x5-down2-other-suit-aces:runs:unlimited'],
  ])('%j is written as %s', (typed, written) => {
    expect(formatRules(parseRules(typed))).toBe(written);
  });

  test('any within the limits reads back from its text', () => {
    const readsBack = (rules) => void expect(parseRules(formatRules(rules))).toStrictEqual(parseRules(rules));
    fc.assert(fc.property(anyRules, readsBack), { numRuns: 300 });
  });

  test('the table of Forty Thieves is no variant', () => {
    const table = { columns: 10, depth: 4, faceDown: 0, build: 'suit', acesUp: false };
    expect(parseRules({ moves: 'runs', passes: 4, variant: table })).toStrictEqual({ moves: 'runs', passes: 4 });
    expect(variantOf('hard')).toEqual(table);
    expect(createGame({ deal: 1, rules: 'streets' }).state).not.toHaveProperty('faceDown');
  });

  test.each([
    [{ ...variant, columns: 7 }, '"columns" must be from 8 to 13, not 7'],
    [{ ...variant, columns: 14 }, '"columns"'],
    [{ ...variant, depth: 0 }, '"depth"'],
    [{ ...variant, depth: 2.5 }, '"depth"'],
    [{ ...variant, depth: 6 }, '"depth"'],
    [{ ...variant, faceDown: 4 }, '"faceDown" must be from 0 to 3'],
    [{ ...variant, build: 'constructor' }, '"build"'],
    [{ ...variant, acesUp: 1 }, '"acesUp"'],
    [{ ...variant, packs: 3 }, 'no "packs"'],
    [null, '"variant"'],
  ])('%j is refused with its cause', (wrong, cause) => {
    expect(() => parseRules({ moves: 'runs', passes: 1, variant: wrong })).toThrow(error('bad-rules', cause));
  });

  test.each(['streets:2', 'streets:runs', 'streets:runs:2:', 'hard:runs:2', '14x3', '10x4-down4', '10x4-red'])(
    '%j are not rules',
    (rules) => expect(() => parseRules(rules)).toThrow(error('bad-rules')),
  );

  test('a table has its own columns, and no others', () => {
    const lucas = createGame({ deal: 1, rules: 'lucas' });
    expect(pilesOf(lucas.state).columns.at(-1)).toBe('column-13');
    expect(lucas.send(move(13, 13))).toBeRefused('same-pile');
    expect(createGame({ deal: 1, rules: 'maria' }).send(move(1, 10))).toBeRefused('bad-command', { field: 'to' });
  });
});

describe('other builds', () => {
  test('a refusal names every card that would fit', () => {
    const table = { 1: '8S', 2: '9S' };
    expect(given(table, 'streets').send(move(1, 2))).toBeRefused('wrong-card', {
      build: 'alternate',
      accepted: ['hearts', 'diamonds'].map((suit) => ({ rank: 8, suit })),
      message: 'Only the 8 of hearts or diamonds can go on the 9 of spades: columns build down in alternate colours.',
    });
    expect(given(table, 'indian').send(move(1, 2))).toBeRefused('wrong-card', {
      message: 'Only the 8 of clubs, hearts or diamonds can go on the 9 of spades: a card never goes on its own suit.',
    });
  });

  test('a run follows the columns’ rule', () => {
    const game = given({ 1: 'TS 9S 8H 7C' }, 'number-ten');
    expect(text(topRun(game.state, 'column-1'))).toBe('9S 8H 7C');
    expect(game.send(move(1, 2, 4))).toBeRefused('not-a-run', { build: 'alternate' });
  });

  test('a card is not safe while one that builds on it is out', () => {
    const three = { rank: 3, suit: 'hearts' };
    const safe = (foundations, rules) => isSafe(given({ foundations }, rules).state, three);
    expect(safe('2H 2H 2S 2S 2C AC', 'streets')).toBe(false);
    expect(safe('2H 2H 2S 2S 2C 2C', 'streets')).toBe(true);
    expect(safe('2H 2H 2S 2S 2C 2C', 'indian')).toBe(false);
    expect(safe('2H AH 2S 2S 2C 2C', 'streets')).toBe(false);
    expect(given({ 1: '3H', foundations: '2H 2H' }, 'streets').send(COLLECT)).toBeRefused('nothing-to-collect', {
      build: 'alternate',
    });
  });
});

describe('face-down cards', () => {
  const hidden = (cards) => given({ 1: `${cards} | 8H 7C`, 2: '9S' }, 'number-ten');

  test('turn up within the move that uncovers them, and undo turns them back', () => {
    const game = hidden('TD 9S');
    const [event] = game.send(move(1, 2)).events;
    expect([text([event.revealed]), game.state.faceDown[0], game.state.moves]).toEqual(['9S', 1, 1]);
    game.send(UNDO);
    expect(game.state.faceDown[0]).toBe(2);
  });

  test('are given away by no run, legal move or refusal', () => {
    const told = (game) => [
      text(topRun(game.state, 'column-1')),
      legalMoves(game.state),
      [undefined, 2, 3, 'foundation'].flatMap((to) => [3, 4].map((count) => game.send(move(1, to, count)))),
    ];
    expect(told(hidden('TD 9S'))).toEqual(told(hidden('2D AH')));
    expect(hidden('TD 9S').send(move(1, 2, 3))).toBeRefused('too-few-cards', { faceDown: true });
  });

  test('cannot be moved or misnamed by an event', () => {
    const game = hidden('TD 9S');
    const { state } = game;
    const [event] = game.send(move(1, 2)).events;
    expect(() => evolve(state, { ...event, cards: state.columns[0].slice(1) })).toThrow(error('bad-log'));
    expect(() => evolve(state, { ...event, revealed: state.columns[0][0] })).toThrow(error('bad-log'));
  });

  test.each([
    ['hard', { 1: '2D | 3D' }, 'these rules deal no card face down'],
    ['indian', { 1: '2D 3D | 4D' }, 'only 1 card of a column face down'],
    ['indian', { 1: '2D |' }, 'the top card of a column must be face up'],
    ['maria', { 10: '2D' }, 'These rules have 9 columns'],
  ])('a position of %s with %j names its fault', (rules, piles, cause) => {
    expect(() => parsePosition(position(piles), rules)).toThrow(error('bad-position', cause));
  });
});

describe('saves', () => {
  const fields = (options) => JSON.parse(createGame(options).save());

  test('are version 2 only where version 1 cannot hold the game', () => {
    expect(fields({ deal: 1, rules: 'streets' })).toMatchObject({ version: 2, rules: 'streets' });
    expect(fields({ deal: 1, rules: 'josephine' })).toMatchObject({ version: 1, rules: 'runs:1' });
  });

  test('a position that names another game, but is played as Forty Thieves, is version 1 throughout', () => {
    const streets = formatPosition(createGame({ deal: 1, rules: 'streets' }).state);
    const save = fields({ position: streets, rules: 'hard' });
    expect([save.version, save.position.split('\n')[0]]).toEqual([1, 'rules: hard']);
  });

  test('a frozen version 2 save opens whole', () => {
    const game = loadGame(JSON.stringify(frozen.save));
    expect(formatPosition(game.state).split('\n')).toEqual(frozen.position);
    expect(JSON.parse(game.save())).toEqual(frozen.save);
  });
});
