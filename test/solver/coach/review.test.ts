import { createGame, formatPosition, loadGame } from 'forty-thieves';
import { findWinnableDeal, hint, planWins, review, reviewAsync, solve } from 'forty-thieves/solver';
import { expect, test } from 'vitest';
import { DRAW } from '../../support/positions.js';
import { BLUNDER, ONE_SPACE } from '../../support/slips.js';
import { after, wins } from '../support.js';
import { follow, type MoveHint } from './support.js';

const WORK = { work: 20_000 };
const KEPT = 4;

/** Takes up a winning line with 6 cards left in the stock, follows it for a while, and then only draws. */
function thrownAway(rules: string) {
  for (let from = 1; ; from += 100) {
    const { deal, line, plan } = findWinnableDeal({ rules, from, work: 1e6 })!;
    const dealt = createGame({ deal, rules });
    while (dealt.state.stock.length > 6) dealt.send(line.shift()!);
    const game = createGame({ position: formatPosition(dealt.state) });
    line.slice(0, KEPT).forEach(game.send);
    while (game.state.stock.length) game.send(DRAW);
    if (solve(game.state, WORK).status !== 'winnable') return { game, plan };
  }
}

const { game: THROWN } = thrownAway('hard');
const REVIEW = review(THROWN, WORK);

test('a move that a careful player would not make is a mistake, and the better one is played out', () => {
  const game = createGame({ position: ONE_SPACE });
  game.send(BLUNDER);
  game.send(DRAW);
  const found = review(game, WORK);
  const { command } = hint(createGame({ position: ONE_SPACE }), { ...WORK, peek: false }) as MoveHint;
  expect(found).toMatchObject({ lastWinnable: 0, proven: true, firstLost: 1, slip: { cause: 'mistake', command } });
  expect(found.line[0]).toEqual(command);
  expect(wins(game.stateAt(0), found.line)).toBe(true);
});

test('a game that was lost by following the hints that do not peek was bad luck, and perhaps so without a proof', () => {
  const games = [1005, 1030, 1026, 24].map((deal) => createGame({ deal, rules: 'hard', autoCollect: true }));
  const game = games.find((each) => follow(each, { peek: false }) && each.state.status !== 'won')!;
  const { proven, slip, plan, turns } = review(game, { work: 100_000 });
  expect(slip).toEqual(proven ? { cause: 'luck' } : { cause: 'luck', unsure: true });
  expect(turns.filter(({ verdict }) => verdict)).toEqual([]);
  expect(review(game, { work: 1, plan }).slip).toEqual({ cause: 'luck', unsure: true });
});

test('drawing past the cards of Hard 701 is a blunder, and the slip agrees with its turn', () => {
  const game = createGame({ deal: 701, rules: 'hard' });
  while (game.state.stock.length) game.send(DRAW);
  const { slip, turns, lastWinnable } = review(game, { work: 100_000 });
  expect(turns.slice(0, lastWinnable! + 1).map(({ verdict }) => verdict)).toContain('blunder');
  const { better } = turns[lastWinnable!];
  expect(slip).toMatchObject(better ? { cause: 'mistake', line: better } : { cause: 'luck', unsure: true });
});

test.each(['classic', 'emperor'])('under %s, its line wins, and no proof goes against the solver', (rules) => {
  const { game, plan } = thrownAway(rules);
  const found = review(game, { ...WORK, plan });
  expect(found.lastWinnable).toBeGreaterThanOrEqual(KEPT);
  expect(found.lastWinnable).toBeLessThan(found.firstLost ?? game.turns.length);
  expect(wins(game.stateAt(found.lastWinnable!), found.line)).toBe(true);
  expect(found.proven).toBe(found.firstLost === found.lastWinnable! + 1);
  expect(solve(game.stateAt(found.firstLost ?? game.turns.length), WORK).status).not.toBe('winnable');
});

test('its plan forgets nothing', () => {
  const [game, found] = [THROWN, REVIEW];
  expect(planWins(game.stateAt(found.lastWinnable!), found.plan)).toBe(true);
  expect(review(game, { work: 1, plan: found.plan })).toMatchObject({
    lastWinnable: found.lastWinnable,
    proven: false,
  });
  expect(hint(game, { work: 1, plan: found.plan })).toMatchObject({ count: game.turns.length - found.lastWinnable! });
});

test('a game that can still be won has no slip', () => {
  const game = createGame({ deal: 1 });
  game.send(DRAW);
  const found = review(game, WORK);
  expect(found).toMatchObject({ lastWinnable: 1, proven: false, firstLost: undefined });
  expect([found.slip, wins(game.state, found.line)]).toEqual([undefined, true]);
});

test('a position that never had a win is said to be so only with proof', () => {
  const lost = createGame({ position: formatPosition(after(createGame({ position: ONE_SPACE }).state, BLUNDER)) });
  lost.send(DRAW);
  expect(review(lost, WORK)).toMatchObject({ lastWinnable: undefined, line: [], proven: true, firstLost: 0 });
  expect(review(createGame({ deal: 1 }), { work: 1 })).toMatchObject({ lastWinnable: undefined, proven: false });
});

test('a win is set beside the solver’s moves, counted in the same way', () => {
  const { deal, line, plan } = findWinnableDeal({ from: 1, work: 1e6 })!;
  const game = createGame({ deal });
  line.forEach(game.send);
  const found = review(game, { ...WORK, plan });
  expect(found).toMatchObject({ lastWinnable: line.length, line: [], proven: false, solverMoves: game.state.moves });
  const { solverLine, solverMoves } = review(game, WORK);
  expect([solverLine!.length, wins(game.stateAt(0), solverLine!)]).toEqual([solverMoves, true]);
});

test('progress only ever adds to what is known, and ends in the same review', async () => {
  const told = [];
  const found = await reviewAsync(loadGame(THROWN.save()), {
    ...WORK,
    onProgress: (part, done) => told.push([part.lastWinnable ?? -1, done]),
  });
  expect(found).toEqual(REVIEW);
  expect(told.length).toBeGreaterThan(3);
  for (const column of [0, 1]) {
    const values = told.map((row) => row[column]);
    expect(values).toEqual(values.toSorted((a, b) => a - b));
  }
  expect(told.find(([turn]) => turn >= 0)[1]).toBeLessThan(0.85);
});

test('it can be cancelled', async () => {
  const stop = new AbortController();
  const options = { work: 1e9, signal: stop.signal, onProgress: () => stop.abort('enough') };
  await expect(reviewAsync(THROWN, options)).rejects.toBe('enough');
});

test.each([
  [() => review(null, WORK), 'bad-options'],
  [() => review(createGame({ deal: 1 }), null), 'bad-budget'],
  [() => review({ state: {}, events: [] }, WORK), 'bad-position'],
  [() => review({ state: createGame({ deal: 1 }).state, events: [null] }, WORK), 'bad-log'],
  [() => hint(null, WORK), 'bad-options'],
  [() => hint({ state: createGame({ deal: 1 }).state, events: [null] }, { ...WORK, peek: false }), 'bad-log'],
  [() => planWins(null, ''), 'bad-position'],
])('bad input gets a coded error (%#)', (act, code) => {
  expect(act).toThrow(expect.objectContaining({ code }));
});
