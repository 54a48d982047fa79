import fc from 'fast-check';
import { FAMILY, createGame, decide, evolve, parsePosition, type Play, type State } from 'forty-thieves';
import * as solver from 'forty-thieves/solver';
import { describe, expect, test } from 'vitest';
import { NEARLY_WON, position } from '../support/positions.js';
import { SEEDED, after, anyFamilyRules, wins } from './support.js';

const { findWinnableDeal, findWinnableDealAsync, hint, hintAsync, isDeadEnd, solve, solveAsync } = solver;

const dealt = (deal: number, rules: string) => createGame({ deal, rules }).state;
const error = (code: string) => expect.objectContaining({ name: 'FortyThievesError', code });

function winsIfLegal(state: State, line: readonly Play[]): boolean {
  for (const play of line) {
    const result = decide(state, play);
    if (!result.ok) return false;
    state = result.events.reduce(evolve, state);
  }
  return state.status === 'won';
}

/** The line without its first move, and with that move's cards going straight to the column where they go next. */
function shortcuts([first, ...rest]: readonly Play[]): Play[][] {
  if (first.type !== 'move' || !first.to!.startsWith('column')) return [];
  const at = rest.findIndex((play) => play.type === 'move' && play.from === first.to && play.count === first.count);
  const next = rest[at];
  if (next?.type !== 'move' || !next.to!.startsWith('column')) return [rest];
  return [rest, [{ ...first, to: next.to }, ...rest.toSpliced(at, 1)]];
}

describe('solve', () => {
  test.each(['easy', 'standard', 'hard', 'classic', 'single:2', 'supermove:1000', ...Object.keys(FAMILY)])(
    'gives lines that win under %s, with nothing left out of any move',
    (rules) => {
      const { deal } = findWinnableDeal({ rules, from: 1, work: 1e6 })!;
      const solution = solve(dealt(deal, rules), { work: 1e6 });
      if (solution.status !== 'winnable') throw new Error(solution.status);
      expect(wins(dealt(deal, rules), solution.line)).toBe(true);
      const move = {
        type: 'move',
        from: expect.any(String),
        to: expect.stringMatching(/-\d+$/),
        count: expect.any(Number),
      };
      for (const play of solution.line) expect(play).toEqual(play.type === 'draw' ? { type: 'draw' } : move);
    },
  );

  test('wins in any variant, under any mix of moves and passes', () => {
    let won = 0;
    fc.assert(
      fc.property(anyFamilyRules, fc.integer({ min: 1, max: 1e6 }), (rules, deal) => {
        const { state } = createGame({ deal, rules });
        const solution = solve(state, { work: 30_000 });
        if (solution.status !== 'winnable') return;
        expect(wins(state, solution.line)).toBe(true);
        won++;
      }),
      { ...SEEDED, numRuns: 14 },
    );
    expect(won).toBeGreaterThan(5);
  });

  test.each([
    ['hard', 5],
    ['streets', 10],
  ])('wins a good share of %s deals with little work', (rules, least) => {
    const statuses = Array.from({ length: 20 }, (_, index) => solve(dealt(index + 1, rules), { work: 12_000 }).status);
    expect(statuses.filter((status) => status === 'winnable').length).toBeGreaterThanOrEqual(least);
  });

  test.each(['classic', 'streets'])('no card takes a needless detour in a %s line', (rules) => {
    const { deal, line } = findWinnableDeal({ rules, from: 50, work: 1e6 })!;
    let state = dealt(deal, rules);
    for (const [index, play] of line.entries()) {
      for (const shorter of shortcuts(line.slice(index))) expect(winsIfLegal(state, shorter)).toBe(false);
      state = after(state, play);
    }
  });

  test.each(['stock', 'waste', '1'])('takes a position with nearly every card in pile %s', (pile) => {
    const state = parsePosition(position({ foundations: '3C - AH' }, pile), 'easy');
    const solution = solve(state, { work: 200_000 });
    expect(solution.status === 'winnable' && wins(state, solution.line)).toBe(true);
  });

  test('a won game needs no moves', () => {
    const { state } = createGame({ position: NEARLY_WON, autoCollect: true });
    expect(solve(state, { work: 1 })).toEqual({ status: 'winnable', line: [] });
  });

  test('says unknown when the budget is too small to tell', () => {
    expect(solve(dealt(1, 'hard'), { work: 1 })).toEqual({ status: 'unknown' });
    expect(solve(dealt(1, 'hard'), { timeMs: 0.001 })).toEqual({ status: 'unknown' });
  });
});

describe('findWinnableDeal', () => {
  test('starts at the number given, under Standard rules by default', () => {
    const found = findWinnableDeal({ from: 77 })!;
    expect(found.deal).toBe(77);
    expect(wins(dealt(77, 'standard'), found.line)).toBe(true);
  });

  test('starts somewhere new each time', () => {
    expect(findWinnableDeal()!.deal).not.toBe(findWinnableDeal()!.deal);
  });

  test('goes on from the last deal number to the first', () => {
    const rules = '9x4:single:1';
    const { deal, line } = findWinnableDeal({ rules, from: Number.MAX_SAFE_INTEGER, work: 1e7 })!;
    expect(deal).toBeLessThan(100);
    expect(wins(dealt(deal, rules), line)).toBe(true);
  });

  test.each([[null], ['hard'], [7], [[]]])('refuses %o as its options', async (options) => {
    expect(() => findWinnableDeal(options as never)).toThrow(error('bad-options'));
    await expect(findWinnableDealAsync(options as never)).rejects.toEqual(error('bad-options'));
  });

  test('gives up with the budget', () => {
    expect(findWinnableDeal({ rules: 'hard', from: 1, work: 10 })).toBeUndefined();
  });

  test('passes on the errors of the engine', () => {
    expect(() => findWinnableDeal({ rules: 'tricky' })).toThrow(error('bad-rules'));
    expect(() => findWinnableDeal({ from: 0 })).toThrow(error('bad-deal'));
  });
});

test.each([null, undefined, 'hard', {}, createGame({ deal: 1 })])(
  'what is no state gets a coded error (%#)',
  async (bad) => {
    const coded = error(expect.stringMatching(/^bad-/));
    expect(() => solve(bad as never, { work: 1 })).toThrow(coded);
    expect(() => isDeadEnd(bad as never)).toThrow(coded);
    await expect(solveAsync(bad as never, { work: 1 })).rejects.toEqual(coded);
  },
);

describe('budgets', () => {
  const game = createGame({ deal: 1 });
  const BAD = [
    { timeMs: NaN },
    { timeMs: -1 },
    { work: 0 },
    { work: '5' },
    { work: null },
    { timeMs: Infinity },
    { timeMs: 5, work: 5 },
  ];

  test.each([...BAD, {}, undefined, null, 250])('%o is refused', async (budget) => {
    expect(() => solve(game.state, budget as never)).toThrow(error('bad-budget'));
    expect(() => hint(game, budget as never)).toThrow(error('bad-budget'));
    await expect(solveAsync(game.state, budget as never)).rejects.toEqual(error('bad-budget'));
  });

  test.each(BAD)('%o is refused where there is a default', (budget) => {
    expect(() => findWinnableDeal(budget as never)).toThrow(error('bad-budget'));
  });
});

describe('the asynchronous forms', () => {
  test('give the same answers for the same work, even when interleaved', async () => {
    const work = 12_000;
    const games = [1, 2, 3, 4].map((deal) => createGame({ deal, rules: 'hard' }));
    const pending = Promise.all([
      ...games.map(({ state }) => solveAsync(state, { work })),
      hintAsync(games[2], { work }),
      findWinnableDealAsync({ rules: 'classic', from: 9, work }),
    ]);
    const expected = [
      ...games.map(({ state }) => solve(state, { work })),
      hint(games[2], { work }),
      findWinnableDeal({ rules: 'classic', from: 9, work }),
    ];
    expect(await pending).toEqual(expected);
  });

  test('let timers run, and reject with the reason of an abort', async () => {
    const controller = new AbortController();
    const { signal } = controller;
    setTimeout(() => controller.abort('moved on'));
    const searches = [1, 2, 3, 4].map((deal) => solveAsync(dealt(deal, 'hard'), { timeMs: 60_000, signal }));
    await expect(Promise.all(searches)).rejects.toBe('moved on');
    await expect(hintAsync(createGame(), { work: 1, signal })).rejects.toBe('moved on');
    await expect(findWinnableDealAsync({ signal })).rejects.toBe('moved on');
  });
});
