import { createGame, formatPosition } from 'forty-thieves';
import { findWinnableDeal, solve } from 'forty-thieves/solver';
import { expect, test } from 'vitest';
import { canWin, ending } from './brute-force.js';
import { Board, LOST, commandsOf, exhaust, isDoomed, isLostLoosely, run } from './internals.js';
import { after, playedAtRandom, random, wins } from './support.js';

/** Set ENDINGS for a longer check after a change to the board or the proof. */
const ENDINGS = Number(process.env.ENDINGS ?? 90);

test.each(['suit', 'alternate', 'other-suit'])('building by %s, verdicts agree with brute force', (build) => {
  const pick = random(40);
  const tally = { won: 0, lost: 0, doomed: 0, lostOnlyBySearch: 0 };
  let lostLoosely = 0;
  for (let round = 0; round < ENDINGS; round++) {
    const state = ending(pick, build);
    const winnable = canWin(state, 600);
    if (winnable === undefined) continue;
    const text = formatPosition(state);
    const doomed = isDoomed(Board.collected(state));
    const solution = solve(state, { work: 2_000_000 });
    const verdict = run(exhaust(state, 2000));
    expect(solution.status, text).toBe(winnable ? 'winnable' : 'unwinnable');
    expect(verdict === LOST, text).toBe(!winnable);
    if (solution.status === 'winnable') expect(wins(state, solution.line), text).toBe(true);
    if (verdict && verdict !== LOST) expect(wins(state, [...commandsOf(state, verdict)]), text).toBe(true);
    if (run(isLostLoosely(state, 2000))) {
      expect(winnable, text).toBe(false);
      lostLoosely++;
    }
    tally[winnable ? 'won' : 'lost']++;
    if (!winnable) tally[doomed ? 'doomed' : 'lostOnlyBySearch']++;
  }
  for (const count of Object.values(tally)) expect(count).toBeGreaterThan(4);
  expect(lostLoosely > 4).toBe(build === 'suit');
});

test.each(['hard', 'josephine', 'forty-and-eight', 'maria', 'rank-and-file', '8x5-down2-other-suit:single:1'])(
  'no position on a winning line is doomed under %s',
  (rules) => {
    const { deal, line } = findWinnableDeal({ rules, from: 100, work: 1e7 })!;
    let { state } = createGame({ deal, rules });
    for (const play of line) {
      expect(isDoomed(new Board(state))).toBe(false);
      state = after(state, play);
    }
  },
);

test.each(['hard', 'josephine', '9x4-down2:single:1'])(
  'no late position of a win is lost loosely under %s',
  (rules) => {
    let tight = 0;
    for (let from = 1; from < 400; from += 100) {
      const { deal, line } = findWinnableDeal({ rules, from, work: 1e7 })!;
      let { state } = createGame({ deal, rules });
      for (const play of line) {
        if (state.stock.length < 8) {
          expect(run(isLostLoosely(state, 300)), formatPosition(state)).not.toBe(true);
          if (state.columns.every((cards) => cards.length)) tight++;
        }
        state = after(state, play);
      }
    }
    expect(tight).toBeGreaterThan(10);
  },
);

test('the loose game proves some losses that have too many real positions', () => {
  const states = Array.from({ length: 60 }, (_, index) => playedAtRandom(index + 1, 'hard', 8).state);
  const open = states.filter((state) => run(exhaust(state, 3000)) === undefined);
  expect(open.some((state) => run(isLostLoosely(state, 3000)))).toBe(true);
});

test('the proof counts the many moves of an open table as work', () => {
  const position = `rules: number-ten
    foundations: 4S 3S 3D 3D 4C 4H AC 2H
    stock: 7C
    waste: 4C QS 2C 4H TC 8D 7H 8D 4D 5D 7D 6S KD 9S 6C KD QH 9H 7S 5H JS 3H JD TD 8S 9C 6H 5C KS 4S 5S
    1: KH QC JH TC 9D 8C
    2: KC QD JC TH
    3: KH QS JD TS 9D 8C 7H 6C 5D
    5: QC JH TS 9H 8S 7D 6S 5H
    7: KS QH JC TH 9C 8H 7S 6D
    8: 6H 5S 4D 3C
    9: KC QD JS TD 9S 8H 7C 6D 5C`;
  const capacity = 10_000;
  const work = [...exhaust(createGame({ position }).state, capacity)].reduce((sum, each) => sum + each);
  expect(work).toBeGreaterThan(capacity / 6);
});

test('most late games of random play are proven lost', () => {
  const statuses = [1, 2, 3, 4, 5, 6].map(
    (deal) => solve(playedAtRandom(deal, 'hard', 8).state, { work: 30_000 }).status,
  );
  expect(statuses.filter((status) => status === 'unwinnable').length).toBeGreaterThan(3);
});
