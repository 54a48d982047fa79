import { FAMILY, createGame } from 'forty-thieves';
import { findWinnableDeal, gradeDeal, gradeDealAsync, planWins } from 'forty-thieves/solver';
import { expect, test } from 'vitest';
import { SCALES, trialRules } from '../internals.js';
import { wins } from '../support.js';
import { follow } from './support.js';

function found(rules: string, grade: 1 | 2 | 3): number {
  const { deal, line, plan } = findWinnableDeal({ rules, grade, from: 1, work: 1e7 })!;
  const { state } = createGame({ deal, rules });
  expect([wins(state, line), planWins(state, plan)]).toEqual([true, true]);
  return deal;
}

test.each([
  ['hard', 3],
  ['standard', 3],
  ['maria', 1],
] as const)('a deal that is found for %s with grade %i has that grade, and a win', (rules, grade) => {
  expect(gradeDeal(found(rules, grade), rules)).toBe(grade);
});

test('the hints that do not peek win a gentle Hard deal', () => {
  const deal = found('hard', 1);
  const game = createGame({ deal, rules: 'hard', autoCollect: true });
  follow(game, { peek: false });
  expect([gradeDeal(deal, 'hard'), game.state.status]).toEqual([1, 'won']);
});

test('single moves and supermoves get the same grades, in slices too', async () => {
  expect(await gradeDealAsync(found('hard', 2), 'classic')).toBe(2);
});

test('every named game has a scale with room for three grades', () => {
  for (const rules of ['easy', 'standard', 'hard', ...Object.keys(FAMILY)]) {
    const { medium, tough } = SCALES[trialRules(createGame({ deal: 1, rules }).state.rules)];
    expect(0 < medium && medium < tough, rules).toBe(true);
  }
});

test('rules with no scale are measured, and the same work finds the same deal before and after', () => {
  const options = { rules: '9x2-aces:runs:1', grade: 1, from: 1, work: 100_000 } as const;
  const found = findWinnableDeal(options)!;
  expect(findWinnableDeal(options)).toEqual(found);
  expect(gradeDeal(found.deal, options.rules)).toBe(1);
});

test.each([
  [() => findWinnableDeal({ grade: 4 }), 'bad-options'],
  [() => findWinnableDeal(null), 'bad-options'],
  [() => gradeDeal(undefined, 'hard'), 'bad-deal'],
  [() => gradeDeal(1, 'tough'), 'bad-rules'],
])('bad input gets a coded error (%#)', (act, code) => {
  expect(act).toThrow(expect.objectContaining({ code }));
});
