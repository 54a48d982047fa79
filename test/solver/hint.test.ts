import fc from 'fast-check';
import { createGame, formatPosition, legalMoves, loadGame, type Play } from 'forty-thieves';
import { findWinnableDeal, hint, planWins, type Advice } from 'forty-thieves/solver';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { COLLECT, DRAW, NEARLY_WON, RESTART, UNDO } from '../support/positions.js';
import { BLUNDER, ONE_SPACE } from '../support/slips.js';
import { SEEDED, anyRules, obey, playedAtRandom, random, wander } from './support.js';

const winnable = (rules: string, autoCollect = false) => {
  const found = findWinnableDeal({ rules, from: 1, work: 1e6 })!;
  return { ...found, game: createGame({ deal: found.deal, rules, autoCollect }) };
};

function drawOut(game: ReturnType<typeof createGame>): void {
  while (game.state.stock.length) game.send(DRAW);
}

describe('following hints', () => {
  test('a winnable deal always has a move or a way back, whatever the player did, on any budget', () => {
    const acts = fc.array(fc.constantFrom('wander', 'wander', 'undo', 'restart', 'collect', 'toggle', 'ask', 'ask'), {
      minLength: 6,
    });
    fc.assert(
      fc.property(anyRules, fc.integer({ min: 1, max: 1e6 }), acts, (rules, from, acts) => {
        const found = findWinnableDeal({ rules, from, work: 1e6 })!;
        const game = createGame({ deal: found.deal, rules, autoCollect: from % 2 === 0 });
        const pick = random(from);
        let { plan } = found;
        for (const act of acts) {
          if (act === 'wander') wander(game, pick(40), pick(1e6));
          else if (act === 'toggle') game.setAutoCollect(!game.autoCollect);
          else if (act !== 'ask') game.send({ type: act });
          else plan = (hint(loadGame(game.save()), { work: 1 + pick(6000), plan }) as { plan: string }).plan;
        }
        const hints = obey(game, plan, 1, () => pick(10) || game.setAutoCollect(!game.autoCollect));
        expect(hints.filter(({ kind }) => kind === 'undo').length).toBeLessThan(2);
      }),
      { ...SEEDED, numRuns: 3 },
    );
  });
});

describe('plans', () => {
  test('one that was stored by an earlier release still wins', () => {
    const { deal, rules, plan } = JSON.parse(readFileSync(new URL('plan-v1.json', import.meta.url), 'utf8'));
    expect(obey(createGame({ deal, rules }), plan, 1).length).toBeGreaterThan(168);
  });

  test('rubbish, or the plan of another game, is ignored', () => {
    const game = createGame({ deal: 500 });
    game.send(DRAW);
    const fresh = hint(game, { work: 50_000 });
    expect(fresh.kind).toBe('move');
    const { plan } = winnable('standard');
    for (const bad of [
      plan,
      plan.slice(0, 99),
      '',
      'p1',
      'p1:',
      'p1:-1.zzzzzzzzzzzzzzz.?',
      'p2:0',
      'p1:0'.repeat(1e5),
      null,
      7,
    ]) {
      expect(hint(game, { work: 50_000, plan: bad as string })).toEqual(fresh);
    }
  });

  test('made-up steps never give a move that is refused', () => {
    const game = createGame({ position: NEARLY_WON.replace('1: QD\n2: KD', '1: QD KD') });
    fc.assert(
      fc.property(fc.array(fc.nat(2 ** 15 - 1), { size: 'medium' }), (steps) => {
        const advice = hint(game, { work: 1000, plan: `p1:${steps.map((step) => step.toString(36)).join('.')}` });
        expect(advice.kind === 'move' && legalMoves(game.state)).toContainEqual((advice as { command: Play }).command);
      }),
      { ...SEEDED, numRuns: 100 },
    );
  });

  test('they stay small however often the player strays, and keep the way from the deal', () => {
    const { game, ...found } = winnable('easy');
    let { plan } = found;
    for (let seed = 1; seed <= 10; seed++) {
      wander(game, 6, seed);
      plan = (hint(game, { work: 100_000, plan }) as { plan: string }).plan;
    }
    expect(plan.split(':')).toHaveLength(5);
    game.send(RESTART);
    expect(hint(game, { work: 1, plan }).kind).toBe('move');
  });
});

describe('where no win is known', () => {
  test('the play with the best chance stands beside the way back, and is that of the hint that does not peek', () => {
    const { game, plan } = winnable('hard');
    while (planWins(game.state, plan)) game.send(DRAW);
    const { kind, ...fair } = hint(game, { work: 1, peek: false });
    expect([kind, hint(game, { work: 1, plan })]).toMatchObject(['move', { kind: 'undo', count: 1, best: fair }]);
  });

  test('Hard 24, drawn out, still gets plays, and they come to an end', () => {
    const game = createGame({ deal: 24, rules: 'hard' });
    drawOut(game);
    const next = (fairPlan?: string) => (hint(game, { work: 1, fairPlan }) as { best?: Advice }).best;
    let plays = 0;
    for (let best = next(); best && plays < 100; best = next(best.plan), plays++) {
      expect(game.send(best.command).ok).toBe(true);
    }
    expect(plays > 0 && plays < 100).toBe(true);
  });
});

describe('looking back', () => {
  test('counts turns, not automatic moves, to the last position on the plan', () => {
    const { game, plan } = winnable('hard', true);
    for (let turn = 0; turn < 30; turn++) game.send((hint(game, { work: 1, plan }) as { command: Play }).command);
    game.setAutoCollect(false);
    drawOut(game);
    game.send(COLLECT);
    const advice = hint(game, { work: 1, plan });
    if (advice.kind !== 'undo') throw new Error(advice.kind);
    for (let turn = 1; turn < advice.count; turn++) game.send(UNDO);
    expect(hint(game, { work: 1, plan })).toMatchObject({ kind: 'undo', count: 1 });
    game.send(UNDO);
    expect(hint(game, { work: 1, plan }).kind).toBe('move');
  });

  test('finds a way back without a plan, and says that the present is lost', () => {
    const game = createGame({ position: ONE_SPACE });
    expect([BLUNDER, DRAW].map((play) => game.send(play).ok)).toEqual([true, true]);
    const advice = hint(game, { work: 10_000 });
    expect(advice).toMatchObject({ kind: 'undo', count: 2, proven: true });
    expect(obey(game, (advice as { plan: string }).plan, 1)[0]).toMatchObject({ kind: 'undo', count: 2 });
  });

  test.each([813333040, 609828571])('is steady on deal %i, and a longer look never goes further back', (deal) => {
    const game = createGame({ deal, rules: 'hard', autoCollect: true });
    drawOut(game);
    const advice = hint(game, { work: 20_000 });
    if (advice.kind !== 'undo') throw new Error(advice.kind);
    expect(hint(loadGame(game.save()), { work: 20_000 })).toEqual(advice);
    expect(hint(game, { work: 1, plan: advice.plan })).toMatchObject({ count: advice.count });
    const longer = hint(game, { work: 40_000, plan: advice.plan }) as typeof advice;
    expect(longer.count).toBeLessThanOrEqual(advice.count);

    game.send({ type: 'undo', count: longer.count - 1 });
    expect(planWins(game.state, longer.plan)).toBe(false);
    game.send(UNDO);
    expect(planWins(game.state, longer.plan)).toBe(true);
  });

  test('back: false keeps to the present', () => {
    const { deal, plan } = winnable('hard');
    const game = playedAtRandom(deal, 'hard', 0);
    expect(hint(game, { work: 100_000, plan, back: false })).toEqual({ kind: 'none', proven: true });
    expect(hint(game, { work: 1, plan, back: false })).toEqual({ kind: 'none', proven: false });
    expect(hint(game, { work: 100_000, plan })).toMatchObject({ kind: 'undo', proven: true });
  });

  test('there is none from a position that was lost from the start, or from a won one', () => {
    const lost = createGame({ position: formatPosition(playedAtRandom(winnable('hard').deal, 'hard', 0).state) });
    wander(lost, 3, 1);
    expect(hint(lost, { work: 100_000 })).toMatchObject({ kind: 'none', proven: true });
    expect(hint(createGame({ position: NEARLY_WON, autoCollect: true }), { work: 1 })).toEqual({
      kind: 'none',
      proven: false,
    });
  });
});
