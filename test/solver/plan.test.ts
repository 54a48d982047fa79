import { createGame, type Play } from 'forty-thieves';
import { findWinnableDeal } from 'forty-thieves/solver';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { obey } from './support.js';

const frozen = (name: string) => JSON.parse(readFileSync(new URL(name, import.meta.url), 'utf8'));

test('a stored plan for thirteen columns still wins, with no search', () => {
  const { deal, rules, plan } = frozen('plan-v1-family.json');
  const commands = obey(createGame({ deal, rules }), plan, 1).map((hint) => (hint as { command: Play }).command);
  for (const from of ['waste', 'column-10', 'column-11', 'column-13']) {
    expect(commands).toContainEqual(expect.objectContaining({ from }));
  }
});

test('a new plan for Forty Thieves is written as the first release reads it', () => {
  const { line, plan } = findWinnableDeal({ rules: 'hard', from: 1, work: 1e6 })!;
  const [version, route] = plan.split(':');
  const piles = [...Array.from({ length: 10 }, (_, index) => `column-${index + 1}`), 'waste'];
  const toColumns = route
    .split('.')
    .map((step) => parseInt(step, 36))
    .filter((step) => step & 0x7fff && ((step >> 10) & 15) !== 10)
    .map((step) => [piles[(step >> 6) & 15], piles[(step >> 10) & 15]]);
  expect(version).toBe('p1');
  expect(toColumns).toEqual(
    line.flatMap((play) => (play.type === 'move' && play.to!.startsWith('column') ? [[play.from, play.to]] : [])),
  );
});

test.each(['lucas', 'indian:runs:2'])('the plan of a winnable %s deal wins, collected or not', (rules) => {
  const { deal, plan } = findWinnableDeal({ rules, from: 1, work: 1e6 })!;
  const game = createGame({ deal, rules });
  let turn = 0;
  const hints = obey(game, plan, 1, () => game.setAutoCollect(turn++ % 30 > 20));
  expect(hints.filter(({ kind }) => kind !== 'move')).toEqual([]);
});
