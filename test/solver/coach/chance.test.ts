import { FAMILY, createGame, formatPosition } from 'forty-thieves';
import { isCalibrated, winChance } from 'forty-thieves/solver';
import { expect, test } from 'vitest';
import { DRAW } from '../../support/positions.js';
import { BLUNDER, ONE_SPACE } from '../../support/slips.js';
import { playedAtRandom, random } from '../support.js';
import { follow, reshuffled } from './support.js';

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

test('an open ending that the hints win has every chance, though their search finds no line at first', () => {
  const position = `rules: indian
    foundations: 9H 6D 9C 4S 5H AS 4C 3D
    stock: 5S
    waste: 5C 2S KH 7C 4S KD 8S 7H JD QC 6S KC TC
    1: QD JC TH 9D 8H 7D 6S 5D
    2: 6H
    3: QH JD TS 9H 8D 7S 6C 5S 4D 3S
    5: KC QD JH TD 9S 8D
    7: KD QS JH TS 9D
    8: KS QC JS TC
    9: KS QH JS TH 9C 8S 7D
    10: KH QS JC TD 9S 8C 7S 6D`;
  const game = createGame({ position });
  expect(winChance(game)).toBe(1);
  follow(game, { peek: false });
  expect(game.state.status).toBe('won');
});

test('the chance counts a long line through the waste from its start, and does not leap as the hints play it', () => {
  const position = `rules: hard
    foundations: 9S AS 3C 2H AD AC - -
    stock: 7S 9H 8H AH 7C 6H 3C 4D 8S 5H 3H JD 4H 4C KC KC AD QH TH JC 6D 5D 2S 5C TD
    waste: 9S 6C 2H 2D 4D 3D 3H 2C 9C 4H 5H TH 3D KH KS TC 6C QH KS 5C QC 7H JS QS KH QD 7C 5S
    1: KD 4C TS QD JD TD 9D 8D 7D 6D 5D
    2: 8C
    3: QC JC TC 9C
    4: JH 9D 9H 8H 7H 6H
    5: 6S
    6: 8C QS JS
    7: JH 2D 8D 7D
    8: TS KD
    9: 4S 3S`;
  const game = createGame({ position, autoCollect: true });
  const { stock } = game.state;
  const chances: number[] = [];
  follow(game, { peek: false }, () => {
    if (game.state.stock.length === stock.length) chances.push(winChance(game));
  });
  expect(chances.length).toBeGreaterThan(10);
  expect(Math.max(...chances) - chances[0]).toBeLessThan(0.1);
});

test('a stock counts as known only if the game has shown it', () => {
  const game = createGame({ deal: 1, rules: 'supermove:2' });
  while (game.state.pass === 1) game.send(DRAW);
  expect([0, 1]).toContain(winChance(game));
  expect([0, 1]).not.toContain(winChance(createGame({ position: formatPosition(game.state) })));
});

test('only rules that have been measured are calibrated, by whatever name', () => {
  expect(
    ['easy', 'standard', 'hard', 'classic', 'single:1', 'runs:9', 'indian'].filter((rules) => !isCalibrated(rules)),
  ).toEqual([]);
  expect(['supermove:2', '9x5:single:1', 'streets:runs:2', 'forty-and-eight'].filter(isCalibrated)).toEqual([]);
});

test.each([
  [() => winChance(null), 'bad-options'],
  [() => winChance({ state: {}, events: [] }), 'bad-position'],
  [() => isCalibrated('tricky'), 'bad-rules'],
])('bad input gets a coded error (%#)', (act, code) => {
  expect(act).toThrow(expect.objectContaining({ code }));
});
