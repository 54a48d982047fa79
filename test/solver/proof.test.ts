import fc from 'fast-check';
import { createGame, parsePosition } from 'forty-thieves';
import { findWinnableDeal, isDeadEnd, solve } from 'forty-thieves/solver';
import { describe, expect, test } from 'vitest';
import { Board } from '../../src/solver/board.js';
import { run } from '../../src/solver/budget.js';
import { isDoomed } from '../../src/solver/doom.js';
import { commandsOf } from '../../src/solver/line.js';
import { Positions } from '../../src/solver/positions.js';
import { LOST, exhaust } from '../../src/solver/proof.js';
import { NEARLY_WON, position } from '../support/positions.js';
import { SEEDED, after, canReach, endgames, playedAtRandom, wins } from './support.js';

describe('proofs', () => {
  test('agree with a naive search of small endgames, under every kind of rule', () => {
    const tally = { won: 0, lost: 0 };
    fc.assert(
      fc.property(endgames, (state) => {
        const winnable = canReach(state, (next) => next.status === 'won', 400);
        const solution = solve(state, { work: 2_000_000 });
        const verdict = run(exhaust(state, 5000));
        if (solution.status === 'winnable') expect(wins(state, solution.line)).toBe(true);
        if (verdict === LOST) expect(solution.status).toBe('unwinnable');
        else if (verdict) expect(wins(state, [...commandsOf(state, verdict)])).toBe(true);
        if (winnable === undefined) return;
        expect(solution.status).toBe(winnable ? 'winnable' : 'unwinnable');
        tally[winnable ? 'won' : 'lost']++;
      }),
      { ...SEEDED, numRuns: 80 },
    );
    expect(tally.won).toBeGreaterThan(15);
    expect(tally.lost).toBeGreaterThan(15);
  });

  test.each(['hard', 'runs:1', 'single:2'])('no position on a winning line is called lost under %s', (rules) => {
    for (const from of [100, 200, 300]) {
      const { deal, line } = findWinnableDeal({ rules, from, work: 1e6 })!;
      let { state } = createGame({ deal, rules });
      for (const [index, play] of line.entries()) {
        expect(isDoomed(new Board(state))).toBe(false);
        if (index % 10 === 0) expect(run(exhaust(state, 100))).not.toBe(LOST);
        state = after(state, play);
      }
    }
  });

  test('most late games of random play are proven lost', () => {
    const statuses = [1, 2, 3, 4, 5, 6].map(
      (deal) => solve(playedAtRandom(deal, 'hard', 8).state, { work: 30_000 }).status,
    );
    expect(statuses.filter((status) => status === 'unwinnable').length).toBeGreaterThan(3);
  });

  test('positions that share a bucket are told apart, and the order of columns does not count', () => {
    const board = new Board(createGame({ deal: 1 }).state);
    const set = new Positions(board, 65);
    const variants = Array.from({ length: 64 }, (_, index) =>
      board.cells.with(index % board.cells.length, 5000 + index),
    );
    const isNew = (variant: Int32Array) => (board.cells.set(variant), set.add());
    expect(variants.every(isNew)).toBe(true);
    variants.forEach((variant) => variant.subarray(board.firstColumn).reverse());
    expect(variants.some(isNew)).toBe(false);
  });
});

describe('isDeadEnd', () => {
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
  ])('when %s', (_, piles, rules, expected) => {
    expect(isDeadEnd(stuck(piles, rules))).toBe(expected);
  });

  test('a won game is none', () => {
    const game = createGame({ position: NEARLY_WON, autoCollect: true });
    expect([game.state.status, isDeadEnd(game.state)]).toEqual(['won', false]);
  });

  test('agrees with a naive search', () => {
    let deadEnds = 0;
    fc.assert(
      fc.property(endgames, (state) => {
        const useful = canReach(
          state,
          (_, play) => play.type === 'move' && (play.from === 'waste' || play.to!.startsWith('foundation')),
          300,
        );
        if (useful === undefined) return;
        expect(isDeadEnd(state)).toBe(!useful && !(state.pass === 1 && state.stock.length));
        deadEnds += +isDeadEnd(state);
      }),
      { ...SEEDED, numRuns: 600 },
    );
    expect(deadEnds).toBeGreaterThan(5);
  });
});
