import fc from 'fast-check';
import { createGame, RULES } from 'forty-thieves';
import { hint } from 'forty-thieves/solver';
import { expect, test } from 'vitest';
import { PROVEN_RULES, provenDeal, provenPlan } from '../../src/controller/solver/proven.js';
import { runTask } from '../../src/controller/solver/tasks.js';

const LAST_PROVEN = 9999;

test('a proven deal is drawn from the whole range, and only under rules that it was solved for', () => {
  expect([provenDeal(RULES.standard, 0), provenDeal(RULES.easy, 1 - Number.EPSILON)]).toEqual([1, LAST_PROVEN]);
  expect([provenDeal(RULES.classic, 0), provenDeal({ moves: 'runs', passes: 3 }, 0)]).toEqual([undefined, undefined]);
});

test('a proven deal has a plan, which gives a move with no search', () =>
  fc.assert(
    fc.asyncProperty(fc.integer({ min: 0, max: 999 }), fc.constantFrom(...PROVEN_RULES), async (chance, rules) => {
      const game = createGame({ deal: provenDeal(RULES[rules], chance / 1000), rules });
      expect(hint(game, { work: 1, plan: await provenPlan(game) }).kind).toBe('move');
    }),
    { seed: 40, numRuns: 12 },
  ));

test.each([{ deal: LAST_PROVEN + 1 }, { deal: 1, rules: 'hard' }])('%j has no plan in advance', async (options) => {
  expect(await provenPlan(createGame(options))).toBeUndefined();
});

test('a proven deal has a way back at its first hint, with no time to search', async () => {
  const game = createGame({ deal: LAST_PROVEN });
  while (game.send({ type: 'draw' }).ok);
  const task = { kind: 'hint', save: game.save(), options: { work: 1, back: true } };
  expect((await runTask(task, new AbortController().signal)).hint.kind).toBe('undo');
});
