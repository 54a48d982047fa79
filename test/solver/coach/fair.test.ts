import { createGame, formatPosition } from 'forty-thieves';
import { findWinnableDeal, hint, hintAsync } from 'forty-thieves/solver';
import { describe, expect, test } from 'vitest';
import { DRAW, FULL, given, move } from '../../support/positions.js';
import { BLUNDER, ONE_SPACE } from '../../support/slips.js';
import { random } from '../support.js';
import { follow, reshuffled, type MoveHint } from './support.js';

const FAIR = { work: 100_000, peek: false };

describe('a hint that does not peek', () => {
  test.each(['classic', 'rank-and-file', '9x5-down4-other-suit-aces:supermove:1'])(
    'is the same for any order of the unseen cards, under %s',
    (rules) => {
      const game = createGame({ deal: 7, rules });
      const pick = random(40);
      let compared = 0;
      follow(game, FAIR, () => {
        if (pick(16) || !game.state.stock.length) return;
        expect(hint(reshuffled(game, pick), FAIR)).toEqual(hint(game, FAIR));
        compared++;
      });
      expect(compared).toBeGreaterThan(3);
    },
  );

  test('takes no stock as seen that the game has not shown, whatever the pass', () => {
    const position = formatPosition(createGame({ deal: 7 }).state).replace('pass: 1', 'pass: 2');
    const game = createGame({ position });
    expect(hint(reshuffled(game, random(1)), FAIR)).toEqual(hint(game, FAIR));
  });

  test('knows the stock once it has been gone through, and then plans to the win', () => {
    const game = createGame({ deal: 7 });
    while (game.state.pass === 1) game.send(DRAW);
    const plans: string[] = [];
    follow(game, FAIR, ({ plan }) => plans.push(plan));
    expect(game.state.status).toBe('won');
    expect(Math.max(...plans.map((plan) => plan.split(':').length))).toBeGreaterThan(104);
  });

  test('ignores a plan that was made by peeking, and hands none on', () => {
    const { deal, plan } = findWinnableDeal({ rules: 'hard', from: 1, work: 1e6 })!;
    const game = createGame({ deal, rules: 'hard' });
    const fresh = hint(game, FAIR) as MoveHint;
    for (const other of [plan, 'f1:', 'f1:0-aa9:?', 7])
      expect(hint(game, { ...FAIR, plan: other as string })).toEqual(fresh);
    expect(hint(game, { work: 1, plan: fresh.plan, back: false })).toEqual({ kind: 'none', proven: false });
  });

  test('does not go round a stock of which no card can play, however many passes are left', () => {
    // A face-down card keeps the solver, and so its proof, out of this.
    const position = ONE_SPACE.replace('stock:', 'waste:').replace('QS KS', 'QS | KS');
    const game = createGame({ position, rules: '8x4-down1:single:unlimited' });
    game.send(BLUNDER);
    expect(hint(game, FAIR)).toEqual({ kind: 'none', proven: false });
  });

  test('says that a game is lost only when every card has been seen', () => {
    const game = createGame({ position: ONE_SPACE.replace('stock: KD', 'stock: KD QC').replace('1: QC', '1:') });
    game.send(BLUNDER);
    expect(hint(game, FAIR)).toMatchObject({ command: DRAW });
    expect(follow(game, FAIR)).toEqual({ kind: 'none', proven: true });
  });

  test('sends up what the engine calls safe first', () => {
    const game = given({ 1: '3H', 2: '3S', 3: 'KD 2S', foundations: '2H 2H 2S AS 2C 2C' }, 'streets');
    const advice = hint(game, FAIR) as MoveHint;
    expect(advice.command).toEqual(move(3, 'foundation-4', 1));
  });

  test('leaves a place open until the next card is known, unless the waste needs the move', () => {
    const table = { ...FULL, 1: '9D 5H', 2: '6H' };
    expect(hint(given({ ...table, waste: 'QS' }, 'hard'), FAIR)).toMatchObject({ command: DRAW });
    expect(hint(given({ ...table, waste: '8D' }, 'hard'), FAIR)).toMatchObject({ command: move(1, 2, 1) });
  });

  test('still gives a play when it has no time', () => {
    const game = createGame({ deal: 7, rules: 'limited', autoCollect: true });
    follow(game, { timeMs: 0.001, work: undefined, peek: false });
    expect(game.state.stock).toEqual([]);
  });

  test('is the same when worked in slices', async () => {
    const game = createGame({ deal: 7, rules: 'emperor' });
    expect(await hintAsync(game, FAIR)).toEqual(hint(game, FAIR));
  });
});
