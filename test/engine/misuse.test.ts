import fc from 'fast-check';
import * as engine from 'forty-thieves';
import { describe, expect, test } from 'vitest';
import { DRAW, given, move, NEARLY_WON } from '../support/positions.js';
import { error } from './support.js';

const { createGame, evolve, FortyThievesError, replay } = engine;

describe('a log', () => {
  const game = given({ 1: 'KD 5S', 2: '6S', waste: '4H 3H', foundations: 'AD' });
  const { state } = game;
  const [moved] = game.send(move(1, 2)).events;
  const [drew] = game.send(DRAW).events;

  test.each([
    [{ type: 'redealt', pass: 2 }, 'the stock is not empty'],
    [{ type: 'won' }, 'not every card is on a foundation'],
    [{ type: 'undone', events: [] }, 'no such events'],
    [{ ...drew, card: state.stock[0] }, 'not on top of the stock'],
    [{ type: 'drew' }, 'not on top of the stock'],
    [{ ...moved, to: 'column-11' }, 'cannot move to "column-11"'],
    [{ ...moved, to: 'column-1' }, 'cannot move to "column-1"'],
    [{ ...moved, to: 'foundation-1' }, 'foundation-1 needs another card'],
    [{ ...moved, from: 'column-2', to: 'column-3' }, 'not on top of column-2'],
    [{ ...moved, from: 'waste', cards: state.waste }, 'not on top of waste'],
    [{ ...moved, from: 'foundation-1', cards: state.foundations[0] }, 'no card moves from'],
    [{ ...moved, cards: [] }, 'it moves no card'],
    [{ ...moved, cards: [null] }, 'not on top of column-1'],
    [null, 'An event must be an object'],
  ])('refuses an event that does not fit (%#)', (event, cause) => {
    expect(() => evolve(state, event)).toThrow(error('bad-log', cause));
  });

  test('counts its passes, and ends with the win', () => {
    const drawn = createGame({ position: NEARLY_WON.replace('2:', 'waste:') });
    expect(() => evolve(drawn.state, { type: 'redealt', pass: 3 })).toThrow(error('bad-log', 'the next pass is 2'));
    drawn.send({ type: 'collect' });
    expect(() => evolve(drawn.state, { type: 'won' })).toThrow(error('bad-log', 'already won'));
  });

  test.each([[null], [[]], [[null]], [[drew]], ['dealt']])('%j is none', (events) => {
    expect(() => replay(events)).toThrow(error('bad-log'));
  });
});

test('whatever a public function is given, it answers or throws a coded error', () => {
  const game = createGame({ deal: 1, rules: 'emperor' });
  const { state } = game;
  const junk = fc.anything({ maxDepth: 2, withBigInt: true, withNullPrototype: true });
  const spoiled = (good) =>
    fc.tuple(fc.constantFrom(...Object.keys(good)), junk).map(([key, value]) => ({ ...good, [key]: value }));
  const good = [state, state.rules, game.events[0], state.stock[0]];
  const argument = fc.oneof(
    junk,
    fc.constantFrom(null, undefined, Symbol(), 'column-1', ...good),
    ...good.map(spoiled),
  );
  const calls = [...Object.values(engine), ...Object.values(game)].filter(
    (value) => typeof value === 'function' && value !== FortyThievesError,
  );
  const answers = (first, second) => {
    for (const call of calls) {
      try {
        call(first, second);
      } catch (thrown) {
        if (!(thrown instanceof FortyThievesError)) throw thrown;
      }
    }
  };
  fc.assert(fc.property(argument, argument, answers), { numRuns: 400 });
});
