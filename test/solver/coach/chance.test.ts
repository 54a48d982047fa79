import { FAMILY, createGame, formatPosition } from 'forty-thieves';
import { isCalibrated, winChance } from 'forty-thieves/solver';
import { expect, test } from 'vitest';
import { DRAW } from '../../support/positions.js';
import { BLUNDER, ONE_SPACE } from '../../support/slips.js';
import { playedAtRandom, random } from '../support.js';
import { reshuffled } from './support.js';

test.each(['standard', 'hard', ...Object.keys(FAMILY), '9x5-down4-other-suit-aces:supermove:3'])(
  'under %s, any order of the unseen cards gives the same chance',
  (rules) => {
    const game = playedAtRandom(7, rules, createGame({ deal: 7, rules }).state.stock.length - 6);
    const chance = winChance(game);
    expect(chance > 0 && chance <= 1).toBe(true);
    expect(winChance(reshuffled(game, random(40)))).toBe(chance);
  },
);

test('fresh deals have about the chances with which the hints win them', () => {
  const usual = (rules: string) =>
    Array.from({ length: 40 }, (_, index) => winChance(createGame({ deal: index + 1, rules })) / 40).reduce(
      (sum, share) => sum + share,
    );
  expect(Math.abs(usual('hard') - 0.3)).toBeLessThan(0.1);
  expect(usual('standard')).toBeGreaterThan(0.97);
});

test('drawing past every card throws a Hard game away, and not a Standard one', () => {
  const [hard, standard] = ['hard', 'standard'].map((rules) => {
    const game = createGame({ deal: 1, rules });
    while (game.state.stock.length > 5) game.send(DRAW);
    return winChance(game);
  });
  expect(hard).toBeLessThan(0.01);
  expect(standard).toBeGreaterThan(0.5);
});

test('when every card is known, the chance is all or nothing', () => {
  const game = createGame({ position: ONE_SPACE });
  expect(winChance(game)).toBe(1);
  game.send(BLUNDER);
  expect(winChance(game)).toBe(0);
});

test('a stock counts as known only if the game has shown it', () => {
  const game = createGame({ deal: 1, rules: 'supermove:2' });
  while (game.state.pass === 1) game.send(DRAW);
  expect([0, 1]).toContain(winChance(game));
  expect([0, 1]).not.toContain(winChance(createGame({ position: formatPosition(game.state) })));
});

test('only rules that have been measured are calibrated, by whatever name', () => {
  expect(['easy', 'standard', 'hard', 'classic', 'single:1', 'runs:9'].filter((rules) => !isCalibrated(rules))).toEqual(
    [],
  );
  expect(['supermove:2', '9x5:single:1', 'streets:runs:2', 'indian', 'forty-and-eight'].filter(isCalibrated)).toEqual(
    [],
  );
});

test.each([
  [() => winChance(null), 'bad-options'],
  [() => winChance({ state: {}, events: [] }), 'bad-position'],
  [() => isCalibrated('tricky'), 'bad-rules'],
])('bad input gets a coded error (%#)', (act, code) => {
  expect(act).toThrow(expect.objectContaining({ code }));
});
