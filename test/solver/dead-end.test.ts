import { createGame, parsePosition } from 'forty-thieves';
import { isDeadEnd } from 'forty-thieves/solver';
import { expect, test } from 'vitest';
import { NEARLY_WON, position } from '../support/positions.js';
import { canProgress, ending } from './brute-force.js';
import { random } from './support.js';

// The 8 of clubs can hop between the nines for ever. All other cards are under the king in column 1.
const STUCK = { 1: 'KC', 2: 'KC', 3: '9C 8C', 4: '9C', 5: 'KS', 6: 'KS', 7: 'KH', 8: 'KH', 9: 'KD', 10: 'KD' };
const stuck = (piles: object, rules: string) => parsePosition(position({ ...STUCK, ...piles }, '1'), rules);

test.each([
  ['a card can only hop between twins', {}, 'hard', true],
  ['a dead stock can be cycled for ever', { stock: '5H 6D', waste: '3S', pass: 2 }, 'easy', true],
  ['the first pass has unseen cards', { stock: '5H 6D', waste: '3S' }, 'easy', false],
  ['a redeal would turn up a card that plays', { waste: 'QH 3S' }, 'standard', false],
  ['that card is out of reach in the last pass', { waste: 'QH 3S', pass: 4 }, 'standard', true],
  ['the waste plays on a column', { waste: '7C' }, 'hard', false],
  ['a hop uncovers a card that goes up', { 3: 'AH 8C' }, 'hard', false],
  ['only a run could move, and runs may', { 3: 'AH 8C 7C' }, 'runs:1', false],
  ['only a run could move, and it may not', { 3: 'AH 8C 7C' }, 'hard', true],
])('isDeadEnd when %s', (_, piles, rules, expected) => {
  expect(isDeadEnd(stuck(piles, rules))).toBe(expected);
});

test('a won game is none', () => {
  const game = createGame({ position: NEARLY_WON, autoCollect: true });
  expect([game.state.status, isDeadEnd(game.state)]).toEqual(['won', false]);
});

test.each(['AH', '5H', '9C', 'QH'])('a card that can be turned up is no dead end, though it is the %s', (hidden) => {
  expect(isDeadEnd(stuck({ 3: `${hidden} | 8C` }, '10x4-down1:single:1'))).toBe(false);
});

test.each(['AH', '5H', '8S'])('a card that cannot be turned up is of no help, though it is the %s', (hidden) => {
  expect(isDeadEnd(stuck({ 3: `${hidden} | 7S` }, '10x4-down1:runs:1'))).toBe(true);
});

test.each(['suit', 'alternate', 'other-suit'])('building by %s, isDeadEnd agrees with brute force', (build) => {
  const pick = random(40);
  let deadEnds = 0;
  for (let round = 0; round < 400; round++) {
    const state = ending(pick, build);
    const progresses = canProgress(state, 300);
    if (progresses === undefined) continue;
    const dead = !progresses && !(state.pass === 1 && state.stock.length);
    expect(isDeadEnd(state)).toBe(dead);
    if (dead) deadEnds++;
  }
  expect(deadEnds).toBeGreaterThan(4);
});
