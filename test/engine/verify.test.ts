import { readFileSync } from 'node:fs';
import { createGame, formatPosition, RULES, verifyWin } from 'forty-thieves';
import { describe, expect, test } from 'vitest';
import { winningLine } from '../support/winning-line.js';
import { error } from './support.js';

/** The first deal that sends a card up by itself. */
const deal = [1, 2, 3, 4, 5, 6].find((deal) => createGame({ deal, autoCollect: true }).state.moves > 0);

function won(options) {
  const game = createGame(options);
  game.setAutoCollect(false);
  winningLine({ position: formatPosition(game.state) }).forEach(game.send);
  return game;
}

const game = won({ deal, autoCollect: true });
const changed = (fields) => JSON.stringify({ ...JSON.parse(game.save()), ...fields });

test('a win gives its moves, without the cards that the deal sent up', () => {
  const sentUp = createGame({ deal, autoCollect: true }).state.moves;
  for (const expected of [{ deal }, { deal: `0${deal}`, rules: 'runs:4' }, { deal, rules: RULES.standard }])
    expect(verifyWin(game.save(), expected)).toEqual({ moves: game.state.moves - sentUp });
});

describe('a save that is no win of that game is refused', () => {
  const position = formatPosition(createGame({ deal }).state);
  test.each([
    ['another deal', game.save(), { deal: deal + 1 }, 'wrong-game'],
    ['other rules', game.save(), { deal, rules: 'hard' }, 'wrong-game'],
    ['easier rules in the save', changed({ rules: 'easy' }), { deal }, 'wrong-game'],
    ['a position that claims the number', changed({ position }), { deal }, 'wrong-game'],
    ['a win that was undone', changed({ undone: 1 }), { deal }, 'not-won'],
    ['a game just dealt', createGame({ deal }).save(), { deal }, 'not-won'],
    ['the moves of another deal', changed({ deal: deal + 1 }), { deal: deal + 1 }, 'save-illegal'],
    ['no save', undefined, { deal }, 'bad-save'],
    ['no deal to compare with', game.save(), {}, 'bad-deal'],
    ['nothing to compare with', game.save(), undefined, 'bad-options'],
  ])('%s', (_, save, expected, code) => {
    expect(() => verifyWin(save, expected)).toThrow(error(code));
  });
});

test('the message keeps the deal a secret', () => {
  const save = readFileSync('test/fixtures/deal-24-won.json', 'utf8');
  expect(() => verifyWin(save, { deal: 987654 })).toThrow(/^\D+$/);
});
